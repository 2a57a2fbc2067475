//! The levels below Master. None of them uses the clock.

use std::time::Duration;

use rand::{RngExt, rngs::StdRng};

use super::{
    board::{Board, Move},
    network::TRAINED,
    score::{self, Score},
    tree::Tree,
};
use crate::engine::Limit;

const EXPERT_PLIES: u8 = 3;
/// The most by which Expert misjudges a move.
const EXPERT_BLUR: Score = 384;

/// Wins the game if it can, or else a small board, and has no other preference.
pub fn candidate(board: &Board, moves: &[Move]) -> Option<Move> {
    let boards = || moves.iter().map(|&play| (play, board.after(play)));
    let winning = boards().find(|(_, next)| next.is_lost());
    let gaining = || boards().find(|(_, next)| next.waiter.won != board.mover.won);
    let (play, _) = winning.or_else(gaining)?;
    Some(play)
}

/// Looks a few moves ahead, and never mistakes a forced result that it sees there.
pub fn expert(board: &Board, moves: &[Move], rng: &mut StdRng) -> Option<Move> {
    let unlimited = Limit::of(Duration::MAX);
    moves.iter().copied().max_by_key(|&play| {
        let mut tree = Tree::new(&TRAINED, *board, &[play], &unlimited);
        tree.deepen(|_, depth| depth >= EXPERT_PLIES);
        match tree.best().score {
            score if score::is_forced(score) => score,
            score => score + rng.random_range(0..EXPERT_BLUR),
        }
    })
}
