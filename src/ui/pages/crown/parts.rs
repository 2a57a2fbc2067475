//! Small parts that the Crown's cards and lists share.

use gtk::prelude::*;

use crate::ui::{
    compat,
    models::Portrait,
    widgets::{Avatar, TabStop, short_label},
};

/// A face with its name beside it.
pub fn player_line(portrait: &Portrait) -> gtk::Box {
    let line = gtk::Box::builder().css_classes(["player-line"]).build();
    line.append(&Avatar::of(portrait));
    line.append(
        &short_label(&portrait.name, "short-name")
            .xalign(0.0)
            .hexpand(true)
            .build(),
    );
    line
}

pub fn figure(text: &str, class: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .css_classes(["numeric", class])
        .build()
}

/// Lets the keyboard come to `content`, so that a screen reader says `words`.
pub fn readable(content: &impl IsA<gtk::Widget>, words: &str) -> gtk::Widget {
    let holder = TabStop::new(content);
    holder.add_css_class("readable");
    compat::set_name(&holder, words);
    holder.upcast()
}
