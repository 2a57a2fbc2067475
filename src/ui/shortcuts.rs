//! The keyboard shortcuts, each declared once for the application and the window that lists them.

use gtk::prelude::*;

use super::{keyboard, text::Phrase};
use crate::platform::i18n::{gettext, gettext_f, pgettext};

pub struct Shortcut {
    pub title: Phrase,
    /// As `GtkShortcutLabel` spells them; alternatives stand side by side, or on more lines.
    pub keys: &'static str,
    /// `None` where a widget handles the keys itself.
    action: Option<&'static str>,
}

/// The shortcuts, under their headings.
pub fn groups() -> Vec<(String, Vec<Shortcut>)> {
    let command = |title: String, keys, action| Shortcut {
        title: title.into(),
        keys,
        action: Some(action),
    };
    let key = |title: String, keys| Shortcut {
        title: title.into(),
        keys,
        action: None,
    };
    let board = vec![
        key(gettext("Move over the board"), "Up Down\nLeft Right"),
        key(gettext("Play the cell"), "space Return"),
        Shortcut {
            title: Phrase::new(|form| {
                gettext_f("Play a cell of a {size} board", &[("size", &form.size(3))])
            }),
            keys: "1...9",
            action: None,
        },
        key(gettext("Read the board aloud"), "b"),
        key(gettext("Repeat the last move aloud"), "l"),
    ];
    let variant = vec![
        command(gettext("New Game"), "<Control>n", "win.new-game"),
        command(pgettext("move", "Undo"), "<Control>z", "win.undo"),
        command(gettext("Redo"), "<Shift><Control>z", "win.redo"),
        command(gettext("Hint"), "<Control>h", "win.hint"),
        command(gettext("Review Game"), "<Control>r", "win.review"),
        key(gettext("Step through a review"), "Page_Up\nPage_Down"),
    ];
    let general = vec![
        command(gettext("How to Play"), "F1", "win.how-to-play"),
        key(gettext("Main Menu"), "F10"),
        command(gettext("Preferences"), "<Control>comma", "win.preferences"),
        command(
            gettext("Keyboard Shortcuts"),
            "<Control>question",
            "win.shortcuts",
        ),
        command(gettext("Close Window"), "<Control>w", "window.close"),
        command(gettext("Quit"), "<Control>q", "app.quit"),
    ];
    vec![
        (gettext("Board"), board),
        // Translators: a heading over the keys that act on the game in hand.
        (pgettext("shortcuts", "Game"), variant),
        (gettext("General"), general),
    ]
}

pub fn install(application: &gtk::Application) {
    for shortcut in groups().into_iter().flat_map(|(_, shortcuts)| shortcuts) {
        if let Some(action) = shortcut.action {
            application.set_accels_for_action(action, &[shortcut.keys]);
        }
    }
    application
        .connect_window_added(|_, window| window.add_controller(keyboard::shortcut_fallback()));
}
