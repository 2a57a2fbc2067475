//! Four in a Row, which is small enough to solve, and Five in a Row, which is searched.

pub mod five;
mod four;
#[cfg(test)]
mod tests;

use rand::{rngs::StdRng, seq::IndexedRandom};

use super::{Analysis, Engine, Impression, Limit, Style};
use crate::rules::{Cell, Level, Position, Variant};

/// What each step away takes off the log of a cell's odds.
const PULL_OF_LAST_MOVES: f32 = 0.4;
const PULL_OF_MARKS: f32 = 4.5;

pub(super) struct InARow;

impl Engine for InARow {
    fn choose(&self, position: &Position, level: Level, limit: &Limit, rng: &mut StdRng) -> Cell {
        match (position.variant(), level) {
            (_, Level::Beginner) => near_the_marks(position, rng),
            (Variant::Four, Level::Master) => four::master(position, limit, rng),
            (_, Level::Master) => five::master(position, limit, rng),
            (variant, _) => Style::of_level(variant, level).choose(position, limit, rng),
        }
    }

    fn glance(
        &self,
        position: &Position,
        sight: u16,
        limit: &Limit,
        rng: &mut StdRng,
    ) -> Vec<Impression> {
        let mut looks = match position.variant() {
            Variant::Four => four::glance(position, sight, limit),
            _ => five::glance(position, rng),
        };
        for look in &mut looks {
            look.pull = pull(position, look.cell);
        }
        looks
    }

    fn ponder(
        &self,
        position: &Position,
        nodes: u64,
        limit: &Limit,
        rng: &mut StdRng,
    ) -> Option<Cell> {
        (position.variant() == Variant::Five).then(|| five::ponder(position, nodes, limit, rng))
    }

    fn analyse(&self, position: &Position, among: &[Cell], limit: &Limit) -> Analysis {
        match position.variant() {
            Variant::Four => four::analyse(position, among, limit),
            _ => five::analyse(position, among, limit),
        }
    }

    fn is_lost_within(&self, position: &Position, moves: u16) -> bool {
        match position.variant() {
            Variant::Four => super::is_lost_by_value(position, moves),
            _ => five::is_lost_within(position, moves),
        }
    }
}

/// Any free cell that touches a mark, or on an empty board any cell around the centre.
fn near_the_marks(position: &Position, rng: &mut StdRng) -> Cell {
    let mut cells = position.legal();
    cells.retain(|&cell| steps_from_marks(position, cell, usize::MAX) <= 1);
    cells.choose(rng).copied().unwrap_or_default()
}

/// The eye stays where the last moves were played, and does not wander from the marks.
fn pull(position: &Position, cell: Cell) -> f32 {
    let steps = |newest| f32::from(steps_from_marks(position, cell, newest).max(1));
    -PULL_OF_LAST_MOVES * steps(2) - PULL_OF_MARKS * steps(usize::MAX)
}

/// The steps to the nearest of the `newest` marks, or on an empty board to the centre.
fn steps_from_marks(position: &Position, cell: Cell, newest: usize) -> u8 {
    let steps = |to: &Cell| {
        cell.row
            .abs_diff(to.row)
            .max(cell.column.abs_diff(to.column))
    };
    let middle = position.variant().side() / 2;
    let nearest = position.moves().iter().rev().take(newest).map(steps).min();
    nearest.unwrap_or_else(|| steps(&Cell::new(middle, middle)))
}
