use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
    time::{Duration, Instant},
};

use glib::{prelude::*, subclass::prelude::*};

use crate::{
    platform::{i18n::gettext, sound::Sound},
    ui::{
        models::{Feedback, Model, ModelExt, ModelImpl, Task},
        text::Form,
    },
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Timer)]
    pub struct Timer {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get = |this: &Self| Form::Shown.duration(this.obj().seconds_left()))]
        text: PhantomData<String>,
        #[property(get = |this: &Self| this.end.get().is_some())]
        is_running: PhantomData<bool>,
        pub(super) length: Cell<Duration>,
        /// What is left while it is paused.
        pub(super) left: Cell<Duration>,
        /// When it will ring, while it runs.
        pub(super) end: Cell<Option<Instant>>,
        pub(super) tick: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Timer {
        const NAME: &str = "XoTimer";
        type Type = super::Timer;
        type ParentType = Model;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Timer {}
    impl ModelImpl for Timer {}
}

glib::wrapper! {
    /// Counts down a round's minutes and rings. It decides nothing, and is not saved.
    pub struct Timer(ObjectSubclass<imp::Timer>) @extends Model;
}

impl Timer {
    pub(super) fn new(feedback: &Feedback) -> Self {
        glib::Object::builder()
            .property("feedback", feedback)
            .build()
    }

    /// Stops it, with the whole of `length` left.
    pub fn set(&self, length: Duration) {
        self.imp().length.set(length);
        self.pause_at(length);
    }

    /// Pauses it or lets it run. Once it has rung, it starts again from the beginning.
    pub fn toggle(&self) {
        let imp = self.imp();
        if self.is_running() {
            self.pause_at(self.left());
        } else {
            let left = if self.left().is_zero() {
                imp.length.get()
            } else {
                self.left()
            };
            imp.end.set(Some(Instant::now() + left));
            self.tick();
        }
    }

    pub fn seconds_left(&self) -> u64 {
        self.left().as_secs_f64().ceil() as u64
    }

    fn left(&self) -> Duration {
        let until = |end: Instant| end.saturating_duration_since(Instant::now());
        self.imp().end.get().map_or(self.imp().left.get(), until)
    }

    fn pause_at(&self, left: Duration) {
        let imp = self.imp();
        imp.left.set(left);
        imp.end.take();
        imp.tick.take();
        self.publish();
    }

    fn tick(&self) {
        let left = self.left();
        if left.is_zero() {
            self.pause_at(left);
            self.feedback().play(Sound::Ring);
            self.feedback().announce(&gettext("Time is up!"));
        } else {
            let wait = Duration::from_millis(u64::from(left.subsec_millis()) + 1);
            let next = glib::clone!(
                #[weak(rename_to = timer)]
                self,
                move || timer.tick()
            );
            self.imp().tick.replace(Some(Task::after(wait, next)));
            self.publish();
        }
    }
}
