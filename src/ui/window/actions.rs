//! The actions that work on every page.

use adw::{prelude::*, subclass::prelude::*};

use super::{Window, records};
use crate::{
    platform::i18n::{gettext, gettext_f},
    ui::{
        action::{
            Action, BACK, Command, HINT, NEW_GAME, QUIT, REDO, REVIEW, SAVE_GAME, SHOW_ME,
            STEP_BACK, STEP_FORWARD, UNDO,
        },
        board::Subject,
        dialogs::{KeyRow, PreferencesDialog, ReadingDialog, ShortcutsDialog},
        models::ModelExt,
        pages::{Destination, Page},
        text::Phrase,
    },
};

const HOW_TO_PLAY: Command =
    Command::new("win.how-to-play").with_key("F1", || gettext("How to Play"));
const FULL_SCREEN: Command =
    Command::new("win.full-screen").with_key("F11", || gettext("Full Screen"));
const PREFERENCES: Command =
    Command::new("win.preferences").with_key("<Control>comma", || gettext("Preferences"));
const SHORTCUTS: Command =
    Command::new("win.shortcuts").with_key("<Control>question", || gettext("Keyboard Shortcuts"));
const SHOW_MOVE_VALUES: Command = Command::new("win.show-move-values");
const ABOUT: Command = Command::new("win.about");
/// GTK has this action itself.
const CLOSE: Command =
    Command::new("window.close").with_key("<Control>w", || gettext("Close Window"));

impl Window {
    pub(super) fn add_actions(&self) {
        let actions = &self.imp().actions;
        let go_to = |destination: &'static Destination| {
            Action::new(destination.command, |window: &Self| {
                window.navigator().go_to(destination.command);
            })
        };
        actions.add(self, self, Destination::all().map(go_to));
        actions.add(
            self,
            self,
            [
                Action::new(BACK, |window: &Self| window.navigator().go_back()),
                Action::new(FULL_SCREEN, |window: &Self| {
                    window.set_fullscreened(!window.is_fullscreen());
                }),
                Action::new(SHOW_MOVE_VALUES, Self::toggle_move_values)
                    .when(|window| window.models().session().has_move_values())
                    .on_while(|window| window.models().preferences().show_move_values()),
                Action::new(HOW_TO_PLAY, Self::explain_rules),
                Action::new(PREFERENCES, Self::open_preferences),
                Action::new(SHORTCUTS, Self::list_shortcuts),
                Action::new(ABOUT, |window: &Self| {
                    window.navigator().present(&ReadingDialog::about());
                }),
                Action::new(records::OPEN_GAME, Self::choose_game_to_open),
                Action::new(records::PASTE_GAME, Self::paste_game).when(|window| {
                    window
                        .navigator()
                        .page()
                        .is_some_and(|page| !page.takes_pasted_text())
                }),
            ],
        );
        let session = self.models().session();
        session.connect_changed(self, |window| window.imp().actions.update());
        self.connect_application_notify(Self::bind_keys);
    }

    fn toggle_move_values(&self) {
        let preferences = self.models().preferences();
        preferences.set_show_move_values(!preferences.show_move_values());
    }

    fn explain_rules(&self) {
        let dialog = ReadingDialog::how_to_play(self.subject());
        self.navigator().present(&dialog);
    }

    fn open_preferences(&self) {
        let dialog = PreferencesDialog::new(&self.models().preferences());
        self.navigator().present(&dialog);
    }

    /// A page's keys work only while it is shown, since only then does the window have its actions.
    pub(super) fn bind_keys(&self) {
        if let Some(application) = self.application() {
            for command in self.commands().into_iter().chain([CLOSE, QUIT]) {
                command.bind_key(&application);
            }
        }
    }

    /// What is being played on the page in view, or else on Play.
    pub(super) fn subject(&self) -> Subject {
        let on_play = || Subject::Variant(self.models().session().game().position().variant());
        self.navigator()
            .page()
            .and_then(|page| page.subject())
            .unwrap_or_else(on_play)
    }

    /// The commands of the window and of the page in view.
    fn commands(&self) -> Vec<Command> {
        let of_page = self.navigator().page().as_ref().map(Page::commands);
        [self.imp().actions.commands(), of_page.unwrap_or_default()].concat()
    }

    /// Opens the list of shortcuts. A key that is in none of the groups is added to the last.
    fn list_shortcuts(&self) {
        let rows = |commands: &[Command]| -> Vec<_> {
            let shortcuts = commands.iter().filter_map(|command| command.shortcut);
            shortcuts
                .map(|shortcut| KeyRow::new((shortcut.title)(), shortcut.key))
                .collect()
        };
        let by_digit = Phrase::new(|form| {
            gettext_f("Play a cell of a {size} board", &[("size", &form.size(3))])
        });
        let mut groups = [
            vec![
                KeyRow::new(gettext("Move around the board"), "Up Down\nLeft Right"),
                KeyRow::new(gettext("Place your mark"), "space Return"),
                KeyRow::new(by_digit, "1...9"),
                KeyRow::new(gettext("Read the board aloud"), "b"),
                KeyRow::new(gettext("Repeat the last move aloud"), "l"),
                KeyRow::new(gettext("Read the lines through this cell aloud"), "r"),
                KeyRow::new(gettext("Go to the last move"), "m"),
                KeyRow::new(gettext("Go to the board to play in"), "p"),
                KeyRow::new(gettext("Go to the cell that you type next"), "g"),
            ],
            rows(&[NEW_GAME, UNDO, REDO, HINT, REVIEW, STEP_BACK, STEP_FORWARD]),
            [
                vec![
                    KeyRow::new(gettext("Copy Game"), "<Control>c"),
                    KeyRow::new(gettext("Paste Game"), "<Control>v"),
                ],
                rows(&[records::OPEN_GAME, SAVE_GAME]),
            ]
            .concat(),
            [
                rows(&Destination::views()),
                rows(&[BACK, SHOW_ME, HOW_TO_PLAY]),
                vec![
                    KeyRow::new(gettext("Delete Game"), "Delete"),
                    KeyRow::new(gettext("Main Menu"), "F10"),
                ],
                rows(&[FULL_SCREEN, PREFERENCES, SHORTCUTS, CLOSE, QUIT]),
            ]
            .concat(),
        ];
        let mut others = rows(&self.commands());
        others.retain(|other| groups.iter().flatten().all(|row| row.keys != other.keys));
        let [.., general] = &mut groups;
        general.extend(others);
        self.navigator().present(&ShortcutsDialog::new(&groups));
    }
}
