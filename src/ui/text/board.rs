//! The board in words, for those who do not see it.

use xo_core::rules::{Cell, IllegalMove, Mark, Outcome, Position, Variant, three_marks, ultimate};

use super::Form::Spoken;
use crate::platform::i18n::{Values, gettext, gettext_f, pgettext};

/// Every mark, and what else decides the next move.
pub fn read(position: &Position) -> String {
    Spoken.sentences([marks(position)].into_iter().chain(where_to_play(position)))
}

/// Every mark. Ultimate is read board by board.
pub fn marks(position: &Position) -> String {
    if position.moves().is_empty() {
        return gettext("The board is empty.");
    }
    if position.variant().has_small_boards() {
        return Spoken.sentences(Cell::square(3).filter_map(|board| small_board(position, board)));
    }
    Spoken.sentences(
        [marks_among(position, position.variant().cells())]
            .into_iter()
            .chain(vanishing_order(position)),
    )
}

fn vanishing_order(position: &Position) -> Option<String> {
    let order = three_marks::vanishing_order(position);
    (order.len() > 1).then(|| {
        gettext_f(
            // Translators: spoken only.
            "The marks vanish in this order: {cells}.",
            &[("cells", &Spoken.cells(order.iter().copied()))],
        )
    })
}

/// What a small board holds, unless it is empty. A closed one takes only a word.
fn small_board(position: &Position, board: Cell) -> Option<String> {
    let contents = match ultimate::board_result(position, board) {
        // Translators: spoken only. What a small board of Ultimate holds, after its name.
        Some(Outcome::Win(Mark::X)) => pgettext("small board", "won by X"),
        Some(Outcome::Win(Mark::O)) => pgettext("small board", "won by O"),
        Some(Outcome::Draw) => pgettext("small board", "drawn"),
        None => marks_among(
            position,
            Cell::square(3).map(|place| ultimate::cell_at(board, place)),
        ),
    };
    (!contents.is_empty()).then(|| format!("{}: {contents}", board_name(board)))
}

/// The lines through `cell` that hold another mark, or in Ultimate its small board.
pub fn around(position: &Position, cell: Cell) -> String {
    if position.variant().has_small_boards() {
        let board = ultimate::board_of(cell);
        let empty = || format!("{}: {}", board_name(board), gettext("The board is empty."));
        return small_board(position, board).unwrap_or_else(empty);
    }
    let line = |direction| line_through(position, cell, direction);
    let lines = Spoken.sentences(
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .filter_map(line),
    );
    if lines.is_empty() {
        // Translators: spoken only.
        return gettext("No mark is in line with this cell.");
    }
    lines
}

/// The marks that could share a row with `cell` in one direction, with the cells between them and
/// the one at each end.
fn line_through(position: &Position, cell: Cell, (across, down): (i8, i8)) -> Option<String> {
    const REACH: i8 = 4;
    let at = |steps: i8| cell.step((across * steps, down * steps), position.variant().side());
    let is_marked =
        |&steps: &i8| steps != 0 && at(steps).and_then(|at| position.mark(at)).is_some();
    let own = position.mark(cell).map(|_| 0);
    let first = (-REACH..=REACH).find(is_marked)?;
    let last = (-REACH..=REACH).rfind(is_marked)?;
    let (first, last) = (
        first.min(own.unwrap_or(first)),
        last.max(own.unwrap_or(last)),
    );
    let stretch = (first - 1..=last + 1).filter_map(at);
    let cells: Vec<_> = stretch
        .map(|at| super::cell(at, position.mark(at)))
        .collect();
    let cells: Values = &[("cells", &cells.join("; "))];
    Some(match (across, down) {
        // Translators: spoken only. The four lines through a cell, each read from the left or the top.
        (_, 0) => gettext_f("Across: {cells}.", cells),
        (0, _) => gettext_f("Down: {cells}.", cells),
        (_, 1) => gettext_f("Falling diagonal: {cells}.", cells),
        _ => gettext_f("Rising diagonal: {cells}.", cells),
    })
}

/// Where X is among `cells`, and then O.
fn marks_among(position: &Position, cells: impl Iterator<Item = Cell>) -> String {
    let among: Vec<_> = cells.collect();
    let marks = Mark::ALL.into_iter().filter_map(|owner| {
        let mut cells = among.clone();
        cells.retain(|&cell| position.mark(cell) == Some(owner));
        let values: Values = &[("cells", &Spoken.cells(cells.clone()))];
        let sentence = match owner {
            // Translators: spoken only.
            Mark::X => gettext_f("X is on {cells}.", values),
            // Translators: spoken only.
            Mark::O => gettext_f("O is on {cells}.", values),
        };
        (!cells.is_empty()).then_some(sentence)
    });
    Spoken.sentences(marks)
}

/// The last move, and what followed from it.
pub fn last_move(position: &Position) -> String {
    Spoken.sentences(
        [last_mark(position)]
            .into_iter()
            .chain(consequences(position)),
    )
}

pub fn last_mark(position: &Position) -> String {
    let Some(cell) = position.last_move() else {
        return gettext("The board is empty.");
    };
    let cell: Values = &[("cell", &Spoken.cell(cell))];
    match position.mover().other() {
        // Translators: spoken only.
        Mark::X => gettext_f("Last move: X on {cell}.", cell),
        // Translators: spoken only.
        Mark::O => gettext_f("Last move: O on {cell}.", cell),
    }
}

/// The moves of `line` from `start`, one after another.
pub fn moves(start: &Position, line: &[Cell]) -> String {
    Spoken.sentences((start.moves().len()..).zip(line).map(|(ply, &cell)| {
        let cell: Values = &[("cell", &Spoken.cell(cell))];
        match start.mover_at(ply) {
            // Translators: spoken only. One of the moves that the coach plays out.
            Mark::X => gettext_f("Then X on {cell}.", cell),
            // Translators: spoken only.
            Mark::O => gettext_f("Then O on {cell}.", cell),
        }
    }))
}

/// Who is to move, or how the game ended.
pub fn turn_or_result(position: &Position) -> String {
    match (position.outcome(), position.mover()) {
        (None, Mark::X) => gettext("X to move"),
        (None, Mark::O) => gettext("O to move"),
        (Some(Outcome::Win(Mark::X)), _) => gettext("X wins!"),
        (Some(Outcome::Win(Mark::O)), _) => gettext("O wins!"),
        (Some(Outcome::Draw), _) => gettext("It’s a draw!"),
    }
}

pub fn no_line_left() -> String {
    // Translators: neither player can make a line any more, so the game is drawn.
    gettext("No line is left.")
}

/// What the last move did besides placing its mark.
pub fn consequences(position: &Position) -> Vec<String> {
    let Some(last) = position.last_move() else {
        return Vec::new();
    };
    let before = position.rewound(position.moves().len() - 1);
    let vanished = before.vanishing().map(|cell| {
        gettext_f(
            "The mark on {cell} has vanished.",
            &[("cell", &Spoken.cell(cell))],
        )
    });
    let lines = position.lines().iter().map(|line| {
        if position.variant().has_small_boards() {
            let mut boards: Vec<_> = line
                .cells()
                .map(|cell| board_name(ultimate::board_of(cell)))
                .collect();
            boards.dedup();
            gettext_f(
                "A line of boards: {boards}.",
                &[("boards", &boards.join(", "))],
            )
        } else {
            gettext_f(
                "A line: {cells}.",
                &[("cells", &Spoken.cells(line.cells()))],
            )
        }
    });
    let closed = closed_board(position, ultimate::board_of(last));
    vanished
        .into_iter()
        .chain(closed)
        .chain(lines)
        .chain(where_to_play(position))
        .collect()
}

/// What a cell's look says beyond its mark, if anything.
pub fn about_cell(position: &Position, cell: Cell) -> Option<String> {
    if position.vanishing() == Some(cell) {
        return Some(gettext_f(
            "The mark on {cell} vanishes next.",
            &[("cell", &Spoken.cell(cell))],
        ));
    }
    closed_board(position, ultimate::board_of(cell)).or_else(|| match position.check(cell) {
        Ok(()) => destination(position, cell),
        Err(refusal @ IllegalMove::Barred(_)) => why_not(position, refusal),
        Err(_) => None,
    })
}

/// Why a move was refused, where that needs saying.
pub fn why_not(position: &Position, refusal: IllegalMove) -> Option<String> {
    match refusal {
        IllegalMove::Taken(cell) => Some(gettext_f(
            "{cell} is taken.",
            &[("cell", &Spoken.cell(cell))],
        )),
        IllegalMove::Barred(_) => {
            let barred = gettext("You cannot play here now.");
            Some(Spoken.sentences([barred].into_iter().chain(where_to_play(position))))
        }
        IllegalMove::GameOver | IllegalMove::OffBoard(_) => None,
    }
}

/// Where a move in Ultimate would send the opponent.
pub fn destination(position: &Position, cell: Cell) -> Option<String> {
    let next = position.after(cell).ok().filter(is_choosing_boards)?;
    Some(match ultimate::required_board(&next) {
        Some(board) => gettext_f(
            "It sends the opponent to this board: {board}.",
            &[("board", &board_name(board))],
        ),
        None => gettext("It lets the opponent play in any open board."),
    })
}

fn is_choosing_boards(position: &Position) -> bool {
    position.variant().has_small_boards() && !position.is_over()
}

fn where_to_play(position: &Position) -> Option<String> {
    is_choosing_boards(position).then(|| match ultimate::required_board(position) {
        Some(board) => gettext_f("Next board: {board}.", &[("board", &board_name(board))]),
        None => gettext("The next move may go in any open board."),
    })
}

fn closed_board(position: &Position, board: Cell) -> Option<String> {
    let result = position
        .variant()
        .has_small_boards()
        .then(|| ultimate::board_result(position, board))??;
    let board: Values = &[("board", &board_name(board))];
    Some(match result {
        // Translators: spoken only.
        Outcome::Win(Mark::X) => gettext_f("Board won by X: {board}.", board),
        // Translators: spoken only.
        Outcome::Win(Mark::O) => gettext_f("Board won by O: {board}.", board),
        Outcome::Draw => gettext_f("Drawn board: {board}.", board),
    })
}

pub(super) fn board_name(board: Cell) -> String {
    match (board.row, board.column) {
        // Translators: the nine places go in place of {board}, in the sentences about Ultimate.
        (0, 0) => pgettext("small board", "top left"),
        (0, 1) => pgettext("small board", "top"),
        (0, _) => pgettext("small board", "top right"),
        (1, 0) => pgettext("small board", "left"),
        (1, 1) => pgettext("small board", "center"),
        (1, _) => pgettext("small board", "right"),
        (_, 0) => pgettext("small board", "bottom left"),
        (_, 1) => pgettext("small board", "bottom"),
        (_, _) => pgettext("small board", "bottom right"),
    }
}

/// What Show Threats marks on the board.
pub fn threat(cell: Cell, winner: Mark) -> String {
    let cell: Values = &[("cell", &Spoken.cell(cell))];
    match winner {
        // Translators: spoken only. A mark on this cell would end the game.
        Mark::X => gettext_f("{cell} would win the game for X.", cell),
        // Translators: spoken only.
        Mark::O => gettext_f("{cell} would win the game for O.", cell),
    }
}

pub fn open_three(owner: Mark, marks: &[Cell]) -> String {
    let cells: Values = &[("cells", &Spoken.cells(marks.iter().copied()))];
    match owner {
        // Translators: spoken only.
        Mark::X => gettext_f("X has an open three: {cells}.", cells),
        // Translators: spoken only.
        Mark::O => gettext_f("O has an open three: {cells}.", cells),
    }
}

pub fn how_to_start() -> String {
    // Translators: spoken only, after a game.
    gettext("Press Control N for the next game.")
}

/// The paragraph of How to Play on the keys of a large board.
pub fn keys(variant: Variant) -> Option<String> {
    match variant {
        Variant::Classic | Variant::Reverse | Variant::ThreeMarks => None,
        Variant::Four | Variant::Five => Some(gettext(
            // Translators: keep the Latin letters of the keys.
            "M goes to the last move, and G to the cell that you type next. With a screen reader, R reads the lines through a cell, B the board and L the last move.",
        )),
        Variant::Ultimate => Some(gettext(
            // Translators: keep the Latin letters of the keys.
            "M goes to the last move, P to the board to play in, and G to the cell that you type next. With a screen reader, R reads a small board, B all of them and L the last move.",
        )),
    }
}
