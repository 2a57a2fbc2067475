//! Hints with a reason, the review of a game, and positions to practise on.
//!
//! Everything here may search, or solve a game on first use, so it belongs off the main thread.

mod advice;
mod pool;
pub mod practice;
mod review;
#[cfg(test)]
mod tests;
mod threats;

pub use advice::{Advice, Reason, hint};
pub use review::{Mistake, MistakeKind, is_as_good, review};

pub use super::exact::{is_solved, move_values};
