//! Typing a name, wherever that is done.

use gtk::prelude::*;

use crate::play::name;

/// Keeps what is typed or pasted into `field` to one line within the limit, and calls `done` with
/// it on Enter, or when the player moves on.
pub fn attach(field: &gtk::Entry, done: impl Fn(&str) + Clone + 'static) {
    let Some(text) = field.delegate().and_downcast::<gtk::Text>() else {
        return;
    };
    text.connect_insert_text(|text, added, place| {
        let fitting = name::fit(&text.text(), added);
        if fitting != added {
            text.stop_signal_emission_by_name("insert-text");
            if !fitting.is_empty() {
                text.insert_text(&fitting, place);
            }
        }
    });
    let finish = move |text: &gtk::Text| done(&text.text());
    text.connect_activate(finish.clone());
    text.connect_unmap(finish.clone());
    text.connect_has_focus_notify(move |text| {
        if !text.is_focus() {
            finish(text);
        }
    });
}
