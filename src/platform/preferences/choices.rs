//! The preferences that are one of a few choices. Each nick is the value in the schema.

use xo_core::{play, rules::Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoMarkChoice")]
pub enum MarkChoice {
    #[default]
    X,
    O,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoFirstMove")]
pub enum FirstMove {
    #[default]
    First,
    Second,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoLaterGames")]
pub enum LaterGames {
    Same,
    #[default]
    Alternate,
    Winner,
    Loser,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoStyle")]
pub enum Style {
    #[default]
    System,
    Light,
    Dark,
}

impl From<MarkChoice> for Mark {
    fn from(choice: MarkChoice) -> Self {
        match choice {
            MarkChoice::X => Self::X,
            MarkChoice::O => Self::O,
        }
    }
}

impl From<FirstMove> for play::Seat {
    fn from(choice: FirstMove) -> Self {
        match choice {
            FirstMove::First => Self::First,
            FirstMove::Second => Self::Second,
        }
    }
}

impl From<LaterGames> for play::LaterGames {
    fn from(choice: LaterGames) -> Self {
        match choice {
            LaterGames::Same => Self::Same,
            LaterGames::Alternate => Self::Alternate,
            LaterGames::Winner => Self::Winner,
            LaterGames::Loser => Self::Loser,
        }
    }
}
