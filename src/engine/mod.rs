//! The computer's play: the four levels in every game, and what can be proven of a position.

mod bits;
mod budget;
pub mod coach;
mod exact;
mod in_a_row;
mod limit;
pub mod protocol;
#[cfg(test)]
mod testing;
mod ultimate;
mod value;

use rand::rngs::StdRng;

pub use limit::{Cancel, Limit};
pub use value::Value;

use crate::rules::{Cell, Level, Position, Variant};

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Cell,
    /// The mover's result with best play, where the search proved it.
    pub value: Option<Value>,
}

/// A way to play some of the games. The position is never a finished one.
trait Engine {
    fn choose(&self, position: &Position, level: Level, limit: &Limit, rng: &mut StdRng) -> Cell;

    /// The best of the moves `among`, which are legal and at least one.
    fn analyse(&self, position: &Position, among: &[Cell], limit: &Limit) -> Analysis;
}

fn engine(variant: Variant) -> &'static dyn Engine {
    match variant {
        Variant::Classic | Variant::Reverse | Variant::ThreeMarks => &exact::Exact,
        Variant::Four | Variant::Five => &in_a_row::InARow,
        Variant::Ultimate => &ultimate::Ultimate,
    }
}

/// The move that `level` plays, unless the game is over.
pub fn choose(position: &Position, level: Level, limit: &Limit, rng: &mut StdRng) -> Option<Cell> {
    (!position.is_over()).then(|| engine(position.variant()).choose(position, level, limit, rng))
}

/// The best of the legal moves `among`, unless there are none.
pub fn analyse(position: &Position, among: &[Cell], limit: &Limit) -> Option<Analysis> {
    (!among.is_empty()).then(|| engine(position.variant()).analyse(position, among, limit))
}

/// The mover's result with best play, if it can be proven within the limit.
pub fn value(position: &Position, limit: &Limit) -> Option<Value> {
    Value::of_finished(position).or_else(|| analyse(position, &position.legal(), limit)?.value)
}
