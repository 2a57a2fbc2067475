use gtk::{
    builders::LabelBuilder,
    pango::{EllipsizeMode, WrapMode},
    prelude::*,
};

/// A label that wraps even inside a word, so that no name or translation widens the window.
pub fn wrapping_label(text: &str) -> LabelBuilder {
    gtk::Label::builder()
        .label(text)
        .wrap(true)
        .wrap_mode(WrapMode::WordChar)
}

/// A label with the style class `class`, for a player's text. It is cut at its end where it must be.
pub fn short_label(text: &str, class: &str) -> LabelBuilder {
    gtk::Label::builder()
        .label(text)
        .ellipsize(EllipsizeMode::End)
        .css_classes([class, "may-ellipsize"])
}

pub fn hide_when_empty(label: &gtk::Label) {
    let follow = |label: &gtk::Label| label.set_visible(!label.text().is_empty());
    follow(label);
    label.connect_label_notify(follow);
}
