//! The order in which the search tries moves.

use super::{
    board::Board,
    points::{Point, Points},
};

/// Hands out moves one by one, and ranks none before it must: most nodes need only the first.
pub struct Moves {
    favourite: Option<Point>,
    /// Sets that are still to be ranked, the first of them next.
    waiting: [Points; 2],
    ranked: Vec<(i16, Point)>,
}

impl Moves {
    /// All of `allowed`: the `favourite`, then those near the marks by appeal, then the rest.
    pub fn new(board: &Board, allowed: Points, favourite: Option<Point>) -> Self {
        let favourite = favourite.filter(|&point| allowed.contains(point));
        let others = allowed - favourite.into_iter().collect();
        let near = board.free_near_marks();
        Self {
            favourite,
            waiting: [others & near, others - near],
            ranked: Vec::new(),
        }
    }

    pub fn next(&mut self, board: &Board) -> Option<Point> {
        if let Some(favourite) = self.favourite.take() {
            return Some(favourite);
        }
        for points in &mut self.waiting {
            if self.ranked.is_empty() {
                self.ranked.reserve(points.len() as usize);
                let points = std::mem::take(points).into_iter();
                self.ranked
                    .extend(points.map(|point| (board.appeal(point), point)));
            }
        }
        let best = (0..self.ranked.len()).max_by_key(|&at| self.ranked[at].0)?;
        Some(self.ranked.swap_remove(best).1)
    }
}
