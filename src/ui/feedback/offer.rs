use std::{cell::Cell, rc::Rc};

use adw::prelude::*;

use super::NARROWEST_PAGE;
use crate::{
    platform::i18n::gettext,
    ui::{
        accessible,
        widgets::{children, paragraph},
    },
};

/// Of the window's width, so that a line of the title fits beside the buttons.
const PIXELS_PER_CHARACTER: i32 = 24;

/// A window's one toast with a button. A new offer takes the place of the last.
#[derive(Default)]
pub struct Offer {
    latest: glib::WeakRef<adw::Toast>,
    /// Whether the latest toast is not yet on its way out.
    stands: Rc<Cell<bool>>,
}

impl Offer {
    pub fn make(&self, overlay: &adw::ToastOverlay, message: &str, button: &str, action: &str) {
        let standing = self.latest.upgrade().filter(|_| self.stands.get());
        let toast = standing.unwrap_or_else(|| self.replace_toast());
        toast.set_button_label(Some(button));
        toast.set_action_name(Some(action));
        // A toast's own title is cut short where a label wraps.
        let title = paragraph(message, &["heading"]);
        // A window that is not yet on screen has no width.
        title.set_max_width_chars(overlay.width().max(NARROWEST_PAGE) / PIXELS_PER_CHARACTER);
        toast.set_custom_title(Some(&title));
        add_safely(overlay, toast);
        name_buttons(overlay);
        accessible::announce(overlay, message);
    }

    pub fn bring_back(&self, overlay: &adw::ToastOverlay) {
        self.make(
            overlay,
            &gettext("Game abandoned"),
            // Translators: returns to the game that was just abandoned.
            &gettext("_Bring Back"),
            "win.bring-back",
        );
    }

    pub fn withdraw(&self) {
        if let Some(toast) = self.latest.upgrade() {
            toast.dismiss();
        }
    }

    fn replace_toast(&self) -> adw::Toast {
        // A clicked toast lingers, and one that had to queue behind it would evade `add_safely`.
        self.withdraw();
        let toast = adw::Toast::new("");
        self.latest.set(Some(&toast));
        self.stands.set(true);
        let stands = self.stands.clone();
        let fall = move |_: &adw::Toast| stands.set(false);
        toast.connect_button_clicked(fall.clone());
        toast.connect_dismissed(fall);
        toast
    }
}

/// libadwaita 1.2 leaves the button that closes a toast without a name.
fn name_buttons(overlay: &adw::ToastOverlay) {
    let toasts = children(overlay).filter(|it| it.css_name() == "toast");
    for button in toasts
        .flat_map(|toast| children(&toast))
        .filter_map(|it| it.downcast::<gtk::Button>().ok())
    {
        if button.icon_name().is_some() {
            button.set_tooltip_text(Some(&gettext("Dismiss")));
        }
        accessible::fill_in_names(&button);
    }
}

/// Before 1.3, libadwaita uses freed memory if a toast has faded out before it has finished sliding
/// in. There it appears at once.
fn add_safely(overlay: &adw::ToastOverlay, toast: adw::Toast) {
    let settings = overlay.settings();
    if adw::minor_version() < 3 && settings.is_gtk_enable_animations() {
        settings.set_gtk_enable_animations(false);
        overlay.add_toast(toast);
        settings.reset_property("gtk-enable-animations");
    } else {
        overlay.add_toast(toast);
    }
}
