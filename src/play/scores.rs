use std::{cmp::Ordering, collections::BTreeMap};

use super::{Opponent, Seat, Verdict};
use crate::rules::Variant;

/// One player's part of a score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub streak: u32,
    pub longest_streak: u32,
}

/// The score in one game against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub tallies: [Tally; 2],
    pub draws: u32,
}

impl Score {
    pub const fn of(&self, seat: Seat) -> Tally {
        self.tallies[seat as usize]
    }

    pub fn leader(&self) -> Option<Seat> {
        let [first, second] = self.tallies;
        match first.wins.cmp(&second.wins) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Equal => None,
            Ordering::Less => Some(Seat::Second),
        }
    }

    /// An `assisted` win counts, but neither adds to its winner's streak nor ends it.
    fn record(&mut self, verdict: Verdict, assisted: bool) {
        self.draws = self
            .draws
            .saturating_add((verdict == Verdict::Drawn).into());
        for (seat, tally) in Seat::ALL.into_iter().zip(&mut self.tallies) {
            if verdict == Verdict::Won(seat) {
                tally.wins = tally.wins.saturating_add(1);
                tally.streak = tally.streak.saturating_add((!assisted).into());
                tally.longest_streak = tally.longest_streak.max(tally.streak);
            } else {
                tally.streak = 0;
            }
        }
    }

    /// Adds games that were played before all of these.
    fn add_earlier(&mut self, earlier: &Self) {
        let later = *self;
        self.draws = later.draws.saturating_add(earlier.draws);
        for (seat, tally) in Seat::ALL.into_iter().zip(&mut self.tallies) {
            let before = earlier.of(seat);
            tally.wins = tally.wins.saturating_add(before.wins);
            if later.draws == 0 && later.of(seat.other()).wins == 0 {
                tally.streak = tally.streak.saturating_add(before.streak);
            }
            let longest = tally.longest_streak.max(before.longest_streak);
            tally.longest_streak = longest.max(tally.streak);
        }
    }
}

/// The score for each game and opponent that has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(BTreeMap<(Variant, Opponent), Score>);

impl Scores {
    pub fn get(&self, variant: Variant, opponent: Opponent) -> Score {
        self.0
            .get(&(variant, opponent))
            .copied()
            .unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = ((Variant, Opponent), Score)> {
        self.0.iter().map(|(&key, &score)| (key, score))
    }

    pub(super) fn record(&mut self, key: (Variant, Opponent), verdict: Verdict, assisted: bool) {
        self.0.entry(key).or_default().record(verdict, assisted);
    }

    /// Removes and returns the scores against the `chosen` opponents.
    pub(super) fn take(&mut self, chosen: impl Fn(Opponent) -> bool) -> Self {
        let (taken, kept) = self
            .iter()
            .partition(|&((_, opponent), _)| chosen(opponent));
        self.0 = kept;
        Self(taken)
    }

    pub(super) fn add_earlier(&mut self, earlier: &Self) {
        for (key, score) in earlier.iter() {
            self.0.entry(key).or_default().add_earlier(&score);
        }
    }
}

impl FromIterator<((Variant, Opponent), Score)> for Scores {
    fn from_iter<I: IntoIterator<Item = ((Variant, Opponent), Score)>>(scores: I) -> Self {
        Self(scores.into_iter().collect())
    }
}
