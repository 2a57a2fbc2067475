//! Lines within one small board of Ultimate.

use crate::rules::{
    Cell, Line, Mark, Position,
    ultimate::{board_of, cell_at, place_of},
};

/// The lines that `mark` would make at `cell` within its small board.
pub fn lines_with(position: &Position, mark: Mark, cell: Cell) -> Vec<Line> {
    let at = |place| cell_at(board_of(cell), place);
    let is_own = |place| position.mark(at(place)) == Some(mark);
    let lines = Line::runs_through(place_of(cell), 3, 3, is_own).into_iter();
    lines
        .map(|line| Line {
            from: at(line.from),
            to: at(line.to),
        })
        .collect()
}

/// The lines of its small board that the mark at `cell` leaves one move short.
pub fn threats(position: &Position, cell: Cell) -> Vec<Line> {
    let mark = position.mover().other();
    let board = board_of(cell);
    let cells = Cell::square(3).map(|place| cell_at(board, place));
    let free = cells.filter(|&at| position.mark(at).is_none());
    let lines = free.flat_map(|at| lines_with(position, mark, at));
    lines.filter(|line| line.contains(cell)).collect()
}
