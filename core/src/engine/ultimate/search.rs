//! Alpha-beta with iterative deepening. It spends its depth on the moves that the network likes,
//! but never infers a forced result from an estimate, so each one that it reports is proven.

use super::{
    board::Move,
    network::Node,
    score::{self, INFINITE, MAX_ESTIMATE, Rated, Score, Window},
    table::Entry,
    tree::Tree,
};
use crate::engine::budget::Stopped;

/// Up to this depth, a position is dismissed if its estimate is too good by a margin for each ply.
const MAX_DISMISSAL_DEPTH: u8 = 4;
const DISMISSAL_MARGIN: Score = 40;

/// A later move loses a ply of depth for each `DOUBT_PER_PLY` of doubt about it.
const DOUBT_PER_PLY: Score = 34;
const BASE_DOUBT: Score = 40;
const DOUBT_PER_RANK: Score = 14;
const ROOT_REDUCTION: u8 = 1;

impl Tree<'_> {
    /// Searches ever deeper, until the limit, a forced result, or a depth that `is_enough`.
    pub fn deepen(&mut self, is_enough: impl Fn(&Self, u8) -> bool) {
        let horizon = self.root.board.free_cells();
        for depth in 1..horizon {
            let is_done = score::is_forced(self.best().score) || is_enough(self, depth);
            if is_done || self.search_root(depth + 1).is_err() {
                break;
            }
        }
    }

    fn search_root(&mut self, depth: u8) -> Result<(), Stopped> {
        let root = self.root.clone();
        let mut window = Window::ALL;
        for index in 0..self.choices.len() {
            let rated = self.rate(&root, self.choices[index].play)?;
            let score = match index {
                0 => self.try_move(&root, rated.play, depth, window)?,
                _ => self.try_later_move(&root, rated, depth, ROOT_REDUCTION, window)?,
            };
            if score > window.alpha {
                window.alpha = score;
                // The position is not lost until every move has been found to lose.
                self.prefer(index, score.max(-MAX_ESTIMATE));
            }
        }
        self.prefer(0, window.alpha);
        Ok(())
    }

    fn search(&mut self, node: &Node, depth: u8, window: Window) -> Result<Score, Stopped> {
        if let Some(score) = score::evident(&node.board) {
            return Ok(score);
        }
        let estimate = self.network.estimate(node);
        if is_too_good(estimate, depth, window) {
            return Ok(estimate);
        }
        if depth == 1 {
            return self.best_at_a_glance(node, window);
        }

        let key = node.board.key();
        let entry = self.table.get(key);
        if let Some(score) = entry.and_then(|entry| entry.answer(depth, window)) {
            return Ok(score);
        }
        let remembered = entry.map(|entry| entry.best);
        let mut best = self.best_move(node, remembered, estimate, depth, window)?;
        if best.score <= window.alpha {
            // Every move fell short, so their scores are only bounds and do not tell them apart.
            best.play = remembered.unwrap_or(best.play);
        }
        self.table.insert(key, Entry::new(best, depth, window));
        Ok(best.score)
    }

    fn best_at_a_glance(&mut self, node: &Node, window: Window) -> Result<Score, Stopped> {
        let mut best = -INFINITE;
        for play in node.board.moves() {
            best = best.max(self.rate(node, play)?.score);
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Tries the `remembered` move before it goes to the cost of ranking the others.
    fn best_move(
        &mut self,
        node: &Node,
        remembered: Option<Move>,
        estimate: Score,
        depth: u8,
        window: Window,
    ) -> Result<Rated, Stopped> {
        let mut best = Rated::NONE;
        if let Some(play) = remembered {
            let score = self.try_move(node, play, depth, window)?;
            best = Rated { play, score };
            if score >= window.beta {
                return Ok(best);
            }
        }
        let mut buffer = [Rated::NONE; _];
        let ranked = self.rank(node, remembered, &mut buffer)?;
        for (rank, &rated) in (0..).zip(ranked) {
            let score = if rank == 0 && remembered.is_none() {
                self.try_move(node, rated.play, depth, window)?
            } else {
                let shortfall = ranked[0].score.max(estimate).saturating_sub(rated.score);
                let reduction = reduction(rank, shortfall);
                self.try_later_move(node, rated, depth, reduction, window.above(best.score))?
            };
            if score > best.score {
                best = Rated { score, ..rated };
            }
            if score >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    fn try_move(
        &mut self,
        node: &Node,
        play: Move,
        depth: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        let next = self.step(node, play)?;
        Ok(-self.search(&next, depth - 1, -window)?)
    }

    /// Expects the move to fall short of the window, and looks more closely while it does not.
    fn try_later_move(
        &mut self,
        node: &Node,
        rated: Rated,
        depth: u8,
        reduction: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        let Rated { play, mut score } = rated;
        if score::is_forced(score) {
            return Ok(score);
        }
        let scout = Window::testing(window.alpha + 1);
        if let reduced @ 2.. = depth.saturating_sub(reduction) {
            score = self.try_move(node, play, reduced, scout)?;
        }
        if score > window.alpha && reduction > 0 {
            score = self.try_move(node, play, depth, scout)?;
        }
        if window.alpha < score && score < window.beta {
            score = self.try_move(node, play, depth, window)?;
        }
        Ok(score)
    }
}

/// Whether a position is so far above the window that the opponent would not allow it.
fn is_too_good(estimate: Score, depth: u8, window: Window) -> bool {
    depth <= MAX_DISMISSAL_DEPTH
        && window == Window::testing(window.beta)
        && !score::is_forced(window.beta)
        && estimate - DISMISSAL_MARGIN * Score::from(depth) >= window.beta
}

/// The plies to take off the search of a move, from how it compares with the others at a glance.
fn reduction(rank: Score, shortfall: Score) -> u8 {
    let doubt = shortfall.saturating_add(BASE_DOUBT + DOUBT_PER_RANK * rank);
    u8::try_from(doubt / DOUBT_PER_PLY).unwrap_or(u8::MAX)
}
