//! Sounds and toasts: the ways to tell the player something in passing.

use std::{
    cell::RefCell,
    rc::Rc,
    time::{Duration, Instant},
};

use adw::prelude::*;

use super::{accessible, task::Task, text, widgets::paragraph};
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
fn show(overlay: &adw::ToastOverlay, toast: adw::Toast, message: &str) {
    toast.set_custom_title(Some(&paragraph(message, &["heading"])));
    overlay.add_toast(toast);
    accessible::announce(overlay, message);
}

/// Tells of trouble with saving, if there is any, until the player dismisses it.
pub fn report(overlay: &adw::ToastOverlay, trouble: Option<Trouble>) {
    if let Some(trouble) = trouble {
        show(
            overlay,
            adw::Toast::builder().timeout(0).build(),
            &text::trouble(&trouble),
        );
    }
}

/// libadwaita 1.2 crashes if a toast has slid out before it would have finished sliding in.
const SLIDING_IN: Duration = Duration::from_millis(500);

/// A window's one toast with a button. A new offer takes the place of the last.
#[derive(Default)]
pub struct Offer {
    /// The toast, and when it appeared, until it is on its way out.
    shown: Rc<RefCell<Option<(adw::Toast, Instant)>>>,
    withdrawal: RefCell<Option<Task>>,
}

impl Offer {
    pub fn make(&self, overlay: &adw::ToastOverlay, message: &str, button: &str, action: &str) {
        self.withdrawal.take();
        let toast = self
            .shown
            .borrow_mut()
            .get_or_insert_with(|| (self.new_toast(), Instant::now()))
            .0
            .clone();
        toast.set_button_label(Some(button));
        toast.set_action_name(Some(action));
        show(overlay, toast, message);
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
        let shown = self.shown.clone();
        let wait = shown
            .borrow()
            .as_ref()
            .map(|(_, since)| SLIDING_IN.saturating_sub(since.elapsed()));
        let dismiss = move || {
            if let Some((toast, _)) = shown.take() {
                toast.dismiss();
            }
        };
        self.withdrawal
            .replace(wait.map(|wait| Task::after(wait, dismiss)));
    }

    fn new_toast(&self) -> adw::Toast {
        let toast = adw::Toast::new("");
        let forget = glib::clone!(
            #[weak(rename_to = shown)]
            self.shown,
            move |toast: &adw::Toast| {
                shown.borrow_mut().take_if(|(it, _)| it == toast);
            }
        );
        toast.connect_button_clicked(forget.clone());
        toast.connect_dismissed(forget);
        toast
    }
}
