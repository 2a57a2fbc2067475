//! Spreading the puzzles over the scale of difficulty.

use xo_core::{
    learn::{Goal, Puzzle},
    rules::Position,
};

/// A shelf holds the puzzles of so many points of difficulty.
const WIDTH: u8 = 10;

pub struct Shelves {
    puzzles: Vec<(u8, Puzzle)>,
    room: usize,
}

impl Shelves {
    pub const fn new(room: usize) -> Self {
        Self {
            puzzles: Vec::new(),
            room,
        }
    }

    /// Neither wins nor defences may take more than three quarters of a shelf.
    pub fn has_room(&self, difficulty: u8, goal: Goal) -> bool {
        let is_win = |goal| matches!(goal, Goal::WinIn(_));
        let on_shelf = || {
            let all = self.puzzles.iter();
            all.filter(|(other, _)| other / WIDTH == difficulty / WIDTH)
        };
        let alike = on_shelf().filter(|(_, puzzle)| is_win(puzzle.goal) == is_win(goal));
        on_shelf().count() < self.room && 4 * alike.count() < 3 * self.room
    }

    pub fn positions(&self) -> impl Iterator<Item = &Position> {
        self.puzzles.iter().map(|(_, puzzle)| &puzzle.position)
    }

    pub fn add(&mut self, difficulty: u8, puzzle: Puzzle) {
        self.puzzles.push((difficulty, puzzle));
    }

    /// The lines of the bank, from the easiest puzzle up.
    pub fn into_lines(mut self) -> Vec<String> {
        self.puzzles.sort_by_key(|&(difficulty, _)| difficulty);
        let line = |(difficulty, puzzle)| format!("{difficulty} {puzzle}");
        self.puzzles.into_iter().map(line).collect()
    }
}
