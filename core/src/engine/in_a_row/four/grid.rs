//! The 5×5 board, reduced to what still matters: the lines that each player can yet complete, and
//! their free cells. Sets of cells and of lines are bits, and cells count in reading order.

use std::{cmp::Reverse, iter::from_fn};

use crate::{
    engine::bits::each,
    rules::{Cell, Position},
};

pub const SIDE: u8 = 5;
const CELLS: usize = 25;
const LENGTH: usize = 4;
const LINES: usize = 28;

/// The cells of each line.
const CELLS_OF: [u32; LINES] = {
    // For each direction, the step from cell to cell and the cells where a line can start.
    let directions: [(u32, u32); 4] = [
        (1, 0b00011_00011_00011_00011_00011),
        (5, 0b00000_00000_00000_11111_11111),
        (6, 0b00000_00000_00000_00011_00011),
        (4, 0b00000_00000_00000_11000_11000),
    ];
    let mut lines = [0; LINES];
    let mut found = 0;
    let mut at = 0;
    while found < LINES {
        let (step, starts) = directions[at / CELLS];
        let start = 1 << (at % CELLS);
        if starts & start != 0 {
            lines[found] = start | start << step | start << (2 * step) | start << (3 * step);
            found += 1;
        }
        at += 1;
    }
    lines
};

/// The lines through each cell.
const LINES_THROUGH: [u32; CELLS] = {
    let mut through = [0; CELLS];
    let mut at = 0;
    while at < CELLS * LINES {
        let (cell, line) = (at / LINES, at % LINES);
        through[cell] |= (CELLS_OF[line] >> cell & 1) << line;
        at += 1;
    }
    through
};

/// The `cells`, heaviest first.
pub fn by_weight(cells: u32, weight: impl Fn(usize) -> u32) -> impl Iterator<Item = usize> {
    let mut weights = [0; CELLS];
    for cell in each(cells) {
        weights[cell] = weight(cell);
    }
    let mut left = cells;
    from_fn(move || {
        let heaviest = each(left).min_by_key(|&cell| Reverse(weights[cell]))?;
        left &= !(1 << heaviest);
        Some(heaviest)
    })
}

/// The lines that one player can still complete, by the number of marks that they hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Open([u32; LENGTH]);

impl Open {
    /// The [`weight`](Self::weight) that a complete line would have.
    pub const COMPLETE: u32 = 1 << LENGTH;

    pub fn all(self) -> u32 {
        self.0.into_iter().fold(0, |all, lines| all | lines)
    }

    /// The measure of Erdős and Selfridge: a line weighs 1, doubled by each mark in it. A defender
    /// who always takes the heaviest cell removes as much as the attacker can then add. So lines
    /// that weigh less than a complete one, with the defender to move, never win.
    pub fn weight(self) -> u32 {
        (0..LENGTH)
            .map(|held| self.0[held].count_ones() << held)
            .sum()
    }

    pub fn through(self, cell: usize) -> Self {
        self.only(LINES_THROUGH[cell])
    }

    /// The lines that so many more `marks` can complete.
    pub fn within(mut self, marks: u8) -> Self {
        self.0[..LENGTH.saturating_sub(marks.into())].fill(0);
        self
    }

    fn only(self, lines: u32) -> Self {
        Self(self.0.map(|open| open & lines))
    }

    fn marked(self, cell: usize) -> Self {
        let [none, one, two, _] = self.through(cell).0;
        let rest = self.only(!LINES_THROUGH[cell]).0;
        Self([rest[0], rest[1] | none, rest[2] | one, rest[3] | two])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub mover: Open,
    pub waiter: Open,
    pub free: u32,
}

impl Grid {
    pub fn of(position: &Position) -> Self {
        let open = Open([(1 << LINES) - 1, 0, 0, 0]);
        let empty = Self {
            mover: open,
            waiter: open,
            free: (1 << CELLS) - 1,
        };
        let play = |grid: Self, cell: &Cell| grid.after(cell.index(SIDE));
        position.moves().iter().fold(empty, play)
    }

    /// The grid after a move that does not win.
    pub fn after(self, cell: usize) -> Self {
        Self {
            mover: self.waiter.only(!LINES_THROUGH[cell]),
            waiter: self.mover.marked(cell),
            free: self.free & !(1 << cell),
        }
    }

    /// A key that is the same for all grids that differ only in marks that no longer matter.
    pub fn key(self) -> [u32; 3] {
        [self.mover.all(), self.waiter.all(), self.free]
    }

    /// The cells where the mover would complete a line.
    pub fn wins(self) -> u32 {
        self.free_cells_of(self.mover.0[LENGTH - 1])
    }

    /// The wins if there are any, else the blocks if there are any, else every free cell.
    pub fn sensible(self) -> u32 {
        let urgent = [self.wins(), self.free_cells_of(self.waiter.0[LENGTH - 1])];
        urgent
            .into_iter()
            .find(|&cells| cells != 0)
            .unwrap_or(self.free)
    }

    /// The weight of both players' open lines through `cell`.
    pub fn weight_through(self, cell: usize) -> u32 {
        self.mover.through(cell).weight() + self.waiter.through(cell).weight()
    }

    /// Whether `cell` is on every open line that `other` is on, and so is at least as good.
    pub fn covers(self, cell: usize, other: usize) -> bool {
        (self.mover.all() | self.waiter.all()) & LINES_THROUGH[other] & !LINES_THROUGH[cell] == 0
    }

    fn free_cells_of(self, lines: u32) -> u32 {
        each(lines).fold(0, |cells, line| cells | CELLS_OF[line]) & self.free
    }
}
