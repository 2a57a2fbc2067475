//! Scores for the mover. A guess lies near zero. A proof lies beyond every guess, and counts the
//! marks on the final board, so that it means the same wherever in the tree it is read.

use crate::engine::Value;

pub type Score = i32;

/// Above every score.
pub(super) const INFINITE: Score = 30_000;
const BEST_GUESS: Score = 20_000;

pub(super) fn guess(score: Score) -> Score {
    score.clamp(-BEST_GUESS, BEST_GUESS)
}

/// A win that comes `plies` after a board with so many `marks`.
pub(super) const fn win(marks: u8, plies: u8) -> Score {
    INFINITE - marks as Score - plies as Score
}

pub const fn is_win(score: Score) -> bool {
    score > BEST_GUESS
}

pub const fn is_loss(score: Score) -> bool {
    is_win(-score)
}

/// What a score proves about a board with so many `marks`.
pub(super) fn value(score: Score, marks: u8) -> Option<Value> {
    let plies = (win(marks, 0) - score.abs()) as u16;
    let won = is_win(score).then_some(Value::Win(plies));
    won.or(is_loss(score).then_some(Value::Loss(plies)))
}
