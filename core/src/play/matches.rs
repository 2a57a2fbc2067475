use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use super::{Seat, Verdict};
use crate::{named::UnknownName, rules::Variant};

/// Between good players Classic is a draw for ever, so this many draws running bring a decider.
const DRAWS_BEFORE_DECIDER: u32 = 3;

/// The number of wins that it takes to win a match.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum MatchLength {
    #[strum(serialize = "1")]
    One,
    #[default]
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "3")]
    Three,
    #[strum(serialize = "5")]
    Five,
}

impl MatchLength {
    pub const fn wins(self) -> u32 {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Three => 3,
            Self::Five => 5,
        }
    }
}

/// First to so many wins, between the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub length: MatchLength,
    pub wins: [u32; 2],
    pub draws: u32,
    pub draws_running: u32,
}

impl Match {
    pub const fn new(length: MatchLength) -> Self {
        Self {
            length,
            wins: [0; 2],
            draws: 0,
            draws_running: 0,
        }
    }

    pub fn winner(self) -> Option<Seat> {
        Seat::ALL
            .into_iter()
            .find(|&seat| self.wins[seat as usize] >= self.length.wins())
    }

    /// The games that have been finished.
    pub fn games(self) -> u32 {
        self.wins.into_iter().fold(self.draws, u32::saturating_add)
    }

    pub fn is_under_way(self) -> bool {
        self != Self::new(self.length) && self.winner().is_none()
    }

    /// The variant of the next game: `usual`, or Three Marks if a decider is due.
    pub const fn next_variant(self, usual: Variant) -> Variant {
        if self.draws_running >= DRAWS_BEFORE_DECIDER {
            Variant::ThreeMarks
        } else {
            usual
        }
    }

    pub(super) fn swapped(mut self) -> Self {
        self.wins.reverse();
        self
    }

    pub(super) fn record(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Won(seat) => {
                self.wins[seat as usize] = self.wins[seat as usize].saturating_add(1);
                self.draws_running = 0;
            }
            Verdict::Drawn => {
                self.draws = self.draws.saturating_add(1);
                self.draws_running = self.draws_running.saturating_add(1);
            }
        }
    }
}
