//! The pages for the list of players, for one player, and for importing a class list.

mod class_list;
mod player;
mod roster;

pub use self::{class_list::ClassListPage, player::PlayerPage, roster::PEOPLE};
