//! What the pages show, as objects with properties. The application owns them.

mod board_state;
mod exercise;
mod feedback;
mod items;
mod list;
mod opponent;
mod player;
mod practice;
mod puzzle;
mod review;
mod session;
mod task;
mod values;

use std::cell::OnceCell;

pub use board_state::BoardState;
pub use exercise::ExerciseModel;
pub use feedback::{Feedback, Offer};
use glib::{prelude::*, subclass::prelude::*};
pub use items::{ListedMove, ScoreLine};
pub use list::List;
pub use player::{Player, face};
pub use practice::Practice;
pub use puzzle::Puzzle;
pub use review::Review;
pub use session::Session;
pub use task::Task;
pub use values::{CellMark, CellValue, ClockValue, OutcomeValue, TilesValue};
#[cfg(test)]
pub use {opponent::think, task::SPOIL_NEXT_SEARCH};

use crate::{config::PACKAGE, platform::Preferences, storage::Folder};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Models)]
    pub struct Models {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        pub(super) folder: OnceCell<Folder>,
        pub(super) session: OnceCell<Session>,
        pub(super) practice: OnceCell<Practice>,
        pub(super) puzzle: OnceCell<Puzzle>,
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
    /// The models of what is saved in the player's home.
    pub fn load() -> Self {
        let feedback = Feedback::new(&Preferences::load());
        glib::Object::builder()
            .property("feedback", feedback)
            .build()
    }

    pub fn preferences(&self) -> Preferences {
        self.feedback().preferences()
    }

    pub fn session(&self) -> &Session {
        self.imp()
            .session
            .get_or_init(|| Session::open(self.folder(), &self.feedback()))
    }

    pub fn practice(&self) -> &Practice {
        self.imp()
            .practice
            .get_or_init(|| Practice::open(self.folder(), &self.feedback()))
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.imp()
            .puzzle
            .get_or_init(|| Puzzle::open(self.folder(), &self.feedback()))
    }

    fn folder(&self) -> &Folder {
        self.imp()
            .folder
            .get_or_init(|| Folder::claim(&glib::user_data_dir().join(PACKAGE)))
    }
}
