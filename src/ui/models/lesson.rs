use std::{
    cell::{Cell, OnceCell},
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::{
    learn::{Exercise, Grade, Lesson, Progress},
    play::PlayerId,
};

use super::{Course, ExerciseModel, Feedback, Model, ModelExt, ModelImpl};
use crate::{
    platform::{i18n::gettext, sound::Sound},
    ui::text,
};

/// Where the player is in a lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoLessonStage")]
pub enum Stage {
    #[default]
    Example,
    Solving,
    Solved,
    Finished,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::LessonModel)]
    pub struct LessonModel {
        #[property(get, construct_only)]
        pub(super) course: OnceCell<Course>,
        #[property(get, construct_only)]
        pub(super) exercise: OnceCell<ExerciseModel>,
        #[property(get, builder(Stage::default()))]
        pub(super) stage: Cell<Stage>,
        #[property(get = |this: &Self| this.stage.get() == Stage::Solving)]
        is_solving: PhantomData<bool>,
        #[property(get = |this: &Self| this.stage.get() == Stage::Finished)]
        is_finished: PhantomData<bool>,
        /// Whether Hint and Skip make way for a button that starts from the example.
        #[property(get = |this: &Self| matches!(this.stage.get(), Stage::Example | Stage::Finished))]
        can_begin: PhantomData<bool>,
        /// The game, and the problem on the board.
        #[property(get = Self::place)]
        place: PhantomData<String>,
        #[property(get = |this: &Self| f64::from(this.progress.get().done))]
        done: PhantomData<f64>,
        /// The stars earned in this round.
        #[property(get = |this: &Self| this.progress.get().stars_of_round())]
        stars: PhantomData<u8>,
        #[property(get = Self::next_label)]
        next_label: PhantomData<String>,
        pub(super) lesson: Cell<Lesson>,
        pub(super) learner: OnceCell<PlayerId>,
        pub(super) progress: Cell<Progress>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LessonModel {
        const NAME: &str = "XoLessonModel";
        type Type = super::LessonModel;
        type ParentType = Model;
    }

    impl ModelImpl for LessonModel {}

    #[glib::derived_properties]
    impl ObjectImpl for LessonModel {}

    impl LessonModel {
        fn place(&self) -> String {
            let variant = self.obj().exercise().position().variant();
            let done = self.progress.get().done;
            let number = match self.stage.get() {
                Stage::Example => None,
                Stage::Solving => Some(done + 1),
                Stage::Solved | Stage::Finished => Some(done),
            };
            text::lessons::place(variant, number)
        }

        fn next_label(&self) -> String {
            match self.stage.get() {
                // Translators: a button that goes on from a lesson's example.
                Stage::Example => gettext("_Your Turn"),
                // Translators: a button that goes on to a lesson's next puzzle.
                Stage::Solving | Stage::Solved => gettext("_Next"),
                // Translators: a button that goes back to the map of lessons.
                Stage::Finished => gettext("All _Lessons"),
            }
        }
    }
}

glib::wrapper! {
    /// One round of a lesson: its example, then its problems. Each result is saved at once.
    pub struct LessonModel(ObjectSubclass<imp::LessonModel>) @extends Model;
}

impl LessonModel {
    /// A round that was left unfinished goes on where it was.
    pub fn new(course: &Course, feedback: &Feedback, lesson: Lesson) -> Self {
        let exercise = ExerciseModel::new(feedback);
        let model: Self = glib::Object::builder()
            .property("course", course)
            .property("exercise", &exercise)
            .build();
        let imp = model.imp();
        imp.lesson.set(lesson);
        imp.learner.get_or_init(|| course.learner());
        imp.progress.set(course.progress(lesson));
        exercise.connect_ended(&model, |model| {
            let was_helped = model.exercise().was_helped();
            model.grade(if was_helped {
                Grade::Helped
            } else {
                Grade::Unaided
            });
        });
        model.begin();
        model
    }

    pub fn lesson(&self) -> Lesson {
        self.imp().lesson.get()
    }

    /// Goes on with the round, or starts a new one with the example.
    pub fn begin(&self) {
        self.imp().progress.update(Progress::resumed);
        if self.imp().progress.get().done > 0 {
            return self.deal();
        }
        self.exercise()
            .show_example(self.lesson().example(), text::lessons::idea(self.lesson()));
        self.enter(Stage::Example);
    }

    /// Goes on from the example, or from a problem that is solved.
    pub fn go_on(&self) {
        if matches!(self.stage(), Stage::Example | Stage::Solved) {
            self.deal();
        }
    }

    pub fn hint(&self) {
        if self.is_solving() {
            self.exercise().hint();
        }
    }

    pub fn skip(&self) {
        if self.is_solving() {
            self.grade(Grade::Skipped);
            self.go_on();
        }
    }

    fn deal(&self) {
        let problem = self.lesson().problem(self.imp().progress.get().done);
        let task = text::lessons::task(self.lesson(), problem.goal);
        self.exercise()
            .begin(Exercise::new(problem.position, problem.goal), task);
        self.enter(Stage::Solving);
    }

    fn grade(&self, grade: Grade) {
        let imp = self.imp();
        let feedback = self.exercise().feedback();
        let progress = imp.progress.get().after(grade);
        imp.progress.set(progress);
        if let Some(&learner) = imp.learner.get() {
            self.course().record(learner, self.lesson(), progress);
        }
        if !progress.is_round_over() {
            return self.enter(Stage::Solved);
        }
        let verdict = text::lessons::verdict(self.stars());
        self.exercise().conclude(verdict.clone());
        self.enter(Stage::Finished);
        if self.stars() > 0 {
            feedback.play(Sound::MatchWon);
        }
        feedback.announce(&verdict);
    }

    fn enter(&self, stage: Stage) {
        self.imp().stage.set(stage);
        self.publish();
    }
}
