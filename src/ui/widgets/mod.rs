//! The widgets that several pages share.

mod animation;
mod choice_row;
mod clock_label;
mod confetti;
mod mark_icon;
mod move_list;
mod name_entry;
mod notice;
pub mod paint;
mod phrase_label;

pub use animation::Animation;
pub use choice_row::ChoiceRow;
pub use clock_label::ClockLabel;
pub use confetti::Confetti;
pub use mark_icon::MarkIcon;
pub use move_list::{MoveList, MovesButton};
pub use name_entry::NameEntry;
pub use notice::Notice;
pub use phrase_label::PhraseLabel;
