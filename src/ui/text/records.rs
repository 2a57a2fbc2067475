//! Why a game could not be opened, or what is worth knowing about one that was.

use xo_core::{
    record::{BadRecord, MAX_BYTES, MAX_MOVES, Remark},
    rules::IllegalMove,
};

use super::Form;
use crate::platform::i18n::{Values, gettext, gettext_f, isolate};

pub fn refusal(fault: &BadRecord) -> String {
    match fault {
        BadRecord::TooLarge => gettext_f(
            "This is too long to be a game. The limit is {number} KiB.",
            &[("number", &(MAX_BYTES / 1024))],
        ),
        BadRecord::TooManyMoves => gettext_f(
            "This game has too many moves. The limit is {number}.",
            &[("number", &MAX_MOVES)],
        ),
        BadRecord::NoMoves => gettext("This is not a game: it has no moves."),
        BadRecord::UnknownForm => gettext(
            "This kind of file cannot be read. XO Duel reads moves such as “h8 i9 j7”, Gomocup’s .psq files, and SGF files of gomoku.",
        ),
        BadRecord::BoardSize { columns, rows } => gettext_f(
            "This game’s board is {size}, but Five in a Row is played on 15×15.",
            &[("size", &format!("{columns}×{rows}"))],
        ),
        BadRecord::NotAMove(word) => gettext_f(
            "This game cannot be read: “{word}” is not a move. A move looks like b2.",
            &[("word", &isolate(word))],
        ),
        BadRecord::Illegal { number, cell, why } => {
            let values: Values = &[("number", number), ("cell", cell)];
            match why {
                IllegalMove::GameOver => gettext_f(
                    "Move {number} cannot be played: the game is over before {cell}.",
                    values,
                ),
                IllegalMove::OffBoard(_) => gettext_f(
                    "Move {number} cannot be played: {cell} is off the board.",
                    values,
                ),
                IllegalMove::Taken(_) => {
                    gettext_f("Move {number} cannot be played: {cell} is taken.", values)
                }
                IllegalMove::Barred(_) => gettext_f(
                    "Move {number} cannot be played: {cell} is in the wrong small board.",
                    values,
                ),
            }
        }
    }
}

pub fn remarks(remarks: &[Remark]) -> String {
    /// The most pieces of text to quote. More would crowd out the board.
    const MOST_QUOTED: usize = 3;
    let mut quotations = Vec::new();
    let mut sentences = Vec::new();
    for remark in remarks {
        match remark {
            Remark::LeftOut(text) => quotations.push(gettext_f("“{word}”", &[("word", &isolate(text))])),
            Remark::MoreGames => sentences.push(gettext("There are more games in this text. Only the first is shown.")),
            Remark::OtherRules => sentences.push(gettext("This game was played by other rules. It is shown as far as the rules of Five in a Row allow.")),
        }
    }
    if quotations.len() > MOST_QUOTED {
        quotations.splice(MOST_QUOTED.., ["…".to_owned()]);
    }
    if !quotations.is_empty() {
        sentences.push(gettext_f(
            "This text was not read as part of the game: {quotations}",
            &[("quotations", &quotations.join(", "))],
        ));
    }
    Form::Shown.sentences(sentences)
}

pub fn unreadable(reason: &str) -> String {
    gettext_f(
        "The game could not be opened: {reason}",
        &[("reason", &reason)],
    )
}

pub fn unwritable(reason: &str) -> String {
    gettext_f(
        "The game could not be saved: {reason}",
        &[("reason", &reason)],
    )
}
