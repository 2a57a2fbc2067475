//! The widgets around the board.

mod clock_label;
mod confetti;
mod game_chooser;
mod mark_icon;
mod move_list;
pub mod name_entry;
mod player_card;
mod scoreboard;
mod square;
mod stage;
mod status_line;

pub use clock_label::ClockLabel;
pub use confetti::Confetti;
pub use game_chooser::GameChooser;
use gtk::{pango, prelude::*};
pub use mark_icon::MarkIcon;
pub use move_list::MoveList;
pub use scoreboard::Scoreboard;
pub use square::{Shape, Square, SquareImpl};
pub use stage::Stage;
pub use status_line::StatusLine;

use super::{accessible, text::Phrase};
use crate::rules::Mark;

pub fn children<W: IsA<gtk::Widget>>(parent: &W) -> impl Iterator<Item = gtk::Widget> + use<W> {
    std::iter::successors(parent.first_child(), WidgetExt::next_sibling)
}

pub fn unparent_children(parent: &impl IsA<gtk::Widget>) {
    while let Some(child) = parent.first_child() {
        child.unparent();
    }
}

pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, is_set: bool) {
    if is_set {
        widget.add_css_class(class);
    } else {
        widget.remove_css_class(class);
    }
}

/// Gives `widget` the class `x`, the class `o`, or neither.
pub fn set_mark_class(widget: &impl IsA<gtk::Widget>, mark: Option<Mark>) {
    for each in Mark::ALL {
        set_class(widget, each.name(), mark == Some(each));
    }
}

/// Shows one form of `phrase`, and gives screen readers the other.
pub fn set_phrase(label: &gtk::Label, phrase: &Phrase) {
    label.set_text(&phrase.shown);
    accessible::set_name(label, &phrase.spoken);
}

/// Centred plain text that is never cut short.
pub fn wrapping_label(text: &str, classes: &[&str]) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .wrap(true)
        .wrap_mode(pango::WrapMode::WordChar)
        .justify(gtk::Justification::Center)
        .css_classes(classes)
        .build()
}

/// Plain text that starts at the left and is never cut short.
pub fn paragraph(text: &str, classes: &[&str]) -> gtk::Label {
    let label = wrapping_label(text, classes);
    label.set_xalign(0.0);
    label.set_justify(gtk::Justification::Left);
    label
}

pub fn set_margins(widget: &impl IsA<gtk::Widget>, pixels: i32) {
    widget.set_margin_top(pixels);
    widget.set_margin_bottom(pixels);
    widget.set_margin_start(pixels);
    widget.set_margin_end(pixels);
}
