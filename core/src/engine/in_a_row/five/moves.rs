//! The order in which the search tries moves.

use std::mem;

use super::{
    board::Board,
    depth::Depth,
    network::{Network, Node},
    points::{Point, Points},
};

/// How each side's moves have fared elsewhere in the tree, as a bonus to their appeal.
pub struct History([[i16; Point::COUNT]; 2]);

impl History {
    /// Bonuses are kept this many times finer than appeal.
    const SCALE: i16 = 16;
    /// What a bonus tends to if its move always proves best, and if it never does.
    const GOOD: i32 = 1024;
    const BAD: i32 = -512;

    pub const fn new() -> Self {
        Self([[0; Point::COUNT]; 2])
    }

    /// Notes whether the move at `point` proved best. A deeper search changes its bonus more.
    pub fn note(&mut self, board: &Board, point: Point, depth: Depth, was_best: bool) {
        let bonus = &mut self.0[board.turn()][point.index()];
        let target = if was_best { Self::GOOD } else { Self::BAD };
        let share_of_256 = (4 + depth / 4).min(64);
        *bonus += ((target - i32::from(*bonus)) * share_of_256 / 256) as i16;
    }

    fn bonus(&self, board: &Board, point: Point) -> i16 {
        self.0[board.turn()][point.index()] / Self::SCALE
    }
}

/// Hands out moves one by one, and ranks none before it must: most nodes need only the first.
pub struct Moves {
    favourite: Option<Point>,
    /// Sets that are still to be ranked, the first of them next.
    waiting: [Points; 2],
    /// Each number holds a move's point in its low byte and its rating above that, so the largest
    /// is the best move.
    ranked: Vec<i32>,
    best_rating: i32,
}

impl Moves {
    /// All of `allowed`: the `favourite`, then those near the marks, best first, then the rest.
    pub fn new(board: &Board, allowed: Points, favourite: Option<Point>) -> Self {
        let favourite = favourite.filter(|&point| allowed.contains(point));
        let others = allowed - favourite.into_iter().collect();
        let near = board.free_near_marks();
        Self {
            favourite,
            waiting: [others & near, others - near],
            ranked: Vec::new(),
            best_rating: i32::MIN,
        }
    }

    /// The next move, and how much less appeal it has than the best one.
    pub fn next(
        &mut self,
        network: &Network,
        node: &Node,
        history: &History,
    ) -> Option<(Point, i32)> {
        if let Some(favourite) = self.favourite.take() {
            return Some((favourite, 0));
        }
        if self.ranked.is_empty() {
            let points = mem::take(self.waiting.iter_mut().find(|points| !points.is_empty())?);
            let taste = network.taste(node);
            let board = &node.board;
            self.ranked.reserve(points.len() as usize);
            self.ranked.extend(points.into_iter().map(|point| {
                let bonus = i32::from(history.bonus(board, point));
                (network.appeal(&taste, node, point) + bonus) << 8 | point.index() as i32
            }));
        }
        let best = self.ranked.iter().copied().max()?;
        let at = self.ranked.iter().position(|&entry| entry == best)?;
        self.ranked.swap_remove(at);
        self.best_rating = self.best_rating.max(best >> 8);
        Some((
            Point::from_index(best as u8),
            self.best_rating - (best >> 8),
        ))
    }
}
