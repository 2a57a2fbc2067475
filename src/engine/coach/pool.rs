use std::time::Duration;

use crate::{
    engine::{Cancel, Limit},
    rules::Position,
};

/// The time of a review, which works backwards. Most moves need only a glance, and what they save
/// goes to the doubtful ones.
pub struct Pool<'a> {
    whole: Limit,
    per_ply: Duration,
    cancel: &'a Cancel,
}

impl<'a> Pool<'a> {
    pub fn new(per_ply: Duration, plies: usize, cancel: &'a Cancel) -> Self {
        Self {
            whole: Limit::new(per_ply.saturating_mul(plies as u32), cancel),
            per_ply,
            cancel,
        }
    }

    pub fn glance(&self) -> Limit {
        Limit::new(self.whole.remaining().min(self.per_ply / 10), self.cancel)
    }

    /// A long search: the time of three plies if that can be spared, and of a fifth at least.
    pub fn study(&self, position: &Position) -> Limit {
        let (least, most) = (self.per_ply / 5, self.per_ply.saturating_mul(3));
        Limit::new((self.spare(position) / 3).clamp(least, most), self.cancel)
    }

    pub fn can_study_twice(&self, position: &Position) -> bool {
        !self.cancel.is_cancelled() && self.spare(position) >= self.per_ply
    }

    /// What is left when each move before `position` is sure of half its time.
    fn spare(&self, position: &Position) -> Duration {
        let reserve = (self.per_ply / 2).saturating_mul(position.moves().len() as u32);
        self.whole.remaining().saturating_sub(reserve)
    }
}
