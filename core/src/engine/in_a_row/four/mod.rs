//! Four in a Row. Master solves each position outright; a glance sees only so far.

mod grid;
mod solver;
#[cfg(test)]
mod tests;
mod traps;

use rand::{rngs::StdRng, seq::IndexedRandom};

use super::{near_the_marks, pull};
use crate::{
    engine::{
        Analysis, Engine, Impression, Limit, Style, Value,
        budget::{Budget, Stopped},
    },
    rules::{Cell, Level, Mark, Position},
};
use grid::{Grid, SIDE, by_weight};
use solver::{ANY_NUMBER, Solver};

pub struct Four;

impl Engine for Four {
    fn choose(&self, position: &Position, level: Level, limit: &Limit, rng: &mut StdRng) -> Cell {
        match level {
            Level::Beginner => near_the_marks(position, rng),
            Level::Candidate | Level::Expert => {
                Style::of_level(position.variant(), level).choose(position, limit, rng)
            }
            Level::Master => master(position, limit, rng),
        }
    }

    fn glance(
        &self,
        position: &Position,
        sight: u16,
        limit: &Limit,
        _: &mut StdRng,
    ) -> Vec<Impression> {
        let grid = Grid::of(position);
        let mut solver = Solver::new(Budget::new(limit));
        let marks = sight.div_ceil(2).max(1) as u8;
        let mut looks: Vec<_> = position
            .legal()
            .into_iter()
            .map(|cell| Impression {
                cell,
                value: None,
                merit: grid.weight_through(cell.index(SIDE)) as f32,
                pull: pull(position, cell),
            })
            .collect();
        // Wins and blocks come first, in case the limit cuts the longer look short.
        for marks in [1, marks] {
            for look in &mut looks {
                look.value = solver
                    .value_of(grid, look.cell.index(SIDE), marks)
                    .ok()
                    .or(look.value);
            }
        }
        looks
    }

    fn analyse(&self, position: &Position, among: &[Cell], limit: &Limit) -> Analysis {
        let cells = among
            .iter()
            .fold(0, |set, cell| set | 1 << cell.index(SIDE));
        let mut solver = Solver::new(Budget::new(limit));
        let best = Best::of(&mut solver, Grid::of(position), cells);
        Analysis {
            best: Cell::from_index(best.moves[0], SIDE),
            outlook: best.value.into(),
        }
    }

    fn forces_win(&self, position: &Position, winner: Mark, moves: u16) -> bool {
        let grid = Grid::of(position);
        let mut solver = Solver::new(Budget::endless());
        let marks = moves.min(ANY_NUMBER.into()) as u8;
        let forced = if winner == position.mover() {
            solver.wins(grid, marks)
        } else {
            solver.loses(grid, marks)
        };
        forced == Ok(true)
    }
}

fn master(position: &Position, limit: &Limit, rng: &mut StdRng) -> Cell {
    let grid = Grid::of(position);
    let mut solver = Solver::new(Budget::new(limit));
    let best = Best::of(&mut solver, grid, grid.sensible());
    if best.value == Some(Value::Draw) && best.moves.len() > 1 {
        any(&traps::most_testing(&mut solver, grid, &best.moves), rng)
    } else {
        any(&best.moves, rng)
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
    fn of(solver: &mut Solver, grid: Grid, cells: u32) -> Self {
        let mut marks = ANY_NUMBER;
        let mut best = Self {
            moves: Vec::new(),
            value: None,
        };
        for cell in most_natural_first(grid, cells) {
            match solver.value_of(grid, cell, marks) {
                Ok(value) => best.consider(cell, value),
                Err(Stopped) => return best.or_untried(cell),
            }
            if let Some(Value::Win(plies)) = best.value {
                // A slower win is of no interest now.
                marks = plies.div_ceil(2) as u8;
            }
        }
        best
    }

    fn consider(&mut self, cell: usize, value: Value) {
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
    let weight = move |cell| grid.weight_through(cell);
    let sensible = grid.sensible();
    by_weight(cells & sensible, weight).chain(by_weight(cells & !sensible, weight))
}
