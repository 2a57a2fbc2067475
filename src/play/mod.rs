//! Free play: the seats, who starts, the game in hand with its history, and the scores.

mod clock;
mod game;
pub mod name;
mod order;
mod progress;
mod scores;
mod state;
#[cfg(test)]
pub mod tests;

use std::{fmt, str::FromStr};

pub use clock::Clock;
pub use game::{Game, GameSetup, Refusal, Seating};
pub use order::{LaterGames, Order};
pub use progress::Progress;
pub use scores::{Score, Scores, Tally};
pub use state::{PlayState, Slot};

use crate::{
    named::{self, UnknownName, named_enum},
    rules::Level,
};

named_enum! {
    /// Scores follow the seat, whichever mark it plays.
    #[derive(Default)]
    pub enum Seat {
        #[default]
        First = "first",
        /// The second person, or the computer.
        Second = "second",
    }
}

impl Seat {
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Who sits in the second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Human,
    Computer(Level),
}

impl Opponent {
    pub const ALL: [Self; 5] = [
        Self::Human,
        Self::Computer(Level::Beginner),
        Self::Computer(Level::Candidate),
        Self::Computer(Level::Expert),
        Self::Computer(Level::Master),
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
        }
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(Level::Expert)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Opponent {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        named::find(word, &Self::ALL, Self::name)
    }
}

/// How a game ended for the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Seat),
    Drawn,
}
