use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use super::Goal;
use crate::{
    engine::{
        Value,
        coach::{self, Advice},
    },
    named::UnknownName,
    rules::{Cell, Mark, Position},
};

/// A line for each position: its lesson, goal and game, and the moves that lead to it. A lesson's
/// first is its example, with the solution after `=`. The dealer writes this file.
const PROBLEMS: &str = include_str!("problems.txt");

/// A lesson's name is saved with each player's stars, so it must never change.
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
pub enum Lesson {
    #[default]
    #[strum(serialize = "three-in-a-row")]
    ThreeInARow,
    Block,
    Fork,
    #[strum(serialize = "stop-a-fork")]
    StopAFork,
    NeverLose,
    KeepOutOfLines,
    LeaveNone,
    WhatVanishes,
    #[strum(serialize = "win-in-3")]
    WinIn3,
    #[strum(serialize = "win-in-4")]
    WinIn4,
    #[strum(serialize = "win-in-5")]
    WinIn5,
    #[strum(serialize = "win-in-6")]
    WinIn6,
    #[strum(serialize = "win-in-7")]
    WinIn7,
    LongWins,
    StopAnOpenThree,
    TwoThreats,
    ChainOfFours,
    #[strum(serialize = "where-a-move-sends")]
    WhereAMoveSends,
    KeepYourBoards,
    WinInTwo,
}

/// The lessons about one game, or two that are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Classic,
    Reverse,
    ThreeMarks,
    InARow,
    Ultimate,
}

/// A position with X to move, and what X is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub position: Position,
    pub goal: Goal,
    /// The moves of both sides that show the idea. Only an example has them.
    pub solution: Vec<Cell>,
}

impl Lesson {
    /// How many problems each lesson has, besides its example.
    pub const LENGTH: u8 = 6;

    pub const fn chapter(self) -> Chapter {
        match self {
            Self::ThreeInARow | Self::Block | Self::Fork | Self::StopAFork | Self::NeverLose => {
                Chapter::Classic
            }
            Self::KeepOutOfLines | Self::LeaveNone => Chapter::Reverse,
            Self::WhatVanishes
            | Self::WinIn3
            | Self::WinIn4
            | Self::WinIn5
            | Self::WinIn6
            | Self::WinIn7
            | Self::LongWins => Chapter::ThreeMarks,
            Self::StopAnOpenThree | Self::TwoThreats | Self::ChainOfFours => Chapter::InARow,
            Self::WhereAMoveSends | Self::KeepYourBoards | Self::WinInTwo => Chapter::Ultimate,
        }
    }

    pub fn example(self) -> Problem {
        self.line(0)
    }

    /// The example at the move that shows the idea, and that move with its lines. A whole game has no such move.
    pub fn picture(self) -> (Position, Option<Advice>) {
        let Problem {
            position,
            goal,
            solution,
        } = self.example();
        let (moves, value) = match goal {
            Goal::NeverLose => (&solution[..], None),
            Goal::WinIn(moves) => (&solution[..1], Some(Value::Win(2 * moves - 1))),
            _ => (&solution[..1], None),
        };
        let idea = match *moves {
            [cell] => coach::explain(&position, cell, value),
            _ => None,
        };
        (position.after_all(moves).unwrap_or(position), idea)
    }

    /// The problem at `index`, which counts from 0 and is less than [`Self::LENGTH`].
    pub fn problem(self, index: u8) -> Problem {
        self.line(usize::from(index) + 1)
    }

    fn line(self, index: usize) -> Problem {
        let lines = PROBLEMS.lines().filter_map(|line| line.split_once(' '));
        let line = lines
            .filter(|&(name, _)| name == self.into_str())
            .nth(index);
        line.and_then(|(_, rest)| Problem::read(rest))
            .expect("the tests read every problem")
    }
}

impl Problem {
    fn read(line: &str) -> Option<Self> {
        let (setting, solution) = line.split_once('=').unwrap_or((line, ""));
        let mut words = setting.splitn(3, ' ');
        let goal = words.next()?.parse().ok()?;
        let variant = words.next()?.parse().ok()?;
        let moves = Cell::parse_all(words.next().unwrap_or_default()).ok()?;
        let first = if moves.len().is_multiple_of(2) {
            Mark::X
        } else {
            Mark::O
        };
        Some(Self {
            position: Position::replay(variant, first, &moves).ok()?,
            goal,
            solution: Cell::parse_all(solution).ok()?,
        })
    }
}
