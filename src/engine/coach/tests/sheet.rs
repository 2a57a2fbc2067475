//! Threats and forks by brute force, to check the coach with none of its own code.

use std::collections::{BTreeSet, HashMap};

use crate::rules::{Cell, Line, Mark, Position, Variant};

/// Marks on squared paper, where anyone may add one at any time.
#[derive(Clone)]
pub struct Sheet {
    marks: HashMap<Cell, Mark>,
    /// Every run of cells that is just long enough to win.
    rows: Vec<Vec<Cell>>,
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
        let staying = variant
            .cells()
            .filter(|&at| Some(at) != position.vanishing());
        let marks = staying.filter_map(|at| Some((at, position.mark(at)?)));
        Self {
            marks: marks.collect(),
            rows: rows.flatten().filter(counts).collect(),
        }
    }

    pub fn with(&self, cell: Cell, mark: Mark) -> Self {
        let mut sheet = self.clone();
        sheet.marks.insert(cell, mark);
        sheet
    }

    /// The cells of the rows that `mark` fills through `cell`.
    pub fn filled_through(&self, cell: Cell, mark: Mark) -> BTreeSet<Cell> {
        let is_filled = |row: &&Vec<Cell>| self.gaps(row, mark).is_some_and(|gaps| gaps.is_empty());
        let through = self.rows.iter().filter(|row| row.contains(&cell));
        through.filter(is_filled).flatten().copied().collect()
    }

    /// The empty cells where `mark` would fill a row.
    pub fn threats(&self, mark: Mark) -> BTreeSet<Cell> {
        let gaps = self.rows.iter().filter_map(|row| self.gaps(row, mark));
        gaps.filter(|gaps| gaps.len() == 1).flatten().collect()
    }

    /// The cells of the rows that `mark` threatens to fill, if it has two threats or more.
    pub fn fork(&self, mark: Mark) -> Option<BTreeSet<Cell>> {
        let threats = self.threats(mark);
        let rows = |&cell| self.with(cell, mark).filled_through(cell, mark);
        (threats.len() >= 2).then(|| threats.iter().flat_map(rows).collect())
    }

    /// The forks that `mark` can make with one move.
    pub fn possible_forks(&self, mark: Mark) -> Vec<BTreeSet<Cell>> {
        let gaps = self.rows.iter().filter_map(|row| self.gaps(row, mark));
        let tries: BTreeSet<_> = gaps.filter(|gaps| gaps.len() == 2).flatten().collect();
        let forks = tries.into_iter().map(|at| self.with(at, mark).fork(mark));
        forks.flatten().collect()
    }

    /// The empty cells of `row`, unless the other mark is in it.
    fn gaps(&self, row: &[Cell], mark: Mark) -> Option<Vec<Cell>> {
        let is_spoilt = row
            .iter()
            .any(|at| self.marks.get(at) == Some(&mark.other()));
        let empty = row.iter().filter(|at| !self.marks.contains_key(at));
        (!is_spoilt).then(|| empty.copied().collect())
    }
}

pub fn cells_of(lines: &[Line]) -> BTreeSet<Cell> {
    lines.iter().flat_map(|line| line.cells()).collect()
}
