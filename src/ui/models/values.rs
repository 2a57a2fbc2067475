//! The core's types as values of properties and signals. The core itself knows no GLib.

use xo_core::{
    fifteen::Tiles,
    play::Clock,
    rules::{Cell, Mark, Outcome},
};

#[derive(Clone, Copy, glib::Boxed)]
#[boxed_type(name = "XoCell")]
pub struct CellValue(pub Cell);

#[derive(Clone, Copy, glib::Boxed)]
#[boxed_type(name = "XoOutcome")]
pub struct OutcomeValue(pub Outcome);

#[derive(Clone, Copy, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "XoClock")]
pub struct ClockValue(pub Clock);

#[derive(Clone, Copy, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "XoTilesValue")]
pub struct TilesValue(pub Tiles);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoCellMark")]
pub enum CellMark {
    #[default]
    Empty,
    X,
    O,
}

impl CellMark {
    pub const fn of(mark: Option<Mark>) -> Self {
        match mark {
            None => Self::Empty,
            Some(Mark::X) => Self::X,
            Some(Mark::O) => Self::O,
        }
    }

    pub const fn mark(self) -> Option<Mark> {
        match self {
            Self::Empty => None,
            Self::X => Some(Mark::X),
            Self::O => Some(Mark::O),
        }
    }
}
