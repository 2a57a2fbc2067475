//! Alpha-beta below the root.
//!
//! It prunes hard, yet its proofs are sound: a win needs only one move, and no move is ever left
//! out while all those tried so far lose.

use super::{
    board::Board,
    depth::{Depth, PLY},
    memory::Memory,
    moves::{History, Moves},
    network::{Network, Node},
    pattern::Threat,
    points::Point,
    score::{self, Score},
    threats,
};
use crate::engine::budget::{Budget, Stopped};

/// The depth that the answer to an open three uses up. The block of a four uses none.
const DEFENCE_COST: Depth = 9;
/// The depth that a move loses for each doubling of its rank, and for each 32 points by which its
/// appeal falls short of the best.
const RANK_COST: Depth = 11;
const APPEAL_COST: Depth = 13;
/// The moves of the main line lose this much less depth.
const MAIN_LINE_CREDIT: Depth = 18;
/// The moves tried at the horizon, and how many more with each ply of depth.
const BREADTH: i32 = 3;
const BREADTH_PER_PLY: i32 = 2;
/// A node is cut off if its estimate beats `beta` by this margin, which grows with each ply of
/// depth.
const MARGIN: Score = 90;
const MARGIN_PER_PLY: Score = 30;
/// The longest chain of fours that is followed at the horizon.
const FOURS: u8 = 16;

/// Where a move stands among those of its node.
#[derive(Clone, Copy, Default)]
pub struct Ranking {
    /// The number of moves tried before it.
    pub rank: i32,
    /// How much less appeal it has than the best of them.
    pub shortfall: i32,
}

impl Ranking {
    fn reduction(self, depth: Depth, is_main_line: bool) -> Depth {
        let doublings = (self.rank + 1).ilog2() as Depth;
        let for_rank = doublings * (RANK_COST + depth / 20);
        let for_appeal = APPEAL_COST * self.shortfall / 32;
        (for_rank + for_appeal - MAIN_LINE_CREDIT * Depth::from(is_main_line)).max(0)
    }
}

pub struct Search<'a> {
    pub network: &'a Network,
    pub budget: Budget,
    memory: Memory,
    history: History,
}

impl<'a> Search<'a> {
    pub const fn new(network: &'a Network, budget: Budget, memory: Memory) -> Self {
        Self {
            network,
            budget,
            memory,
            history: History::new(),
        }
    }

    /// The score of the move at `point`, with `depth` left after it. Any move but the first must
    /// show in a shallower search that it can beat `alpha` before it is searched in full.
    pub fn try_move(
        &mut self,
        node: &Node,
        point: Point,
        ranking: Ranking,
        depth: Depth,
        (alpha, beta): (Score, Score),
    ) -> Result<Score, Stopped> {
        self.budget.tick()?;
        let mut next = *node;
        next.board.play(point);
        if let Some(score) = threats::settled(&next.board) {
            return Ok(-score);
        }
        self.network.catch_up(&mut next, point);
        if ranking.rank > 0 {
            let reduced = depth - ranking.reduction(depth, alpha + 1 < beta);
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

    /// The score of a node that is not settled.
    fn score(
        &mut self,
        node: &Node,
        depth: Depth,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let board = &node.board;
        if let Some(block) = board.waiter().makes(Threat::Five).first() {
            return self.try_move(node, block, Ranking::default(), depth, (alpha, beta));
        }
        if board.free().is_empty() {
            return Ok(0);
        }
        // Anything quicker would have been settled.
        let quickest_win = score::win(board.marks(), 5);
        if quickest_win <= alpha {
            return Ok(quickest_win);
        }

        let guess = score::guess(self.network.estimate(node));
        if depth <= 0 {
            let win = if guess < beta {
                self.win_by_fours(board)?
            } else {
                None
            };
            return Ok(win.unwrap_or(guess));
        }
        let cautious = guess - MARGIN - MARGIN_PER_PLY * depth / PLY;
        let is_quiet = board.waiter().makes(Threat::OpenFour).is_empty();
        if cautious >= beta && alpha + 1 == beta && is_quiet && !score::is_loss(beta) {
            return Ok(score::guess(cautious));
        }

        let entry = self.memory.recall(board.hash());
        if let Some(score) = entry.and_then(|entry| entry.answer(depth, alpha, beta)) {
            return Ok(score);
        }
        if entry.is_none()
            && let Some(win) = self.win_by_fours(board)?
            && win >= beta
        {
            return Ok(win);
        }
        let favourite = entry.and_then(|entry| entry.best);
        let (score, best) = self.best_move(node, favourite, depth, (alpha, beta))?;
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
        node: &Node,
        favourite: Option<Point>,
        depth: Depth,
        (mut alpha, beta): (Score, Score),
    ) -> Result<(Score, Option<Point>), Stopped> {
        let board = &node.board;
        let defences = threats::defences(board);
        let cost = defences.map_or(PLY, |_| DEFENCE_COST);
        let mut moves = Moves::new(board, defences.unwrap_or(board.free()), favourite);
        let breadth = BREADTH + BREADTH_PER_PLY * depth / PLY;
        // A move that is no defence loses to an open four, and none can lose sooner.
        let mut best_score = -score::win(board.marks(), 4);
        let mut best = None;
        for rank in 0.. {
            if best_score >= beta || rank >= breadth && !score::is_loss(best_score) {
                break;
            }
            let Some((point, shortfall)) = moves.next(self.network, node, &self.history) else {
                break;
            };
            let ranking = Ranking { rank, shortfall };
            let score = self.try_move(node, point, ranking, depth - cost, (alpha, beta))?;
            if defences.is_none() {
                self.history.note(board, point, depth, score > alpha);
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(point));
            }
        }
        Ok((best_score, best))
    }

    fn win_by_fours(&mut self, board: &Board) -> Result<Option<Score>, Stopped> {
        threats::win_by_fours(board, board.free(), FOURS, &mut self.budget)
    }
}
