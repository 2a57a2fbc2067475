//! What is known of a game besides its moves.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::{Mark, Outcome, Position, Strength, Variant};

/// How a game ended, though the rules would have let it go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    Resigned(Mark),
    /// The position [is dead](Position::is_dead).
    DeadDraw,
}

impl EarlyEnd {
    const ALL: [Self; 3] = [
        Self::Resigned(Mark::X),
        Self::Resigned(Mark::O),
        Self::DeadDraw,
    ];

    pub const fn outcome(self) -> Outcome {
        match self {
            Self::Resigned(loser) => Outcome::Win(loser.other()),
            Self::DeadDraw => Outcome::Draw,
        }
    }

    /// Whether a game can end so in `position`.
    pub fn fits(self, position: &Position) -> bool {
        match self {
            Self::Resigned(_) => position.variant().may_end_early() && !position.is_over(),
            Self::DeadDraw => position.is_dead(),
        }
    }

    /// Its words in a record and in the database.
    pub const fn into_str(self) -> &'static str {
        match self {
            Self::Resigned(Mark::X) => "X resigned",
            Self::Resigned(Mark::O) => "O resigned",
            Self::DeadDraw => "no line left",
        }
    }
}

impl fmt::Display for EarlyEnd {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.into_str())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("that is no way for a game to end")]
pub struct BadEarlyEnd;

impl FromStr for EarlyEnd {
    type Err = BadEarlyEnd;

    /// Letter case and the spaces between words do not count.
    fn from_str(text: &str) -> Result<Self, BadEarlyEnd> {
        let words: Vec<_> = text.split_whitespace().collect();
        let is_meant = |end: &Self| end.into_str().eq_ignore_ascii_case(&words.join(" "));
        Self::ALL.into_iter().find(is_meant).ok_or(BadEarlyEnd)
    }
}

/// What the moves of a game do not tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameNotes {
    /// How many of the first moves are an even opening, which neither player chose.
    pub opening: usize,
    pub early_end: Option<EarlyEnd>,
    /// The strength that Rival played at.
    pub strength: Option<Strength>,
}

impl GameNotes {
    pub const OPENING_LENGTHS: RangeInclusive<usize> = 3..=5;

    /// How the game that stands at `position` has ended, early or by the rules.
    pub fn outcome(self, position: &Position) -> Option<Outcome> {
        position.outcome().or(self.early_end.map(EarlyEnd::outcome))
    }

    /// Whether they can be true of `position`. Notes that were read from a file may say anything.
    pub fn fit(self, position: &Position) -> bool {
        let may_have_opening = position.variant() == Variant::Five
            && Self::OPENING_LENGTHS.contains(&self.opening)
            && self.opening <= position.moves().len();
        (self.opening == 0 || may_have_opening)
            && self.early_end.is_none_or(|end| end.fits(position))
    }
}
