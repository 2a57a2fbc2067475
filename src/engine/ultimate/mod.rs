//! Ultimate: an alpha-beta search guided by a small neural network, and a solver for the endgame.

#![expect(
    clippy::inline_always,
    reason = "making a move is far slower as separate calls"
)]

mod board;
mod features;
mod grid;
mod levels;
mod network;
mod score;
mod search;
mod solver;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod tree;

use rand::{rngs::StdRng, seq::SliceRandom};

use super::{Analysis, Engine, Limit, budget::Budget};
use crate::rules::{Cell, Level, Position};
use board::{Board, Move};
use symmetry::Symmetry;
use tree::Tree;

/// With more free cells than this the solver rarely finishes, and the search keeps all the time.
const SOLVABLE_CELLS: u8 = 42;
/// The part of the time that the search has before the solver takes over.
const SEARCH_SHARE: f64 = 0.4;

pub struct Ultimate;

impl Engine for Ultimate {
    fn choose(&self, position: &Position, level: Level, limit: &Limit, rng: &mut StdRng) -> Cell {
        // The network rates mirrored positions not quite alike, and would always favour one.
        let symmetry = Symmetry::random(rng);
        let turned = |&cell: &Cell| symmetry.apply(cell.into());
        let board = Board::replay(position.moves().iter().map(turned));
        let mut moves: Vec<_> = board.moves().collect();
        moves.shuffle(rng);
        let preferred = match level {
            Level::Beginner => None,
            Level::Candidate => levels::candidate(&board, &moves),
            Level::Expert => levels::expert(&board, &moves, rng),
            Level::Master if moves.len() == 1 => None,
            Level::Master => Some(analyse(board, &moves, limit).best.into()),
        };
        let play = preferred.unwrap_or(moves[0]);
        symmetry.inverse().apply(play).into()
    }

    /// A win or a loss comes within the plies given. They are exact unless `limit` was reached.
    fn analyse(&self, position: &Position, among: &[Cell], limit: &Limit) -> Analysis {
        let board = Board::replay(position.moves().iter().copied().map(Move::from));
        let among: Vec<_> = among.iter().copied().map(Move::from).collect();
        analyse(board, &among, limit)
    }
}

fn analyse(board: Board, among: &[Move], limit: &Limit) -> Analysis {
    let free_cells = board.free_cells();
    let mut tree = Tree::new(&network::TRAINED, board, among, limit);
    if free_cells <= SOLVABLE_CELLS {
        tree.budget = Budget::new(&limit.portion(SEARCH_SHARE));
        tree.deepen(|_, depth| depth >= free_cells / 2);
    } else {
        tree.deepen(|_, _| false);
    }

    tree.budget = Budget::new(limit);
    let is_solved = tree.solve().is_ok();
    let best = tree.best();
    let is_proven = is_solved || score::is_forced(best.score);
    Analysis {
        best: best.play.into(),
        value: is_proven.then(|| score::value(best.score, &board)),
    }
}
