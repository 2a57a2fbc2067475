//! Five in a Row: alpha-beta over patterns and a small network, which each move brings up to date.

#![expect(
    clippy::inline_always,
    reason = "making a move is far slower as separate calls"
)]

mod board;
mod chains;
mod depth;
mod endgame;
mod memory;
mod moves;
pub mod network;
mod pattern;
mod points;
mod root;
pub mod score;
mod search;
mod shape;
mod short_wins;
mod tables;
#[cfg(test)]
mod tests;
pub mod threats;
mod view;

use rand::{rngs::StdRng, seq::SliceRandom};

use super::{near_the_marks, pull};
use crate::{
    engine::{Analysis, Engine, Impression, Limit, Outlook, Style, Value, budget::Budget},
    rules::{Cell, Level, Mark, Position},
};
use network::{APPEAL_SCALE, TRAINED};

pub use board::{Board, DIRECTIONS};
pub use memory::Memory;
pub use pattern::Threat;
pub use points::{Point, Points, SIDE};
pub use root::{Goal, Root};
pub use search::Search;
pub use view::View;

/// The largest share of its time that a move, or an analysis, gives to looking for long chains of
/// fours. A millisecond is nearly always enough to rule them out.
const MOVE_SHARE_FOR_FOURS: f64 = 0.15;
const ANALYSIS_SHARE_FOR_FOURS: f64 = 0.6;
/// A search on a small budget weighs only so many moves.
const PONDERED_MOVES: usize = 12;

pub(in crate::engine) struct Five;

impl Engine for Five {
    fn choose(&self, position: &Position, level: Level, limit: &Limit, rng: &mut StdRng) -> Cell {
        match level {
            Level::Beginner => near_the_marks(position, rng),
            Level::Candidate | Level::Expert => {
                Style::of_level(position.variant(), level).choose(position, limit, rng)
            }
            Level::Master => master(position, limit, rng),
        }
    }

    /// Sees as far as an open four, for either side.
    fn glance(&self, position: &Position, _: u16, _: &Limit, rng: &mut StdRng) -> Vec<Impression> {
        let node = TRAINED.node(&Board::of(position));
        let board = &node.board;
        let taste = TRAINED.taste(&node);
        let defences = threats::defences(board);
        let look = |point: Point| Impression {
            cell: point.into(),
            value: score::value(threats::at_a_glance(board, defences, point), board.marks()),
            merit: TRAINED.appeal(&taste, &node, point) as f32 / APPEAL_SCALE,
            pull: pull(position, point.into()),
        };
        worth_a_look(position, board, rng)
            .into_iter()
            .map(look)
            .collect()
    }

    fn ponder(
        &self,
        position: &Position,
        nodes: u64,
        limit: &Limit,
        rng: &mut StdRng,
    ) -> Option<Cell> {
        let board = Board::of(position);
        let mut search = Search::new(&TRAINED, Budget::new(limit), Memory::new(nodes as usize));
        search.budget.allow(nodes);
        let mut root = Root::new(search, &board, worth_a_look(position, &board, rng));
        root.narrow(PONDERED_MOVES);
        Some(root.search(Goal::Move).best)
    }

    fn analyse(&self, position: &Position, among: &[Cell], limit: &Limit) -> Analysis {
        let board = Board::of(position);
        let among: Vec<_> = among.iter().copied().map(Point::from).collect();
        let mut search = full_search(limit);
        if let Some(point) = endgame::drawing_move(&board, &among, &mut search.budget) {
            return Analysis {
                best: point.into(),
                outlook: Outlook::Proven(Value::Draw),
            };
        }
        let mut root = Root::new(search, &board, among);
        let for_fours = limit.portion(ANALYSIS_SHARE_FOR_FOURS);
        root.follow_fours(Budget::new(&for_fours));
        root.follow_waiters_fours(Budget::new(&for_fours));
        root.search(Goal::Value)
    }

    fn forces_win(&self, position: &Position, winner: Mark, moves: u16) -> bool {
        let board = Board::of(position);
        let mut prover = short_wins::Prover::default();
        if winner == position.mover() {
            prover.wins(&board, moves)
        } else {
            prover.loses(&board, moves)
        }
    }
}

fn master(position: &Position, limit: &Limit, rng: &mut StdRng) -> Cell {
    let board = Board::of(position);
    let among = worth_a_look(position, &board, rng);
    let mut root = Root::new(full_search(limit), &board, among);
    root.follow_fours(Budget::new(&limit.portion(MOVE_SHARE_FOR_FOURS)));
    root.search(Goal::Move).best
}

fn full_search(limit: &Limit) -> Search<'static> {
    const ENTRIES_PER_SECOND: f32 = 1e6;
    let entries = limit.remaining().as_secs_f32() * ENTRIES_PER_SECOND;
    Search::new(&TRAINED, Budget::new(limit), Memory::new(entries as usize))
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
