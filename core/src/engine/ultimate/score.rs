//! How good a position is for the mover: an estimate, or a forced result.

use std::ops::Neg;

use super::board::{Board, Move};
use crate::engine::Value;

/// An estimate is the log of the odds of winning, in 256ths. A forced result counts the plies
/// from the start of the game, so it means the same at every depth of a search.
pub type Score = i16;

pub(super) const INFINITE: Score = 20_000;
pub(super) const DRAW: Score = 0;
/// No estimate is further from zero than this, and every forced result is.
pub(super) const MAX_ESTIMATE: Score = 10_000;

/// A move, and its score for the player who makes it.
#[derive(Clone, Copy, Debug)]
pub struct Rated {
    pub play: Move,
    pub score: Score,
}

impl Rated {
    /// Worse than any move.
    pub const NONE: Self = Self {
        play: Move { board: 0, place: 0 },
        score: -INFINITE,
    };
}

/// The scores that a search must tell apart: those between `alpha` and `beta`. An answer of
/// `alpha` or less is only an upper bound, and one of `beta` or more is only a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const ALL: Self = Self {
        alpha: -INFINITE,
        beta: INFINITE,
    };

    /// Asks only whether the score reaches `goal`.
    pub fn testing(goal: Score) -> Self {
        Self {
            alpha: goal - 1,
            beta: goal,
        }
    }

    pub fn above(self, score: Score) -> Self {
        Self {
            alpha: self.alpha.max(score),
            ..self
        }
    }
}

/// The same window as the opponent sees it.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

/// The score of winning `plies` from now.
pub(super) fn win_in(plies: u8, board: &Board) -> Score {
    INFINITE - Score::from(board.plies() + plies)
}

pub fn is_forced(score: Score) -> bool {
    score.abs() > MAX_ESTIMATE
}

/// The exact score, if it takes no search to see.
pub fn evident(board: &Board) -> Option<Score> {
    if board.is_lost() {
        Some(-win_in(0, board))
    } else if board.has_winning_move() {
        Some(win_in(1, board))
    } else {
        let is_alive = board.mover.can_still_win() || board.waiter.can_still_win();
        (!is_alive).then_some(DRAW)
    }
}

/// The worst and the best that can come of a position whose score is not evident.
pub(super) fn extremes(board: &Board) -> (Score, Score) {
    let loss = board
        .waiter
        .marks_needed()
        .map(|marks| -win_in(2 * marks, board));
    let win = board
        .mover
        .marks_needed()
        .map(|marks| win_in(2 * marks.max(2) - 1, board));
    (loss.unwrap_or(DRAW), win.unwrap_or(DRAW))
}

/// What a proven `score` says of `board`.
pub(super) fn value(score: Score, board: &Board) -> Value {
    let plies = (win_in(0, board) - score.abs()) as u16;
    match score {
        DRAW => Value::Draw,
        1.. => Value::Win(plies),
        _ => Value::Loss(plies),
    }
}
