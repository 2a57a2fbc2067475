use std::time::Duration;

use super::advice::{Advice, explain};
use crate::{
    engine::{self, Analysis, Cancel, Limit, Value},
    rules::{Cell, Position},
};

/// A move that made its player's best possible result worse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's index in the game's moves, so `rewound(ply)` is the position just before it.
    pub ply: usize,
    pub kind: MistakeKind,
    /// Its reason is never `Lost`.
    pub better: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MistakeKind {
    /// The player had a forced win. After this move a 3×3 game is a draw with best play; in a
    /// larger game a longer search proves neither a win nor a loss.
    MissedWin,
    /// After this move the opponent has a forced win. The better move draws a 3×3 game; in a
    /// larger game it avoids a loss as far as the search sees.
    AllowedLoss,
    /// The player had a forced win, and after this move the opponent has one.
    TurnedWinIntoLoss,
}

impl MistakeKind {
    /// What is wrong with a move worth `played`, when another is worth `best`.
    fn between(best: Option<Value>, played: Option<Value>) -> Option<Self> {
        match (best, played) {
            (Some(Value::Loss(_)), _) | (_, Some(Value::Win(_))) => None,
            (Some(Value::Win(_)), Some(Value::Loss(_))) => Some(Self::TurnedWinIntoLoss),
            (Some(Value::Win(_)), _) => Some(Self::MissedWin),
            (_, Some(Value::Loss(_))) => Some(Self::AllowedLoss),
            _ => None,
        }
    }
}

/// Whether `cell` is a legal move that a review would not call a mistake.
pub fn is_as_good(position: &Position, cell: Cell, limit: &Limit) -> bool {
    position.check(cell).is_ok() && {
        let played = value_of_move(position, cell, &limit.portion(0.6));
        let other = best_other(position, cell, limit);
        other.is_none_or(|other| MistakeKind::between(other.value, played).is_none())
    }
}

/// The mistakes of both players, in the order of play, or none if cancelled.
///
/// It takes at most `time_per_ply` for each move of the game, and usually far less. `progress`
/// hears how many moves are done, and how many there are.
pub fn review(
    game: &Position,
    time_per_ply: Duration,
    cancel: &Cancel,
    mut progress: impl FnMut(usize, usize),
) -> Vec<Mistake> {
    let total = game.moves().len();
    let pool = Pool::new(time_per_ply, total, cancel);
    let mut mistakes: Vec<Mistake> = Vec::new();
    // Going backwards, what is proven of each position gives the value of the move before it.
    let mut next = engine::value(game, &pool.glance());
    for (ply, &cell) in game.moves().iter().enumerate().rev() {
        let position = game.rewound(ply);
        let known = next.map(Value::for_last_mover);
        let (played, other) = examine(&position, cell, known, &pool);
        if cancel.is_cancelled() {
            return Vec::new();
        }
        if matches!(played, Some(Value::Win(_))) {
            // The reply was made in a lost position, even if its own search could not tell.
            mistakes.pop_if(|reply| reply.ply == ply + 1);
        }
        mistakes.extend(other.and_then(|other| {
            let kind = MistakeKind::between(other.value, played)?;
            let better = explain(&position, other)?;
            Some(Mistake { ply, kind, better })
        }));
        next = other.map_or(played, |other| better_of(played, other.value));
        progress(total - ply, total);
    }
    mistakes.reverse();
    mistakes
}

/// The value of the move at `cell`, which may be `known` already, and the best other move where
/// that matters. Whatever would speak for the player gets a long search before it is given up.
fn examine(
    position: &Position,
    cell: Cell,
    known: Option<Value>,
    pool: &Pool,
) -> (Option<Value>, Option<Analysis>) {
    let study = || pool.study(position.moves().len());
    match known {
        Some(Value::Win(_)) => (known, None),
        Some(_) => (known, best_other(position, cell, &study())),
        None => {
            let other = best_other(position, cell, &pool.glance());
            let played = match other.and_then(|other| other.value) {
                Some(Value::Win(_)) => value_of_move(position, cell, &study()),
                _ => None,
            };
            (played, other)
        }
    }
}

fn value_of_move(position: &Position, cell: Cell, limit: &Limit) -> Option<Value> {
    engine::value(&position.after(cell).ok()?, limit).map(Value::for_last_mover)
}

fn best_other(position: &Position, cell: Cell, limit: &Limit) -> Option<Analysis> {
    let mut others = position.legal();
    others.retain(|&other| other != cell);
    engine::analyse(position, &others, limit)
}

/// The value of a choice between two moves, where `None` is unproven.
fn better_of(one: Option<Value>, other: Option<Value>) -> Option<Value> {
    match one.max(other) {
        win @ Some(Value::Win(_)) => win,
        best => one.and(other).and(best),
    }
}

/// A review's time. Most moves need only a glance, which leaves more for the doubtful ones.
struct Pool<'a> {
    whole: Limit,
    per_ply: Duration,
    cancel: &'a Cancel,
}

impl<'a> Pool<'a> {
    fn new(per_ply: Duration, plies: usize, cancel: &'a Cancel) -> Self {
        let whole = Limit::new(per_ply.saturating_mul(plies as u32), cancel);
        Self {
            whole,
            per_ply,
            cancel,
        }
    }

    fn glance(&self) -> Limit {
        Limit::new(self.whole.remaining().min(self.per_ply / 10), self.cancel)
    }

    /// A long search, which leaves enough for a shorter one on each of `plies_left`.
    fn study(&self, plies_left: usize) -> Limit {
        let least = self.per_ply / 2;
        let reserve = (self.per_ply / 3).saturating_mul(2 * plies_left as u32);
        let spare = self.whole.remaining().saturating_sub(reserve);
        Limit::new(spare.clamp(least, least.saturating_mul(3)), self.cancel)
    }
}
