use gtk::{builders::LabelBuilder, pango::WrapMode};

/// A label that wraps even inside a word, so that no name or translation widens the window.
pub fn wrapping_label(text: &str) -> LabelBuilder {
    gtk::Label::builder()
        .label(text)
        .wrap(true)
        .wrap_mode(WrapMode::WordChar)
}
