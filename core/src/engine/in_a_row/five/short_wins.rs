//! Wins within a few moves. Nothing is pruned by its looks, so a "no" is a proof too.

use std::collections::HashMap;

use super::{
    board::Board,
    pattern::Threat,
    points::{Point, Points},
    threats,
};

#[derive(Default)]
pub struct Prover {
    /// Whether the mover wins, by the board's hash and the moves allowed.
    known: HashMap<(u64, u16), bool>,
    /// The move that last won with so many moves left. Most defences do nothing to stop it.
    favourites: HashMap<u16, Point>,
}

impl Prover {
    /// Whether the waiter can force a five with at most so many `moves`.
    pub fn loses(&mut self, board: &Board, moves: u16) -> bool {
        if moves == 0 || board.free().is_empty() || !board.mover().makes(Threat::Five).is_empty() {
            return false;
        }
        let to_block = board.waiter().makes(Threat::Five);
        if !to_block.is_empty() {
            return self.all_lose(board, to_block, moves);
        }
        if !board.mover().makes(Threat::OpenFour).is_empty() {
            return false;
        }
        if let Some(defences) = threats::defences(board).filter(|_| moves > 1) {
            let fours = board.mover().fours();
            return self.all_lose(board, (defences - fours).into_iter().chain(fours), moves);
        }
        // The quickest ways to a "no" come first. A threat of the mover's own leaves the waiter few
        // moves to try. And a mark never harms its owner, so if passing is safe then any move is.
        if moves < 3
            || moves > 3 && !self.all_lose(board, open_three(board), moves)
            || !self.wins(&board.passed(), moves)
        {
            return false;
        }
        let in_the_way = board.waiter().extending(2);
        let replies = [in_the_way, board.free() - in_the_way];
        self.all_lose(board, replies.into_iter().flatten(), moves)
    }

    fn all_lose(
        &mut self,
        board: &Board,
        replies: impl IntoIterator<Item = Point>,
        moves: u16,
    ) -> bool {
        replies
            .into_iter()
            .all(|reply| self.wins(&board.after(reply), moves))
    }

    /// Whether the mover can force a five with at most so many `moves`.
    pub fn wins(&mut self, board: &Board, moves: u16) -> bool {
        if !board.mover().makes(Threat::Five).is_empty() {
            return moves > 0;
        }
        if moves < 2 {
            return false;
        }
        if let Some(block) = board.waiter().makes(Threat::Five).first() {
            return self.loses(&board.after(block), moves - 1);
        }
        let has_open_four = !board.mover().makes(Threat::OpenFour).is_empty();
        if has_open_four || moves == 2 {
            return has_open_four;
        }
        let key = (board.hash(), moves);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let wins = self.wins(board, moves - 1) || self.has_winning_move(board, moves);
        self.known.insert(key, wins);
        wins
    }

    /// The mover must have no win in fewer `moves`.
    fn has_winning_move(&mut self, board: &Board, moves: u16) -> bool {
        let threes = board.mover().extending(2);
        let tries = match threats::defences(board) {
            Some(defences) => defences,
            None if moves == 3 => threes,
            None => moves_that_matter(board, moves),
        };
        let favourite: Points = self.favourites.get(&moves).copied().into_iter().collect();
        let others = tries - favourite;
        let mut in_order = [tries & favourite, others & threes, others - threes]
            .into_iter()
            .flatten();
        let winning = in_order.find(|&point| self.loses(&board.after(point), moves - 1));
        self.favourites.extend(winning.map(|point| (moves, point)));
        winning.is_some()
    }
}

/// A move that threatens an open four, or better two.
fn open_three(board: &Board) -> Option<Point> {
    let mover = board.mover();
    let threatens = |&point: &Point| {
        !board
            .after(point)
            .waiter()
            .makes(Threat::OpenFour)
            .is_empty()
    };
    let single = || {
        (mover.extending(2) - mover.fours())
            .into_iter()
            .find(threatens)
    };
    mover.makes(Threat::DoubleThree).first().or_else(single)
}

/// The points where a mark can bear on a win in exactly so many `moves`. It must lie in a five that
/// the mover's later moves can fill, or in one where the waiter could make a four in time to interfere.
fn moves_that_matter(board: &Board, moves: u16) -> Points {
    let own = board.mover().extending(5_u16.saturating_sub(moves));
    own | board.waiter().extending(7_u16.saturating_sub(moves))
}
