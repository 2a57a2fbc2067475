//! How Rival keeps pace: up after the player's win, and as far down after a loss.

use super::{Seat, Verdict};
use crate::rules::Strength;

/// The strength is kept in tenths, so that a draw can move it by less than a point.
const TENTHS: u16 = 10;
const FIRST_STRENGTH: u16 = 10 * TENTHS;
const FIRST_STEP: u32 = 10 * TENTHS as u32;
const LEAST_STEP: u32 = 3 * TENTHS as u32;
/// After so many games a step is half the first.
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
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            tenths: FIRST_STRENGTH,
            games: 0,
        }
    }
}

impl Pace {
    pub fn strength(self) -> Strength {
        Strength::new((self.tenths / TENTHS).try_into().unwrap_or(u8::MAX))
    }

    /// Adjusts the strength after a game in which the player had the first seat.
    pub(super) fn record(&mut self, verdict: Verdict) {
        let shrunk = FIRST_STEP * GAMES_TO_HALVE / self.games.saturating_add(GAMES_TO_HALVE);
        let step = shrunk.max(LEAST_STEP) as u16;
        let moved = match verdict {
            Verdict::Won(Seat::First) => self.tenths.saturating_add(step),
            Verdict::Won(Seat::Second) => self.tenths.saturating_sub(step),
            Verdict::Drawn => self.tenths.saturating_sub(step / DRAWS_TO_A_LOSS),
        };
        self.tenths = moved.min(u16::from(Strength::FULL.points()) * TENTHS);
        self.games = self
            .games
            .saturating_add((verdict != Verdict::Drawn).into());
    }
}
