//! Which move of the game is on the board, and what is shown of it.

use glib::subclass::prelude::*;

use super::Review;
use crate::ui::models::ModelExt;

impl Review {
    /// Shows the game after `plies` moves, if it has that many.
    pub fn go_to(&self, plies: u32) {
        if plies as usize <= self.game().moves().len() {
            self.imp().is_step_chosen.set(true);
            self.imp().plies.set(plies);
            self.stop_showing();
            self.note_advice();
            self.feedback().announce(&self.spoken_step());
        }
    }

    pub fn go_to_end(&self) {
        self.go_to(self.game().moves().len() as u32);
    }

    /// Steps through Show Me while that is on, and otherwise through the game.
    pub fn step_by(&self, moves: i32) {
        if self.demonstration().has_line() {
            self.demonstration().step_by(moves as isize);
        } else if let Some(plies) = self.plies().checked_add_signed(moves) {
            self.go_to(plies);
        }
    }

    pub fn go_to_next_mistake(&self) {
        let faults = self.chart().faults;
        let stops: Vec<_> = faults.iter().map(|&(number, _)| number as u32).collect();
        let next = stops.iter().find(|&&stop| stop > self.plies());
        if let Some(&plies) = next.or(stops.first()) {
            self.go_to(plies);
        }
    }

    /// Shows what was better than the mistake on the board, and why.
    pub fn show_answer(&self) {
        if let Some(mistake) = self.imp().mistake() {
            self.mark_answered(mistake.ply);
            self.feedback().announce(&self.explanation().spoken);
        }
    }

    pub fn show_me(&self) {
        self.imp().is_step_chosen.set(true);
        self.demonstration().toggle(self.imp().proof());
        self.publish();
    }

    pub(super) fn mark_answered(&self, ply: usize) {
        if self.imp().answered.borrow_mut().insert(ply) {
            self.publish();
        }
    }

    pub(super) fn stop_showing(&self) {
        self.demonstration().stop();
        self.publish();
    }
}
