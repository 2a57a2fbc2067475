//! The machine around the game: preferences, translation, signals and sound.

pub mod i18n;
pub mod language;
mod preferences;
mod settings;
pub mod signals;
pub mod sound;

pub use preferences::{FirstMove, LaterGames, MarkChoice, NameKey, Preferences, Style};
