//! Nine small boards. A small board is named by its place among the nine, as a [`Cell`] of a
//! 3×3 board.

use super::{Cell, Ending, Line, Mark, Outcome, Position, Rules, places};

pub(super) struct Ultimate;

impl Rules for Ultimate {
    fn side(&self) -> u8 {
        9
    }

    fn ending(&self, position: &Position, last: Cell) -> Option<Ending> {
        let board = board_of(last);
        let result = board_result(position, board)?;
        let won = match result {
            Outcome::Win(winner) => {
                let is_won = |other| board_result(position, other) == Some(result);
                let lines = Line::runs_through(board, 3, 3, is_won);
                Ending::won(winner, lines.into_iter().map(between_centres).collect())
            }
            Outcome::Draw => None,
        };
        let all_closed = || Cell::square(3).all(|board| !is_open(position, board));
        won.or_else(|| all_closed().then_some(Ending::DRAW))
    }

    fn allows(&self, position: &Position, cell: Cell) -> bool {
        is_playable(position, board_of(cell))
    }
}

/// The small board that holds `cell`.
pub const fn board_of(cell: Cell) -> Cell {
    Cell::new(cell.column / 3, cell.row / 3)
}

/// The place of `cell` within its small board, which names the board where the reply goes.
pub const fn place_of(cell: Cell) -> Cell {
    Cell::new(cell.column % 3, cell.row % 3)
}

/// The cell at `place` within the small `board`.
pub const fn cell_at(board: Cell, place: Cell) -> Cell {
    Cell::new(board.column * 3 + place.column, board.row * 3 + place.row)
}

/// The small board where the mover must play, or `None` if any open one will do.
pub fn required_board(position: &Position) -> Option<Cell> {
    let board = place_of(position.last_move()?);
    is_open(position, board).then_some(board)
}

/// Whether the mover may play in a small board.
pub fn is_playable(position: &Position, board: Cell) -> bool {
    let required = required_board(position);
    !position.is_over()
        && required.map_or_else(|| is_open(position, board), |required| required == board)
}

/// A move that wins a small board, if the mover has one.
pub fn board_win(position: &Position) -> Option<Cell> {
    let won = Some(Outcome::Win(position.mover()));
    let mut moves = position.successors();
    moves.find_map(|(cell, next)| (board_result(&next, board_of(cell)) == won).then_some(cell))
}

/// Who has won a small board, a draw if it is full, or `None` while it is open.
pub fn board_result(position: &Position, board: Cell) -> Option<Outcome> {
    let mut taken = [0; 2];
    for place in Cell::square(3) {
        if let Some(mark) = position.mark(cell_at(board, place)) {
            taken[mark as usize] |= 1 << place.index(3);
        }
    }
    let has_line = |&mark: &Mark| places::has_line(taken[mark as usize]);
    let winner = Mark::ALL.into_iter().find(has_line);
    let is_full = taken[0] | taken[1] == places::ALL;
    winner
        .map(Outcome::Win)
        .or(is_full.then_some(Outcome::Draw))
}

fn is_open(position: &Position, board: Cell) -> bool {
    board_result(position, board).is_none()
}

/// The middle cell of a small board, through which the game's winning line runs.
pub fn centre_of(board: Cell) -> Cell {
    cell_at(board, Cell::new(1, 1))
}

fn between_centres(boards: Line) -> Line {
    Line {
        from: centre_of(boards.from),
        to: centre_of(boards.to),
    }
}
