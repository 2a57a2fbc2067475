use super::{Cell, Ending, Position, Rules};

/// 5×5: four or more in a row wins.
pub struct Four;

impl Rules for Four {
    fn side(&self) -> u8 {
        5
    }

    fn ending(&self, position: &Position, last: Cell) -> Option<Ending> {
        Ending::by_row(position, last, 4)
    }
}
