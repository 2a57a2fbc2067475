use gtk::prelude::*;

use super::NARROWEST_PAGE;
use crate::{
    platform::{Preferences, i18n::gettext},
    storage::StorageWarning,
    ui::{accessible, text, widgets::paragraph},
};

/// A bar with a message that stays until it is dealt with. It is spoken when it appears.
pub fn notice(message: String, button: &gtk::Button) -> gtk::Box {
    let label = paragraph(&message, &[]);
    label.set_hexpand(true);
    button.set_valign(gtk::Align::Center);
    // For a screen reader that was not yet listening when the bar appeared.
    button.update_relation(&[gtk::accessible::Relation::DescribedBy(
        &[label.upcast_ref()],
    )]);
    let bar = gtk::Box::builder()
        .spacing(12)
        .css_classes(["notice"])
        .build();
    bar.append(&label);
    bar.append(button);
    // Or GTK would widen a low window to keep the message on fewer lines.
    bar.connect_realize(|bar| {
        bar.set_height_request(bar.measure(gtk::Orientation::Vertical, NARROWEST_PAGE).0);
    });
    bar.connect_map(move |bar| accessible::announce(bar, &message));
    bar
}

/// Tells of trouble with saving, if there is any, under the header bar at the top of `page`.
pub fn report(page: &gtk::Box, warning: Option<StorageWarning>) {
    if let Some(warning) = warning {
        warn(page, text::warning(&warning));
    }
}

/// Keeps a notice at the top of `page` for as long as `preferences` cannot be saved.
pub fn report_preferences(page: &gtk::Box, preferences: &Preferences) {
    let shown = glib::WeakRef::<gtk::Box>::new();
    let update = move |page: &gtk::Box, preferences: &Preferences| {
        let bar = shown.upgrade().filter(|bar| bar.parent().is_some());
        match (preferences.failure(), bar) {
            (Some(reason), None) => {
                let message = text::preferences_failure(preferences.file_path(), &reason);
                shown.set(Some(&warn(page, message)));
            }
            (None, Some(bar)) => page.remove(&bar),
            _ => (),
        }
    };
    update(page, preferences);
    let handler = glib::closure_local!(
        #[watch]
        page,
        move |preferences: Preferences, _: glib::ParamSpec| update(page, &preferences)
    );
    preferences.connect_closure("notify::failure", false, handler);
}

fn warn(page: &gtk::Box, message: String) -> gtk::Box {
    let close = gtk::Button::builder()
        .icon_name("window-close-symbolic")
        .tooltip_text(gettext("Dismiss"))
        .css_classes(["flat", "circular"])
        .build();
    accessible::fill_in_names(&close);
    let bar = notice(message, &close);
    close.connect_clicked(glib::clone!(
        #[weak]
        page,
        #[weak]
        bar,
        move |_| page.remove(&bar)
    ));
    page.insert_child_after(&bar, page.first_child().as_ref());
    bar
}
