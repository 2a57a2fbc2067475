//! The small windows that open over the main one.

mod preferences;
mod question;
mod reading;
mod shortcuts;

use adw::prelude::*;

use super::compat;

pub use self::{
    preferences::PreferencesDialog,
    question::{message, prompt, question, warning},
    reading::ReadingDialog,
    shortcuts::{KeyRow, ShortcutsDialog},
};

/// Shows `dialog` over `parent`, and no larger than it. Escape closes it.
pub fn present_over(parent: &gtk::Window, dialog: &gtk::Window) {
    let zoom = take_zoom(parent, dialog);
    let (width, height) = dialog.default_size();
    let [width, height] = [width, height].map(|pixels| pixels.max(pixels * zoom / 100));
    dialog.set_default_size(
        width.min(parent.width().max(parent.width_request())),
        height.min(parent.height().max(parent.height_request())),
    );
    compat::set_parent_window(dialog, parent);
    dialog.set_modal(true);
    dialog.set_destroy_with_parent(true);
    dialog.set_application(parent.application().as_ref());
    let keys = gtk::ShortcutController::new();
    let close = gtk::NamedAction::new("window.close");
    keys.add_shortcut(gtk::Shortcut::new(
        gtk::ShortcutTrigger::parse_string("Escape"),
        Some(close),
    ));
    dialog.add_controller(keys);
    compat::fill_in_names(dialog);
    dialog.present();
}

/// Gives `dialog` the `zoom-PERCENT` class that the content of `parent` has, and returns the percentage.
fn take_zoom(parent: &gtk::Window, dialog: &gtk::Window) -> i32 {
    let content = parent
        .downcast_ref()
        .and_then(adw::ApplicationWindow::content);
    let classes = content
        .map(|content| content.css_classes())
        .unwrap_or_default();
    let mut zoom = 100;
    for class in classes.iter().filter(|class| class.starts_with("zoom")) {
        dialog.add_css_class(class);
        zoom = class.trim_start_matches("zoom-").parse().unwrap_or(zoom);
    }
    zoom
}
