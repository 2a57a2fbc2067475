//! The computer's play: the levels and strengths in every game, and what can be proven of a position.
//!
//! [`bits`], [`Budget`], [`in_a_row`], [`samples`] and [`ultimate`] are public only for the programs
//! in `examples/`, which train the networks and make the lessons and the puzzles.

pub mod bits;
mod budget;
pub mod coach;
mod exact;
pub mod in_a_row;
mod limit;
mod outlook;
pub mod protocol;
pub mod samples;
mod style;
#[cfg(test)]
pub mod testing;
pub mod ultimate;
mod value;

use rand::rngs::StdRng;

pub use budget::Budget;
pub use limit::{Cancel, Limit};
pub use outlook::Outlook;
pub use value::Value;

use crate::rules::{Cell, Level, Mark, Outcome, Position, Strength, Variant};
use style::{Impression, Style};

/// How well to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Level(Level),
    Strength(Strength),
}

impl Skill {
    /// Whether this skill searches until its time is up.
    pub fn plays_by_the_clock(self) -> bool {
        matches!(
            self,
            Self::Level(Level::Master) | Self::Strength(Strength::FULL)
        )
    }
}

impl From<Level> for Skill {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Strength> for Skill {
    fn from(strength: Strength) -> Self {
        Self::Strength(strength)
    }
}

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Cell,
    pub outlook: Outlook,
}

impl Analysis {
    /// The mover's result with best play, where the search proved it.
    pub const fn value(self) -> Option<Value> {
        self.outlook.value()
    }
}

/// The computer player of one or more games. No method is ever given a finished position.
trait Engine {
    fn choose(&self, position: &Position, level: Level, limit: &Limit, rng: &mut StdRng) -> Cell;

    /// How each plausible move looks to a player who sees `sight` plies ahead. There is at least
    /// one. An impression may carry a result that lies beyond `sight`.
    fn glance(
        &self,
        position: &Position,
        sight: u16,
        limit: &Limit,
        rng: &mut StdRng,
    ) -> Vec<Impression>;

    /// The best move that a search of so many `nodes` finds, in a game that has such a search.
    fn ponder(&self, _: &Position, _nodes: u64, _: &Limit, _: &mut StdRng) -> Option<Cell> {
        None
    }

    /// The best of the moves in `among`, which must hold at least one move and only legal ones.
    fn analyse(&self, position: &Position, among: &[Cell], limit: &Limit) -> Analysis;

    /// Answers [`forces_win`].
    fn forces_win(&self, position: &Position, winner: Mark, moves: u16) -> bool;
}

fn engine(variant: Variant) -> &'static dyn Engine {
    match variant {
        Variant::Classic | Variant::Reverse | Variant::ThreeMarks => &exact::Exact,
        Variant::Four => &in_a_row::Four,
        Variant::Five => &in_a_row::Five,
        Variant::Ultimate => &ultimate::Ultimate,
    }
}

/// The move that `skill` plays, or `None` if the game is over.
///
/// A skill that [plays by the clock](Skill::plays_by_the_clock) may search until the limit. Any other
/// needs a fraction of a second, and plays worse only if the limit comes sooner.
///
/// # Examples
///
/// ```
/// use std::time::Duration;
///
/// use xo_core::engine::{self, Limit};
/// use xo_core::random;
/// use xo_core::rules::{Cell, Level, Mark, Position, Variant};
///
/// let position = Position::replay(Variant::Classic, Mark::X, &Cell::parse_all("a1 b2 a2")?)?;
/// let limit = Limit::of(Duration::from_secs(1));
/// let block = engine::choose(&position, Level::Expert, &limit, &mut random::generator());
/// assert_eq!(block, Some("a3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose(
    position: &Position,
    skill: impl Into<Skill>,
    limit: &Limit,
    rng: &mut StdRng,
) -> Option<Cell> {
    let variant = position.variant();
    let engine = engine(variant);
    (!position.is_over()).then(|| match skill.into() {
        Skill::Level(level) => engine.choose(position, level, limit, rng),
        Skill::Strength(Strength::FULL) => engine.choose(position, Level::Master, limit, rng),
        Skill::Strength(strength) => Style::of(variant, strength).choose(position, limit, rng),
    })
}

/// The best of the legal moves `among`, unless there are none.
pub fn analyse(position: &Position, among: &[Cell], limit: &Limit) -> Option<Analysis> {
    (!among.is_empty()).then(|| engine(position.variant()).analyse(position, among, limit))
}

/// How the mover stands, as far as a search within the limit can tell.
pub fn outlook(position: &Position, limit: &Limit) -> Outlook {
    analyse(position, &position.legal(), limit).map_or_else(
        || Value::of_finished(position).into(),
        |analysis| analysis.outlook,
    )
}

/// The mover's result with best play, if it can be proven within the limit.
pub fn value(position: &Position, limit: &Limit) -> Option<Value> {
    outlook(position, limit).value()
}

/// Whether `winner` can force a win with at most so many `moves` more.
///
/// Both answers are exact, which takes an exhaustive search with no limit on its time. So `moves`
/// must be at most five in Five in a Row, and in Ultimate unless the board is nearly full.
pub fn forces_win(position: &Position, winner: Mark, moves: u16) -> bool {
    match position.outcome() {
        Some(outcome) => outcome == Outcome::Win(winner),
        None => engine(position.variant()).forces_win(position, winner, moves),
    }
}
