use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    time::Duration,
};

use glib::{clone, prelude::*, subclass::prelude::*};
use xo_core::{
    engine::coach::Proof,
    rules::{Cell, Position},
};

use super::{Feedback, Model, ModelExt, ModelImpl, Task};
use crate::{
    platform::{i18n::gettext, sound::Sound},
    ui::text::{self, Form, Phrase},
};

/// Long enough for a child to find each new mark.
const STEP_TIME: Duration = Duration::from_millis(800);

#[derive(Clone, Default)]
enum State {
    #[default]
    Off,
    Searching,
    NotFound,
    Playing {
        start: Position,
        line: Vec<Cell>,
    },
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Demonstration)]
    pub struct Demonstration {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        /// Whether there is a line to step through.
        #[property(get, set)]
        has_line: StdCell<bool>,
        /// Whether the next move of the line will come by itself.
        #[property(get, set)]
        is_running: StdCell<bool>,
        pub(super) state: RefCell<State>,
        /// How many moves of the line are on the board.
        pub(super) steps: StdCell<usize>,
        /// The search for the line, or the wait for its next step.
        pub(super) task: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Demonstration {
        const NAME: &str = "XoDemonstration";
        type Type = super::Demonstration;
        type ParentType = Model;
    }

    impl ModelImpl for Demonstration {}

    #[glib::derived_properties]
    impl ObjectImpl for Demonstration {}
}

glib::wrapper! {
    /// Plays moves out from a position, a step at a time. It emits `changed` when it has taken a
    /// step, but not when its owner starts or stops it.
    pub struct Demonstration(ObjectSubclass<imp::Demonstration>) @extends Model;
}

impl Demonstration {
    pub fn new(feedback: &Feedback) -> Self {
        glib::Object::builder()
            .property("feedback", feedback)
            .build()
    }

    pub fn is_on(&self) -> bool {
        matches!(
            *self.imp().state.borrow(),
            State::Searching | State::Playing { .. }
        )
    }

    /// Show Me: finds the line of `proof` and plays it, or stops if it is on.
    pub fn toggle(&self, proof: Option<Proof>) {
        let Some(proof) = proof.filter(|_| !self.is_on()) else {
            return self.stop();
        };
        let start = proof.position.clone();
        self.change(State::Searching);
        self.imp().task.replace(Some(Task::search(
            &self.feedback(),
            Duration::ZERO,
            move |cancel| proof.line(cancel),
            clone!(
                #[weak(rename_to = this)]
                self,
                move |line| this.announce_and_play(start, line)
            ),
        )));
    }

    /// Shows the first move after a step's time.
    pub fn play(&self, start: Position, line: Vec<Cell>) {
        self.change(State::Playing { start, line });
        self.wait_for_step();
    }

    pub fn stop(&self) {
        self.change(State::Off);
    }

    /// Pauses, or goes on. From the end of the line, it goes on at its start.
    pub fn pause_or_resume(&self) {
        if self.is_running() {
            self.pause();
        } else {
            if !self.has_more_to_show() {
                self.imp().steps.set(0);
            }
            self.step();
        }
    }

    /// Pauses, and shows one move more or one less.
    pub fn step_by(&self, moves: isize) {
        let State::Playing { start, line } = self.imp().state.borrow().clone() else {
            return;
        };
        self.pause();
        let steps = self.imp().steps.get().saturating_add_signed(moves);
        self.imp().steps.set(steps.min(line.len()));
        self.publish();
        if let Some(ahead) = start.after_all(&line[..self.imp().steps.get()]) {
            self.feedback().announce(&text::board::last_move(&ahead));
        }
    }

    fn pause(&self) {
        self.imp().task.take();
        self.set_is_running(false);
    }

    /// The position that the moves are played from, and those that have been shown so far.
    pub fn shown(&self) -> Option<(Position, Vec<Cell>)> {
        let State::Playing { start, mut line } = self.imp().state.borrow().clone() else {
            return None;
        };
        line.truncate(self.imp().steps.get());
        Some((start, line))
    }

    pub fn has_more_to_show(&self) -> bool {
        matches!(&*self.imp().state.borrow(), State::Playing { line, .. } if self.imp().steps.get() < line.len())
    }

    /// What Show Me has to say.
    pub fn caption(&self) -> Option<Phrase> {
        match &*self.imp().state.borrow() {
            State::Off => None,
            State::Searching => Some(gettext("Looking for the win…").into()),
            State::NotFound => Some(gettext("This win is too hard to show.").into()),
            State::Playing { start, line } => Some(text::advice::shown_win(start, line).into()),
        }
    }

    fn announce_and_play(&self, start: Position, line: Option<Vec<Cell>>) {
        // Announce all the moves at once, since each announcement may cut the last one short.
        let moves = line.as_ref().map(|line| text::board::moves(&start, line));
        self.change(line.map_or(State::NotFound, |line| State::Playing { start, line }));
        let caption = self.caption().map(|caption| caption.spoken);
        self.feedback()
            .announce(&Form::Spoken.sentences(caption.into_iter().chain(moves)));
        self.step();
    }

    fn change(&self, state: State) {
        let has_line = matches!(state, State::Playing { .. });
        self.pause();
        self.imp().steps.set(0);
        self.imp().state.replace(state);
        self.set_has_line(has_line);
    }

    fn wait_for_step(&self) {
        let step = clone!(
            #[weak(rename_to = this)]
            self,
            move || this.step()
        );
        let next = self
            .has_more_to_show()
            .then(|| Task::after(STEP_TIME, step));
        self.set_is_running(next.is_some());
        self.imp().task.replace(next);
    }

    fn step(&self) {
        if self.has_more_to_show() {
            self.imp().steps.update(|steps| steps + 1);
            self.feedback().play(Sound::Move);
        }
        self.wait_for_step();
        self.publish();
    }
}
