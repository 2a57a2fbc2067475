//! Review, Try Again and Practice. They work on copies of positions and never see the match.

mod exercise;
mod practice;
mod review;
mod search;

pub use practice::PracticeWindow;
pub use review::ReviewWindow;
