use std::iter::successors;

use super::Cell;

/// A straight run of cells, from one end to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Line {
    pub from: Cell,
    pub to: Cell,
}

impl Line {
    /// Across, down, and the two diagonals.
    pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let direction = (
            self.to.column.cmp(&self.from.column) as i8,
            self.to.row.cmp(&self.from.row) as i8,
        );
        successors(Some(self.from), move |&cell| {
            cell.step(direction, u8::MAX).filter(|_| cell != self.to)
        })
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|member| member == cell)
    }

    /// The whole runs through `cell` of at least `length` cells, all of which `belong`.
    pub fn runs_through(
        cell: Cell,
        side: u8,
        length: usize,
        belongs: impl Fn(Cell) -> bool,
    ) -> Vec<Self> {
        let end = |direction| {
            let next = |at: &Cell| at.step(direction, side).filter(|&next| belongs(next));
            successors(Some(cell), next).last().unwrap_or(cell)
        };
        let runs = Self::DIRECTIONS.into_iter().map(|(columns, rows)| Self {
            from: end((-columns, -rows)),
            to: end((columns, rows)),
        });
        runs.filter(|run| run.cells().count() >= length).collect()
    }
}
