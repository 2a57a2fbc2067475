//! What the network is told of a position: for each player, a set of facts about each small
//! board, and one about the large board.

use super::{
    board::{Board, Side},
    grid,
};
use crate::rules::places::Places;

/// The number of the large board, after the small ones.
pub(super) const LARGE: usize = 9;
pub const GRIDS: usize = 10;
pub(super) const PER_GRID: usize = 21;

/// The facts about the mover and about the waiter in one grid, a bit for each. An empty board
/// has none.
#[inline(always)]
pub fn of_both(Board { mover, waiter, .. }: &Board, grid: usize) -> [u32; 2] {
    [of(mover, waiter, grid), of(waiter, mover, grid)]
}

#[inline(always)]
fn of(side: &Side, other: &Side, grid: usize) -> u32 {
    if grid == LARGE {
        let wanted = grid::completing(side.won) & side.hopes;
        let flags = [!side.can_still_win(), side.decisive() != 0, wanted != 0];
        pack(wanted, side.decisive(), flags)
    } else {
        let marks = side.marks(grid);
        let winning = grid::completing(marks) & !other.marks(grid);
        let flags = [!side.hopes, side.threatened, side.won].map(|set| set >> grid & 1 != 0);
        pack(marks, winning, flags)
    }
}

fn pack(first: Places, second: Places, flags: [bool; 3]) -> u32 {
    let places = u32::from(first) << 9 | u32::from(second);
    let append = |bits, flag| bits << 1 | u32::from(flag);
    flags.into_iter().fold(places, append)
}
