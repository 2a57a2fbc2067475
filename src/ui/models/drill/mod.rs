//! One problem after another: a round of a lesson, puzzles, or the player's own mistakes.

mod lesson;
mod mistakes;
mod puzzles;

use std::{
    cell::{Cell as StdCell, OnceCell, RefCell, RefMut},
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::{
    learn::{Exercise, Lesson, Problem, Progress, Training},
    rules::{Cell, Position},
    storage::OwnMistake,
};

use super::{Course, ExerciseModel, Feedback, Model, ModelExt, ModelImpl, SkillSummary};
use crate::platform::{i18n::gettext, sound::Sound};

/// Where the player is in a drill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoDrillStage")]
pub enum Stage {
    #[default]
    Example,
    Solving,
    Solved,
    /// The answer is being shown.
    Skipped,
    Finished,
}

/// What comes next on the board.
enum Deal {
    Example {
        example: Problem,
        idea: String,
    },
    Problem {
        exercise: Exercise,
        task: String,
        /// A move that was still being judged when the player left.
        tried: Option<Cell>,
    },
    End {
        words: String,
    },
}

/// Where the problems come from, and what each counts for. A dealer saves all that it is told at once,
/// and always for the player that it was made for.
trait Dealer {
    fn deal(&mut self) -> Deal;

    /// The game, and where the problem on the board stands among the others.
    fn place(&self) -> String;

    /// The player has had a hint, or made a wrong move.
    fn note_help(&mut self);

    /// The problem was solved, or else skipped.
    fn finish_problem(&mut self, is_solved: bool);

    /// Whether the next deal is the end.
    fn is_used_up(&self) -> bool;

    /// The problem has reached this position, where the player may have tried a move.
    fn follow(&mut self, _: &Position, _tried: Option<Cell>) {}

    fn start_over(&mut self) {}

    fn lesson(&self) -> Option<(Lesson, Progress)> {
        None
    }

    fn training(&self) -> Option<&Training> {
        None
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Drill)]
    pub struct Drill {
        #[property(get, construct_only)]
        pub(super) course: OnceCell<Course>,
        #[property(get, construct_only)]
        pub(super) exercise: OnceCell<ExerciseModel>,
        #[property(get, builder(Stage::default()))]
        pub(super) stage: StdCell<Stage>,
        #[property(get = |this: &Self| this.stage.get() == Stage::Solving)]
        is_solving: PhantomData<bool>,
        #[property(get = |this: &Self| this.stage.get() == Stage::Solved)]
        is_solved: PhantomData<bool>,
        #[property(get = |this: &Self| this.dealer().lesson().is_some())]
        is_lesson: PhantomData<bool>,
        #[property(get = |this: &Self| this.stage.get() == Stage::Finished && this.obj().is_lesson())]
        is_lesson_finished: PhantomData<bool>,
        /// Whether Hint and Skip make way for a button that starts from the example.
        #[property(get = |this: &Self| this.stage.get() == Stage::Example || this.obj().is_lesson_finished())]
        can_start_over: PhantomData<bool>,
        #[property(get = |this: &Self| this.dealer().place())]
        place: PhantomData<String>,
        /// The problems that are done in this round of a lesson, and the stars that they have earned.
        #[property(get = |this: &Self| f64::from(this.progress().done))]
        done: PhantomData<f64>,
        #[property(get = |this: &Self| this.progress().stars_of_round())]
        stars: PhantomData<u8>,
        #[property(get = Self::next_label)]
        next_label: PhantomData<String>,
        pub(super) dealer: OnceCell<RefCell<Box<dyn Dealer>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Drill {
        const NAME: &str = "XoDrill";
        type Type = super::Drill;
        type ParentType = Model;
    }

    impl ModelImpl for Drill {}

    #[glib::derived_properties]
    impl ObjectImpl for Drill {}

    impl Drill {
        pub(super) fn dealer(&self) -> RefMut<'_, Box<dyn Dealer>> {
            let dealer = self.dealer.get().expect("a drill is made with its dealer");
            dealer.borrow_mut()
        }

        fn progress(&self) -> Progress {
            self.dealer().lesson().unwrap_or_default().1
        }

        fn next_label(&self) -> String {
            match self.stage.get() {
                // Translators: a button that goes on from a lesson's example.
                Stage::Example => gettext("_Your Turn"),
                // Translators: a button that goes on to the next puzzle.
                Stage::Solving | Stage::Solved | Stage::Skipped => gettext("_Next"),
                // Translators: a button that goes back to the map of lessons.
                Stage::Finished => gettext("All _Lessons"),
            }
        }
    }
}

glib::wrapper! {
    /// Puts a dealer's problems on the board in turn, and tells the dealer how each goes.
    pub struct Drill(ObjectSubclass<imp::Drill>) @extends Model;
}

impl Drill {
    /// A round that was left unfinished goes on where it was.
    pub fn of_lesson(course: &Course, feedback: &Feedback, lesson: Lesson) -> Self {
        Self::new(course, feedback, lesson::Round::new(course, lesson))
    }

    /// A puzzle that was left unfinished goes on where it was.
    pub fn of_puzzles(course: &Course, feedback: &Feedback, training: Training) -> Self {
        Self::new(course, feedback, puzzles::Puzzles::new(course, training))
    }

    pub fn of_mistakes(course: &Course, feedback: &Feedback, due: Vec<OwnMistake>) -> Self {
        Self::new(course, feedback, mistakes::Queue::new(course, due))
    }

    fn new(course: &Course, feedback: &Feedback, dealer: impl Dealer + 'static) -> Self {
        let exercise = ExerciseModel::new(feedback);
        let drill: Self = glib::Object::builder()
            .property("course", course)
            .property("exercise", &exercise)
            .build();
        drill
            .imp()
            .dealer
            .get_or_init(|| RefCell::new(Box::new(dealer)));
        exercise.connect_helped(&drill, Self::note_help);
        exercise.connect_changed(&drill, Self::follow_exercise);
        exercise.connect_ended(&drill, Self::note_solution);
        drill.deal();
        drill
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.imp().dealer().lesson().map(|(lesson, _)| lesson)
    }

    /// The player's skill, in a drill of puzzles.
    pub fn skill(&self) -> Option<SkillSummary> {
        self.imp().dealer().training().map(SkillSummary::of)
    }

    pub fn start_over(&self) {
        if self.can_start_over() {
            self.imp().dealer().start_over();
            self.deal();
        }
    }

    /// Goes on from the example, or from a problem that is solved or skipped.
    pub fn go_on(&self) {
        if !matches!(self.stage(), Stage::Solving | Stage::Finished) {
            self.deal();
        }
    }

    pub fn hint(&self) {
        if self.is_solving() {
            self.exercise().hint();
        }
    }

    /// Gives the problem up, and shows its answer.
    pub fn skip(&self) {
        if self.is_solving() {
            self.imp().dealer().finish_problem(false);
            self.enter(Stage::Skipped);
            self.exercise().show_answer();
        }
    }

    fn deal(&self) {
        let deal = self.imp().dealer().deal();
        let model = self.exercise();
        // The stage comes last, so that nothing of the old problem is taken for the new one.
        match deal {
            Deal::Example { example, idea } => {
                model.show_example(example, idea, &self.place());
                self.enter(Stage::Example);
            }
            Deal::Problem {
                exercise,
                task,
                tried,
            } => {
                model.begin(exercise, task, &self.place());
                self.enter(Stage::Solving);
                if let Some(cell) = tried {
                    model.consider(cell).ok();
                }
            }
            Deal::End { words } => {
                model.conclude(words.clone());
                self.enter(Stage::Finished);
                if self.stars() > 0 {
                    model.feedback().play(Sound::MatchWon);
                }
                model.feedback().announce(&words);
            }
        }
    }

    fn note_help(&self) {
        if self.is_solving() {
            self.imp().dealer().note_help();
            self.publish();
        }
    }

    fn follow_exercise(&self) {
        let model = self.exercise();
        if self.is_solving() && !model.is_over() {
            self.imp().dealer().follow(&model.position(), model.tried());
        }
    }

    fn note_solution(&self) {
        if !self.is_solving() {
            return;
        }
        self.imp().dealer().finish_problem(true);
        self.enter(Stage::Solved);
        if let Some(skill) = self.skill() {
            self.exercise().feedback().announce(&skill.title());
        }
        if self.imp().dealer().is_used_up() {
            self.deal();
        }
    }

    fn enter(&self, stage: Stage) {
        self.imp().stage.set(stage);
        self.publish();
    }
}
