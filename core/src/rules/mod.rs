//! Marks, cells, lines and outcomes, and one file for each game.

mod cell;
mod classic;
pub(crate) mod dead;
mod five;
mod four;
mod line;
mod notes;
pub mod places;
mod position;
mod reverse;
mod strength;
mod symmetry;
#[cfg(test)]
mod tests;
mod threat;
pub mod three_marks;
pub mod ultimate;

pub use cell::{BadCell, Cell};
pub use line::Line;
pub use notes::{EarlyEnd, GameNotes};
pub use position::{IllegalMove, Position};
pub use strength::Strength;
pub use symmetry::Symmetry;

use strum::{Display, EnumCount, EnumIter, EnumString, IntoStaticStr};

use crate::named::UnknownName;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum Mark {
    #[default]
    X,
    O,
}

impl Mark {
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// How well the computer plays, from the weakest to the strongest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Level {
    Beginner,
    Candidate,
    Expert,
    Master,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumCount,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Variant {
    #[default]
    Classic,
    Reverse,
    ThreeMarks,
    Four,
    Five,
    Ultimate,
}

impl Variant {
    fn rules(self) -> &'static dyn Rules {
        match self {
            Self::Classic => &classic::Classic,
            Self::Reverse => &reverse::Reverse,
            Self::ThreeMarks => &three_marks::ThreeMarks,
            Self::Four => &four::Four,
            Self::Five => &five::Five,
            Self::Ultimate => &ultimate::Ultimate,
        }
    }

    /// The number of cells along an edge of the board.
    pub fn side(self) -> u8 {
        self.rules().side()
    }

    /// Whether the board is made of nine small ones, as [`ultimate`] describes them.
    pub fn has_small_boards(self) -> bool {
        self == Self::Ultimate
    }

    /// Every cell of the board, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::square(self.side())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win(Mark),
    Draw,
}

/// How a game ended, and the lines that decided it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Ending {
    outcome: Outcome,
    lines: Vec<Line>,
}

impl Ending {
    const DRAW: Self = Self {
        outcome: Outcome::Draw,
        lines: Vec::new(),
    };

    /// A win for `winner`, if there are any `lines`.
    fn won(winner: Mark, lines: Vec<Line>) -> Option<Self> {
        let outcome = Outcome::Win(winner);
        (!lines.is_empty()).then_some(Self { outcome, lines })
    }

    /// The usual ending: `length` in a row wins, and a full board is a draw.
    fn by_row(position: &Position, last: Cell, length: usize) -> Option<Self> {
        let maker = position.mover().other();
        Self::won(maker, position.lines_through(last, length))
            .or_else(|| position.is_full().then_some(Self::DRAW))
    }
}

/// What sets one game apart from the others.
trait Rules {
    fn side(&self) -> u8;

    /// Whether the game ended with the move at `last`, which is already on the board.
    fn ending(&self, position: &Position, last: Cell) -> Option<Ending>;

    /// Whether the mover may play on a free cell.
    fn allows(&self, _position: &Position, _cell: Cell) -> bool {
        true
    }

    /// The mark that leaves the board with the next move.
    fn vanishing(&self, _position: &Position) -> Option<Cell> {
        None
    }
}
