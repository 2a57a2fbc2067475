//! Which of the moves that keep a draw gives a fallible opponent the most ways to go wrong.

use super::{
    grid::{Grid, by_weight},
    solver::{ANY_NUMBER, Solver},
};
use crate::engine::{bits::each, budget::Stopped};

/// The marks that a win by a fork takes: one makes two threats, and the next completes a line.
const FORK: u8 = 2;
/// How many turns it looks ahead. Looking further wins no more games.
const TURNS: u8 = 3;
/// The moves that are tried in each later turn.
const FOLLOW_UPS: usize = 4;
/// Moves with this share of the best chance count as its equals.
const AS_GOOD: f32 = 0.95;

/// The most testing of the drawing `moves`, looking as far ahead as the budget allows.
pub fn most_testing(solver: &mut Solver, grid: Grid, moves: &[usize]) -> Vec<usize> {
    let mut best = moves.to_vec();
    for turns in 1..=TURNS {
        let chance = |&cell| chance_after(solver, grid.after(cell), turns);
        let Ok(chances) = moves.iter().map(chance).collect::<Result<Vec<_>, _>>() else {
            break;
        };
        let enough = chances.iter().copied().fold(0.0, f32::max) * AS_GOOD;
        let good = moves
            .iter()
            .zip(chances)
            .filter(|&(_, chance)| chance >= enough);
        best = good.map(|(&cell, _)| cell).collect();
    }
    best
}

/// The chance that the mover throws a draw away within `turns`, if they see a fork coming and
/// otherwise play at random.
fn chance_after(solver: &mut Solver, grid: Grid, turns: u8) -> Result<f32, Stopped> {
    let mut sum = 0.0;
    let mut replies = 0_u8;
    for reply in each(grid.sensible()) {
        let next = grid.after(reply);
        if !solver.wins(next, FORK)? {
            sum += best_chance(solver, next, turns - 1)?;
            replies += 1;
        }
    }
    Ok(sum / f32::from(replies.max(1)))
}

/// The mover's chance of a win against that opponent, without ever risking a loss.
fn best_chance(solver: &mut Solver, grid: Grid, turns: u8) -> Result<f32, Stopped> {
    if solver.wins(grid, ANY_NUMBER)? {
        return Ok(1.0);
    }
    let lines = grid.mover;
    if turns == 0 || lines.all() == 0 {
        // Beyond the horizon, more open lines are more hope.
        return Ok(lines.weight() as f32 / 200.0);
    }
    let mut best = 0.0;
    for cell in by_weight(grid.sensible(), |cell| lines.through(cell).weight()).take(FOLLOW_UPS) {
        let next = grid.after(cell);
        if !solver.wins(next, ANY_NUMBER)? {
            best = chance_after(solver, next, turns)?.max(best);
        }
    }
    Ok(best)
}
