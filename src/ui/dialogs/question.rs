use adw::prelude::*;
use gtk::pango;

use crate::{
    platform::i18n::pgettext,
    ui::{compat, tree, widgets::NameEntry},
};

const ACCEPT: &str = "accept";
const CANCEL: &str = "cancel";
/// In characters. A longer answer may wrap.
const LONGEST_LINE: usize = 16;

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

/// A question with Cancel and a button for each of the `answers`. `respond` gets the index of the
/// one that was chosen.
pub fn question(
    heading: &str,
    body: &str,
    answers: &[String],
    respond: impl Fn(usize) + 'static,
) -> adw::MessageDialog {
    let dialog = message(heading, body, &pgettext("answer", "_Cancel"));
    // libadwaita 1.2 has a second Cancel for stacked buttons, and would focus an answer there.
    for cancel in tree::all::<gtk::Button>(&dialog) {
        compat::set_description(&cancel, body);
        cancel.connect_map(|cancel| {
            cancel.grab_focus();
        });
    }
    // An answer may be a player's name, which gets no mnemonic and may need two lines.
    for (index, answer) in answers.iter().enumerate() {
        dialog.add_response(&index.to_string(), &answer.replace('_', "__"));
    }
    for button in tree::all::<gtk::Button>(&dialog) {
        if let Some(label) = button.child().and_downcast::<gtk::Label>()
            && label.text().chars().count() > LONGEST_LINE
        {
            // The dialog stacks its buttons only if their least widths do not fit in a row.
            label.set_width_chars(LONGEST_LINE as i32);
            label.set_wrap(true);
            label.set_wrap_mode(pango::WrapMode::WordChar);
            label.set_justify(gtk::Justification::Center);
        }
    }
    dialog.connect_response(None, move |_, response| {
        if let Ok(index) = response.parse() {
            respond(index);
        }
    });
    dialog
}

/// A question whose one answer loses something, and so is red.
pub fn warning(
    heading: &str,
    body: &str,
    answer: &str,
    respond: impl Fn() + 'static,
) -> adw::MessageDialog {
    let dialog = question(heading, body, &[answer.to_owned()], move |_| respond());
    dialog.set_response_appearance("0", adw::ResponseAppearance::Destructive);
    dialog
}

/// Asks for a name, starting from `present`.
pub fn prompt(
    heading: &str,
    present: &str,
    answer: &str,
    respond: impl Fn(&str) + 'static,
) -> adw::MessageDialog {
    let dialog = message(heading, "", &pgettext("answer", "_Cancel"));
    let field: NameEntry = glib::Object::new();
    field.set_settled(present);
    field.set_activates_default(true);
    compat::set_name(&field, heading);
    dialog.set_extra_child(Some(&field));
    dialog.add_response(ACCEPT, answer);
    dialog.set_default_response(Some(ACCEPT));
    GtkWindowExt::set_focus(&dialog, Some(&field));
    dialog.connect_response(Some(ACCEPT), move |_, _| respond(&field.text()));
    dialog
}
