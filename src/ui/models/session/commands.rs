//! What a player can ask of the session, besides a move.

use glib::prelude::*;
use xo_core::{
    play::{GameSetup, MatchLength, Opponent, PlayState, PlayerId, Seat},
    rules::{Strength, Variant},
};

use super::{Session, status};
use crate::ui::{
    models::Toast,
    text::{self, Form},
};

impl Session {
    pub fn new_game(&self) {
        self.begin(PlayState::new_game);
    }

    pub fn undo(&self) {
        self.edit_and_announce(PlayState::undo);
    }

    pub fn redo(&self) {
        self.edit_and_announce(PlayState::redo);
    }

    pub fn bring_back(&self) {
        self.feedback().withdraw_toast();
        self.edit_and_announce(PlayState::bring_back);
        self.emit_by_name::<()>("brought-back", &[]);
    }

    pub fn choose_variant(&self, variant: Variant) {
        self.feedback().withdraw_toast();
        self.edit_and_announce(|state| state.switch_to(variant, self.shared().setup()));
    }

    pub fn choose_opponent(&self, opponent: Opponent) {
        if opponent != self.game().lineup().opponent || !self.is_free_play() {
            self.begin(|state, setup| state.choose_opponent(opponent, setup));
        }
    }

    /// This leaves the game as it is, with any hint on its board.
    pub fn set_rivals_strength(&self, strength: Strength) {
        self.shared()
            .update(|state| state.set_rivals_strength(strength));
        self.shared().save();
        self.refresh();
    }

    pub fn choose_match(&self, length: Option<MatchLength>) {
        self.begin(|state, setup| state.choose_match(length, setup));
    }

    pub fn seat(&self, seat: Seat, id: PlayerId) {
        self.begin(|state, setup| state.seat(seat, id, setup));
    }

    pub fn leave_tournament(&self) {
        self.edit_and_announce(PlayState::leave_tournament);
    }

    /// Says the game and its size, who plays whom and for what, and where the game stands.
    pub fn introduce(&self) {
        let introduction = self
            .shared()
            .read(|state| status::introduction(state, &self.players()));
        self.feedback()
            .announce(&Form::Spoken.sentences([introduction, self.game_in_words()]));
    }

    /// `change` returns whether it has abandoned a game, and then a toast offers that back.
    /// Otherwise an earlier such toast stays.
    fn begin(&self, change: impl FnOnce(&mut PlayState, GameSetup) -> bool) {
        // An offer was for the game and the person that are now leaving the board.
        self.feedback().withdraw_waiting_toast();
        if self.edit_and_announce(|state| change(state, self.shared().setup())) {
            self.feedback()
                .show_toast(Toast::of_abandoned_game(self, Self::bring_back));
        }
    }

    /// Changes what is on the board, and says where the game now stands.
    fn edit_and_announce<T>(&self, change: impl FnOnce(&mut PlayState) -> T) -> T {
        let stakes = || {
            (
                self.title(),
                self.stakes(),
                self.game().lineup().contenders(),
            )
        };
        let before = stakes();
        let result = self.shared().edit(change);
        if stakes() == before {
            self.feedback().announce(&self.game_in_words());
        } else {
            self.introduce();
        }
        result
    }

    fn game_in_words(&self) -> String {
        let game = self.game();
        let board = if game.opening() == game.position().moves() {
            self.board().in_words()
        } else {
            self.board().last_move_in_words()
        };
        let how_to_start = game.is_over().then(text::board::how_to_start);
        Form::Spoken.sentences(
            [board, self.status().spoken]
                .into_iter()
                .chain(how_to_start),
        )
    }
}
