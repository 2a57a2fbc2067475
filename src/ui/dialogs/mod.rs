//! The windows that open over the main one.

mod about;
mod how_to_play;
mod page;
mod preferences;
mod shortcuts;
mod statistics;

pub use about::about;
use adw::prelude::*;
pub use how_to_play::how_to_play;
pub use page::Page;
pub use preferences::preferences;
pub use shortcuts::shortcuts;
pub use statistics::statistics;

use super::accessible;

const LARGEST_SIZE: (i32, i32) = (480, 640);

/// The size that a dialog may have over `parent`.
fn room_over(parent: &gtk::Window) -> (i32, i32) {
    (parent.width().max(360), parent.height().max(520))
}

/// Shows `dialog` over `parent`, and no larger than it. Escape closes it.
pub fn present_over(parent: &impl IsA<gtk::Window>, dialog: &impl IsA<gtk::Window>) {
    let (parent, dialog) = (parent.as_ref(), dialog.as_ref());
    let (width, height) = dialog.default_size();
    let room = room_over(parent);
    dialog.set_default_size(width.min(room.0), height.min(room.1));
    dialog.set_transient_for(Some(parent));
    // GTK 4.8 touches the parent when it frees a dialog, which may be after the parent has gone.
    dialog.connect_unrealize(|dialog| dialog.set_transient_for(gtk::Window::NONE));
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
    accessible::fill_in_names(dialog);

    dialog.present();
}

/// A dialog that is only a title over `content`.
fn framed(title: &str, content: &impl IsA<gtk::Widget>) -> adw::Window {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    column.append(&adw::HeaderBar::new());
    column.append(content);
    content.set_vexpand(true);
    adw::Window::builder()
        .accessible_role(gtk::AccessibleRole::Window)
        .title(title)
        .content(&column)
        .default_width(LARGEST_SIZE.0)
        .default_height(LARGEST_SIZE.1)
        .build()
}

/// A row whose title is plain text, whatever a player has typed into it.
fn plain_row(title: &str) -> adw::ActionRow {
    let row = adw::ActionRow::builder().use_markup(false).build();
    row.set_title(title);
    row
}

fn group(
    title: &str,
    rows: impl IntoIterator<Item = impl IsA<gtk::Widget>>,
) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder()
        .title(glib::markup_escape_text(title))
        .build();
    for row in rows {
        group.add(&row);
    }
    group
}
