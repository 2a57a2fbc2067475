//! Sounds, notices and toasts: the ways to tell the player something in passing.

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

/// A bar with a message that stays until it is dealt with. It is spoken when it appears.
pub fn notice(message: String, button: &gtk::Button) -> gtk::Box {
    let label = paragraph(&message, &[]);
    label.set_hexpand(true);
    button.set_valign(gtk::Align::Center);
    // For a screen reader that was not yet listening when the bar appeared.
    button.update_relation(&[gtk::accessible::Relation::DescribedBy(
        &[label.upcast_ref()],
    )]);
    let bar = gtk::Box::builder()
        .spacing(12)
        .css_classes(["notice"])
        .build();
    bar.append(&label);
    bar.append(button);
    bar.connect_map(move |bar| accessible::announce(bar, &message));
    bar
}

/// Tells of trouble with saving, if there is any, under the header bar at the top of `page`.
pub fn report(page: &gtk::Box, trouble: Option<Trouble>) {
    let Some(trouble) = trouble else { return };
    let close = gtk::Button::builder()
        .icon_name("window-close-symbolic")
        .tooltip_text(gettext("Dismiss"))
        .css_classes(["flat", "circular"])
        .build();
    accessible::name_after_tooltips(&close);
    let bar = notice(text::trouble(&trouble), &close);
    close.connect_clicked(glib::clone!(
        #[weak]
        page,
        #[weak]
        bar,
        move |_| page.remove(&bar)
    ));
    page.insert_child_after(&bar, page.first_child().as_ref());
}

/// As many as fit on a line beside the buttons, in the narrowest window.
const TOAST_CHARACTERS: i32 = 14;

/// libadwaita 1.2 crashes if a toast has slid out before it has finished sliding in. That takes half
/// a second, and longer where frames are late.
const SLIDING_IN: Duration = Duration::from_secs(2);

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
        // A toast's own title is cut short where a label wraps.
        let title = paragraph(message, &["heading"]);
        title.set_max_width_chars(TOAST_CHARACTERS);
        toast.set_custom_title(Some(&title));
        add_at_once(overlay, toast);
        accessible::announce(overlay, message);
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

/// A toast that does not slide in cannot be dismissed while it does, by a click or otherwise.
fn add_at_once(overlay: &adw::ToastOverlay, toast: adw::Toast) {
    let settings = overlay.settings();
    if settings.is_gtk_enable_animations() {
        settings.set_gtk_enable_animations(false);
        overlay.add_toast(toast);
        settings.reset_property("gtk-enable-animations");
    } else {
        overlay.add_toast(toast);
    }
}
