//! Hints with a reason, the lines that Show Me plays, and the review of a game.
//!
//! Everything here may search, or solve a game on first use, so it belongs off the main thread.

mod advice;
mod findings;
mod judgement;
mod pool;
mod reasons;
mod review;
mod shapes;
mod show;
mod small_boards;
#[cfg(test)]
pub mod tests;
mod threats;

pub use advice::{Advice, Reason};
pub use findings::{Findings, Mistake, MistakeKind};
pub use judgement::is_as_good;
pub use reasons::{explain, hint, hint_instead};
pub use review::review;
pub use shapes::open_threes;
pub use show::{Proof, punishment, winning_line};

pub use super::exact::{is_solved, move_values};
