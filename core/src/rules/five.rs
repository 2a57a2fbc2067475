use super::{Cell, Ending, Position, Rules};

/// 15×15: five or more in a row wins, as in free-style gomoku.
pub struct Five;

impl Rules for Five {
    fn side(&self) -> u8 {
        15
    }

    fn ending(&self, position: &Position, last: Cell) -> Option<Ending> {
        Ending::by_row(position, last, 5)
    }
}
