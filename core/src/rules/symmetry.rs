//! Telling positions apart, however the board is turned or mirrored.

use super::{Cell, Position};

/// The marks of a position in reading order, with `true` for the mover's.
pub type Pattern = Vec<Option<bool>>;

impl Position {
    /// A pattern that is the same for all eight ways to turn and mirror the board.
    pub fn canonical_pattern(&self) -> Pattern {
        let last = self.variant().side() - 1;
        let image = |way: u8| {
            let source = |Cell { column, row }| {
                let column = if way & 1 == 0 { column } else { last - column };
                let row = if way & 2 == 0 { row } else { last - row };
                [Cell::new(column, row), Cell::new(row, column)][usize::from(way / 4)]
            };
            let is_movers = |cell| Some(self.mark(source(cell))? == self.mover());
            self.variant().cells().map(is_movers).collect()
        };
        (0..8).map(image).min().unwrap_or_default()
    }
}

#[test]
fn turning_and_mirroring_keep_the_pattern_and_shifting_does_not() {
    let pattern = |moves| Position::of(super::Variant::Five, moves).canonical_pattern();
    for image in ["n3 l3 k7", "c2 c4 g5", "m2 m4 i5", "n13 l13 k9"] {
        assert_eq!(pattern(image), pattern("b3 d3 e7"), "{image}");
    }
    for other in ["c3 e3 f7", "d3 b3 e7"] {
        assert_ne!(pattern(other), pattern("b3 d3 e7"), "{other}");
    }
}
