use adw::prelude::*;

use super::fill_in_names;
use crate::{platform::i18n::gettext, ui::tree::children};

/// Until libadwaita 1.3, a toast that fades out before it has slid in uses freed memory, so there
/// it appears at once. Its close button has no name there either.
pub fn add_toast(overlay: &adw::ToastOverlay, toast: adw::Toast) {
    let settings = overlay.settings();
    if adw::minor_version() < 3 && settings.is_gtk_enable_animations() {
        settings.set_gtk_enable_animations(false);
        overlay.add_toast(toast);
        settings.reset_property("gtk-enable-animations");
    } else {
        overlay.add_toast(toast);
    }
    let toasts = children(overlay).filter(|child| child.css_name() == "toast");
    let parts = toasts.flat_map(|toast| children(&toast));
    for button in parts.filter_map(|part| part.downcast::<gtk::Button>().ok()) {
        if button.icon_name().is_some() {
            button.set_tooltip_text(Some(&gettext("Dismiss")));
        }
        fill_in_names(&button);
    }
}
