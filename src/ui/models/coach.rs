use std::{
    cell::{OnceCell, RefCell},
    time::Duration,
};

use glib::{clone, prelude::*, subclass::prelude::*};
use xo_core::{
    engine::{
        Limit, Value,
        coach::{self, Advice, Proof},
    },
    rules::{Cell, Position},
};

use super::{
    BoardState, Demonstration, Feedback, Model, ModelExt, ModelImpl, Task, opponent::THINKING_TIME,
};
use crate::{
    platform::i18n::gettext,
    ui::text::{self, Phrase},
};

/// Something that the coach works out.
#[derive(Default)]
enum Answer<T> {
    #[default]
    NotAsked,
    Awaited {
        _search: Task,
    },
    Found(T),
}

impl<T: Clone> Answer<T> {
    fn found(&self) -> Option<T> {
        match self {
            Self::Found(found) => Some(found.clone()),
            _ => None,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Coach)]
    pub struct Coach {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get, construct_only)]
        pub(super) demonstration: OnceCell<Demonstration>,
        /// The position that the hint is for.
        pub(super) position: RefCell<Position>,
        pub(super) hint: RefCell<Answer<Advice>>,
        pub(super) values: RefCell<Answer<Vec<(Cell, Value)>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Coach {
        const NAME: &str = "XoCoach";
        type Type = super::Coach;
        type ParentType = Model;
    }

    impl ModelImpl for Coach {}

    #[glib::derived_properties]
    impl ObjectImpl for Coach {}
}

glib::wrapper! {
    /// The help with one position: a hint, Show Me, and where each move leads. It calls its owner when a
    /// search ends or Show Me takes a step. After calling one of its methods, the owner refreshes itself.
    pub struct Coach(ObjectSubclass<imp::Coach>) @extends Model;
}

impl Coach {
    /// Calls `respond` for `owner` when something arrives.
    pub fn new<O: IsA<glib::Object>>(feedback: &Feedback, owner: &O, respond: fn(&O)) -> Self {
        let coach: Self = glib::Object::builder()
            .property("feedback", feedback)
            .property("demonstration", Demonstration::new(feedback))
            .build();
        coach.demonstration().connect_changed(&coach, Self::publish);
        coach.connect_changed(owner, respond);
        coach
    }

    pub fn has_helped(&self) -> bool {
        self.advice().is_some() || self.imp().values.borrow().found().is_some()
    }

    pub fn hint(&self, position: &Position) {
        self.advise(position, THINKING_TIME, coach::hint);
    }

    /// A hint that `find` chooses within `time`.
    pub fn advise(
        &self,
        position: &Position,
        time: Duration,
        find: impl FnOnce(&Position, &Limit) -> Option<Advice> + Send + 'static,
    ) {
        let position = position.clone();
        self.forget();
        self.imp().position.replace(position.clone());
        let search = Task::search(
            &self.feedback(),
            Duration::ZERO,
            move |cancel| find(&position, &Limit::new(time, cancel)),
            clone!(
                #[weak(rename_to = coach)]
                self,
                move |advice| coach.give_hint(advice)
            ),
        );
        self.imp().hint.replace(Answer::Awaited { _search: search });
    }

    /// Finds where each move leads in `position`, or with none forgets that.
    pub fn find_values(&self, position: Option<&Position>) {
        let search = position.cloned().map(|position| Answer::Awaited {
            _search: Task::search(
                &self.feedback(),
                Duration::ZERO,
                {
                    let position = position.clone();
                    move |_| coach::move_values(&position)
                },
                clone!(
                    #[weak(rename_to = coach)]
                    self,
                    move |found| {
                        coach
                            .imp()
                            .values
                            .replace(Answer::Found(found.unwrap_or_default()));
                        coach.feedback().note_advice(&position);
                        coach.publish();
                    }
                ),
            ),
        });
        self.imp().values.replace(search.unwrap_or_default());
    }

    /// Whether the hint speaks of a win or a loss that Show Me can play out.
    pub fn can_show(&self) -> bool {
        self.proof().is_some()
    }

    pub fn show_me(&self) {
        self.demonstration().toggle(self.proof());
    }

    /// Takes the hint and Show Me off the board.
    pub fn forget(&self) {
        self.imp().hint.take();
        self.demonstration().stop();
    }

    /// Stops Show Me and the search for a hint. A hint that was given stays, as it has cost the
    /// streak.
    pub fn pause(&self) {
        self.demonstration().stop();
        if self.advice().is_none() {
            self.forget();
        }
    }

    /// `position` with the coach's help on it.
    pub fn board(&self, position: &Position) -> BoardState {
        BoardState {
            advice: self.advice(),
            values: self.imp().values.borrow().found().unwrap_or_default(),
            shown: self.demonstration().shown().unwrap_or_default().1,
            ..BoardState::of(position)
        }
    }

    /// What the coach has to say.
    pub fn remark(&self) -> Option<Phrase> {
        self.demonstration()
            .caption()
            .or_else(|| self.hint_remark())
    }

    pub fn hint_remark(&self) -> Option<Phrase> {
        let position = self.imp().position.borrow();
        match &*self.imp().hint.borrow() {
            Answer::Found(advice) => Some(Phrase::new(|form| {
                text::advice::reason(form, &position, advice)
            })),
            Answer::Awaited { .. } if !coach::is_solved(position.variant()) => {
                Some(gettext("Looking for a good move…").into())
            }
            _ => None,
        }
    }

    fn advice(&self) -> Option<Advice> {
        self.imp().hint.borrow().found()
    }

    fn proof(&self) -> Option<Proof> {
        Proof::of_advice(&self.imp().position.borrow(), &self.advice()?)
    }

    fn give_hint(&self, advice: Option<Advice>) {
        self.imp()
            .hint
            .replace(advice.map(Answer::Found).unwrap_or_default());
        let position = self.imp().position.borrow().clone();
        self.feedback().note_advice(&position);
        self.publish();
        if let Some(remark) = self.hint_remark() {
            self.feedback().announce(&remark.spoken);
        }
    }
}
