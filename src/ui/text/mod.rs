//! Sentences and names that are chosen by the state of the game.

pub mod advice;
pub mod board;
pub mod crown;
mod form;
pub mod history;
pub mod lessons;
pub mod people;
mod players;
pub mod puzzles;
pub mod records;
pub mod review;
pub mod storage;
mod variants;

use xo_core::{
    engine::coach::MistakeKind,
    play::{Computer, Opponent},
    rules::{Cell, Mark, Strength},
};

use crate::platform::i18n::{Values, gettext, gettext_f, ngettext_f};

pub use self::{
    form::{Form, Phrase},
    players::{Players, computer_name, default_name, name_of},
    variants::{VariantText, fifteen, variant},
};

/// A cell's accessible name.
pub fn cell(cell: Cell, content: Option<Mark>) -> String {
    let cell: Values = &[("cell", &Form::Spoken.cell(cell))];
    match content {
        // Translators: spoken only. Here and in the other spoken sentences, write X and O as they are said.
        Some(Mark::X) => gettext_f("{cell}, X", cell),
        // Translators: spoken only.
        Some(Mark::O) => gettext_f("{cell}, O", cell),
        // Translators: spoken only.
        None => gettext_f("{cell}, empty", cell),
    }
}

/// The accessible name of a move in a list.
pub fn listed_move(number: usize, mark: Mark, cell: Cell, fault: Option<MistakeKind>) -> String {
    let values: Values = &[("number", &number), ("cell", &Form::Spoken.cell(cell))];
    match (mark, fault) {
        // Translators: spoken only.
        (Mark::X, None) => gettext_f("Move {number}: X on {cell}", values),
        // Translators: spoken only.
        (Mark::O, None) => gettext_f("Move {number}: O on {cell}", values),
        (Mark::X, Some(MistakeKind::Doubtful)) => {
            // Translators: spoken only.
            gettext_f("Move {number}: X on {cell}, doubtful", values)
        }
        (Mark::O, Some(MistakeKind::Doubtful)) => {
            // Translators: spoken only.
            gettext_f("Move {number}: O on {cell}, doubtful", values)
        }
        // Translators: spoken only.
        (Mark::X, Some(_)) => gettext_f("Move {number}: X on {cell}, a mistake", values),
        // Translators: spoken only.
        (Mark::O, Some(_)) => gettext_f("Move {number}: O on {cell}, a mistake", values),
    }
}

pub fn title(computer: Computer) -> String {
    match computer {
        // Translators: the first of the computer's four levels.
        Computer::Beginner => gettext("Beginner"),
        // Translators: the second level, as a challenger for a title.
        Computer::Candidate => gettext("Candidate"),
        // Translators: the third level.
        Computer::Expert => gettext("Expert"),
        // Translators: the highest level.
        Computer::Master => gettext("Master"),
        // Translators: the computer that plays about as well as the player does. Give it the name of an opponent, other than your word for "opponent".
        Computer::Rival => gettext("Rival"),
    }
}

/// A line on how `opponent` plays.
pub fn manner(opponent: Opponent) -> String {
    match opponent {
        Opponent::Human => gettext("Take turns at this screen"),
        // Translators: how a level of the computer plays.
        Opponent::Computer(Computer::Beginner) => gettext("Plays without a plan"),
        // Translators: how a level of the computer plays.
        Opponent::Computer(Computer::Candidate) => gettext("Spots a winning move"),
        // Translators: how a level of the computer plays.
        Opponent::Computer(Computer::Expert) => gettext("Blocks, but can be tricked"),
        // Translators: how a level of the computer plays.
        Opponent::Computer(Computer::Master) => gettext("Plays as well as it can"),
        // Translators: Rival plays better after you win, and worse after you lose.
        Opponent::Computer(Computer::Rival) => gettext("Keeps pace with you"),
    }
}

pub fn computer(computer: Computer) -> String {
    gettext_f("Computer · {level}", &[("level", &title(computer))])
}

pub fn strength(strength: Strength) -> String {
    // Translators: how well Rival plays, from 0 to 100. Keep it short.
    gettext_f("Strength {number}", &[("number", &strength)])
}

/// The name of the button that chooses the opponent, for a screen reader.
pub fn chosen_opponent(opponent: &str) -> String {
    gettext_f("Opponent: {opponent}", &[("opponent", &opponent)])
}

pub fn new_strength(strength: Strength) -> String {
    gettext_f(
        // Translators: spoken only, after a game.
        "Rival’s strength is now {number}.",
        &[("number", &strength)],
    )
}

pub fn draws(count: u32) -> String {
    ngettext_f("{count} draw", "{count} draws", count, &[])
}

pub fn draws_word(count: u32) -> String {
    // Translators: stands under the number of drawn games. Keep it short.
    ngettext_f("draw", "draws", count, &[])
}

pub fn moves(count: usize) -> String {
    ngettext_f("{count} move", "{count} moves", count as u32, &[])
}
