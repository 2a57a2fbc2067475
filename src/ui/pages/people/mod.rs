//! Everyone who plays, one of them, and a class list on its way in.

mod class_list;
mod player;
mod roster;

pub use self::{class_list::ClassListPage, player::PlayerPage, roster::PEOPLE};
