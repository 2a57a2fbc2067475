//! The choice among the moves at the root, searched ever deeper.

use std::cmp::Reverse;

use super::{
    board::Board,
    depth::{Depth, PLY},
    pattern::Threat,
    points::Point,
    score::{self, INFINITE, Score},
    search::{Search, Standing},
};
use crate::engine::{Analysis, budget::Stopped};

/// Once the result is proven, the search for a quicker win or a slower loss gets as many nodes as
/// the proof took, and these.
const NODES_TO_REFINE: u64 = 100_000;

/// When a search may end before its budget does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Once the result is proven.
    Value,
    /// Also once all moves but one are proven to lose.
    Move,
}

#[derive(Clone, Copy)]
struct Choice {
    point: Point,
    /// A win that is at least this quick, or a loss that is; 0 while neither is proven.
    proven: Score,
}

pub struct Root<'a> {
    board: &'a Board,
    /// At least one, with the best so far first.
    choices: Vec<Choice>,
}

impl<'a> Root<'a> {
    /// Moves that look equally good keep their order in `among`.
    pub fn new(board: &'a Board, among: impl IntoIterator<Item = Point>) -> Self {
        let choice = |point| Choice {
            point,
            proven: at_a_glance(board, point),
        };
        let mut choices: Vec<_> = among.into_iter().map(choice).collect();
        choices.sort_by_key(|choice| Reverse((choice.proven, board.appeal(choice.point))));
        Self { board, choices }
    }

    pub fn search(mut self, mut search: Search, plies: Depth, goal: Goal) -> Analysis {
        for depth in 0..plies {
            if self.is_obvious(goal) || self.deepen(&mut search, depth * PLY).is_err() {
                break;
            }
            if self.best().proven != 0 {
                search.budget.allow(search.budget.nodes() + NODES_TO_REFINE);
            }
        }
        let best = self.best();
        Analysis {
            best: best.point.into(),
            value: score::value(best.proven, self.board.marks()),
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
        let is_exact = self.best().proven.abs() >= score::win(self.board.marks(), 5);
        let playable = self.choices.iter().filter(|it| !score::is_loss(it.proven));
        is_exact || goal == Goal::Move && playable.count() == 1
    }

    fn deepen(&mut self, search: &mut Search, depth: Depth) -> Result<(), Stopped> {
        let (mut alpha, mut standing) = (-INFINITE, Standing::default());
        for at in 0..self.choices.len() {
            let Choice { point, proven } = self.choices[at];
            if score::is_loss(proven) && proven <= alpha {
                continue;
            }
            let mut score =
                search.try_move(self.board, point, standing, depth, (alpha, INFINITE))?;
            standing.rank += 1;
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
                alpha = score;
                self.choices[..=at].rotate_right(1);
            }
        }
        Ok(())
    }
}

/// The score of a move that makes five or fails to stop one, else 0.
fn at_a_glance(board: &Board, point: Point) -> Score {
    let mut unblocked = board.waiter().makes(Threat::Five).into_iter();
    if board.mover().makes(Threat::Five).contains(point) {
        score::win(board.marks(), 1)
    } else if unblocked.any(|five| five != point) {
        -score::win(board.marks(), 2)
    } else {
        0
    }
}
