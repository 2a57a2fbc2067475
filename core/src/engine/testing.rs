//! What the tests of the solver, the coach and the lessons share.

use rand::{rngs::StdRng, seq::IndexedRandom};

use crate::rules::{Cell, Mark, Position, Variant};

pub const SOLVED_VARIANTS: [Variant; 3] = [Variant::Classic, Variant::Reverse, Variant::ThreeMarks];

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
