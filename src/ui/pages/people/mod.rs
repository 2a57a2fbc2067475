//! Everyone who plays, one of them, and a class list on its way in.

mod class_list;
mod player;
mod roster;

pub use class_list::ClassListPage;
pub use player::PlayerPage;
pub use roster::PEOPLE;
