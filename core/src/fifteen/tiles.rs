use rand::{rngs::StdRng, seq::SliceRandom};

use crate::rules::{Cell, Line};

pub const SIDE: u8 = 4;
const GAP: u8 = 0;

/// A solvable arrangement: the numbers in reading order, with 0 for the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiles([u8; 16]);

impl Default for Tiles {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl Tiles {
    const SOLVED: Self = Self([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, GAP]);

    /// `numbers` as tiles, if each is there once and they can be put in order.
    pub fn new(numbers: [u8; 16]) -> Option<Self> {
        let is_complete = (0..16).all(|number| numbers.contains(&number));
        Some(Self(numbers)).filter(|tiles| is_complete && tiles.is_solvable())
    }

    /// Shuffles until the tiles are solvable but not solved, which makes every such arrangement
    /// equally likely.
    pub fn shuffled(rng: &mut StdRng) -> Self {
        let mut tiles = Self::SOLVED;
        while tiles.is_solved() || !tiles.is_solvable() {
            tiles.0.shuffle(rng);
        }
        tiles
    }

    pub const fn numbers(self) -> [u8; 16] {
        self.0
    }

    pub fn at(self, cell: Cell) -> Option<u8> {
        Some(self.0[cell.index(SIDE)]).filter(|&number| number != GAP)
    }

    pub fn gap(self) -> Cell {
        Cell::square(SIDE)
            .find(|&cell| self.at(cell).is_none())
            .unwrap_or_default()
    }

    pub fn is_in_place(self, cell: Cell) -> bool {
        self.at(cell).is_some() && self.at(cell) == Self::SOLVED.at(cell)
    }

    pub fn is_solved(self) -> bool {
        self == Self::SOLVED
    }

    /// Where each tile goes, from and to, if the one at `cell` is pushed toward the gap.
    pub fn steps(self, cell: Cell) -> Vec<(Cell, Cell)> {
        let gap = self.gap();
        if !cell.is_within(SIDE) || (cell.row != gap.row && cell.column != gap.column) {
            return Vec::new();
        }
        let path = Line {
            from: gap,
            to: cell,
        };
        path.cells().skip(1).zip(path.cells()).collect()
    }

    /// The tiles after a push on `cell`, if that moves any.
    pub fn slid(mut self, cell: Cell) -> Option<Self> {
        let steps = self.steps(cell);
        for (from, to) in &steps {
            self.0.swap(from.index(SIDE), to.index(SIDE));
        }
        (!steps.is_empty()).then_some(self)
    }

    /// In a solvable arrangement, the number of inversions plus the gap's row is odd. A move along
    /// a row changes neither. A move along a column passes three tiles, and changes both by an odd
    /// amount.
    fn is_solvable(self) -> bool {
        let numbers = self.0.iter().filter(|&&number| number != GAP);
        let smaller_after = |(index, number)| {
            numbers
                .clone()
                .skip(index)
                .filter(|&later| later < number)
                .count()
        };
        let inversions: usize = numbers.clone().enumerate().map(smaller_after).sum();
        (inversions + usize::from(self.gap().row)) % 2 == 1
    }
}
