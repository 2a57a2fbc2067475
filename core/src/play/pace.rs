//! How Rival keeps pace: up after the player's win, and down after a loss. The steps grow while
//! the results run one way, and shrink when they turn.

use super::{Seat, Verdict};
use crate::rules::Strength;

/// The strength is kept in tenths, so that a draw can move it by less than a point.
const TENTHS: u16 = 10;
const FIRST_STRENGTH: u16 = 10 * TENTHS;
const FIRST_STEP: u16 = 10 * TENTHS;
const LEAST_STEP: u16 = 3 * TENTHS;
const LARGEST_STEP: u16 = 20 * TENTHS;
/// After so many games the usual step is half the first.
const GAMES_TO_HALVE: u32 = 6;
/// This many draws weaken Rival as much as one loss by the player, so that someone who only ever
/// draws gets to win too.
const DRAWS_TO_A_LOSS: u16 = 15;

/// What Rival has learnt of one player in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub tenths: u16,
    /// The number of games that were won or lost. A draw says too little to shorten the steps.
    pub games: u32,
    /// The step up or down that the last game brought, in tenths. It is 0 after a draw.
    pub last_step: i16,
    /// How many games running the player has lost to the lowest strength.
    pub losses_at_zero: u32,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            tenths: FIRST_STRENGTH,
            games: 0,
            last_step: 0,
            losses_at_zero: 0,
        }
    }
}

impl Pace {
    pub fn strength(self) -> Strength {
        Strength::new((self.tenths / TENTHS).try_into().unwrap_or(u8::MAX))
    }

    pub(super) fn set(&mut self, strength: Strength) {
        self.tenths = u16::from(strength.points()) * TENTHS;
        self.last_step = 0;
    }

    /// Adjusts the strength after a game in which the player had the first seat.
    pub(super) fn record(&mut self, verdict: Verdict) {
        let before = self.tenths;
        self.losses_at_zero = match (verdict, self.strength().points()) {
            (Verdict::Won(Seat::Second), 0) => self.losses_at_zero.saturating_add(1),
            _ => 0,
        };
        let moved = match verdict {
            Verdict::Won(Seat::First) => before.saturating_add(self.step(self.last_step > 0)),
            Verdict::Won(Seat::Second) => before.saturating_sub(self.step(self.last_step < 0)),
            Verdict::Drawn => before.saturating_sub(self.usual_step() / DRAWS_TO_A_LOSS),
        };
        self.tenths = moved.min(u16::from(Strength::FULL.points()) * TENTHS);
        if verdict == Verdict::Drawn {
            self.last_step = 0;
        } else {
            self.last_step = (i32::from(self.tenths) - i32::from(before)) as i16;
            self.games = self.games.saturating_add(1);
        }
    }

    /// A fifth more than the last step if this one `goes_on` in its direction, and otherwise half.
    fn step(self, goes_on: bool) -> u16 {
        let last = self.last_step.unsigned_abs();
        let step = if goes_on { last + last / 5 } else { last / 2 };
        step.clamp(self.usual_step(), LARGEST_STEP)
    }

    fn usual_step(self) -> u16 {
        let shrunk =
            u32::from(FIRST_STEP) * GAMES_TO_HALVE / self.games.saturating_add(GAMES_TO_HALVE);
        LEAST_STEP.max(shrunk as u16)
    }
}
