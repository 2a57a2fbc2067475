//! The two pages on which the player plays on from a given position.

mod board;
mod lesson;
mod retry;

pub use self::{lesson::LessonPage, retry::RetryPage};
