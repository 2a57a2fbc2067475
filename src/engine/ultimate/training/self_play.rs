//! Games of the search against itself, as positions to learn from.

use std::{mem, time::Duration};

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use super::{
    super::{
        board::{Board, Move},
        network::{Network, ONE},
        score::{self, Score},
        symmetry::Symmetry,
        tree::Tree,
    },
    learner::logistic,
};
use crate::engine::Limit;

const MAX_RANDOM_OPENING: usize = 10;
/// Slips show the network the bad positions that a search must be able to dismiss.
const CHANCE_OF_SLIP: f64 = 0.05;
/// How much of a label comes from the later course of the game, rather than from its own search.
const HINDSIGHT: f32 = 0.8;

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
        let mut verdicts = Vec::new();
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
            verdicts.push((best.score, play == best.play));
            moves.push(play);
            board = board.after(play);
        };

        let mut labels = vec![0.0; moves.len()];
        let mut later = expectation(last_score);
        for (label, &(score, was_followed)) in labels.iter_mut().zip(&verdicts).rev() {
            *label = expectation(score);
            if was_followed && !score::is_forced(score) {
                *label += HINDSIGHT * (1.0 - later - *label);
            }
            later = *label;
        }
        Self { moves, labels }
    }

    /// The game's positions in a random orientation, with their labels.
    pub fn examples(&self, rng: &mut StdRng) -> impl Iterator<Item = (Board, f32)> + use<'_> {
        let symmetry = Symmetry::random(rng);
        let boards = self.moves.iter().scan(Board::EMPTY, move |board, &play| {
            Some(mem::replace(board, board.after(symmetry.apply(play))))
        });
        boards.zip(self.labels.iter().copied())
    }
}

/// The share of a point that `score` promises.
pub fn expectation(score: Score) -> f32 {
    logistic(f32::from(score) / f32::from(ONE))
}
