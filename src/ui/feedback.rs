//! Sounds and toasts: the ways to tell the player something in passing.

use adw::prelude::*;

use super::accessible;
use crate::platform::{
    Preferences,
    sound::{self, Sound},
};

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

/// A button on a toast: its label and its action.
pub type Offer<'a> = (&'a str, &'a str);

/// Shows and speaks `message`, which is plain text and wraps where a toast's title would be cut.
pub fn toast(overlay: &adw::ToastOverlay, message: &str, offer: Option<Offer>) -> adw::Toast {
    let label = super::widgets::wrapping_label(message, &["heading"]);
    label.set_xalign(0.0);
    label.set_justify(gtk::Justification::Left);
    let toast = adw::Toast::builder().custom_title(&label).build();
    if let Some((button, action)) = offer {
        toast.set_button_label(Some(button));
        toast.set_action_name(Some(action));
    }
    overlay.add_toast(toast.clone());
    accessible::announce(overlay, message);
    toast
}

/// Tells of trouble with saving, if there is any, until the player dismisses it.
pub fn report(overlay: &adw::ToastOverlay, trouble: Option<crate::storage::Trouble>) {
    if let Some(trouble) = trouble {
        let label = super::text::trouble(&trouble);
        toast(overlay, &label, None).set_timeout(0);
    }
}
