//! What the pages show, as objects with properties. The application owns them.

mod board_state;
mod coach;
mod course;
mod crown;
mod demonstration;
mod enrolment;
mod exercise;
mod exploration;
mod feedback;
mod history;
mod items;
mod lesson;
mod list;
mod notify;
mod occupant;
mod opponent;
mod puzzle;
pub mod records;
mod review;
mod roster;
mod session;
mod storage;
mod task;
pub mod trace;
mod values;

use std::cell::OnceCell;

use demonstration::Demonstration;
use glib::{prelude::*, subclass::prelude::*};
use xo_core::storage::StorageError;

use crate::platform::Preferences;

pub use board_state::{Blame, BoardState};
pub use coach::Coach;
pub use course::Course;
pub use crown::{BracketMatch, BracketValue, Crown, Plan};
pub use enrolment::Enrolment;
pub use exercise::ExerciseModel;
pub use exploration::Exploration;
pub use feedback::{Feedback, ToastAction};
pub use history::{GameList, History, HistoryEntry, StatisticsRow};
pub use items::{ListedMove, Portrait, face_icon};
pub use lesson::LessonModel;
pub use list::List;
pub use notify::follow;
pub use occupant::{CrownCount, Occupant};
pub use puzzle::Puzzle;
pub use review::{Chart, Review};
pub use roster::Roster;
pub use session::Session;
pub use storage::Storage;
pub use task::Task;
pub use values::{CellMark, CellValue, ClockValue, OutcomeValue, TilesValue};
#[cfg(test)]
pub use {opponent::think, task::SPOIL_NEXT_SEARCH};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Models)]
    pub struct Models {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        pub(super) session: OnceCell<Session>,
        pub(super) course: OnceCell<Course>,
        pub(super) exploration: OnceCell<Exploration>,
        pub(super) puzzle: OnceCell<Puzzle>,
        pub(super) roster: OnceCell<Roster>,
        pub(super) crown: OnceCell<Crown>,
        pub(super) history: OnceCell<History>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Models {
        const NAME: &str = "XoModels";
        type Type = super::Models;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Models {}
}

glib::wrapper! {
    /// Makes each model when it is first asked for, and keeps it.
    pub struct Models(ObjectSubclass<imp::Models>);
}

impl Models {
    /// The models of what is saved in the player's home. This fails if the game is already open.
    pub fn load() -> Result<Self, StorageError> {
        let feedback = Feedback::new(&Preferences::load());
        let session = Session::open(&feedback)?;
        let models: Self = glib::Object::builder()
            .property("feedback", feedback)
            .build();
        models.imp().session.get_or_init(|| session);
        Ok(models)
    }

    pub fn preferences(&self) -> Preferences {
        self.feedback().preferences()
    }

    pub fn session(&self) -> &Session {
        self.imp().session.get().expect("`load` opens the session")
    }

    pub fn course(&self) -> &Course {
        self.imp().course.get_or_init(|| Course::of(self.session()))
    }

    /// The board that Explore opens from Learn.
    pub fn exploration(&self) -> &Exploration {
        self.imp()
            .exploration
            .get_or_init(|| Exploration::free(&self.feedback()))
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.imp()
            .puzzle
            .get_or_init(|| Puzzle::open(&self.session().storage()))
    }

    pub fn roster(&self) -> &Roster {
        self.imp().roster.get_or_init(|| Roster::of(self.session()))
    }

    pub fn crown(&self) -> &Crown {
        self.imp().crown.get_or_init(|| Crown::of(self.session()))
    }

    pub fn history(&self) -> &History {
        self.imp()
            .history
            .get_or_init(|| History::of(self.session()))
    }

    /// Waits until everything is on the disk.
    pub fn finish_saving(&self) {
        let storage = self.session().storage();
        storage.with_store(|store| store.begin_quitting());
        // This runs the main loop, so the store must still be open.
        self.preferences().finish_saving();
        storage.close();
    }
}
