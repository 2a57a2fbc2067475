//! The right answers, by the rules and brute force alone.

mod rows;
mod small_boards;

use std::collections::HashMap;

use self::{rows::Rows, small_boards::SmallBoards};
use crate::{
    engine::samples::Identity,
    learn::Goal,
    rules::{Cell, Mark, Outcome, Position, Variant, ultimate},
};

/// No game of Classic or Reverse has more moves for one player.
const WHOLE_GAME: u16 = 5;

#[derive(Default)]
pub struct Referee {
    small_games: HashMap<(Identity, [Mark; 2], u16), bool>,
    rows: Rows,
    small_boards: SmallBoards,
}

impl Referee {
    pub fn accepts(&mut self, goal: Goal, position: &Position, cell: Cell) -> bool {
        let after = position.after(cell).unwrap();
        let pupil = position.mover();
        let boards = |position: &Position| {
            let won = |&board: &Cell| {
                ultimate::board_result(position, board) == Some(Outcome::Win(pupil.other()))
            };
            Cell::square(3).filter(won).count()
        };
        match goal {
            Goal::WinIn(moves) => self.wins(&after, pupil, moves - 1),
            Goal::Hold(moves) => !self.wins(&after, pupil.other(), moves),
            Goal::NeverLose => !self.wins(&after, pupil.other(), WHOLE_GAME),
            Goal::SendTo(board) => after
                .legal()
                .into_iter()
                .all(|reply| ultimate::board_of(reply) == board),
            Goal::KeepBoards => after
                .successors()
                .all(|(_, next)| boards(&next) == boards(position)),
            Goal::AnyMove | Goal::BetterThan(_) | Goal::HoldLike(_) => {
                panic!("{goal} is not exact")
            }
        }
    }

    /// Whether `winner` can force a win with at most so many `moves`.
    pub fn wins(&mut self, position: &Position, winner: Mark, moves: u16) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome == Outcome::Win(winner);
        }
        match position.variant() {
            Variant::Four | Variant::Five => return self.rows.wins(position, winner, moves),
            Variant::Ultimate => return self.small_boards.wins(position, winner, moves),
            Variant::Classic | Variant::Reverse | Variant::ThreeMarks => (),
        }
        let key = (Identity::of(position), [position.mover(), winner], moves);
        if let Some(&known) = self.small_games.get(&key) {
            return known;
        }
        let mut successors = position.successors().map(|(_, next)| next);
        let wins = if position.mover() == winner {
            moves > 0 && successors.any(|next| self.wins(&next, winner, moves - 1))
        } else {
            successors.all(|next| self.wins(&next, winner, moves))
        };
        self.small_games.insert(key, wins);
        wins
    }
}
