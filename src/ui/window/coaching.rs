//! The coach's help during a game: hints and move values.

use std::time::Duration;

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;

use super::Window;
use crate::{
    engine::{
        Limit,
        coach::{self, Advice},
    },
    platform::i18n::gettext,
    play::Game,
    ui::{
        session::THINKING_TIME,
        task::Task,
        text::{self, Phrase},
    },
};

impl Window {
    pub(super) fn hint(&self) {
        let position = self.game().position().clone();
        if !coach::is_solved(position.variant()) {
            self.imp()
                .status
                .set_text(gettext("Looking for a good move…"));
        }
        self.imp().hint.replace(Some(Task::background(
            Duration::ZERO,
            move |cancel| coach::hint(&position, &Limit::new(THINKING_TIME, cancel)),
            clone!(
                #[weak(rename_to = window)]
                self,
                move |advice: Option<Advice>| {
                    if let Some(advice) = advice {
                        window.show_hint(&advice);
                    }
                }
            ),
        )));
    }

    fn show_hint(&self, advice: &Advice) {
        let imp = self.imp();
        self.session().note_assistance();
        imp.board.show_advice(advice, None);
        if let Some(button) = imp.board.button(advice.cell) {
            button.grab_focus();
        }
        imp.status.say(Phrase::new(|form| {
            text::advice::reason(form, self.game().position(), advice)
        }));
    }

    /// Drops what was being worked out for an earlier position, and finds this one's values.
    pub(super) fn restart_coaching(&self, game: &Game) {
        self.stop_coaching();
        let position = game.position().clone();
        if !self.preferences().show_move_values() {
            self.imp().board.show_values(Vec::new());
        } else if game.is_persons_turn() && coach::is_solved(position.variant()) {
            self.imp().move_values.replace(Some(Task::background(
                Duration::ZERO,
                move |_| coach::move_values(&position).unwrap_or_default(),
                clone!(
                    #[weak(rename_to = window)]
                    self,
                    move |values| {
                        window.session().note_assistance();
                        window.imp().board.show_values(values);
                    }
                ),
            )));
        }
    }

    pub(super) fn stop_coaching(&self) {
        self.imp().hint.take();
        self.imp().move_values.take();
    }
}
