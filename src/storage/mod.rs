//! The saved files: their formats, and how they are kept safe. `docs/saved-format.md` describes
//! both.

mod fifteen_format;
mod flusher;
mod folder;
mod format;
mod match_format;
mod practice_format;
mod store;
#[cfg(test)]
mod tests;

pub use folder::Folder;
pub use format::{Damage, Saved};
pub use store::{StorageWarning, Store};
