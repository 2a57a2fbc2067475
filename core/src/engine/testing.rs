//! What the tests of the solver, the coach and the lessons share.

use std::time::Duration;

use rand::{rngs::StdRng, seq::IndexedRandom};

use super::Limit;
use crate::rules::{Cell, Mark, Outcome, Position, Variant};

pub const SOLVED_VARIANTS: [Variant; 3] = [Variant::Classic, Variant::Reverse, Variant::ThreeMarks];

pub fn no_hurry() -> Limit {
    Limit::of(Duration::MAX)
}

/// The cells that win at once, by the rules alone.
pub fn wins(position: &Position) -> Vec<Cell> {
    let won = Some(Outcome::Win(position.mover()));
    let winning = position
        .successors()
        .filter(|(_, next)| next.outcome() == won);
    winning.map(|(cell, _)| cell).collect()
}

/// A whole game of random moves.
pub fn random_game(variant: Variant, rng: &mut StdRng) -> Position {
    let mut position = Position::new(variant, Mark::X);
    while let Some(&cell) = position.legal().choose(rng) {
        position.play(cell).unwrap();
    }
    position
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}
