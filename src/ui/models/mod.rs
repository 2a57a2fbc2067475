//! What the pages show, as objects with properties. The application owns them.

mod board_state;
mod coach;
mod course;
mod crown;
mod demonstration;
mod drill;
mod exercise;
mod exploration;
mod feedback;
mod fifteen;
mod history;
mod items;
mod list;
mod mistakes;
mod model;
mod occupant;
mod opponent;
mod people;
mod review;
mod session;
mod shared;
mod skill;
mod storage;
mod task;
pub mod trace;
pub mod transfer;
mod values;

use std::cell::{OnceCell, RefCell};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::{record::Record, storage::StorageError};

use self::model::{ModelImpl, argument, connect_weakly};
use crate::{platform::Preferences, ui::text};

pub use self::{
    board_state::{Blame, BoardState},
    coach::Coach,
    course::Course,
    crown::{Choices, Crown, Plan, Step, View},
    demonstration::Demonstration,
    drill::{Drill, Stage},
    exercise::ExerciseModel,
    exploration::{Exploration, Purpose},
    feedback::{Feedback, Toast},
    fifteen::FifteenModel,
    history::{GameList, History, HistoryEntry, StatisticsRow},
    items::{ListedMove, Portrait, face_icon},
    list::List,
    mistakes::Mistakes,
    model::{Model, ModelExt},
    occupant::{CrownCount, Occupant},
    people::{Admission, Enrolment, PlayerList, Roster, Selection},
    review::{Chart, Review},
    session::Session,
    shared::SharedState,
    skill::SkillSummary,
    storage::Storage,
    task::Task,
    values::{CellMark, CellValue, ClockValue, OutcomeValue, TilesValue},
};
#[cfg(test)]
pub use self::{opponent::think, task::SPOIL_NEXT_SEARCH};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Models)]
    pub struct Models {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get, construct_only)]
        pub(super) shared: OnceCell<SharedState>,
        #[property(get, construct_only)]
        pub(super) session: OnceCell<Session>,
        pub(super) course: OnceCell<Course>,
        pub(super) exploration: OnceCell<Exploration>,
        pub(super) fifteen: OnceCell<FifteenModel>,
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
    /// The models that last as long as the program. Most are made when they are first asked for.
    pub struct Models(ObjectSubclass<imp::Models>);
}

impl Models {
    /// The models of what is saved in the player's home. This fails if the game is already open.
    pub fn load() -> Result<Self, StorageError> {
        let preferences = Preferences::load();
        let feedback: Feedback = glib::Object::new();
        preferences
            .bind_property("sound", &feedback, "plays-sounds")
            .sync_create()
            .build();
        tell_of_failures(&preferences, &feedback);
        let shared = SharedState::open(&preferences, &feedback)?;
        Ok(glib::Object::builder()
            .property("session", Session::new(&shared, &feedback))
            .property("shared", shared)
            .property("feedback", feedback)
            .build())
    }

    pub fn preferences(&self) -> Preferences {
        self.shared().preferences()
    }

    pub fn storage(&self) -> Storage {
        self.shared().storage()
    }

    pub fn course(&self) -> &Course {
        self.imp()
            .course
            .get_or_init(|| Course::new(&self.shared()))
    }

    /// The board that Explore opens from Learn.
    pub fn exploration(&self) -> &Exploration {
        self.imp()
            .exploration
            .get_or_init(|| Exploration::new(&self.feedback(), Purpose::Free, Record::default()))
    }

    pub fn fifteen(&self) -> &FifteenModel {
        self.imp()
            .fifteen
            .get_or_init(|| FifteenModel::open(&self.storage(), &self.feedback()))
    }

    pub fn roster(&self) -> &Roster {
        self.imp()
            .roster
            .get_or_init(|| Roster::new(&self.shared(), &self.feedback()))
    }

    pub fn crown(&self) -> &Crown {
        self.imp().crown.get_or_init(|| Crown::new(self.roster()))
    }

    pub fn history(&self) -> &History {
        self.imp()
            .history
            .get_or_init(|| History::new(&self.shared(), &self.feedback()))
    }

    /// From now on another launch waits for this run to end, and is not refused.
    pub fn begin_quitting(&self) {
        self.storage().with_store(|store| store.begin_quitting());
    }

    /// Waits until everything is on the disk.
    pub fn finish_saving(&self) {
        // This runs the main loop, so the store must still be open.
        self.preferences().finish_saving();
        self.storage().close();
    }
}

/// Keeps a notice up for as long as the preferences cannot be saved.
fn tell_of_failures(preferences: &Preferences, feedback: &Feedback) {
    let feedback = feedback.clone();
    let shown = RefCell::new(None);
    let update = move |preferences: &Preferences| {
        let describe =
            |reason: String| text::storage::preferences_failure(preferences.file_path(), &reason);
        let notice = preferences.failure().map(describe);
        feedback.replace_notice(shown.replace(notice.clone()).as_deref(), notice.as_deref());
    };
    update(preferences);
    preferences.connect_failure_notify(update);
}
