//! The window's pages. Each has a folder, and binds its template to one model.

mod crown;
mod exercise;
mod explore;
mod fifteen;
mod history;
mod layout;
mod learn;
mod page;
mod people;
mod play;
mod review;

pub use crown::CrownPage;
pub use exercise::{LessonPage, RetryPage};
pub use explore::ExplorePage;
pub use fifteen::FifteenPage;
pub use history::HistoryPage;
pub use learn::LearnPage;
pub use page::Page;
use page::PageImpl;
pub use people::{ClassListPage, PeoplePage, PlayerPage};
pub use play::PlayPage;
pub use review::ReviewPage;
