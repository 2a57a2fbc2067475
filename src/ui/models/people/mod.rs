//! The players and their classes.

mod classes;
mod enrolment;
mod player_list;
mod roster;
mod selection;

pub use self::{
    enrolment::{Admission, Enrolment},
    player_list::PlayerList,
    roster::Roster,
    selection::Selection,
};
