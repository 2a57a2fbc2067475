//! Places on the 15×15 board, and sets of them.

use std::{
    array,
    ops::{BitAnd, BitOr, Sub},
};

use crate::rules::Cell;

pub const SIDE: u8 = 15;
/// The first diagonal direction. Direction 0 is along a row, 1 is along a column, and 2 and 3 are
/// the diagonals.
pub const DIAGONAL: usize = 2;
/// Rows lie 16 apart, so that a byte holds a row and a column.
const STRIDE: u8 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u8);

impl Point {
    /// The length of an array that any point can index.
    pub const COUNT: usize = 256;

    pub const fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The line through this point in a direction, and the point's place along it.
    pub const fn on_line(self, direction: usize) -> (usize, u32) {
        let (row, column) = (self.0 / STRIDE, self.0 % STRIDE);
        let (line, place) = match direction {
            0 => (row, column),
            1 => (column, row),
            2 => (column + SIDE - row, row),
            _ => (column + row, row),
        };
        (line as usize, place as u32)
    }

    /// The point so many `places` further along a line, which must be on the board.
    pub const fn along(self, direction: usize, places: i8) -> Self {
        const STEPS: [u8; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
        Self(self.0.wrapping_add_signed(STEPS[direction] as i8 * places))
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self(cell.index(STRIDE) as u8)
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::from_index(point.index(), STRIDE)
    }
}

/// A set of points, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points([u64; 4]);

impl Points {
    /// The points whose flag is set.
    pub fn from_flags(flags: &[bool; Point::COUNT]) -> Self {
        Self(array::from_fn(|word| {
            let bits = flags[64 * word..][..64].iter().enumerate();
            bits.fold(0, |set, (bit, &flag)| set | u64::from(flag) << bit)
        }))
    }

    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    pub fn len(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }

    pub const fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.0 % 64) & 1 != 0
    }

    pub const fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.0 % 64);
    }

    pub fn first(self) -> Option<Point> {
        self.into_iter().next()
    }
}

impl BitOr for Points {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Points {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        for point in points {
            set.0[point.index() / 64] |= 1 << (point.0 % 64);
        }
        set
    }
}

impl IntoIterator for Points {
    type Item = Point;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        Iter {
            words: self.0,
            word: 0,
        }
    }
}

pub struct Iter {
    words: [u64; 4],
    word: usize,
}

impl Iterator for Iter {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        loop {
            let bits = self.words.get_mut(self.word)?;
            if *bits != 0 {
                let point = Point(self.word as u8 * 64 + bits.trailing_zeros() as u8);
                *bits &= *bits - 1;
                return Some(point);
            }
            self.word += 1;
        }
    }
}
