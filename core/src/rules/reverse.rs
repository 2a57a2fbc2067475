use super::{Cell, Ending, Position, Rules};

/// 3×3: whoever makes three in a row loses.
pub struct Reverse;

impl Rules for Reverse {
    fn side(&self) -> u8 {
        3
    }

    fn ending(&self, position: &Position, last: Cell) -> Option<Ending> {
        Ending::won(position.mover(), position.lines_through(last, 3))
            .or_else(|| position.is_full().then_some(Ending::DRAW))
    }
}
