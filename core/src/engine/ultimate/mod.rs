//! Ultimate: an alpha-beta search guided by a small neural network, and a solver for the endgame.

#![expect(
    clippy::inline_always,
    reason = "making a move is far slower as separate calls"
)]

mod board;
pub mod features;
mod grid;
pub mod network;
pub mod score;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::time::Duration;

use rand::{rngs::StdRng, seq::SliceRandom};

use super::{Analysis, Engine, Impression, Limit, Outlook, Style, Value, budget::Budget};
use crate::rules::{Cell, Level, Mark, Position, Symmetry, Variant};
use network::{ONE, TRAINED};

pub use board::{Board, Move};
pub use tree::Tree;

/// With more free cells than this the solver rarely finishes, and the search keeps all the time.
const SOLVABLE_CELLS: u8 = 42;
/// The part of the time that the search has before the solver takes over.
const SEARCH_SHARE: f64 = 0.4;
/// A person values winning a small board more than the network does, by this much in log odds.
const LURE_OF_A_BOARD: f32 = 0.4;

pub(super) struct Ultimate;

impl Engine for Ultimate {
    fn choose(&self, position: &Position, level: Level, limit: &Limit, rng: &mut StdRng) -> Cell {
        match level {
            Level::Beginner => turned_at_random(position, rng, |_, moves| moves[0]),
            Level::Master => turned_at_random(position, rng, |board, moves| match moves {
                [only] => *only,
                _ => analyse(board, moves, limit).best.into(),
            }),
            _ => Style::of_level(position.variant(), level).choose(position, limit, rng),
        }
    }

    /// Sees a move that wins the game, and one that lets the opponent win it.
    fn glance(&self, position: &Position, _: u16, _: &Limit, _: &mut StdRng) -> Vec<Impression> {
        let node = TRAINED.node(board_of(position));
        let look = |play: Move| {
            let next = TRAINED.after(&node, play);
            let wins_a_board = next.board.waiter.won != node.board.mover.won;
            let value = score::evident(&next.board).map(|score| score::value(score, &next.board));
            Impression {
                cell: play.into(),
                value: value.map(Value::for_last_mover),
                merit: LURE_OF_A_BOARD * f32::from(wins_a_board)
                    - f32::from(TRAINED.estimate(&next)) / f32::from(ONE),
                pull: 0.0,
            }
        };
        node.board.moves().map(look).collect()
    }

    fn ponder(
        &self,
        position: &Position,
        nodes: u64,
        limit: &Limit,
        rng: &mut StdRng,
    ) -> Option<Cell> {
        Some(turned_at_random(position, rng, |board, moves| {
            let mut tree = Tree::new(&TRAINED, board, moves, limit);
            tree.budget.allow(nodes);
            tree.deepen(|tree, _| tree.choices.len() == 1);
            tree.best().play
        }))
    }

    /// A win or a loss comes within the plies given. They are exact unless `limit` was reached.
    fn analyse(&self, position: &Position, among: &[Cell], limit: &Limit) -> Analysis {
        let among: Vec<_> = among.iter().copied().map(Move::from).collect();
        analyse(board_of(position), &among, limit)
    }

    fn forces_win(&self, position: &Position, winner: Mark, moves: u16) -> bool {
        let board = board_of(position);
        let among: Vec<_> = board.moves().collect();
        let mut tree = Tree::new(&TRAINED, board, &among, &Limit::of(Duration::MAX));
        let plies = 2 * moves.min(board.free_cells().into()) as u8;
        let forced = if winner == position.mover() {
            tree.wins_within(plies)
        } else {
            tree.loses_within(plies)
        };
        forced == Ok(true)
    }
}

fn board_of(position: &Position) -> Board {
    Board::replay(position.moves().iter().copied().map(Move::from))
}

/// Lets `pick` choose among the shuffled moves of a turned or mirrored board. The network rates
/// mirrored positions not quite alike, and would always favour one.
fn turned_at_random(
    position: &Position,
    rng: &mut StdRng,
    pick: impl FnOnce(Board, &[Move]) -> Move,
) -> Cell {
    let symmetry = Symmetry::random(rng);
    let board = board_of(&position.turned(symmetry));
    let mut moves: Vec<_> = board.moves().collect();
    moves.shuffle(rng);
    let picked = pick(board, &moves).into();
    symmetry.inverse().apply(picked, Variant::Ultimate)
}

fn analyse(board: Board, among: &[Move], limit: &Limit) -> Analysis {
    let free_cells = board.free_cells();
    let mut tree = Tree::new(&TRAINED, board, among, limit);
    if free_cells <= SOLVABLE_CELLS {
        tree.budget = Budget::new(&limit.portion(SEARCH_SHARE));
        tree.deepen(|_, depth| depth >= free_cells / 2);
    } else {
        tree.deepen(|_, _| false);
    }

    // The solver's scores are only bounds until it is done.
    let guess = Outlook::of_odds(f32::from(tree.best().score) / f32::from(ONE));
    tree.budget = Budget::new(limit);
    let is_solved = tree.solve().is_ok();
    let best = tree.best();
    let is_proven = is_solved || score::is_forced(best.score);
    Analysis {
        best: best.play.into(),
        outlook: if is_proven {
            Outlook::Proven(score::value(best.score, &board))
        } else {
            guess
        },
    }
}
