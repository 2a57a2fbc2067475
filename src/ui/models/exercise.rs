use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    marker::PhantomData,
    sync::LazyLock,
    time::Duration,
};

use glib::{
    clone,
    prelude::*,
    subclass::{Signal, prelude::*},
};
use xo_core::{
    engine::{Cancel, Limit, coach},
    learn::{Exercise, Goal, Phase, Problem},
    random,
    rules::{Cell, IllegalMove, Level, Position, three_marks},
};

use super::{
    Blame, BoardState, Coach, Feedback, Model, ModelExt, ModelImpl, Task, connect_weakly,
    opponent::{self, THINKING_TIME},
};
use crate::{
    platform::{
        i18n::{gettext, gettext_f},
        sound::Sound,
    },
    ui::text::{self, Form, Phrase},
};

/// A problem's answer is known to be short, so a hint or a verdict needs little time.
const BRIEFLY: Duration = Duration::from_millis(100);
/// How long the answer to a wrong move stays on the board, once it is all there.
const TIME_TO_LOOK: Duration = Duration::from_millis(1500);
/// After this many wrong moves in a row, a problem gives its hint unasked.
const TRIES_BEFORE_HINT: u32 = 2;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Playing,
    /// The solution is shown, and a click on one of its marks takes over from there.
    Example,
    /// The player has given up, and can only watch the solution.
    Answer,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ExerciseModel)]
    pub struct ExerciseModel {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        /// Master moves, and an example plays, only while this is set.
        #[property(get, set = Self::set_in_view, explicit_notify)]
        pub(super) in_view: StdCell<bool>,
        /// What the player is asked to do.
        #[property(get)]
        pub(super) task: RefCell<Phrase>,
        /// The hint, or what the coach says of the last move.
        #[property(get = Self::remark)]
        remark: PhantomData<Phrase>,
        /// The task, or how the game stands once nothing more is asked.
        #[property(get = Self::heading)]
        heading: PhantomData<Phrase>,
        #[property(get = Self::board)]
        board: PhantomData<BoardState>,
        /// What a screen reader says before the task.
        pub(super) preface: RefCell<String>,
        pub(super) exercise: RefCell<Exercise>,
        pub(super) mode: StdCell<Mode>,
        /// The moves of an example or an answer. They are played out whenever they come into view.
        pub(super) solution: RefCell<Vec<Cell>>,
        /// The player's move, for as long as it is being judged.
        pub(super) tried: StdCell<Option<Cell>>,
        /// The position after a wrong move, for as long as that is being answered.
        pub(super) wrong: RefCell<Option<Position>>,
        pub(super) wrong_moves_running: StdCell<u32>,
        pub(super) last_remark: RefCell<Phrase>,
        pub(super) coach: OnceCell<Coach>,
        /// The check of a move, Master's search for a reply, or the wait before a wrong move is taken back.
        pub(super) pending: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ExerciseModel {
        const NAME: &str = "XoExerciseModel";
        type Type = super::ExerciseModel;
        type ParentType = Model;
    }

    impl ModelImpl for ExerciseModel {}

    #[glib::derived_properties]
    impl ObjectImpl for ExerciseModel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> =
                LazyLock::new(|| ["helped", "ended"].map(|name| Signal::builder(name).build()));
            &*SIGNALS
        }
    }

    impl ExerciseModel {
        fn set_in_view(&self, in_view: bool) {
            if self.in_view.replace(in_view) != in_view {
                // A check of the player's own move is left to finish.
                if self.mode.get() == Mode::Playing && self.obj().exercise().is_masters_turn() {
                    self.obj().let_master_reply();
                }
                if !self.solution.borrow().is_empty() {
                    self.obj().coach().forget();
                    self.obj().publish();
                }
                self.obj().introduce();
                self.obj().notify_in_view();
            }
        }

        fn heading(&self) -> Phrase {
            let exercise = self.exercise.borrow();
            if exercise.goal() == Goal::AnyMove {
                text::board::turn_or_result(exercise.position()).into()
            } else {
                self.task.borrow().clone()
            }
        }

        fn remark(&self) -> Phrase {
            self.obj()
                .coach()
                .hint_remark()
                .unwrap_or_else(|| self.last_remark.borrow().clone())
        }

        fn board(&self) -> BoardState {
            let model = self.obj();
            let exercise = self.obj().exercise();
            let wrong = self.wrong.borrow();
            let position = wrong.as_ref().unwrap_or(exercise.position());
            let coached = model.coach().board(position);
            BoardState {
                is_inviting: model.takes_moves(),
                moves_left: three_marks::moves_left(&coached.ahead()),
                blame: wrong.is_some().then_some(Blame::Mistake),
                wanted_board: match exercise.goal() {
                    Goal::SendTo(board) => Some(board),
                    _ => None,
                },
                ..coached
            }
        }
    }
}

glib::wrapper! {
    /// Runs an [`Exercise`]: its searches, its sounds and its words. It emits `helped` before it gives
    /// a hint or shows a move to be wrong, and `ended` when the exercise is over.
    pub struct ExerciseModel(ObjectSubclass<imp::ExerciseModel>) @extends Model;
}

impl ExerciseModel {
    pub(super) fn new(feedback: &Feedback) -> Self {
        glib::Object::builder()
            .property("feedback", feedback)
            .build()
    }

    pub(super) fn connect_ended<F: IsA<glib::Object>>(&self, follower: &F, respond: fn(&F)) {
        connect_weakly(self, "ended", follower, move |follower, _| {
            respond(follower);
        });
    }

    pub(super) fn connect_helped<F: IsA<glib::Object>>(&self, follower: &F, respond: fn(&F)) {
        connect_weakly(self, "helped", follower, move |follower, _| {
            respond(follower);
        });
    }

    /// A screen reader says the `place` first.
    pub(super) fn begin(&self, exercise: Exercise, task: String, place: &str) {
        self.set(exercise, task, place, Vec::new());
        self.let_master_reply();
    }

    pub(super) fn show_example(&self, example: Problem, idea: String, place: &str) {
        let exercise = Exercise::new(example.position, example.goal);
        self.set(exercise, idea, place, example.solution);
    }

    /// Takes no more moves, and plays the rest of the solution out.
    pub(super) fn show_answer(&self) {
        let imp = self.imp();
        self.interrupt();
        imp.mode.set(Mode::Answer);
        imp.preface.take();
        imp.task.replace(gettext("Here is the answer.").into());
        let exercise = self.exercise();
        let show = clone!(
            #[weak(rename_to = model)]
            self,
            move |solution: Option<Vec<Cell>>| {
                model.imp().solution.replace(solution.unwrap_or_default());
                model.introduce();
            }
        );
        self.search(move |cancel| exercise.solution(BRIEFLY, cancel), show);
        self.set_remark(Phrase::default());
    }

    /// Leaves the board as it is, with `words` in place of the task.
    pub(super) fn conclude(&self, words: String) {
        let imp = self.imp();
        self.interrupt();
        imp.solution.take();
        imp.exercise.borrow_mut().end();
        imp.task.replace(words.into());
        self.set_remark(Phrase::default());
    }

    /// Has the coach check `cell`, and plays it if it meets the goal.
    pub fn consider(&self, cell: Cell) -> Result<(), IllegalMove> {
        let imp = self.imp();
        if imp.mode.get() == Mode::Example {
            self.take_over_at(cell);
        }
        // The second half of a double click is no new try.
        let wrong_move = imp.wrong.borrow().as_ref().and_then(Position::last_move);
        if wrong_move.is_some_and(|wrong| wrong != cell) {
            self.cut_answer_short();
        }
        if !self.takes_moves() || self.tried().is_some() {
            return Ok(());
        }
        let position = self.position();
        let goal = self.exercise().goal();
        let after = position
            .after(cell)
            .inspect_err(|&why| self.feedback().refuse(&position, why))?;
        self.coach().forget();
        self.feedback().note_advice(&position);
        imp.tried.set(Some(cell));
        if matches!(goal, Goal::BetterThan(_)) && !coach::is_solved(position.variant()) {
            imp.last_remark.replace(Phrase::new(|form| {
                gettext_f("Checking {cell}…", &[("cell", &form.cell(cell))])
            }));
        }
        let time = search_time(goal);
        let respond = clone!(
            #[weak(rename_to = model)]
            self,
            move |verdict| {
                model.imp().tried.take();
                match verdict {
                    Some(true) => model.play(cell),
                    Some(false) => model.turn_down(after),
                    None => model.set_remark(Phrase::default()),
                }
            }
        );
        self.search(
            move |cancel| Some(goal.accepts(&position, cell, &Limit::new(time, cancel))),
            respond,
        );
        self.publish();
        Ok(())
    }

    pub fn hint(&self) {
        self.cut_answer_short();
        if self.takes_moves() && self.tried().is_none() {
            let goal = self.exercise().goal();
            self.emit_by_name::<()>("helped", &[]);
            self.coach().advise(
                &self.position(),
                search_time(goal),
                move |position, limit| goal.hint(position, limit),
            );
            self.publish();
        }
    }

    /// Takes back the player's last move, and Master's reply to it.
    pub fn undo(&self) {
        self.interrupt();
        self.imp().exercise.borrow_mut().undo();
        self.set_remark(Phrase::default());
        let news = [
            text::board::last_move(&self.position()),
            self.heading().spoken,
        ];
        self.feedback().announce(&Form::Spoken.sentences(news));
    }

    pub fn position(&self) -> Position {
        self.exercise().position().clone()
    }

    pub fn can_undo(&self) -> bool {
        self.imp().exercise.borrow().can_undo()
    }

    pub fn is_pupils_turn(&self) -> bool {
        self.imp().exercise.borrow().is_pupils_turn()
    }

    pub(super) fn is_over(&self) -> bool {
        self.imp().exercise.borrow().is_over()
    }

    pub(super) fn tried(&self) -> Option<Cell> {
        self.imp().tried.get()
    }

    fn exercise(&self) -> Exercise {
        self.imp().exercise.borrow().clone()
    }

    fn coach(&self) -> &Coach {
        self.imp()
            .coach
            .get_or_init(|| Coach::new(&self.feedback(), self, Self::follow_coach))
    }

    fn takes_moves(&self) -> bool {
        let imp = self.imp();
        self.exercise().is_pupils_turn()
            && imp.wrong.borrow().is_none()
            && imp.mode.get() == Mode::Playing
    }

    fn set(&self, exercise: Exercise, task: String, place: &str, solution: Vec<Cell>) {
        let imp = self.imp();
        self.interrupt();
        imp.wrong_moves_running.take();
        let legend = text::lessons::legend(exercise.position().variant());
        imp.exercise.replace(exercise);
        imp.mode.set(if solution.is_empty() {
            Mode::Playing
        } else {
            Mode::Example
        });
        imp.solution.replace(solution);
        imp.task.replace(task.into());
        imp.preface.replace(text::lessons::spoken_place(place));
        self.set_remark(legend.unwrap_or_default().into());
        self.introduce();
    }

    /// Drops whatever is being searched for or shown.
    fn interrupt(&self) {
        let imp = self.imp();
        imp.pending.take();
        imp.tried.take();
        imp.wrong.take();
        self.coach().forget();
    }

    fn search<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
        done: impl FnOnce(Option<T>) + 'static,
    ) {
        let task = Task::search(&self.feedback(), Duration::ZERO, work, done);
        self.imp().pending.replace(Some(task));
    }

    /// Lets the player go on with an example, if `cell` is one of their moves in its solution.
    fn take_over_at(&self, cell: Cell) {
        let mut exercise = self.exercise();
        let solution = self.imp().solution.borrow().clone();
        for shown in solution {
            if shown == cell && exercise.is_pupils_turn() {
                self.imp().exercise.replace(exercise);
                self.imp().mode.set(Mode::Playing);
                self.imp().solution.take();
                return;
            }
            if exercise.play(shown).is_err() {
                return;
            }
        }
    }

    fn set_remark(&self, remark: Phrase) {
        self.imp().last_remark.replace(remark);
        self.publish();
    }

    /// Reads the task and the board aloud, and plays a solution out.
    fn introduce(&self) {
        let exercise = self.exercise();
        let solution = self.imp().solution.borrow().clone();
        if !self.in_view() || exercise.is_over() {
            return;
        }
        let position = exercise.position();
        let preface = self.imp().preface.borrow().clone();
        let mut words = vec![preface, self.heading().spoken, text::board::read(position)];
        if let Some(&first) = solution.first() {
            words.push(text::board::moves(position, &solution));
            if exercise.is_pupils_turn() {
                let goal = exercise.goal();
                self.coach().advise(position, BRIEFLY, move |position, _| {
                    goal.explain(position, first)
                });
            }
            self.coach()
                .demonstration()
                .play(position.clone(), solution);
        }
        self.feedback().announce(&Form::Spoken.sentences(words));
    }

    /// Shows the wrong move that led to `after` at once, and then the replies that punish it.
    fn turn_down(&self, after: Position) {
        let imp = self.imp();
        let goal = self.exercise().goal();
        self.emit_by_name::<()>("helped", &[]);
        imp.wrong_moves_running.update(|count| count + 1);
        imp.wrong.replace(Some(after.clone()));
        self.feedback().play(Sound::Taken);
        let punish = clone!(
            #[weak(rename_to = model)]
            self,
            #[strong]
            after,
            move |replies: Option<Vec<Cell>>| {
                let replies = replies.unwrap_or_default();
                let fault = Phrase::new(|form| text::lessons::fault(form, goal, &after, &replies));
                model.feedback().announce(&fault.spoken);
                model.imp().last_remark.replace(fault);
                model.coach().demonstration().play(after, replies);
                model.follow_coach();
            }
        );
        self.search(move |cancel| Some(goal.punishment(&after, cancel)), punish);
        self.set_remark(Phrase::default());
    }

    fn follow_coach(&self) {
        if self.imp().wrong.borrow().is_some() && !self.coach().demonstration().has_more_to_show() {
            let take_back = clone!(
                #[weak(rename_to = model)]
                self,
                move || model.take_back()
            );
            self.imp()
                .pending
                .replace(Some(Task::after(TIME_TO_LOOK, take_back)));
        }
        self.publish();
    }

    /// A player who acts again need not watch the rest of the answer to a wrong move.
    fn cut_answer_short(&self) {
        if self.imp().wrong.borrow().is_some() {
            self.interrupt();
            self.publish();
        }
    }

    fn take_back(&self) {
        let imp = self.imp();
        let has_hints = !matches!(self.exercise().goal(), Goal::BetterThan(_));
        imp.wrong.take();
        self.coach().forget();
        self.publish();
        if has_hints && imp.wrong_moves_running.get() >= TRIES_BEFORE_HINT {
            self.hint();
        }
    }

    /// Plays for either side.
    fn play(&self, cell: Cell) {
        let imp = self.imp();
        let mut exercise = self.exercise();
        if exercise.play(cell).is_err() {
            return;
        }
        imp.exercise.replace(exercise.clone());
        imp.wrong_moves_running.take();
        self.coach().forget();
        self.feedback().play(match exercise.phase() {
            Phase::NotStarted | Phase::PlayingOn | Phase::GoodMove => Sound::Move,
            Phase::Answered | Phase::Won => Sound::Win,
            Phase::Drawn if exercise.goal() == Goal::NeverLose => Sound::Win,
            Phase::Drawn => Sound::Draw,
            Phase::Lost => Sound::Loss,
        });
        let remark = text::lessons::phase(exercise.phase());
        self.set_remark(remark.clone().into());
        if !exercise.is_masters_turn() {
            let mut news = [text::board::last_move(exercise.position()), remark];
            // The praise is for the player's move, so it comes before Master's reply.
            if exercise.phase() == Phase::GoodMove {
                news.reverse();
            }
            self.feedback().announce(&Form::Spoken.sentences(news));
        }
        self.let_master_reply();
        if exercise.is_over() {
            self.emit_by_name::<()>("ended", &[]);
        }
    }

    fn let_master_reply(&self) {
        let exercise = self.exercise();
        let play = clone!(
            #[weak(rename_to = model)]
            self,
            move |cell| model.play(cell)
        );
        let think = || {
            opponent::think(
                &self.feedback(),
                exercise.position(),
                Level::Master.into(),
                random::generator(),
                play,
            )
        };
        self.imp()
            .pending
            .replace((exercise.is_masters_turn() && self.in_view()).then(think));
    }
}

/// Only the goals of Try Again have no short answer.
const fn search_time(goal: Goal) -> Duration {
    match goal {
        Goal::AnyMove | Goal::BetterThan(_) => THINKING_TIME,
        _ => BRIEFLY,
    }
}
