//! The window's pages. Each has a folder, and binds its template to one model.

mod exercise;
mod fifteen;
mod history;
mod layout;
mod page;
mod play;
mod review;

pub use exercise::{LearnPage, RetryPage};
pub use fifteen::FifteenPage;
pub use history::HistoryPage;
pub use page::Page;
use page::PageImpl;
pub use play::PlayPage;
pub use review::ReviewPage;
