//! Four in a Row, which is small enough to solve, and Five in a Row, which is searched.

pub mod five;
mod four;
#[cfg(test)]
mod tests;

use rand::{rngs::StdRng, seq::IndexedRandom};

use crate::rules::{Cell, Position};

pub(super) use five::Five;
pub(super) use four::Four;

/// How much the log of a cell's odds falls for each step away from the last two moves, and for each
/// step away from the nearest mark.
const PULL_OF_LAST_MOVES: f32 = 0.4;
const PULL_OF_MARKS: f32 = 4.5;

/// Any free cell that touches a mark, or on an empty board any cell around the centre.
fn near_the_marks(position: &Position, rng: &mut StdRng) -> Cell {
    let mut cells = position.legal();
    cells.retain(|&cell| steps_from_marks(position, cell, usize::MAX) <= 1);
    cells.choose(rng).copied().unwrap_or_default()
}

/// How much `cell` draws a person's eye, which stays near the last two moves and close to the
/// marks.
fn pull(position: &Position, cell: Cell) -> f32 {
    let steps = |newest| f32::from(steps_from_marks(position, cell, newest).max(1));
    -PULL_OF_LAST_MOVES * steps(2) - PULL_OF_MARKS * steps(usize::MAX)
}

/// The steps to the nearest of the `newest` marks, or on an empty board to the centre.
fn steps_from_marks(position: &Position, cell: Cell, newest: usize) -> u8 {
    let steps = |to: &Cell| cell.distance(*to);
    let middle = position.variant().side() / 2;
    let nearest = position.moves().iter().rev().take(newest).map(steps).min();
    nearest.unwrap_or_else(|| steps(&Cell::new(middle, middle)))
}
