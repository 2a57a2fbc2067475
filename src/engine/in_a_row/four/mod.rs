//! Four in a Row. Master solves each position outright; the lower levels see only so far.

mod grid;
mod solver;
#[cfg(test)]
mod tests;
mod traps;

use rand::{rngs::StdRng, seq::IndexedRandom};

use crate::{
    engine::{
        Analysis, Limit, Value,
        bits::each,
        budget::{Budget, Stopped},
    },
    rules::{Cell, Position},
};
use grid::{Grid, SIDE, by_weight};
use solver::{ANY_NUMBER, Solver};

/// The marks that a win by a fork takes: one makes two threats, and the next completes a line.
const FORK: u8 = 2;
/// Expert picks among this many of the most natural moves that look safe to it.
const EXPERT_CHOICES: usize = 10;

/// Wins or blocks if it can, and otherwise plays at random.
pub fn candidate(position: &Position, rng: &mut StdRng) -> Cell {
    let moves: Vec<_> = each(Grid::of(position).sensible()).collect();
    any(&moves, rng)
}

/// Sees the opponent's forks coming, and its own a move sooner.
pub fn expert(position: &Position, rng: &mut StdRng) -> Cell {
    let grid = Grid::of(position);
    let mut solver = Solver::new(Budget::endless());
    let sight = if solver.wins(grid, FORK + 1) == Ok(true) {
        FORK + 1
    } else {
        FORK
    };
    let mut best = Best::of(&mut solver, grid, grid.free, sight);
    best.moves.truncate(EXPERT_CHOICES);
    any(&best.moves, rng)
}

pub fn master(position: &Position, limit: &Limit, rng: &mut StdRng) -> Cell {
    let grid = Grid::of(position);
    let mut solver = Solver::new(Budget::new(limit));
    let best = Best::of(&mut solver, grid, grid.sensible(), ANY_NUMBER);
    if best.value == Some(Value::Draw) && best.moves.len() > 1 {
        any(&traps::most_testing(&mut solver, grid, &best.moves), rng)
    } else {
        any(&best.moves, rng)
    }
}

pub fn analyse(position: &Position, among: &[Cell], limit: &Limit) -> Analysis {
    let cells = among
        .iter()
        .fold(0, |set, cell| set | 1 << cell.index(SIDE));
    let mut solver = Solver::new(Budget::new(limit));
    let best = Best::of(&mut solver, Grid::of(position), cells, ANY_NUMBER);
    Analysis {
        best: Cell::from_index(best.moves[0], SIDE),
        value: best.value,
    }
}

fn any(moves: &[usize], rng: &mut StdRng) -> Cell {
    Cell::from_index(moves.choose(rng).copied().unwrap_or_default(), SIDE)
}

/// The best moves that were found, at least one, with the most natural first.
struct Best {
    moves: Vec<usize>,
    /// Unknown if the search was stopped before it had proven anything.
    value: Option<Value>,
}

impl Best {
    /// The best of `cells`, blind to any win that takes over `marks` marks.
    fn of(solver: &mut Solver, grid: Grid, cells: u32, mut marks: u8) -> Self {
        let mut best = Self {
            moves: Vec::new(),
            value: None,
        };
        for cell in most_natural_first(grid, cells) {
            match solver.value_of(grid, cell, marks) {
                Ok(value) => best.offer(cell, value),
                Err(Stopped) => return best.or_untried(cell),
            }
            if let Some(Value::Win(plies)) = best.value {
                // A slower win is of no interest now.
                marks = plies.div_ceil(2) as u8;
            }
        }
        best
    }

    fn offer(&mut self, cell: usize, value: Value) {
        if Some(value) > self.value {
            self.value = Some(value);
            self.moves.clear();
        }
        if Some(value) == self.value {
            self.moves.push(cell);
        }
    }

    /// What still holds when `cell` and the moves after it were not solved.
    fn or_untried(self, cell: usize) -> Self {
        let moves = match self.value {
            Some(Value::Win(_)) => return self,
            Some(Value::Draw) => self.moves,
            Some(Value::Loss(_)) | None => vec![cell],
        };
        Self { moves, value: None }
    }
}

/// Wins, then blocks, then the cells on the most open lines of both players.
fn most_natural_first(grid: Grid, cells: u32) -> impl Iterator<Item = usize> {
    let weight = move |cell| grid.mover.through(cell).weight() + grid.waiter.through(cell).weight();
    let sensible = grid.sensible();
    by_weight(cells & sensible, weight).chain(by_weight(cells & !sensible, weight))
}
