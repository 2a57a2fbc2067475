use adw::prelude::*;
use glib::clone;

use super::{group, plain_row};
use crate::{
    platform::{
        FirstMove, LaterGames, MarkChoice, NameKey, Preferences, Style,
        i18n::{gettext, pgettext},
        language::{self, LANGUAGES},
    },
    ui::{accessible, feedback, widgets::name_entry},
};

pub fn preferences(parent: &impl IsA<gtk::Window>, preferences: &Preferences) {
    let page = adw::PreferencesPage::new();
    page.add(&group(
        &gettext("Names"),
        [
            name_row(preferences, NameKey::Player, &gettext("Player _1")),
            name_row(preferences, NameKey::Friend, &gettext("Player _2")),
            name_row(preferences, NameKey::Computer, &gettext("_Computer")),
        ],
    ));
    // Translators: a heading over the choices of mark and of who starts.
    page.add(&group(
        &pgettext("preferences", "Game"),
        game_rows(preferences),
    ));
    page.add(&group(&gettext("General"), general_rows(preferences)));
    page.set_vexpand(true);
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    column.append(&page);
    column.append(&restart_bar(preferences));
    let dialog = super::framed(&gettext("Preferences"), &column);
    if let Some(frame) = dialog.content().and_downcast_ref() {
        feedback::report_preferences(frame, preferences);
    }
    super::present_over(parent, &dialog);
}

fn game_rows(preferences: &Preferences) -> [adw::ActionRow; 3] {
    let marks = [
        (MarkChoice::X, "X".to_owned()),
        (MarkChoice::O, "O".to_owned()),
    ];
    let players = [
        (FirstMove::First, gettext("Player 1")),
        (FirstMove::Second, gettext("The opponent")),
    ];
    let later = [
        (LaterGames::Same, gettext("The same player starts")),
        (LaterGames::Alternate, gettext("Take turns to start")),
        (LaterGames::Winner, gettext("The winner starts")),
        (LaterGames::Loser, gettext("The loser starts")),
    ];
    [
        choice_row(preferences, "mark", &gettext("Player 1’s _Mark"), &marks),
        choice_row(preferences, "first-move", &gettext("_First Move"), &players),
        choice_row(preferences, "later-games", &gettext("Later _Games"), &later),
    ]
}

fn general_rows(preferences: &Preferences) -> [adw::ActionRow; 3] {
    let styles = [
        (Style::System, pgettext("style", "Same as the system")),
        // Translators: a colour style.
        (Style::Light, gettext("Light")),
        // Translators: a colour style.
        (Style::Dark, gettext("Dark")),
    ];
    let mut languages = vec![(String::new(), pgettext("language", "Same as the system"))];
    languages.extend(LANGUAGES.map(|(code, name)| (code.to_owned(), name.to_owned())));
    [
        sound_row(preferences),
        choice_row(preferences, "style", &gettext("St_yle"), &styles),
        choice_row(preferences, "language", &gettext("_Language"), &languages),
    ]
}

fn without_mnemonic(label: &str) -> String {
    label.replacen('_', "", 1)
}

/// Screen readers cannot follow the focus into libadwaita 1.2's own entry row.
fn name_row(preferences: &Preferences, key: NameKey, title: &str) -> adw::ActionRow {
    let entry = gtk::Entry::builder()
        .text(preferences.name(key))
        .placeholder_text(gettext("Name"))
        .width_chars(10)
        .max_width_chars(18)
        .valign(gtk::Align::Center)
        .build();
    name_entry::attach(
        &entry,
        clone!(
            #[weak]
            preferences,
            move |typed| preferences.rename(key, typed)
        ),
    );
    let row = plain_row(title);
    row.add_suffix(&entry);
    row.set_activatable_widget(Some(&entry));
    row.set_use_underline(true);
    row.set_focusable(false);
    accessible::set_name(&entry, &without_mnemonic(title));
    row
}

/// A row that picks one of `choices`, each the value of a preference and its label.
fn choice_row<T>(
    preferences: &Preferences,
    key: &'static str,
    title: &str,
    choices: &[(T, String)],
) -> adw::ActionRow
where
    T: Clone + ToValue + PartialEq + for<'a> glib::value::FromValue<'a> + 'static,
{
    let values: Vec<_> = choices.iter().map(|(value, _)| value.clone()).collect();
    let labels: gtk::StringList = choices.iter().map(|(_, label)| label.clone()).collect();
    let present: T = preferences.property(key);
    // The choice is the subtitle, which wraps where a label beside the title would be cut.
    let row = adw::ComboRow::builder()
        .title(title)
        .use_underline(true)
        .use_subtitle(true)
        .model(&labels)
        .build();
    row.set_list_factory(Some(&whole_labels()));
    row.set_selected(
        values
            .iter()
            .position(|value| *value == present)
            .unwrap_or_default() as u32,
    );
    row.connect_selected_notify(clone!(
        #[weak]
        preferences,
        move |row| {
            if let Some(value) = values.get(row.selected() as usize) {
                preferences.change(key, value);
            }
        }
    ));
    row.upcast()
}

/// Items for a list of choices that, unlike libadwaita's own, are never cut short.
fn whole_labels() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(|_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            let text = item
                .item()
                .and_downcast::<gtk::StringObject>()
                .map(|it| it.string());
            item.set_child(Some(
                &gtk::Label::builder()
                    .label(text.unwrap_or_default())
                    .xalign(0.0)
                    .build(),
            ));
        }
    });
    factory
}

fn sound_row(preferences: &Preferences) -> adw::ActionRow {
    let (row, switch) = (
        plain_row(&gettext("_Sound")),
        gtk::Switch::builder().valign(gtk::Align::Center).build(),
    );
    preferences
        .bind_property("sound", &switch, "active")
        .sync_create()
        .bidirectional()
        .build();
    row.set_use_underline(true);
    accessible::set_name(&switch, &without_mnemonic(&row.title()));
    row.add_suffix(&switch);
    row.set_activatable_widget(Some(&switch));
    row
}

/// Shown while the chosen language is not the one in use.
fn restart_bar(preferences: &Preferences) -> gtk::Box {
    let message = gettext("The language changes after a restart. Your game is kept.");

    let button = gtk::Button::builder()
        .label(gettext("_Restart"))
        .use_underline(true)
        .action_name("app.restart")
        .css_classes(["suggested-action"])
        .build();
    let bar = feedback::notice(message, &button);
    preferences
        .bind_property("language", &bar, "visible")
        .transform_to(|_, language: String| Some(language::needs_restart(&language)))
        .sync_create()
        .build();

    bar
}
