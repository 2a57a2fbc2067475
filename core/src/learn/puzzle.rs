use std::{fmt, str::FromStr};

use super::{Exercise, Goal};
use crate::rules::{Cell, Position, Symmetry};

/// A position and what the mover is to do there. It is written as its goal, game, first mark and
/// moves, as in `win:3 five x h8 i9`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub goal: Goal,
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a puzzle")]
pub struct BadPuzzle(String);

impl Puzzle {
    pub fn exercise(&self) -> Exercise {
        Exercise::new(self.position.clone(), self.goal)
    }

    /// The same puzzle on a turned or mirrored board.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let variant = self.position.variant();
        Self {
            goal: match self.goal {
                Goal::HoldLike(defence) => Goal::HoldLike(symmetry.apply(defence, variant)),
                goal => goal,
            },
            position: self.position.turned(symmetry),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.splitn(4, ' ');
        let goal = words.next()?.parse().ok()?;
        let variant = words.next()?.parse().ok()?;
        let first = words.next()?.parse().ok()?;
        let moves = Cell::parse_all(words.next().unwrap_or_default()).ok()?;
        let position = Position::replay(variant, first, &moves).ok()?;
        (!position.is_over()).then_some(Self { goal, position })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { goal, position } = self;
        let (variant, first) = (position.variant(), position.first());
        let moves = Cell::join(position.moves(), " ");
        write!(formatter, "{goal} {variant} {first} {moves}")
    }
}

impl FromStr for Puzzle {
    type Err = BadPuzzle;

    fn from_str(text: &str) -> Result<Self, BadPuzzle> {
        Self::read(text).ok_or_else(|| BadPuzzle(text.to_owned()))
    }
}
