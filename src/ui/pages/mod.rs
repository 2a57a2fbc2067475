//! The window's pages. Each has a folder, and binds its template to one model.

mod crown;
mod exercise;
mod fifteen;
mod history;
mod layout;
mod page;
mod people;
mod play;
mod review;

pub use crown::CrownPage;
pub use exercise::{LearnPage, RetryPage};
pub use fifteen::FifteenPage;
pub use history::HistoryPage;
pub use page::Page;
use page::PageImpl;
pub use people::{ClassListPage, PeoplePage, PlayerPage};
pub use play::PlayPage;
pub use review::ReviewPage;
