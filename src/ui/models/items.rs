//! The values in the models' lists.

use xo_core::{
    play::{Computer, Contender, Face, PlayState, PlayerId},
    rules::{Cell, Mark, Position},
};

use crate::ui::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ListedMove {
    /// From 1.
    pub number: usize,
    pub mark: Mark,
    pub cell: Cell,
}

impl ListedMove {
    pub fn all_of(game: &Position) -> impl Iterator<Item = Self> {
        game.moves().iter().enumerate().map(|(ply, &cell)| Self {
            number: ply + 1,
            mark: game.mover_at(ply),
            cell,
        })
    }
}

pub fn face_icon(face: Face) -> String {
    format!("xo-face-{face}")
}

/// Someone as a list shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Portrait {
    pub contender: Contender,
    /// For a computer, its title.
    pub name: String,
    /// This is empty where it is the same as `name`.
    pub full_name: String,
    /// The name of an icon.
    pub face: String,
    pub wears_crown: bool,
}

impl Portrait {
    pub fn of(contender: Contender, state: &PlayState) -> Self {
        match contender {
            Contender::Person(id) => Self::of_person(id, state),
            Contender::Computer(computer) => Self::of_computer(computer),
        }
    }

    pub fn whole_name(&self) -> &str {
        if self.full_name.is_empty() {
            &self.name
        } else {
            &self.full_name
        }
    }

    pub fn of_computer(computer: Computer) -> Self {
        Self {
            contender: Contender::Computer(computer),
            name: text::title(computer),
            full_name: String::new(),
            face: format!("xo-face-robot-{computer}"),
            wears_crown: false,
        }
    }

    pub fn of_person(id: PlayerId, state: &PlayState) -> Self {
        let player = state.people().get(id);
        Self {
            contender: Contender::Person(id),
            name: text::name_of(id, state.people()),
            full_name: player
                .map(|player| player.full_name.clone())
                .unwrap_or_default(),
            face: face_icon(player.map_or(Face::Fox, |player| player.face)),
            wears_crown: state.champions().contains(&id),
        }
    }
}
