//! The coach's help during a game.

use glib::subclass::prelude::*;
use xo_core::{
    engine::coach,
    play::PlayState,
    rules::{Cell, Mark},
};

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
        self.is_free_play() && coach::is_solved(self.game().position().variant())
    }

    pub fn coach(&self) -> &Coach {
        self.imp()
            .coach
            .get_or_init(|| Coach::new(&self.feedback(), self, Self::take_help))
    }

    /// The cells that Show Threats marks, each with who would win by it.
    pub(super) fn threats(&self) -> Vec<(Cell, Mark)> {
        if self.shared().read(PlayState::shows_threats) {
            self.game().position().threats()
        } else {
            Vec::new()
        }
    }

    /// The open threes that Show Threats speaks of, with the opponent's first.
    pub(super) fn open_threes(&self) -> Vec<(Mark, Vec<Cell>)> {
        if !self.shared().read(PlayState::shows_threats) {
            return Vec::new();
        }
        let game = self.game();
        let mover = game.position().mover();
        let of = |owner| {
            let threes = coach::open_threes(game.position(), owner);
            threes.into_iter().map(move |marks| (owner, marks))
        };
        of(mover.other()).chain(of(mover)).collect()
    }

    pub(super) fn find_values(&self) {
        let game = self.game();
        let is_wanted = self.shared().preferences().show_move_values() && self.in_view();
        let is_due = is_wanted && game.is_persons_turn() && self.has_move_values();
        if is_due {
            // Note the help now, so that it is saved with the move and needs no commit of its own.
            self.shared().update(PlayState::note_assistance);
        }
        self.coach().find_values(is_due.then(|| game.position()));
    }

    fn take_help(&self) {
        if self.coach().has_helped() {
            self.shared().update(PlayState::note_assistance);
            self.shared().save();
        }
        self.refresh();
    }
}
