//! Positions and games for the makers of the lessons and the puzzles to choose from, and for the tests to check.

use std::{
    collections::{HashSet, VecDeque},
    time::Duration,
};

use rand::rngs::StdRng;

use super::{Limit, Value, choose, exact};
use crate::rules::{Cell, Mark, Position, Strength, Variant};

/// What tells one position of a 3×3 game from another, however it was reached.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Identity {
    Marks(Vec<Option<Mark>>),
    MarksByAge(Vec<Cell>, Mark),
}

impl Identity {
    pub fn of(position: &Position) -> Self {
        if position.variant() == Variant::ThreeMarks {
            let newest = position.moves().iter().rev().take(6);
            Self::MarksByAge(newest.copied().collect(), position.mover())
        } else {
            Self::Marks(Cell::square(3).map(|cell| position.mark(cell)).collect())
        }
    }
}

/// Each unfinished position of a 3×3 game once, by a shortest way to it.
pub fn every_position(variant: Variant) -> impl Iterator<Item = Position> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([Position::new(variant, Mark::X)]);
    std::iter::from_fn(move || {
        let position = queue.pop_front()?;
        let successors = position.successors().map(|(_, next)| next);
        queue.extend(successors.filter(|next| !next.is_over() && seen.insert(Identity::of(next))));
        Some(position)
    })
}

/// The mover's result with best play in a 3×3 game.
pub fn exact_value(position: &Position) -> Value {
    let moves = exact::move_values(position).unwrap().into_iter();
    let best = moves.map(|(_, value)| value).max();
    best.or(Value::of_finished(position)).unwrap()
}

/// A whole game between X and O at these strengths, which must be below 100.
pub fn game_between(variant: Variant, strengths: [u8; 2], rng: &mut StdRng) -> Position {
    let mut game = Position::new(variant, Mark::X);
    let limit = Limit::of(Duration::MAX);
    while let Some(cell) = choose(
        &game,
        Strength::new(strengths[game.mover() as usize]),
        &limit,
        rng,
    ) {
        game.play(cell).unwrap();
    }
    game
}
