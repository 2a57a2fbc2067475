//! Sounds and toasts: the ways to tell the player something in passing.

use adw::prelude::*;

use super::{accessible, text, widgets::paragraph};
use crate::platform::{
    Preferences,
    i18n::gettext,
    sound::{self, Sound},
};
use crate::storage::Trouble;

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

/// Shows and speaks `message`, which is plain text and wraps where a toast's title would be cut.
fn toast(overlay: &adw::ToastOverlay, message: &str) -> adw::Toast {
    let toast = adw::Toast::builder()
        .custom_title(&paragraph(message, &["heading"]))
        .build();
    accessible::announce(overlay, message);
    toast
}

/// Tells of trouble with saving, if there is any, until the player dismisses it.
pub fn report(overlay: &adw::ToastOverlay, trouble: Option<Trouble>) {
    if let Some(trouble) = trouble {
        let toast = toast(overlay, &text::trouble(&trouble));
        toast.set_timeout(0);
        toast.set_priority(adw::ToastPriority::High);
        overlay.add_toast(toast);
    }
}

/// A window's toast with a button. Each new one replaces the last, which is out of date by then.
#[derive(Default)]
pub struct Offer(glib::WeakRef<adw::Toast>);

impl Offer {
    pub fn make(&self, overlay: &adw::ToastOverlay, message: &str, button: &str, action: &str) {
        self.withdraw();
        let toast = toast(overlay, message);
        toast.set_button_label(Some(button));
        toast.set_action_name(Some(action));
        self.0.set(Some(&toast));
        overlay.add_toast(toast);
    }

    pub fn bring_back(&self, overlay: &adw::ToastOverlay) {
        self.make(
            overlay,
            &gettext("Game abandoned"),
            &gettext("Bring Back"),
            "win.bring-back",
        );
    }

    pub fn withdraw(&self) {
        self.0.upgrade().inspect(adw::Toast::dismiss);
        self.0.set(None);
    }
}
