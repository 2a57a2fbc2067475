//! Lessons, puzzles, and playing on from a position with a goal.

pub mod bank;
mod exercise;
mod goal;
mod lesson;
mod mistakes;
mod practice;
mod progress;
mod puzzle;
#[cfg(test)]
mod tests;
mod training;

pub use exercise::{Exercise, Phase};
pub use goal::Goal;
pub use lesson::{Chapter, Lesson, Problem};
pub use mistakes::puzzles_from_mistakes;
pub use practice::PracticePlace;
pub use progress::{Grade, Progress};
pub use puzzle::{BadPuzzle, Puzzle};
pub use training::{Attempt, FirstTry, Training};
