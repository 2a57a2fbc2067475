//! GTK's own shortcuts window does not fit 360 pixels in every language.

use adw::prelude::*;

use crate::{
    platform::i18n::gettext,
    ui::{
        accessible,
        shortcuts::{self, Shortcut},
    },
};

pub fn shortcuts(parent: &impl IsA<gtk::Window>) {
    let page = adw::PreferencesPage::new();
    for (title, shortcuts) in shortcuts::groups() {
        page.add(&super::group(&title, shortcuts.iter().map(row)));
    }
    super::present_over(
        parent,
        &super::framed(&gettext("Keyboard Shortcuts"), &page),
    );
}

fn row(shortcut: &Shortcut) -> adw::ActionRow {
    let row = super::plain_row(&shortcut.title.shown);
    accessible::set_name(&row, &shortcut.title.spoken);

    let keys = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(4)
        .valign(gtk::Align::Center)
        .margin_top(8)
        .margin_bottom(8)
        .build();
    for line in shortcut.keys.lines() {
        keys.append(
            &gtk::ShortcutLabel::builder()
                .accelerator(line)
                .halign(gtk::Align::End)
                .build(),
        );
    }
    row.add_suffix(&keys);
    row.reset_relation(gtk::AccessibleRelation::DescribedBy);
    accessible::set_description(&row, &spoken(shortcut.keys));
    row
}

fn spoken(keys: &str) -> String {
    let label = |key| {
        gtk::accelerator_parse(key)
            .map(|(key, modifiers)| gtk::accelerator_get_label(key, modifiers))
    };
    let each = keys
        .split([' ', '\n', '.'])
        .filter(|key| !key.is_empty())
        .filter_map(label);
    each.collect::<Vec<_>>()
        .join(if keys.contains("...") { "–" } else { ", " })
}
