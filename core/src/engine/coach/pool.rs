use std::time::Duration;

use crate::{
    engine::{Cancel, Limit},
    rules::Position,
};

/// The first look at a whole game takes about this long, however long the game.
const SKETCH_TIME: Duration = Duration::from_millis(400);

/// The time of a review, which works backwards. Most moves need only a glance, and what they save
/// goes to the hard ones.
pub struct TimePool<'a> {
    whole: Limit,
    per_ply: Duration,
    cancel: &'a Cancel,
}

impl<'a> TimePool<'a> {
    pub fn new(per_ply: Duration, plies: usize, cancel: &'a Cancel) -> Self {
        Self {
            whole: Limit::new(per_ply.saturating_mul(plies as u32), cancel),
            per_ply,
            cancel,
        }
    }

    /// The first look at one position, in a game of so many `plies`.
    pub fn peek(&self, plies: usize) -> Limit {
        self.at_most((SKETCH_TIME / (plies as u32 + 1)).min(self.per_ply / 10))
    }

    pub fn glance(&self) -> Limit {
        self.at_most(self.per_ply / 10)
    }

    pub fn second_look(&self) -> Limit {
        self.at_most(self.per_ply / 4)
    }

    /// A long search: a third of the spare time, between a fifth of one ply's share and three shares.
    pub fn study(&self, position: &Position) -> Limit {
        let (least, most) = (self.per_ply / 5, self.per_ply.saturating_mul(3));
        Limit::new((self.spare(position) / 3).clamp(least, most), self.cancel)
    }

    pub fn can_study_twice(&self, position: &Position) -> bool {
        !self.cancel.is_cancelled() && self.spare(position) >= self.per_ply
    }

    fn at_most(&self, time: Duration) -> Limit {
        Limit::new(self.whole.remaining().min(time), self.cancel)
    }

    /// The time that is left after setting aside half a share for each move before `position`.
    fn spare(&self, position: &Position) -> Duration {
        let reserve = (self.per_ply / 2).saturating_mul(position.moves().len() as u32);
        self.whole.remaining().saturating_sub(reserve)
    }
}
