//! Exact play in the 3×3 games, which are small enough to solve whole when first needed.

mod board;
mod graph;
mod levels;
mod solution;
#[cfg(test)]
mod tests;

use rand::{rngs::StdRng, seq::IndexedRandom};

use self::{board::Board, solution::Solution};
use super::{Analysis, Engine, Impression, Limit, Outlook, Value};
use crate::rules::{Cell, Level, Mark, Position, Variant};

/// How strongly a newcomer to Reverse is drawn to build lines, out of habit from the other games.
const HABIT: f32 = 0.2;

pub struct Exact;

impl Engine for Exact {
    fn choose(&self, position: &Position, level: Level, _: &Limit, rng: &mut StdRng) -> Cell {
        let choices = levels::choices(&Solution::of(position), Board::of(position), level);
        *choices.choose(rng).expect("an unfinished game has a move")
    }

    fn glance(&self, position: &Position, _: u16, _: &Limit, _: &mut StdRng) -> Vec<Impression> {
        let solution = Solution::of(position);
        let board = Board::of(position);
        let look = |cell| {
            let promise = board.promise(cell) as f32;
            let is_habit = board.variant() == Variant::Reverse;
            Impression {
                cell,
                value: Some(solution.value_of(board, cell)),
                merit: promise,
                pull: if is_habit { HABIT * promise } else { 0.0 },
            }
        };
        board.free_cells().map(look).collect()
    }

    fn analyse(&self, position: &Position, among: &[Cell], _: &Limit) -> Analysis {
        let solution = Solution::of(position);
        let board = Board::of(position);
        let best = levels::best_among(&solution, board, among.iter().copied())[0];
        let outlook = Outlook::Proven(solution.value_of(board, best));
        Analysis { best, outlook }
    }

    fn forces_win(&self, position: &Position, winner: Mark, moves: u16) -> bool {
        let values = move_values(position).into_iter().flatten();
        match values.map(|(_, value)| value).max() {
            Some(Value::Win(plies)) => winner == position.mover() && plies.div_ceil(2) <= moves,
            Some(Value::Loss(plies)) => winner != position.mover() && plies / 2 <= moves,
            _ => false,
        }
    }
}

/// Whether the value of every position of `variant` is known.
pub fn is_solved(variant: Variant) -> bool {
    matches!(
        variant,
        Variant::Classic | Variant::Reverse | Variant::ThreeMarks
    )
}

/// In a solved game, each legal move with its value for the mover, in reading order.
pub fn move_values(position: &Position) -> Option<Vec<(Cell, Value)>> {
    is_solved(position.variant()).then(|| {
        let solution = Solution::of(position);
        let board = Board::of(position);
        let valued = |cell| (cell, solution.value_of(board, cell));
        position.legal().into_iter().map(valued).collect()
    })
}
