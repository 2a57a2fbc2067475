//! 3×3: a player's fourth mark removes their oldest, and a position seen three times is a draw.

use super::{Cell, Ending, Position, Rules, Variant};

pub(super) struct ThreeMarks;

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

/// The marks on the board, oldest first. There are none in another game, or in one that is over.
pub fn vanishing_order(position: &Position) -> &[Cell] {
    if position.variant() != Variant::ThreeMarks || position.is_over() {
        return &[];
    }
    let moves = position.moves();
    &moves[moves.len().saturating_sub(ON_BOARD)..]
}

/// Each mark, newest first, with the number of moves that its owner makes until it has vanished.
pub fn moves_left(position: &Position) -> Vec<(Cell, u8)> {
    let newest_first = vanishing_order(position).iter().rev().copied();
    newest_first.zip([3, 3, 2, 2, 1, 1]).collect()
}

/// How often the present marks have stood in the same order of age with the same mover.
fn occurrences(moves: &[Cell]) -> usize {
    let same_mover = moves.windows(ON_BOARD).rev().step_by(2);
    same_mover.filter(|marks| moves.ends_with(marks)).count()
}
