//! Sentences and names that are chosen by the state of the game.

pub mod advice;
pub mod board;
mod games;
mod players;

pub use games::game;
pub use players::Players;

use crate::{
    platform::i18n::{gettext, gettext_f, ngettext_f, pgettext},
    play::Opponent,
    rules::{Cell, Level, Mark},
    storage::Trouble,
};

pub fn mark(mark: Mark) -> String {
    match mark {
        // Translators: the cross, as a screen reader should say it.
        Mark::X => pgettext("mark", "X"),
        // Translators: the nought, as a screen reader should say it.
        Mark::O => pgettext("mark", "O"),
    }
}

/// A cell's accessible name.
pub fn cell(cell: Cell, content: Option<Mark>) -> String {
    match content {
        Some(content) => gettext_f(
            // Translators: a cell such as b2, and the mark on it.
            "{cell}, {mark}",
            &[("cell", &cell), ("mark", &mark(content))],
        ),
        None => gettext_f("{cell}, empty", &[("cell", &cell)]),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Beginner => gettext("Beginner"),
        Level::Candidate => gettext("Candidate"),
        Level::Expert => gettext("Expert"),
        Level::Master => gettext("Master"),
    }
}

pub fn opponent(opponent: Opponent) -> String {
    match opponent {
        Opponent::Human => gettext("Two Players"),
        Opponent::Computer(skill) => gettext_f("Computer · {level}", &[("level", &level(skill))]),
    }
}

pub fn draws(count: u32) -> String {
    ngettext_f("{count} draw", "{count} draws", count, &[])
}

pub fn moves(count: usize) -> String {
    ngettext_f("{count} move", "{count} moves", count as u32, &[])
}

pub fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().collect::<Vec<_>>().join(" ")
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Damaged { kept_as, recovered } => {
            let file = kept_as.file_name().unwrap_or_default().display();
            if *recovered {
                gettext_f(
                    "A saved file was damaged, so its last good copy is in use. The damaged one is kept as {file}.",
                    &[("file", &file)],
                )
            } else {
                gettext_f(
                    "A saved file was damaged, so play starts afresh. The damaged one is kept as {file}.",
                    &[("file", &file)],
                )
            }
        }
        Trouble::Newer => gettext(
            "Your saved games are from a newer XO Duel and are left as they are. What you play now will not be saved.",
        ),
        Trouble::SecondCopy => {
            gettext("XO Duel is already open, so this copy keeps games and scores of its own.")
        }
        Trouble::CannotSave => {
            gettext("Saving failed. You can play on, but new moves and scores may not be kept.")
        }
    }
}
