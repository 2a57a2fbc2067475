//! The machine around the game: preferences, translation, signals and sound.

pub mod i18n;
pub mod language;
mod preferences;
mod settings;
pub mod signals;
pub mod sound;

#[cfg(test)]
pub use self::preferences::{FirstMove, MarkChoice};
pub use self::preferences::{Preferences, Style};
