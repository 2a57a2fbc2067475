//! Five in a Row: alpha-beta over patterns that each move brings up to date.

mod board;
mod depth;
mod endgame;
mod memory;
mod moves;
mod pattern;
mod points;
mod root;
mod score;
mod search;
mod shape;
mod tables;
#[cfg(test)]
mod tests;
mod threats;
mod weights;

use std::cmp::Reverse;

use rand::{
    RngExt,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use super::near_the_marks;
use crate::{
    engine::{Analysis, Limit, Value, budget::Budget},
    rules::{Cell, Position},
};
use board::Board;
use depth::Depth;
use memory::Memory;
use pattern::Threat;
use points::Point;
use root::{Goal, Root};
use search::{Search, Sight};

/// Candidate picks among this many of the best-looking moves.
const CANDIDATE_CHOICES: usize = 3;
const EXPERT_PLIES: Depth = 2;
const EXPERT_NODES: u64 = 8_000;
const EXPERT_BLUR: u16 = 150;
const MOST_PLIES: Depth = 100;

/// Wins or blocks if it can, and otherwise plays a move that looks good, with no look ahead.
pub fn candidate(position: &Position, rng: &mut StdRng) -> Cell {
    let board = Board::of(position);
    let fives = [board.mover(), board.waiter()].map(|side| side.makes(Threat::Five));
    let mut moves = worth_a_look(position, &board, rng);
    moves.sort_by_key(|&point| Reverse(board.appeal(point)));
    moves.truncate(CANDIDATE_CHOICES);
    let urgent = fives.into_iter().flatten().next();
    urgent
        .or(moves.choose(rng).copied())
        .unwrap_or_default()
        .into()
}

/// Looks a few moves ahead, judges roughly, and overlooks long chains of fours.
pub fn expert(position: &Position, rng: &mut StdRng) -> Cell {
    let board = Board::of(position);
    let sight = Sight {
        fours: 1,
        blur: EXPERT_BLUR,
        seed: rng.random(),
    };
    let search = Search::new(Budget::of_nodes(EXPERT_NODES), Memory::new(0), sight);
    let root = Root::new(&board, worth_a_look(position, &board, rng));
    root.search(search, EXPERT_PLIES, Goal::Move).best
}

pub fn master(position: &Position, limit: &Limit, rng: &mut StdRng) -> Cell {
    let board = Board::of(position);
    let root = Root::new(&board, worth_a_look(position, &board, rng));
    root.search(full_search(limit), MOST_PLIES, Goal::Move).best
}

pub fn analyse(position: &Position, among: &[Cell], limit: &Limit) -> Analysis {
    let board = Board::of(position);
    let among: Vec<_> = among.iter().copied().map(Point::from).collect();
    let mut search = full_search(limit);
    match endgame::drawing_move(&board, &among, &mut search.budget) {
        Some(point) => Analysis {
            best: point.into(),
            value: Some(Value::Draw),
        },
        None => Root::new(&board, among).search(search, MOST_PLIES, Goal::Value),
    }
}

fn full_search(limit: &Limit) -> Search {
    const ENTRIES_PER_SECOND: f32 = 1e6;
    let entries = limit.remaining().as_secs_f32() * ENTRIES_PER_SECOND;
    Search::new(
        Budget::new(limit),
        Memory::new(entries as usize),
        Sight::CLEAR,
    )
}

/// The moves near the marks in a random order, so that play varies among equals.
fn worth_a_look(position: &Position, board: &Board, rng: &mut StdRng) -> Vec<Point> {
    let mut moves: Vec<_> = board.free_near_marks().into_iter().collect();
    if moves.is_empty() {
        moves.push(near_the_marks(position, rng).into());
    }
    moves.shuffle(rng);
    moves
}
