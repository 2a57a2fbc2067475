//! Threats and forks by brute force, to check the coach with none of its own code.

use std::{collections::BTreeSet, rc::Rc};

use crate::rules::{Cell, Line, Mark, Position, Variant};

/// Marks on squared paper, where anyone may add one at any time.
#[derive(Clone)]
pub struct Sheet {
    marks: [[Option<Mark>; 15]; 15],
    /// Every run of cells that is just long enough to win.
    rows: Rc<[Vec<Cell>]>,
}

impl Sheet {
    /// The marks that will stand after the next move, whichever it is. In Ultimate the rows are
    /// those within small boards.
    pub fn of(position: &Position) -> Self {
        let variant = position.variant();
        let length = match variant {
            Variant::Four => 4,
            Variant::Five => 5,
            _ => 3,
        };
        let row = |from: Cell, (across, down): (i8, i8)| -> Option<Vec<Cell>> {
            let cells = (0..length).map(|n| from.step((across * n, down * n), variant.side()));
            cells.collect()
        };
        let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
        let rows = variant
            .cells()
            .flat_map(|at| directions.map(|to| row(at, to)));
        let board = |at: Cell| (at.column / 3, at.row / 3);
        let counts =
            |row: &Vec<Cell>| variant != Variant::Ultimate || board(row[0]) == board(row[2]);
        let mut marks = [[None; 15]; 15];
        for at in variant
            .cells()
            .filter(|&at| Some(at) != position.vanishing())
        {
            marks[usize::from(at.row)][usize::from(at.column)] = position.mark(at);
        }
        let rows = rows.flatten().filter(counts).collect();
        Self { marks, rows }
    }

    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.marks[usize::from(cell.row)][usize::from(cell.column)]
    }

    pub fn with(&self, cell: Cell, mark: Mark) -> Self {
        let mut sheet = self.clone();
        sheet.marks[usize::from(cell.row)][usize::from(cell.column)] = Some(mark);
        sheet
    }

    /// The marks on `line`, with `x` for those of `mark`, `o` for the others and `.` for none.
    pub fn spell(&self, line: Line, mark: Mark) -> String {
        let letter = |at| {
            self.mark(at)
                .map_or('.', |owner| if owner == mark { 'x' } else { 'o' })
        };
        line.cells().map(letter).collect()
    }

    /// The cells of the rows that `mark` fills through `cell`.
    pub fn filled_through(&self, cell: Cell, mark: Mark) -> BTreeSet<Cell> {
        let is_filled = |row: &&Vec<Cell>| row.iter().all(|&at| self.mark(at) == Some(mark));
        let through = self.rows.iter().filter(|row| row.contains(&cell));
        through.filter(is_filled).flatten().copied().collect()
    }

    /// The empty cells where `mark` would fill a row.
    pub fn threats(&self, mark: Mark) -> BTreeSet<Cell> {
        self.gaps_of_at_most(1, mark)
    }

    /// The empty cells of the rows that `mark` could fill with so many `moves`.
    pub fn gaps_of_at_most(&self, moves: usize, mark: Mark) -> BTreeSet<Cell> {
        let is_near = |row: &&Vec<Cell>| {
            let count = |wanted| row.iter().filter(|&&at| self.mark(at) == wanted).count();
            count(None) <= moves && count(Some(mark.other())) == 0
        };
        let cells = self.rows.iter().filter(is_near).flatten().copied();
        cells.filter(|&at| self.mark(at).is_none()).collect()
    }

    /// The cells of the rows that `mark` threatens to fill, if it has two threats or more.
    pub fn fork(&self, mark: Mark) -> Option<BTreeSet<Cell>> {
        let threats = self.threats(mark);
        let rows = |&cell| self.with(cell, mark).filled_through(cell, mark);
        (threats.len() >= 2).then(|| threats.iter().flat_map(rows).collect())
    }

    /// The forks that `mark` can make with one move.
    pub fn possible_forks(&self, mark: Mark) -> Vec<BTreeSet<Cell>> {
        let tries = self.gaps_of_at_most(2, mark).into_iter();
        tries
            .filter_map(|at| self.with(at, mark).fork(mark))
            .collect()
    }
}

pub fn cells_of(lines: &[Line]) -> BTreeSet<Cell> {
    lines.iter().flat_map(|line| line.cells()).collect()
}
