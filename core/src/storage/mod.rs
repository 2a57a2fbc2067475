//! The database, and how it is kept safe. `docs/saved-format.md` describes both.

mod backup;
mod erasure;
mod error;
mod file;
mod folder;
mod journal;
mod json;
mod schema;
mod store;
mod tables;
#[cfg(test)]
mod tests;

pub use backup::write_backup;
pub use error::{Result, StorageError, StorageWarning};
pub use store::Store;
pub use tables::{GameFilter, GameId, OwnMistake, PastGame, ScoreLine};
