use adw::prelude::*;

use crate::{platform::i18n::pgettext, ui::compat};

const CANCEL: &str = "cancel";

/// A question with Cancel, to which [`add_answer`] adds the other buttons.
pub fn question(heading: &str, body: &str) -> adw::MessageDialog {
    let dialog = message(heading, body, &pgettext("answer", "_Cancel"));
    if let Some(cancel) = dialog.default_widget() {
        compat::set_description(&cancel, body);
    }
    dialog
}

/// A message with one button, which closes it.
pub fn message(heading: &str, body: &str, button: &str) -> adw::MessageDialog {
    let dialog = adw::MessageDialog::builder()
        .accessible_role(gtk::AccessibleRole::Window)
        .title(heading)
        .heading(heading)
        .body(body)
        .close_response(CANCEL)
        .build();
    dialog.add_response(CANCEL, button);
    dialog.set_default_response(Some(CANCEL));
    dialog
}

/// `text` may be a player's name, so it gets no mnemonic.
pub fn add_answer(
    dialog: &adw::MessageDialog,
    text: &str,
    appearance: adw::ResponseAppearance,
    respond: impl Fn() + 'static,
) {
    let ids = (1..=u8::MAX).map(|number| format!("answer-{number}"));
    let id = ids
        .into_iter()
        .find(|id| !dialog.has_response(id))
        .unwrap_or_default();
    dialog.add_response(&id, &text.replace('_', "__"));
    dialog.set_response_appearance(&id, appearance);
    dialog.connect_response(Some(&id), move |_, _| respond());
}

/// A question whose one answer loses something, and so is red.
pub fn warning(
    heading: &str,
    body: &str,
    answer: &str,
    respond: impl Fn() + 'static,
) -> adw::MessageDialog {
    let dialog = question(heading, body);
    add_answer(
        &dialog,
        answer,
        adw::ResponseAppearance::Destructive,
        respond,
    );
    dialog
}
