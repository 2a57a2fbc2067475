//! The values in the models' lists.

use crate::{
    play::Score,
    rules::{Cell, Mark, Position, Variant},
    ui::text::Players,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ListedMove {
    /// From 1.
    pub number: usize,
    pub mark: Mark,
    pub cell: Cell,
    pub is_mistake: bool,
}

impl ListedMove {
    pub fn all_of(game: &Position) -> impl Iterator<Item = Self> {
        game.moves().iter().enumerate().map(|(ply, &cell)| Self {
            number: ply + 1,
            mark: game.mover_at(ply),
            cell,
            is_mistake: false,
        })
    }
}

/// The score in one variant against one opponent.
#[derive(Clone, PartialEq, Eq)]
pub struct ScoreLine {
    pub variant: Variant,
    pub players: Players,
    pub score: Score,
}
