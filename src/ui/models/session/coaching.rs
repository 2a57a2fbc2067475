//! The coach's help during a game: hints, and where each move leads.

use std::{cell::RefCell, time::Duration};

use glib::{clone, subclass::prelude::*};

use super::Session;
use crate::{
    engine::{
        Limit, Value,
        coach::{self, Advice},
    },
    platform::i18n::gettext,
    rules::{Cell, Position},
    ui::{
        models::{Task, opponent::THINKING_TIME},
        text::{self, Phrase},
    },
};

/// Something that the coach works out for the present position.
#[derive(Default)]
enum Finding<T> {
    #[default]
    NotAsked,
    Awaited {
        _search: Task,
    },
    Found(T),
}

impl<T: Clone> Finding<T> {
    fn found(&self) -> Option<T> {
        match self {
            Self::Found(found) => Some(found.clone()),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Coaching {
    hint: RefCell<Finding<Advice>>,
    values: RefCell<Finding<Vec<(Cell, Value)>>>,
}

impl Coaching {
    pub fn advice(&self) -> Option<Advice> {
        self.hint.borrow().found()
    }

    pub fn values(&self) -> Vec<(Cell, Value)> {
        self.values.borrow().found().unwrap_or_default()
    }

    pub fn forget_hint(&self) {
        self.hint.take();
    }

    /// A hint that has been given stays, since it has already cost the streak.
    pub fn stop_looking_for_hint(&self) {
        if self.advice().is_none() {
            self.forget_hint();
        }
    }

    /// What the coach has to say in place of the status.
    pub fn remark(&self, position: &Position) -> Option<Phrase> {
        match &*self.hint.borrow() {
            Finding::Found(advice) => Some(Phrase::new(|form| {
                text::advice::reason(form, position, advice)
            })),
            Finding::Awaited { .. } if !coach::is_solved(position.variant()) => {
                Some(gettext("Looking for a good move…").into())
            }
            _ => None,
        }
    }
}

impl Session {
    pub fn hint(&self) {
        let position = self.game().position().clone();
        let search = self.feedback().search(
            Duration::ZERO,
            move |cancel| coach::hint(&position, &Limit::new(THINKING_TIME, cancel)),
            clone!(
                #[weak(rename_to = session)]
                self,
                move |advice: Option<Option<Advice>>| session.give_hint(advice.flatten())
            ),
        );
        self.imp()
            .coaching
            .hint
            .replace(Finding::Awaited { _search: search });
        self.refresh();
    }

    /// Whether the coach knows where every move of this game leads.
    pub fn has_move_values(&self) -> bool {
        self.with_state(|it| it.allows_help() && coach::is_solved(it.game().position().variant()))
    }

    pub(super) fn on_show_values_changed(&self) {
        self.find_values();
        self.refresh();
    }

    fn give_hint(&self, advice: Option<Advice>) {
        let is_found = advice.is_some();
        self.imp()
            .coaching
            .hint
            .replace(advice.map(Finding::Found).unwrap_or_default());
        self.refresh();
        if is_found {
            self.note_assistance();
            self.feedback().say(&self.status().spoken);
        }
    }

    pub(super) fn find_values(&self) {
        let (game, values) = (self.game(), &self.imp().coaching.values);
        values.take();
        let is_wanted = self.feedback().preferences().show_move_values() && self.in_view();
        if is_wanted && game.is_persons_turn() && self.has_move_values() {
            let search = self.feedback().search(
                Duration::ZERO,
                move |_| coach::move_values(game.position()),
                clone!(
                    #[weak(rename_to = session)]
                    self,
                    move |found: Option<Option<_>>| {
                        let found = Finding::Found(found.flatten().unwrap_or_default());
                        session.imp().coaching.values.replace(found);
                        session.note_assistance();
                        session.refresh();
                    }
                ),
            );
            values.replace(Finding::Awaited { _search: search });
        }
    }

    fn note_assistance(&self) {
        if !self.game().help().is_assisted {
            self.imp().state.borrow_mut().note_assistance();
            self.save();
        }
    }
}
