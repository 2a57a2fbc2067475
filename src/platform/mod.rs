//! The machine around the game: settings, translation and sound.

mod bundled;
pub mod i18n;
pub mod language;
mod preferences;
mod settings;
pub mod sound;

pub use preferences::{NameKey, Preferences, Style};
