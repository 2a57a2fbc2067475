//! The window's pages. Each has a folder with its template and its actions, and binds to one model.

mod crown;
mod destination;
mod exercise;
mod explore;
mod fifteen;
mod history;
mod layout;
mod learn;
mod navigator;
mod page;
mod people;
mod play;
mod review;
mod sharing;
mod stepping;

use self::{
    crown::CROWN,
    destination::Tab,
    exercise::RetryPage,
    explore::ExplorePage,
    navigator::Navigation,
    page::{PageExt, PageImpl},
    people::{PEOPLE, PlayerGrid},
    sharing::ShowsGame,
    stepping::StepsThroughWins,
};

#[cfg(test)]
pub use self::crown::print;
pub use self::{
    destination::Destination,
    exercise::DrillPage,
    fifteen::FIFTEEN,
    navigator::Navigator,
    page::Page,
    people::{ClassListPage, PlayerPage},
    play::{PLAY, PlayPage},
    review::ReviewPage,
};
