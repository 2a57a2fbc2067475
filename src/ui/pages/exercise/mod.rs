//! The two pages on which the player plays on from a given position.

mod board;
mod learn;
mod retry;

pub use learn::LearnPage;
pub use retry::RetryPage;
