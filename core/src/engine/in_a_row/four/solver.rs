//! Exact results, from one question: can the attacker force a line with so many more marks?

use super::grid::{Grid, Open, by_weight};
use crate::engine::{
    Value,
    bits::{GOLDEN_RATIO, each},
    budget::{Budget, Stopped},
};

/// As many marks as a player can ever place.
pub const ANY_NUMBER: u8 = 13;

/// What is known of how many marks the mover needs to force a win.
#[derive(Clone, Copy)]
struct Known {
    key: [u32; 3],
    too_few: u8,
    enough: u8,
}

impl Known {
    const fn nothing(key: [u32; 3]) -> Self {
        Self {
            key,
            too_few: 0,
            enough: u8::MAX,
        }
    }
}

pub struct Solver {
    pub budget: Budget,
    table: Vec<Known>,
}

impl Solver {
    const TABLE_BITS: u32 = 17;

    pub fn new(budget: Budget) -> Self {
        let table = vec![Known::nothing([0; 3]); 1 << Self::TABLE_BITS];
        Self { budget, table }
    }

    /// The value of playing `cell`, blind to any win that takes its winner over `marks` marks.
    pub fn value_of(&mut self, grid: Grid, cell: usize, marks: u8) -> Result<Value, Stopped> {
        if grid.wins() & 1 << cell != 0 {
            return Ok(Value::Win(1));
        }
        let next = grid.after(cell);
        if let Some(needed) = fewest(marks, |marks| self.wins(next, marks))? {
            return Ok(Value::Loss(2 * needed));
        }
        let needed = fewest(marks - 1, |marks| self.loses(next, marks))?;
        Ok(needed.map_or(Value::Draw, |needed| Value::Win(2 * needed + 1)))
    }

    /// Whether the mover can force a win with at most `marks` more.
    pub fn wins(&mut self, grid: Grid, marks: u8) -> Result<bool, Stopped> {
        self.budget.tick()?;
        if grid.wins() != 0 {
            return Ok(marks > 0);
        }
        if marks <= 1 {
            return Ok(false);
        }
        let key = grid.key();
        let slot = Self::slot(key);
        let mut known = Some(self.table[slot])
            .filter(|known| known.key == key)
            .unwrap_or(Known::nothing(key));
        if known.too_few < marks && marks < known.enough {
            if self.has_winning_move(grid, marks)? {
                known.enough = marks;
            } else {
                known.too_few = marks;
            }
            self.table[slot] = known;
        }
        Ok(marks >= known.enough)
    }

    fn has_winning_move(&mut self, grid: Grid, marks: u8) -> Result<bool, Stopped> {
        let lines = grid.mover.within(marks);
        let mut tried = 0_u32;
        for cell in by_weight(grid.sensible(), |cell| lines.through(cell).weight()) {
            if lines.weight() + lines.through(cell).weight() < Open::COMPLETE {
                break;
            }
            if each(tried).any(|better| grid.covers(better, cell)) {
                continue;
            }
            if self.loses(grid.after(cell), marks - 1)? {
                return Ok(true);
            }
            tried |= 1 << cell;
        }
        Ok(false)
    }

    /// Whether the waiter can force a win with at most `marks` more.
    pub fn loses(&mut self, grid: Grid, marks: u8) -> Result<bool, Stopped> {
        let lines = grid.waiter.within(marks);
        if grid.wins() != 0 || lines.weight() < Open::COMPLETE {
            return Ok(false);
        }
        // Threats of its own are the defender's quickest way to a draw.
        let weight = |cell| lines.through(cell).weight() + grid.mover.through(cell).weight();
        for cell in by_weight(grid.sensible(), weight) {
            if !self.wins(grid.after(cell), marks)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn slot(key: [u32; 3]) -> usize {
        let mix = |hash: u64, word| (hash ^ u64::from(word)).wrapping_mul(GOLDEN_RATIO);
        (key.into_iter().fold(0, mix) >> (u64::BITS - Self::TABLE_BITS)) as usize
    }
}

/// The fewest marks, up to `most`, that `suffice`.
fn fewest(
    most: u8,
    mut suffice: impl FnMut(u8) -> Result<bool, Stopped>,
) -> Result<Option<u16>, Stopped> {
    if suffice(most)? {
        for marks in 1..=most {
            if suffice(marks)? {
                return Ok(Some(marks.into()));
            }
        }
    }
    Ok(None)
}
