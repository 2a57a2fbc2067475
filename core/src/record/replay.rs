//! Playing a record's moves, and choosing their game where the record does not say.

use strum::IntoEnumIterator;

use super::{BadRecord, MAX_MOVES};
use crate::rules::{Cell, IllegalMove, Mark, Position, Variant};

/// The moves of a record, and what it says about their game.
#[derive(Default)]
pub struct Game {
    pub cells: Vec<Cell>,
    /// The game that the record states.
    pub variant: Option<Variant>,
    /// The game that a title suggests, which is believed only if the moves are legal there.
    pub suggested: Option<Variant>,
    pub first: Option<Mark>,
    pub has_other_rules: bool,
}

impl Game {
    /// The position after the moves. A game by other rules stops where ours end it.
    pub fn replay(&mut self, in_view: Variant) -> Result<Position, BadRecord> {
        match self.cells.len() {
            0 => return Err(BadRecord::NoMoves),
            1..=MAX_MOVES => (),
            _ => return Err(BadRecord::TooManyMoves),
        }
        let variant = self.variant.unwrap_or_else(|| self.best_fit(in_view));
        match self.play(variant) {
            (position, None) => Ok(position),
            (position, Some(IllegalMove::GameOver))
                if self.has_other_rules || is_won_by_six(&position) =>
            {
                self.has_other_rules = true;
                Ok(position)
            }
            (position, Some(why)) => {
                let played = position.moves().len();
                Err(BadRecord::Illegal {
                    number: played + 1,
                    cell: self.cells[played],
                    why,
                })
            }
        }
    }

    /// The game in which the moves get furthest. Among equals it is the suggested one, the one
    /// `in_view`, or else the smallest.
    fn best_fit(&self, in_view: Variant) -> Variant {
        let best = Variant::iter().min_by_key(|&variant| {
            let (position, _) = self.play(variant);
            let unplayed = self.cells.len() - position.moves().len();
            let is_suggested = self.suggested == Some(variant);
            (unplayed, !is_suggested, variant != in_view, variant.side())
        });
        best.unwrap_or(in_view)
    }

    /// Plays as many moves as are legal, and says why the next one is not.
    fn play(&self, variant: Variant) -> (Position, Option<IllegalMove>) {
        let mut position = Position::new(variant, self.first.unwrap_or_default());
        let played = self.cells.iter().try_for_each(|&cell| position.play(cell));
        (position, played.err())
    }
}

/// Whether Five in a Row was won only by six or more in a row, which other rules do not count.
fn is_won_by_six(position: &Position) -> bool {
    let lengths = position.lines().iter().map(|line| line.cells().count());
    position.variant() == Variant::Five && lengths.min() > Some(5)
}
