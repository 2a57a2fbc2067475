use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use super::{Seat, Verdict};
use crate::named::UnknownName;

/// Who moves first after the first game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum LaterGames {
    Same,
    #[default]
    Alternate,
    Winner,
    Loser,
}

/// The players' choice of who moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub first_move: Seat,
    pub later_games: LaterGames,
}

impl Order {
    /// Who starts after a game that `starter` began. An abandoned game has no verdict and does not
    /// count, so nobody loses their turn to start by it.
    pub const fn starter_after(self, starter: Seat, verdict: Option<Verdict>) -> Seat {
        match (self.later_games, verdict) {
            (LaterGames::Same, _)
            | (LaterGames::Winner | LaterGames::Loser, Some(Verdict::Drawn)) => self.first_move,
            (_, None) => starter,
            (LaterGames::Alternate, Some(_)) => starter.other(),
            (LaterGames::Winner, Some(Verdict::Won(winner))) => winner,
            (LaterGames::Loser, Some(Verdict::Won(winner))) => winner.other(),
        }
    }
}
