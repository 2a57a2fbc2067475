//! The two pages on which the player plays on from a given position.

mod board;
mod drill;
mod reminder;
mod retry;
mod skill_panel;

pub use self::{drill::DrillPage, retry::RetryPage};
