use super::{Cell, Ending, Position, Rules};

/// 3×3: a player's fourth mark removes their oldest, and a position seen three times is a draw.
pub struct ThreeMarks;

/// The last six moves are the marks on the board, in order of age.
const ON_BOARD: usize = 6;

impl Rules for ThreeMarks {
    fn side(&self) -> u8 {
        3
    }

    fn ending(&self, position: &Position, last: Cell) -> Option<Ending> {
        Ending::by_row(position, last, 3)
            .or_else(|| (occurrences(position.moves()) >= 3).then_some(Ending::DRAW))
    }

    fn vanishing(&self, position: &Position) -> Option<Cell> {
        position.moves().iter().nth_back(ON_BOARD - 1).copied()
    }
}

/// How often the present marks have stood in the same order of age with the same mover.
fn occurrences(moves: &[Cell]) -> usize {
    let same_mover = moves.windows(ON_BOARD).rev().step_by(2);
    same_mover.filter(|marks| moves.ends_with(marks)).count()
}
