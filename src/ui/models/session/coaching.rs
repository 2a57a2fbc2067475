//! The coach's help during a game.

use glib::subclass::prelude::*;
use xo_core::engine::coach;

use super::Session;
use crate::ui::models::Coach;

impl Session {
    pub fn hint(&self) {
        self.coach().hint(self.game().position());
        self.refresh();
    }

    pub fn show_me(&self) {
        self.coach().show_me();
        self.refresh();
    }

    /// Whether the coach knows where every move of this game leads.
    pub fn has_move_values(&self) -> bool {
        self.with_state(|it| it.is_free_play() && coach::is_solved(it.game().position().variant()))
    }

    pub fn coach(&self) -> &Coach {
        self.imp()
            .coach
            .get_or_init(|| Coach::new(&self.feedback(), self, Self::take_help))
    }

    pub(super) fn on_show_values_changed(&self) {
        self.find_values();
        self.refresh();
    }

    pub(super) fn find_values(&self) {
        let game = self.game();
        let is_wanted = self.feedback().preferences().show_move_values() && self.in_view();
        let is_due = is_wanted && game.is_persons_turn() && self.has_move_values();
        if is_due {
            // Noted now, it is saved with the move and needs no commit of its own.
            self.imp().state.borrow_mut().note_assistance();
        }
        self.coach().find_values(is_due.then(|| game.position()));
    }

    /// The coach's word on an unfinished game counts as help, on whichever page it is given.
    pub(super) fn follow_advice(&self) {
        self.feedback().connect_advice(glib::clone!(
            #[weak(rename_to = session)]
            self,
            move |position| {
                session.imp().state.borrow_mut().note_advice_on(position);
                session.save();
            }
        ));
    }

    fn take_help(&self) {
        if self.coach().has_helped() {
            self.imp().state.borrow_mut().note_assistance();
            self.save();
        }
        self.refresh();
    }
}
