use super::{Cell, Ending, Position, Rules};

/// 3×3: three in a row wins.
pub struct Classic;

impl Rules for Classic {
    fn side(&self) -> u8 {
        3
    }

    fn ending(&self, position: &Position, last: Cell) -> Option<Ending> {
        Ending::by_row(position, last, 3)
    }
}
