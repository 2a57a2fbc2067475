//! The choice among the moves at the root, searched ever deeper.

use std::cmp::Reverse;

use super::{
    board::Board,
    chains,
    depth::{Depth, PLY},
    network::{Node, SCORE_SCALE},
    pattern::Threat,
    points::Point,
    score::{self, INFINITE, Score},
    search::{Ranking, Search},
    threats,
};
use crate::engine::{
    Analysis, Outlook,
    budget::{Budget, Stopped},
};

/// Once the result is proven, the search for a quicker win or a slower loss gets as many nodes as
/// the proof took, plus this many.
const NODES_TO_REFINE: u64 = 100_000;

const MOST_PLIES: Depth = 100;

/// When a search may end before its budget does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Stop once the result is proven.
    Value,
    /// Stop once the result is proven, or all moves but one are proven to lose.
    Move,
}

#[derive(Clone, Copy)]
struct Choice {
    point: Point,
    /// The score of the slowest win or loss that the move can lead to, or 0 while neither is
    /// proven.
    proven: Score,
    appeal: i32,
}

pub struct Root<'a> {
    search: Search<'a>,
    node: Node,
    /// There is at least one choice, and the best so far comes first.
    choices: Vec<Choice>,
    /// The latest score of the best choice.
    pub score: Score,
}

impl<'a> Root<'a> {
    /// Moves that look equally good keep their order in `among`.
    pub fn new(search: Search<'a>, board: &Board, among: impl IntoIterator<Item = Point>) -> Self {
        let network = search.network;
        let node = network.node(board);
        let taste = network.taste(&node);
        let defences = threats::defences(board);
        let choice = |point| Choice {
            point,
            proven: threats::at_a_glance(board, defences, point),
            appeal: network.appeal(&taste, &node, point),
        };
        let mut choices: Vec<_> = among.into_iter().map(choice).collect();
        // Against two threats of five every move loses alike, but a block does not look like giving
        // up.
        let blocks = node.board.waiter().makes(Threat::Five);
        choices.sort_by_key(|choice| {
            Reverse((choice.proven, blocks.contains(choice.point), choice.appeal))
        });
        Self {
            score: match choices[0].proven {
                0 => score::guess(network.estimate(&node)),
                proven => proven,
            },
            search,
            node,
            choices,
        }
    }

    /// Forgets all but the moves that look best. A loss that is found after this is no proof.
    pub fn narrow(&mut self, moves: usize) {
        self.choices.truncate(moves);
    }

    /// The moves, with the best so far first.
    pub fn choices(&self) -> impl Iterator<Item = Point> {
        self.choices.iter().map(|choice| choice.point)
    }

    /// Looks for a win by fours alone, however long, which the search might not reach.
    pub fn follow_fours(&mut self, budget: Budget) {
        let among = self.choices().collect();
        if let Some((point, score)) = chains::win(&self.node.board, among, budget)
            && let Some(at) = self.choices.iter().position(|choice| choice.point == point)
        {
            self.choices[at].proven = score;
            self.choices[..=at].rotate_right(1);
        }
    }

    /// If the mover has to block a four, checks whether the waiter then wins by more fours.
    pub fn follow_waiters_fours(&mut self, budget: Budget) {
        let board = &self.node.board;
        let block = &mut self.choices[0];
        if block.proven == 0 && board.waiter().makes(Threat::Five).contains(block.point) {
            let next = board.after(block.point);
            block.proven = chains::win(&next, next.free(), budget).map_or(0, |(_, score)| -score);
        }
    }

    pub fn search(&mut self, goal: Goal) -> Analysis {
        for depth in 0..MOST_PLIES {
            if self.is_obvious(goal) || self.deepen(depth * PLY).is_err() {
                break;
            }
            if self.best().proven != 0 {
                let budget = &mut self.search.budget;
                budget.allow(budget.nodes() + NODES_TO_REFINE);
            }
        }
        let best = self.best();
        let guess = Outlook::of_odds(self.score as f32 / SCORE_SCALE);
        Analysis {
            best: best.point.into(),
            outlook: score::value(best.proven, self.node.board.marks())
                .map_or(guess, Outlook::Proven),
        }
    }

    fn best(&self) -> Choice {
        let better = |best: Choice, next: &Choice| {
            if next.proven > best.proven {
                *next
            } else {
                best
            }
        };
        self.choices.iter().fold(self.choices[0], better)
    }

    fn is_obvious(&self, goal: Goal) -> bool {
        // Even the shallowest search sees every result that is quicker than this.
        let is_exact = self.best().proven.abs() >= score::win(self.node.board.marks(), 5);
        let playable = self
            .choices
            .iter()
            .filter(|choice| !score::is_loss(choice.proven));
        is_exact || goal == Goal::Move && playable.count() == 1
    }

    fn deepen(&mut self, depth: Depth) -> Result<(), Stopped> {
        let mut alpha = -INFINITE;
        let mut ranking = Ranking::default();
        let mut best_appeal = i32::MIN;
        for at in 0..self.choices.len() {
            let Choice {
                point,
                proven,
                appeal,
            } = self.choices[at];
            if score::is_loss(proven) && proven <= alpha {
                continue;
            }
            best_appeal = best_appeal.max(appeal);
            // A good move that the root overlooks is never played, so here a lack of appeal counts
            // only half.
            ranking.shortfall = (best_appeal - appeal) / 2;
            let window = (alpha, INFINITE);
            let mut score = self
                .search
                .try_move(&self.node, point, ranking, depth, window)?;
            ranking.rank += 1;
            if score::is_win(proven) {
                score = score.max(proven);
            } else if score::is_loss(proven) {
                score = score.min(proven);
            }
            // A score that does not beat `alpha` is only a ceiling, which proves no win.
            if score::is_loss(score) || score::is_win(score) && score > alpha {
                self.choices[at].proven = score;
            }
            if score > alpha {
                (alpha, self.score) = (score, score);
                self.choices[..=at].rotate_right(1);
            }
        }
        Ok(())
    }
}
