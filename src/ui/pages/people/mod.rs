//! The pages for the list of players, for one player, for moving players and for adding a class list.

mod class_list;
mod grid;
mod moving;
mod player;
mod roster;
mod sheet;

pub use self::{class_list::ClassListPage, grid::PlayerGrid, player::PlayerPage, roster::PEOPLE};
