//! The puzzles that come with the game, which `examples/puzzles` makes.

use crate::rules::Variant;

/// The games that have puzzles.
pub const GAMES: [Variant; 4] = [
    Variant::ThreeMarks,
    Variant::Four,
    Variant::Five,
    Variant::Ultimate,
];

/// A line for each puzzle: its difficulty, and then the [`Puzzle`](super::Puzzle) as text.
pub(super) const TEXT: &str = include_str!("puzzles.txt");

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The strength that solves the puzzle half the time.
    pub difficulty: u8,
    /// The puzzle is left as text, since only the one that is dealt needs to be read.
    pub puzzle: &'static str,
}

pub fn entries(variant: Variant) -> impl Iterator<Item = Entry> {
    let entries = TEXT.lines().filter_map(|line| {
        let (difficulty, puzzle) = line.split_once(' ')?;
        let difficulty = difficulty.parse().ok()?;
        Some(Entry { difficulty, puzzle })
    });
    entries.filter(move |entry| entry.puzzle.split(' ').nth(1) == Some(variant.into_str()))
}
