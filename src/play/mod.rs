//! People and their games: who sits where, who starts, matches, tournaments and scores.

pub mod class_list;
mod clock;
mod game;
mod matches;
pub mod name;
mod opponent;
mod order;
mod pace;
mod people;
mod score;
mod seating;
mod slot;
mod state;
#[cfg(test)]
pub mod tests;
mod tournament;

pub use clock::{Clock, unix_now};
pub use game::{Game, Help, Refusal};
pub use matches::{Match, MatchLength};
pub use opponent::{Computer, Opponent};
pub use order::{LaterGames, Order};
pub use pace::Pace;
pub use people::{Face, People, PeopleRefusal, Player, PlayerId};
pub use score::{Score, Tally};
pub use seating::{Contender, GameSetup, Lineup, Seating};
pub use slot::Slot;
pub use state::{Parts, PlayState};
pub use tournament::{MatchResult, Pairing, Round, Tournament};

use crate::named::named_enum;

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

/// How a game ended for the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Seat),
    Drawn,
}
