//! People and their games: who sits where, who starts, matches, tournaments and scores.

pub mod class_list;
mod clock;
mod game;
mod matches;
pub mod name;
mod openings;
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
pub use people::{
    ClassId, Face, ListedName, Listing, People, PeopleRefusal, Player, PlayerId, Presence,
};
pub use score::{Score, Tally};
pub use seating::{Contender, GameSetup, Lineup, Seating};
pub use slot::Slot;
pub use state::{CrownMatch, Offer, Parts, PlayState};
pub use tournament::{
    Absence, Bracket, BracketRound, Format, MatchResult, Pair, Pairing, Round, Rounds, RoundsPlan,
    Stage, Standing, Table, Terms, Tournament, TournamentId,
};

use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use crate::named::UnknownName;

/// A place at the board, whichever mark it plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Seat {
    #[default]
    First,
    /// The second person, or the computer.
    Second,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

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

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Won(Seat::First), Self::Won(Seat::Second), Self::Drawn];

    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Drawn => None,
        }
    }

    /// The name of the winner's seat, or `draw`.
    pub const fn into_str(self) -> &'static str {
        match self {
            Self::Won(seat) => seat.into_str(),
            Self::Drawn => "draw",
        }
    }
}
