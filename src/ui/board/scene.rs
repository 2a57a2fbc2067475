//! What a board shows, apart from the widgets that show it.

use super::game_button::{Accent, Face};
use crate::{
    engine::{Value, coach::Advice},
    rules::{Cell, Position},
    ui::text,
};

#[derive(Default)]
pub struct Scene {
    pub position: Position,
    /// Whether a click on a free cell would play it.
    pub is_inviting: bool,
    /// The cells of the highlighted lines.
    pub winning: Vec<Cell>,
    pub advice: Option<Advice>,
    pub mistake: Option<Cell>,
    pub values: Vec<(Cell, Value)>,
    pub selected: Option<Cell>,
}

impl Scene {
    pub fn face(&self, cell: Cell) -> Face {
        let position = &self.position;
        let accents = [
            (Accent::Mistaken, self.mistake == Some(cell)),
            (
                Accent::Winning,
                self.winning.contains(&cell) && !position.variant().has_small_boards(),
            ),
            (
                Accent::Advised,
                self.advice
                    .as_ref()
                    .is_some_and(|advice| advice.cell == cell),
            ),
            (Accent::Fading, position.vanishing() == Some(cell)),
            (Accent::Last, position.last_move() == Some(cell)),
        ];
        Face {
            mark: position.mark(cell),
            accent: accents
                .into_iter()
                .find_map(|(accent, applies)| applies.then_some(accent)),
            offer: self.may_play(cell).then(|| position.mover()),
            value: self.value(cell),
            is_selected: self.selected == Some(cell),
        }
    }

    pub fn may_play(&self, cell: Cell) -> bool {
        self.is_inviting && self.position.check(cell).is_ok()
    }

    /// What a sighted player sees of a cell, beyond its mark.
    pub fn description(&self, cell: Cell) -> String {
        let value = self.value(cell).map(text::advice::value);
        text::Form::Spoken.sentences(
            text::board::about_cell(&self.position, cell)
                .into_iter()
                .chain(value),
        )
    }

    fn value(&self, cell: Cell) -> Option<Value> {
        self.values
            .iter()
            .find_map(|&(at, value)| (at == cell).then_some(value))
    }
}
