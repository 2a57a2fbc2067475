//! Lessons, and playing on from a position with a goal.

mod exercise;
mod goal;
mod lesson;
mod practice;
mod progress;
#[cfg(test)]
mod tests;

pub use exercise::{Exercise, Phase};
pub use goal::Goal;
pub use lesson::{Chapter, Lesson, Problem};
pub use practice::PracticePlace;
pub use progress::{Grade, Progress};
