use std::{cmp::Ordering, fmt};

use crate::rules::{Mark, Outcome, Position};

/// The mover's result with best play, and the plies until it comes. Better values sort higher:
/// a quick win above a slow one, and a slow loss above a quick one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Value {
    Win(u16),
    Draw,
    Loss(u16),
}

impl Value {
    pub fn of_finished(position: &Position) -> Option<Self> {
        Some(match position.outcome()? {
            Outcome::Win(winner) if winner == position.mover() => Self::Win(0),
            Outcome::Win(_) => Self::Loss(0),
            Outcome::Draw => Self::Draw,
        })
    }

    /// The value of the move that led here, for the player who made it.
    pub const fn for_last_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
        }
    }

    /// The value of the position that a move with this value leads to.
    pub const fn for_next_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_sub(1)),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies.saturating_sub(1)),
        }
    }

    /// The plies until a win or a loss.
    pub const fn plies(self) -> Option<u16> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// Who wins, if it is `mover` who has this value.
    pub const fn winner(self, mover: Mark) -> Option<Mark> {
        match self {
            Self::Win(_) => Some(mover),
            Self::Draw => None,
            Self::Loss(_) => Some(mover.other()),
        }
    }

    /// This value for a player who sees only so many `plies` ahead, and takes the rest for a draw.
    pub fn seen_within(self, plies: u16) -> Self {
        let is_in_sight = self.plies().is_some_and(|distance| distance <= plies);
        if is_in_sight { self } else { Self::Draw }
    }

    fn rank(self) -> i32 {
        const DECIDED: i32 = 1 << 16;
        match self {
            Self::Win(plies) => DECIDED - i32::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i32::from(plies) - DECIDED,
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(formatter, "win {plies}"),
            Self::Draw => write!(formatter, "draw"),
            Self::Loss(plies) => write!(formatter, "loss {plies}"),
        }
    }
}
