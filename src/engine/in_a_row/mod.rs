//! Four in a Row, which is small enough to solve, and Five in a Row, which is searched.

mod five;
mod four;
#[cfg(test)]
mod tests;

use rand::{rngs::StdRng, seq::IndexedRandom};

use super::{Analysis, Engine, Limit};
use crate::rules::{Cell, Level, Position, Variant};

pub struct InARow;

impl Engine for InARow {
    fn choose(&self, position: &Position, level: Level, limit: &Limit, rng: &mut StdRng) -> Cell {
        match (position.variant(), level) {
            (_, Level::Beginner) => near_the_marks(position, rng),
            (Variant::Four, Level::Candidate) => four::candidate(position, rng),
            (Variant::Four, Level::Expert) => four::expert(position, rng),
            (Variant::Four, Level::Master) => four::master(position, limit, rng),
            (_, Level::Candidate) => five::candidate(position, rng),
            (_, Level::Expert) => five::expert(position, rng),
            (_, Level::Master) => five::master(position, limit, rng),
        }
    }

    fn analyse(&self, position: &Position, among: &[Cell], limit: &Limit) -> Analysis {
        match position.variant() {
            Variant::Four => four::analyse(position, among, limit),
            _ => five::analyse(position, among, limit),
        }
    }
}

/// Any free cell that touches a mark, or on an empty board any cell around the centre.
fn near_the_marks(position: &Position, rng: &mut StdRng) -> Cell {
    let middle = position.variant().side() / 2;
    let centre = Cell::new(middle, middle);
    let anchors = match position.moves() {
        [] => &[centre],
        marks => marks,
    };
    let mut cells = position.legal();
    cells.retain(|&cell| anchors.iter().any(|&anchor| touch(cell, anchor)));
    cells.choose(rng).copied().unwrap_or(centre)
}

fn touch(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) <= 1 && one.column.abs_diff(other.column) <= 1
}
