//! The moves among which each level chooses at random.

use super::{board::Board, solution::Solution};
use crate::{
    engine::Value,
    rules::{Cell, Level, Variant},
};

/// How many of Expert's replies Master weighs when it sets a trap: all that Classic can have.
const TRAP_REPLIES: u32 = 4;

/// The whole number that stands for a chance of one. Any count of replies up to eight divides 840,
/// so chances stay exact.
const CERTAIN: u64 = 840_u64.pow(TRAP_REPLIES);

pub fn choices(solution: &Solution, board: Board, level: Level) -> Vec<Cell> {
    let seen_within = |plies, cell| solution.value_of(board, cell).seen_within(plies);
    let cells = board.free_cells();
    match level {
        Level::Beginner => cells.collect(),
        Level::Candidate => all_best(cells, |cell| seen_within(1, cell)),
        Level::Expert if board.variant() == Variant::Reverse => {
            all_best(cells, |cell| seen_within(4, cell))
        }
        Level::Expert => all_best(cells, |cell| match seen_within(1, cell) {
            win @ Value::Win(_) => (win, false),
            other => (other, board.is_threatened(cell)),
        }),
        Level::Master => best_among(solution, board, cells),
    }
}

/// The quickest wins, else the draws that Expert most often goes on to lose, else the slowest
/// losses that still block.
pub fn best_among(
    solution: &Solution,
    board: Board,
    cells: impl Iterator<Item = Cell>,
) -> Vec<Cell> {
    let perfect = all_best(cells, |cell| solution.value_of(board, cell));
    all_best(perfect.into_iter(), |cell| {
        let resists = solution.value_of(board, cell) == Value::Loss(2) && board.is_threatened(cell);
        (
            resists,
            chance_to_beat_expert(solution, board, cell, TRAP_REPLIES),
        )
    })
}

/// The chance that after `cell` one of Expert's next `replies` throws the game away, when the
/// mover never risks losing it.
fn chance_to_beat_expert(solution: &Solution, board: Board, cell: Cell, replies: u32) -> u64 {
    let played = board.after(cell);
    match solution.value_of(board, cell) {
        Value::Win(_) => CERTAIN,
        Value::Draw if replies > 0 && !solution.ends_at(played) => {
            let answers = choices(solution, played, Level::Expert);
            let best_chance = |answered: Board| match answered.result() {
                Some(Value::Win(_)) => CERTAIN,
                _ if solution.ends_at(answered) => 0,
                _ => (answered.free_cells())
                    .map(|next| chance_to_beat_expert(solution, answered, next, replies - 1))
                    .fold(0, u64::max),
            };
            let chances = answers
                .iter()
                .map(|&answer| best_chance(played.after(answer)));
            chances.sum::<u64>() / answers.len() as u64
        }
        _ => 0,
    }
}

fn all_best<K: Ord + Copy>(
    cells: impl Iterator<Item = Cell>,
    merit: impl Fn(Cell) -> K,
) -> Vec<Cell> {
    let rated: Vec<_> = cells.map(|cell| (cell, merit(cell))).collect();
    let top = rated.iter().map(|&(_, merit)| merit).max();
    let best = rated.into_iter().filter(|&(_, merit)| Some(merit) == top);
    best.map(|(cell, _)| cell).collect()
}
