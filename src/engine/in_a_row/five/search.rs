//! Alpha-beta below the root.
//!
//! It prunes hard, yet its proofs are sound: a win needs only one move, and no move is ever left
//! out while all those tried so far lose.

use super::{
    board::{Board, scatter},
    memory::Memory,
    moves::Moves,
    pattern::Threat,
    points::Point,
    score::{self, Score},
    threats,
};
use crate::engine::in_a_row::clock::{Clock, Stopped};

/// In fractions of a ply, since a forced or an unlikely move counts for less or for more.
pub type Depth = i32;
pub const PLY: Depth = 16;

/// The cost of answering an open three. Blocking a four is free.
const DEFENCE_COST: Depth = 8;
/// What each doubling of a move's rank takes off its depth.
const RANK_COST: Depth = 10;
/// The moves tried at the horizon, and how many more with each ply of depth.
const BREADTH: i32 = 4;
const BREADTH_PER_PLY: i32 = 2;
/// How far a score may be expected to fall with each ply of depth.
const MARGIN_PER_PLY: Score = 120;

/// How well a search sees at its horizon.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The longest chain of fours that it follows.
    pub fours: u8,
    /// The largest error that is added to an evaluation, and what picks the errors.
    pub blur: u16,
    pub seed: u32,
}

impl Sight {
    pub const CLEAR: Self = Self {
        fours: 16,
        blur: 0,
        seed: 0,
    };
}

pub struct Search {
    pub clock: Clock,
    pub memory: Memory,
    pub sight: Sight,
}

impl Search {
    /// The score of the move at `point`, which is the mover's choice number `rank`, from 0.
    /// A later choice must first show, in a shallow and narrow search, that it can beat `alpha`.
    pub fn try_move(
        &mut self,
        board: &Board,
        point: Point,
        rank: usize,
        depth: Depth,
        (alpha, beta): (Score, Score),
    ) -> Result<Score, Stopped> {
        let mut next = board.clone();
        next.play(point);
        if rank > 0 {
            let reduced = depth - reduction(rank, depth);
            let mut score = -self.score(&next, reduced, -alpha - 1, -alpha)?;
            if score > alpha && reduced < depth && depth > 0 {
                score = -self.score(&next, depth, -alpha - 1, -alpha)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.score(&next, depth, -beta, -alpha)?)
    }

    fn score(
        &mut self,
        board: &Board,
        depth: Depth,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.clock.tick()?;
        if let Some(score) = threats::settled(board) {
            return Ok(score);
        }
        if let Some(block) = board.waiter().makes(Threat::Five).first() {
            return self.try_move(board, block, 0, depth, (alpha, beta));
        }
        if board.free().is_empty() {
            return Ok(0);
        }
        // Anything quicker would have been settled.
        let quickest_win = score::win(board.marks(), 5);
        if quickest_win <= alpha {
            return Ok(quickest_win);
        }
        if depth <= 0 {
            return self.at_horizon(board, beta);
        }

        let entry = self.memory.recall(board.hash());
        if let Some(score) = entry.and_then(|entry| entry.answer(depth, alpha, beta)) {
            return Ok(score);
        }
        let favourite = entry.and_then(|entry| entry.best);
        let (score, best) = self.best_move(board, favourite, depth, (alpha, beta))?;
        self.memory.note(
            board.hash(),
            depth,
            (alpha, beta),
            score,
            best.or(favourite),
        );
        Ok(score)
    }

    /// The score, and the move that raised `alpha` to it.
    fn best_move(
        &mut self,
        board: &Board,
        favourite: Option<Point>,
        depth: Depth,
        (mut alpha, beta): (Score, Score),
    ) -> Result<(Score, Option<Point>), Stopped> {
        let is_narrow = alpha + 1 == beta;
        let is_quiet = board.waiter().makes(Threat::OpenFour).is_empty();
        if is_narrow && is_quiet && !score::is_loss(beta) {
            let cautious = board.evaluate() - MARGIN_PER_PLY * depth / PLY;
            if cautious >= beta {
                return Ok((cautious, None));
            }
        }
        if favourite.is_none()
            && let Some(win) = self.win_by_fours(board)?
            && win >= beta
        {
            return Ok((win, None));
        }

        let (allowed, cost) = match threats::defences(board) {
            Some(defences) => (defences, DEFENCE_COST),
            None => (board.free(), PLY),
        };
        let breadth = (BREADTH + BREADTH_PER_PLY * depth / PLY) as usize;
        // Any move that is not allowed loses to an open four, and none can lose sooner.
        let (mut best_score, mut best) = (-score::win(board.marks(), 4), None);
        let mut moves = Moves::new(board, allowed, favourite);
        for rank in 0.. {
            if best_score >= beta || rank >= breadth && !score::is_loss(best_score) {
                break;
            }
            let Some(point) = moves.next(board) else {
                break;
            };
            let score = self.try_move(board, point, rank, depth - cost, (alpha, beta))?;
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(point));
            }
        }
        Ok((best_score, best))
    }

    fn at_horizon(&mut self, board: &Board, beta: Score) -> Result<Score, Stopped> {
        let guess = score::guess(board.evaluate() + self.error(board));
        if guess >= beta {
            return Ok(guess);
        }
        Ok(self.win_by_fours(board)?.unwrap_or(guess))
    }

    fn win_by_fours(&mut self, board: &Board) -> Result<Option<Score>, Stopped> {
        threats::win_by_fours(board, board.free(), self.sight.fours, &mut self.clock)
    }

    fn error(&self, board: &Board) -> Score {
        let chance = scatter(board.hash() as usize ^ self.sight.seed as usize) as i16;
        Score::from(chance) * Score::from(self.sight.blur) / Score::from(i16::MAX)
    }
}

fn reduction(rank: usize, depth: Depth) -> Depth {
    let doublings = (rank + 1).ilog2() as Depth;
    RANK_COST * doublings + doublings * depth / PLY
}
