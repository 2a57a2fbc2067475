use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::BTreeMap,
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use strum::IntoEnumIterator;
use xo_core::{
    learn::{Lesson, Progress, Training},
    play::{Contender, PlayerId},
    rules::Variant,
};

use super::{Model, ModelExt, ModelImpl, Portrait, SharedState};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Course)]
    pub struct Course {
        #[property(get, construct_only)]
        pub(super) shared: OnceCell<SharedState>,
        #[property(get = |this: &Self| this.obj().portrait().name)]
        name: PhantomData<String>,
        #[property(get = |this: &Self| this.obj().portrait().face)]
        face: PhantomData<String>,
        pub(super) first_seat: Cell<Option<PlayerId>>,
        pub(super) chosen: Cell<Option<PlayerId>>,
        pub(super) lessons: RefCell<BTreeMap<Lesson, Progress>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Course {
        const NAME: &str = "XoCourse";
        type Type = super::Course;
        type ParentType = Model;
    }

    impl ModelImpl for Course {}

    #[glib::derived_properties]
    impl ObjectImpl for Course {}
}

glib::wrapper! {
    /// The learner's progress in the lessons and the puzzles. The learner is the player in the first seat, unless
    /// another is chosen on the Learn page.
    pub struct Course(ObjectSubclass<imp::Course>) @extends Model;
}

impl Course {
    pub(super) fn new(shared: &SharedState) -> Self {
        let course = glib::Object::builder().property("shared", shared).build();
        shared.follow(&course, Self::follow_first_seat);
        course
    }

    pub fn learner(&self) -> PlayerId {
        let first_seat = || self.shared().read(|state| state.free_lineup().people[0]);
        self.imp().chosen.get().unwrap_or_else(first_seat)
    }

    /// Chooses whose progress is shown. The seats and the current game stay as they are.
    pub fn choose_learner(&self, id: PlayerId) {
        self.imp().chosen.set(Some(id));
        self.load();
    }

    pub fn progress(&self, lesson: Lesson) -> Progress {
        self.imp()
            .lessons
            .borrow()
            .get(&lesson)
            .copied()
            .unwrap_or_default()
    }

    /// The first lesson that is under way or has no star.
    pub fn suggestion(&self) -> Option<Lesson> {
        let is_due = |&lesson: &Lesson| {
            self.progress(lesson).stars == 0 || self.progress(lesson).resumed().done > 0
        };
        Lesson::iter().find(is_due)
    }

    /// The game to offer puzzles in, if the learner has finished a game that has any, or tried one.
    pub fn game_for_puzzles(&self) -> Option<Variant> {
        let storage = self.shared().storage();
        storage.read(|store| store.game_for_puzzles(self.learner()))?
    }

    /// The learner's puzzles in `variant`, unless they cannot be read. A newcomer's skill is the
    /// strength that Rival has for them.
    pub fn training(&self, variant: Variant) -> Option<Training> {
        let learner = self.learner();
        let shared = self.shared();
        let attempts = shared
            .storage()
            .read(|store| store.attempts(learner, variant))?;
        let first_skill = shared.read(|state| state.rivals_strength_for(learner, variant));
        Some(Training::new(variant, first_skill, attempts))
    }

    pub(super) fn record(&self, learner: PlayerId, lesson: Lesson, progress: Progress) {
        self.shared()
            .storage()
            .change(|store| store.save_lesson(learner, lesson, progress));
        self.load();
    }

    pub(super) fn portrait(&self) -> Portrait {
        self.shared()
            .read(|state| Portrait::of(Contender::Person(self.learner()), state))
    }

    fn follow_first_seat(&self) {
        let imp = self.imp();
        let learner = self.learner();
        let (seated, is_present) = self.shared().read(|state| {
            (
                state.free_lineup().people[0],
                state.people().is_present(learner),
            )
        });
        if imp.first_seat.replace(Some(seated)) != Some(seated) || !is_present {
            imp.chosen.take();
        }
        self.load();
    }

    fn load(&self) {
        let lessons = self
            .shared()
            .storage()
            .read(|store| store.lessons(self.learner()));
        self.imp().lessons.replace(lessons.unwrap_or_default());
        self.publish();
    }
}
