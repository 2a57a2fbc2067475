//! The keyboard shortcuts, each declared once for the window and for the dialog that lists them.

use super::Phrase;
use crate::{
    platform::i18n::{gettext, gettext_f, pgettext},
    ui::action::{AppAction, Command, ShellAction, WindowAction},
};

const UNDO: &str = "<Control>z";
const HINT: &str = "<Control>h";

/// Where a position is studied, the keys of a game act on that.
pub const OF_STUDY: [(ShellAction, &str); 2] =
    [(ShellAction::TakeBack, UNDO), (ShellAction::Hint, HINT)];

pub struct Shortcut {
    pub title: Phrase,
    /// As `GtkShortcutLabel` spells them; alternatives stand side by side, or on more lines.
    pub keys: &'static str,
    /// `None` where a widget handles the keys itself.
    pub action: Option<String>,
}

fn key(title: impl Into<Phrase>, keys: &'static str) -> Shortcut {
    Shortcut {
        title: title.into(),
        keys,
        action: None,
    }
}

fn command(title: String, keys: &'static str, action: impl Command) -> Shortcut {
    Shortcut {
        action: Some(action.detailed_name()),
        ..key(title, keys)
    }
}

pub fn of_board() -> Vec<Shortcut> {
    let by_digit =
        Phrase::new(|form| gettext_f("Play a cell of a {size} board", &[("size", &form.size(3))]));
    vec![
        key(gettext("Move over the board"), "Up Down\nLeft Right"),
        key(gettext("Play the cell"), "space Return"),
        key(by_digit, "1...9"),
        key(gettext("Read the board aloud"), "b"),
        key(gettext("Repeat the last move aloud"), "l"),
    ]
}

/// These work only while a game is in view.
pub fn of_game() -> Vec<Shortcut> {
    vec![
        command(gettext("New Game"), "<Control>n", WindowAction::NewGame),
        command(pgettext("move", "Undo"), UNDO, WindowAction::Undo),
        command(gettext("Redo"), "<Shift><Control>z", WindowAction::Redo),
        command(gettext("Hint"), HINT, WindowAction::Hint),
        command(gettext("Review Game"), "<Control>r", WindowAction::Review),
        key(gettext("Step through a review"), "Page_Up\nPage_Down"),
    ]
}

pub fn of_records() -> Vec<Shortcut> {
    vec![
        key(gettext("Copy Game"), "<Control>c"),
        key(gettext("Paste Game"), "<Control>v"),
        command(gettext("Open a Game"), "<Control>o", ShellAction::OpenGame),
        command(
            gettext("Save the Game"),
            "<Control>s",
            ShellAction::SaveGame,
        ),
    ]
}

pub fn general() -> Vec<Shortcut> {
    vec![
        // Translators: leaves a page, such as Review.
        command(gettext("Back"), "<Alt>Left", ShellAction::Back),
        command(gettext("Show Me"), "<Control>m", ShellAction::ShowMe),
        command(gettext("How to Play"), "F1", WindowAction::HowToPlay),
        key(gettext("Delete Game"), "Delete"),
        key(gettext("Main Menu"), "F10"),
        command(gettext("Full Screen"), "F11", ShellAction::FullScreen),
        command(
            gettext("Preferences"),
            "<Control>comma",
            WindowAction::Preferences,
        ),
        command(
            gettext("Keyboard Shortcuts"),
            "<Control>question",
            WindowAction::Shortcuts,
        ),
        Shortcut {
            action: Some("window.close".to_owned()),
            ..key(gettext("Close Window"), "<Control>w")
        },
        command(gettext("Quit"), "<Control>q", AppAction::Quit),
    ]
}
