use std::{fmt, str::FromStr};

/// How well the computer plays, finer than a level: 0 is about Beginner, and 100 is Master.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

impl Strength {
    pub const FULL: Self = Self(100);

    /// The strength of so many `points`. A number above 100 counts as 100.
    pub const fn new(points: u8) -> Self {
        if points < Self::FULL.0 {
            Self(points)
        } else {
            Self::FULL
        }
    }

    pub const fn points(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Strength {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let points = word.parse().ok().filter(|&points| points <= Self::FULL.0);
        points.map(Self).ok_or(())
    }
}
