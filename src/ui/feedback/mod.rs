//! Sounds, notices and toasts: the ways to tell the player something in passing.

mod notice;
mod offer;

use gtk::prelude::*;
pub use notice::{notice, report, report_preferences};
pub use offer::Offer;

use crate::platform::{
    Preferences,
    sound::{self, Sound},
};

/// A window of 360 pixels, less its frame.
const NARROWEST_PAGE: i32 = 348;

/// Plays `sound` if sounds are on. Where nothing can, a taken cell rings the system bell.
pub fn play(preferences: &Preferences, sound: Sound) {
    if preferences.sound() {
        sound::play(
            sound,
            if sound == Sound::Taken {
                ring_bell
            } else {
                || ()
            },
        );
    }
}

/// May be called on any thread.
fn ring_bell() {
    glib::idle_add_once(|| {
        if let Some(display) = gtk::gdk::Display::default() {
            display.beep();
        }
    });
}
