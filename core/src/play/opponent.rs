use std::{fmt, str::FromStr};

use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use crate::{named::UnknownName, rules::Level};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Computer {
    Beginner,
    Candidate,
    Expert,
    Master,
    Rival,
}

impl Computer {
    /// The fixed level of this computer. Rival has none, since it keeps pace with each player.
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Beginner => Some(Level::Beginner),
            Self::Candidate => Some(Level::Candidate),
            Self::Expert => Some(Level::Expert),
            Self::Master => Some(Level::Master),
            Self::Rival => None,
        }
    }
}

/// What kind of player is in the second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Human,
    Computer(Computer),
}

impl Opponent {
    pub const RIVAL: Self = Self::Computer(Computer::Rival);

    pub const ALL: [Self; 6] = [
        Self::Human,
        Self::Computer(Computer::Beginner),
        Self::Computer(Computer::Candidate),
        Self::Computer(Computer::Expert),
        Self::Computer(Computer::Master),
        Self::RIVAL,
    ];

    pub const fn into_str(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(computer) => computer.into_str(),
        }
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self::RIVAL
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.into_str())
    }
}

impl FromStr for Opponent {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL
            .into_iter()
            .find(|opponent| opponent.into_str() == word);
        found.ok_or_else(|| UnknownName {
            given: word.to_owned(),
            known: Self::ALL.map(Self::into_str).into(),
        })
    }
}
