//! The evaluation: a neural network with one hidden layer, which a move updates in a few additions.
//!
//! The layer has a half for each player. A feature adds one vector to its owner's half and another
//! to the opponent's. The board where the mover must play selects the biases and output weights.

use std::{array, sync::LazyLock};

use super::{
    board::{Board, Move},
    features::{self, GRIDS, LARGE, PER_GRID},
    score::Score,
};
use crate::engine::bits;

/// The units in half of the hidden layer.
pub const WIDTH: usize = 96;
/// The whole number that stands for 1 in a weight, and in a score.
pub const ONE: i16 = 256;

/// A number for each hidden unit: one player's half, then the other's.
pub type Row<T> = [[T; WIDTH]; 2];

const FEATURE_ROWS: usize = GRIDS * PER_GRID;
pub const ROWS: usize = FEATURE_ROWS + 2 * GRIDS;

pub const fn feature_row(grid: usize, feature: usize) -> usize {
    grid * PER_GRID + feature
}

pub fn bias_row(board: &Board) -> usize {
    FEATURE_ROWS + board.required().unwrap_or(LARGE)
}

pub fn output_row(board: &Board) -> usize {
    bias_row(board) + GRIDS
}

/// The weights that `examples/train` wrote.
pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

pub struct Network {
    rows: Box<[Row<i16>]>,
}

/// A position, with the sum of its features' rows: the mover's half, then the waiter's.
#[derive(Clone)]
pub struct Node {
    pub board: Board,
    sums: Row<i16>,
}

impl Network {
    /// Reads the rows in order, as little-endian 16-bit numbers.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (weights, _) = bytes.as_chunks();
        let (halves, _) = weights.as_chunks::<WIDTH>();
        let row =
            |row: usize| array::from_fn(|half| halves[2 * row + half].map(i16::from_le_bytes));
        Self {
            rows: (0..ROWS).map(row).collect(),
        }
    }

    pub fn node(&self, board: Board) -> Node {
        let mut sums = [[0; WIDTH]; 2];
        for grid in 0..GRIDS {
            self.update(&mut sums, grid, &Board::EMPTY, &board);
        }
        Node { board, sums }
    }

    #[inline(always)]
    pub fn after(&self, node: &Node, play: Move) -> Node {
        let board = node.board.after(play);
        let mut sums = [node.sums[1], node.sums[0]];
        let before = node.board.passed();
        self.update(&mut sums, play.board.into(), &before, &board);
        self.update(&mut sums, LARGE, &before, &board);
        Node { board, sums }
    }

    /// Each unit is clipped to between 0 and 1, squared and weighted.
    #[inline]
    pub fn estimate(&self, node: &Node) -> Score {
        let biases = self.rows[bias_row(&node.board)].as_flattened();
        let weights = self.rows[output_row(&node.board)].as_flattened();
        let units = node.sums.as_flattened().iter().zip(biases).zip(weights);
        // Every step fits in 16 bits, so that the compiler can take eight units at a time. The
        // scale is 2¹⁵ for a square and 2¹¹ for a weight, which leaves 2¹⁰ for a term.
        let terms = units.map(|((&sum, &bias), &weight)| {
            let unit = sum.wrapping_add(bias).clamp(0, ONE - 1);
            let product = i32::from(unit.wrapping_mul(unit >> 1)) * i32::from(weight << 3);
            (product >> 16) as i16
        });
        terms.fold(0, i16::wrapping_add) / 4
    }

    /// Accounts for a change in the features of one grid.
    #[inline(always)]
    fn update(&self, sums: &mut Row<i16>, grid: usize, old: &Board, new: &Board) {
        let (old, new) = (features::of_both(old, grid), features::of_both(new, grid));
        for owner in 0..2 {
            for feature in bits::each(new[owner] & !old[owner]) {
                let row = &self.rows[feature_row(grid, feature)];
                combine(sums, row, owner, i16::wrapping_add);
            }
            for feature in bits::each(old[owner] & !new[owner]) {
                let row = &self.rows[feature_row(grid, feature)];
                combine(sums, row, owner, i16::wrapping_sub);
            }
        }
    }
}

/// Works a row into `sums`, with its halves exchanged if `owner` is 1, the waiter.
#[inline]
pub fn combine<T: Copy>(sums: &mut Row<T>, row: &Row<T>, owner: usize, with: impl Fn(T, T) -> T) {
    for (half, sums) in sums.iter_mut().enumerate() {
        for (sum, &weight) in sums.iter_mut().zip(&row[half ^ owner]) {
            *sum = with(*sum, weight);
        }
    }
}
