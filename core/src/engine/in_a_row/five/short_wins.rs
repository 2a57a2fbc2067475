//! Wins within a few moves. Nothing is pruned by its looks, so a "no" is a proof too.

use super::{board::Board, pattern::Threat, threats};

/// Whether the waiter can force a five with at most so many `moves`.
pub fn is_lost(board: &Board, moves: u16) -> bool {
    if moves == 0 || board.free().is_empty() || !board.mover().makes(Threat::Five).is_empty() {
        return false;
    }
    let to_block = board.waiter().makes(Threat::Five);
    let replies = match (to_block.is_empty(), moves) {
        (false, _) => to_block,
        (true, 1) => return false,
        (true, _) => threats::defences(board).unwrap_or(board.free()),
    };
    let loses = |reply| is_won(&board.after(reply), moves);
    replies.into_iter().all(loses)
}

fn is_won(board: &Board, moves: u16) -> bool {
    if !board.mover().makes(Threat::Five).is_empty() {
        return true;
    }
    let to_block = board.waiter().makes(Threat::Five);
    let tries = match (to_block.is_empty(), moves) {
        (_, 1) => return false,
        (false, _) => to_block,
        (true, 2) => board.mover().makes(Threat::OpenFour),
        (true, _) => board.free(),
    };
    let wins = |point| is_lost(&board.after(point), moves - 1);
    tries.into_iter().any(wins)
}
