//! The eight ways to turn or mirror the board.

use rand::{RngExt, rngs::StdRng};

use super::board::Move;

#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    transposes: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Symmetry {
    pub fn random(rng: &mut StdRng) -> Self {
        Self {
            transposes: rng.random(),
            flips_rows: rng.random(),
            flips_columns: rng.random(),
        }
    }

    pub fn apply(self, Move { board, place }: Move) -> Move {
        Move {
            board: self.in_grid(board),
            place: self.in_grid(place),
        }
    }

    pub fn inverse(self) -> Self {
        if self.transposes {
            Self {
                flips_rows: self.flips_columns,
                flips_columns: self.flips_rows,
                ..self
            }
        } else {
            self
        }
    }

    fn in_grid(self, index: u8) -> u8 {
        let flip = |line, flips| if flips { 2 - line } else { line };
        let row = flip(index / 3, self.flips_rows);
        let column = flip(index % 3, self.flips_columns);
        if self.transposes {
            column * 3 + row
        } else {
            row * 3 + column
        }
    }
}
