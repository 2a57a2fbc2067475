//! People and their games: who sits where, who starts, matches, tournaments and scores.

pub mod class_list;
mod clock;
mod game;
mod matches;
pub mod name;
mod order;
mod people;
mod progress;
mod score;
mod seating;
mod slot;
mod state;
#[cfg(test)]
pub mod tests;
mod tournament;

use std::{fmt, str::FromStr};

pub use clock::Clock;
pub use game::{Game, Help, Refusal};
pub use matches::{Match, MatchLength};
pub use order::{LaterGames, Order};
pub use people::{Face, People, PeopleRefusal, Player, PlayerId};
pub use progress::Progress;
pub use score::{Score, Tally};
pub use seating::{Contender, GameSetup, Lineup, Seating};
pub use slot::Slot;
pub use state::{Parts, PlayState};
pub use tournament::{MatchResult, Pairing, Round, Tournament};

use crate::{
    named::{self, UnknownName, named_enum},
    rules::Level,
};

named_enum! {
    /// A place at the board, whichever mark it plays.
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

/// What kind of player is in the second seat.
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
