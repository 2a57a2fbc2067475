//! What a player can ask of the session, besides a move.

use xo_core::{
    play::{GameSetup, MatchLength, Opponent, PlayState, PlayerId},
    rules::Variant,
};

use super::{Session, status};
use crate::ui::{
    models::{ToastAction, trace},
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
        self.feedback().set_offer(ToastAction::Nothing);
        self.edit_and_announce(PlayState::bring_back);
    }

    pub fn choose_variant(&self, variant: Variant) {
        self.feedback().set_offer(ToastAction::Nothing);
        self.edit_and_announce(|state| state.switch_to(variant, self.setup()));
    }

    pub fn choose_opponent(&self, opponent: Opponent) {
        if opponent != self.game().lineup().opponent || !self.with_state(PlayState::is_free_play) {
            self.begin(|state, setup| state.choose_opponent(opponent, setup));
        }
    }

    pub fn choose_match(&self, length: Option<MatchLength>) {
        self.begin(|state, setup| state.choose_match(length, setup));
    }

    /// Puts the tournament's next match on the board.
    pub fn seat_next_pairing(&self) {
        self.edit(PlayState::seat_next_pairing);
    }

    /// Says who plays whom and for what, and where the game stands.
    pub fn introduce(&self) {
        let introduction = self.with_state(|state| status::introduction(state, &self.players()));
        self.feedback()
            .announce(&(introduction.unwrap_or_default() + &self.game_in_words()));
    }

    /// Clears a decided match off the board, and says nothing of the free game behind it.
    pub fn close_tournament_match(&self) {
        self.edit(|state| state.new_game(self.setup()));
    }

    pub fn leave_tournament(&self) {
        self.edit_and_announce(PlayState::leave_tournament);
    }

    pub fn reset_scores(&self, player: PlayerId) {
        trace::step(format_args!("Resetting {player:?}"));
        self.storage().change(|store| store.reset_scores(player));
        self.recount();
    }

    pub fn restore_scores(&self, player: PlayerId) {
        trace::step(format_args!("Restoring {player:?}"));
        self.storage().change(|store| store.restore_scores(player));
        self.recount();
    }

    /// `change` returns whether it has abandoned a game, and then a toast offers that back.
    /// Otherwise an earlier such toast stays.
    pub(super) fn begin(&self, change: impl FnOnce(&mut PlayState, GameSetup) -> bool) {
        // That offer was for the game and the person that are now leaving the board.
        if self.feedback().offer() == ToastAction::PlayRival {
            self.feedback().set_offer(ToastAction::Nothing);
        }
        if self.edit_and_announce(|state| change(state, self.setup())) {
            self.feedback().set_offer(ToastAction::BringBackGame);
        }
    }

    /// Changes what is on the board, and says where the game now stands.
    fn edit_and_announce<T>(&self, change: impl FnOnce(&mut PlayState) -> T) -> T {
        let stakes = || (self.stakes(), self.game().lineup().contenders());
        let before = stakes();
        let result = self.edit(change);
        if stakes() == before {
            self.feedback().announce(&self.game_in_words());
        } else {
            self.introduce();
        }
        result
    }

    fn game_in_words(&self) -> String {
        Form::Spoken.sentences([
            text::board::last_move(self.game().position()),
            self.status().spoken,
        ])
    }
}
