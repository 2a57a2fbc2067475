//! The database, and how it is kept safe. `docs/saved-format.md` describes both.

mod error;
mod file;
mod folder;
mod json;
mod keeper;
mod schema;
mod store;
mod tables;
#[cfg(test)]
mod tests;

pub use store::{StorageWarning, Store};
pub use tables::{ChosenScores, GameFilter, GameId, PastGame, ScoreLine};
