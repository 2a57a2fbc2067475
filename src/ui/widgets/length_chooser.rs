use gtk::prelude::*;
use xo_core::play::MatchLength;

use crate::ui::{compat, text};

/// A single win makes a match only in a tournament.
const LENGTHS: [Option<MatchLength>; 4] = [
    None,
    Some(MatchLength::Two),
    Some(MatchLength::Three),
    Some(MatchLength::Five),
];

/// A row of buttons for the length of a match, where `None` is free play.
pub fn length_chooser(
    present: Option<MatchLength>,
    choose: impl Fn(Option<MatchLength>) + Clone + 'static,
) -> gtk::Box {
    let row = gtk::Box::builder().css_classes(["segments"]).build();
    let mut group: Option<gtk::ToggleButton> = None;
    for length in LENGTHS {
        let words = text::crown::length(length);
        let content = gtk::Box::builder()
            .halign(gtk::Align::Center)
            .spacing(4)
            .build();
        match length {
            None => content.append(&gtk::Label::new(Some(&words))),
            Some(length) => {
                content.append(&gtk::Label::new(Some(&length.wins().to_string())));
                content.append(&super::Emblem::new(super::EmblemShape::Crown));
            }
        }
        let button = compat::checkable_button(gtk::AccessibleRole::Radio);
        button.set_child(Some(&content));
        button.set_active(length == present);
        button.set_hexpand(true);
        button.set_tooltip_text(Some(&words));
        button.set_group(group.as_ref());
        compat::fill_in_names(&button);
        let choose = choose.clone();
        button.connect_clicked(move |_| choose(length));
        row.append(&button);
        group.get_or_insert(button);
    }
    row
}
