//! Sounds, notices and toasts: the ways to tell the player something in passing.

mod notice;
mod offer;

use gtk::prelude::*;
pub use notice::{notice, report};
pub use offer::Offer;

use crate::platform::{
    Preferences,
    sound::{self, Sound},
};

/// A window of 360 pixels, less its frame.
const NARROWEST_PAGE: i32 = 348;

/// Plays `sound` if sounds are on. Where nothing can, a taken cell rings the system bell.
pub fn play(widget: &impl IsA<gtk::Widget>, preferences: &Preferences, sound: Sound) {
    if preferences.sound() {
        let display = widget.display();
        glib::spawn_future_local(async move {
            if !sound::play(sound).await && sound == Sound::Taken {
                display.beep();
            }
        });
    }
}
