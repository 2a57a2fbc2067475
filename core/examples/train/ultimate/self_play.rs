//! Games of the search against itself, as positions to learn from.

use std::{mem, time::Duration};

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use xo_core::{
    engine::{
        Limit,
        ultimate::{
            Board, Move, Tree,
            network::{Network, ONE},
            score::{self, Score},
        },
    },
    rules::{Symmetry, Variant},
};

use crate::learning::{self, Estimate, logistic};

const MAX_RANDOM_OPENING: usize = 10;
/// Slips show the network the bad positions that a search must be able to dismiss.
const CHANCE_OF_SLIP: f64 = 0.05;

pub struct Game {
    moves: Vec<Move>,
    /// For the position before each move, the share of a point that its mover can expect.
    labels: Vec<f32>,
}

impl Game {
    pub fn play(network: &Network, nodes: u64, rng: &mut StdRng) -> Self {
        let limit = Limit::of(Duration::MAX);
        let opening = rng.random_range(1..=MAX_RANDOM_OPENING);
        let mut board = Board::EMPTY;
        let mut moves = Vec::new();
        let mut estimates = Vec::new();
        let last_score = loop {
            if let Some(score) = score::evident(&board) {
                break score;
            }
            let legal: Vec<_> = board.moves().collect();
            let mut tree = Tree::new(network, board, &legal, &limit);
            tree.deepen(|tree, _| tree.budget.nodes() >= nodes);
            let best = tree.best();
            let slips = moves.len() < opening || rng.random_bool(CHANCE_OF_SLIP);
            let slip = legal.choose(rng).filter(|_| slips);
            let play = slip.copied().unwrap_or(best.play);
            estimates.push(Estimate {
                expectation: expectation(best.score),
                uses_hindsight: play == best.play && !score::is_forced(best.score),
            });
            moves.push(play);
            board = board.after(play);
        };
        let labels = learning::labels(&estimates, expectation(last_score));
        Self { moves, labels }
    }

    /// The game's positions in a random orientation, with their labels.
    pub fn examples(&self, rng: &mut StdRng) -> impl Iterator<Item = (Board, f32)> + use<'_> {
        let symmetry = Symmetry::random(rng);
        let boards = self.moves.iter().scan(Board::EMPTY, move |board, &play| {
            let turned = symmetry.apply(play.into(), Variant::Ultimate);
            Some(mem::replace(board, board.after(turned.into())))
        });
        boards.zip(self.labels.iter().copied())
    }
}

/// The share of a point that `score` promises.
pub fn expectation(score: Score) -> f32 {
    logistic(f32::from(score) / f32::from(ONE))
}
