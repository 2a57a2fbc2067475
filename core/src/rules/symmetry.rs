//! The eight ways to turn or mirror a board.

use rand::{RngExt, rngs::StdRng};

use super::{Cell, Position, Variant};

/// The marks of a position in reading order, with `true` for the mover's.
pub type Pattern = Vec<Option<bool>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    transposes: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::from_number)
    }

    /// Only the lowest three bits count.
    pub const fn from_number(number: u8) -> Self {
        Self {
            transposes: number & 4 != 0,
            flips_rows: number & 2 != 0,
            flips_columns: number & 1 != 0,
        }
    }

    /// The number under which it is saved.
    pub fn number(self) -> u8 {
        4 * u8::from(self.transposes) + 2 * u8::from(self.flips_rows) + u8::from(self.flips_columns)
    }

    pub fn random(rng: &mut StdRng) -> Self {
        Self {
            transposes: rng.random(),
            flips_rows: rng.random(),
            flips_columns: rng.random(),
        }
    }

    /// Where `cell` comes to lie on the board of `variant`.
    pub fn apply(self, cell: Cell, variant: Variant) -> Cell {
        let last = variant.side() - 1;
        let flip = |line, flips| if flips { last - line } else { line };
        let row = flip(cell.row, self.flips_rows);
        let column = flip(cell.column, self.flips_columns);
        if self.transposes {
            Cell::new(row, column)
        } else {
            Cell::new(column, row)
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
}

impl Position {
    /// The same game on a turned or mirrored board.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let variant = self.variant();
        let turn = |&cell| symmetry.apply(cell, variant);
        let moves: Vec<_> = self.moves().iter().map(turn).collect();
        Self::replay(variant, self.first(), &moves).expect("every game's rules are symmetric")
    }

    /// A pattern that is the same for all eight ways to turn and mirror the board.
    pub fn canonical_pattern(&self) -> Pattern {
        let variant = self.variant();
        let image = |symmetry: Symmetry| {
            let is_movers = |cell| Some(self.mark(symmetry.apply(cell, variant))? == self.mover());
            variant.cells().map(is_movers).collect()
        };
        Symmetry::all().map(image).min().unwrap_or_default()
    }
}

#[test]
fn turning_and_mirroring_keep_the_pattern_and_shifting_does_not() {
    let pattern = |moves| Position::of(Variant::Five, moves).canonical_pattern();
    for image in ["n3 l3 k7", "c2 c4 g5", "m2 m4 i5", "n13 l13 k9"] {
        assert_eq!(pattern(image), pattern("b3 d3 e7"), "{image}");
    }
    for other in ["c3 e3 f7", "d3 b3 e7"] {
        assert_ne!(pattern(other), pattern("b3 d3 e7"), "{other}");
    }
}
