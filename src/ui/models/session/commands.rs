//! What a player can ask of the session, besides a move.

use glib::{clone, subclass::prelude::*};

use super::Session;
use crate::{
    platform::{Preferences, i18n::gettext},
    play::{GameSetup, Opponent, PlayState},
    rules::Variant,
    ui::{
        models::Offer,
        text::{self, Form},
    },
};

impl Session {
    pub fn new_game(&self) {
        self.new_game_against(self.game().seating().opponent);
    }

    pub fn undo(&self) {
        self.jump(PlayState::undo);
    }

    pub fn redo(&self) {
        self.jump(PlayState::redo);
    }

    pub fn bring_back(&self) {
        self.feedback().set_offer(Offer::Nothing);
        self.jump(PlayState::bring_back);
    }

    pub fn choose_variant(&self, variant: Variant) {
        self.feedback().set_offer(Offer::Nothing);
        self.jump(|state| state.switch_to(variant, self.setup()));
    }

    pub fn choose_opponent(&self, opponent: Opponent) {
        if opponent != self.game().seating().opponent {
            self.new_game_against(opponent);
        }
    }

    pub fn reset_all_scores(&self) {
        self.edit(|state| state.reset_scores(|_| true));
        self.feedback().say(&gettext("Scores reset"));
    }

    pub fn reset_two_player_scores(&self) {
        self.edit(|state| state.reset_scores(|opponent| opponent == Opponent::Human));
        self.feedback().set_offer(Offer::RestoreScores);
    }

    pub fn restore_scores(&self) {
        self.edit(PlayState::restore_scores);
    }

    /// A game that nobody has begun leaves the offer to bring back the one before it.
    fn new_game_against(&self, opponent: Opponent) {
        if self.jump(|state| state.new_game(opponent, self.setup())) {
            self.feedback().set_offer(Offer::BringBackGame);
        }
    }

    /// Changes what is on the board, and says where the game now stands.
    fn jump<T>(&self, change: impl FnOnce(&mut PlayState) -> T) -> T {
        let result = self.edit(change);
        let game = self.game();
        let news = [
            text::board::last_move(game.position()),
            self.players().status(&game),
        ];
        self.feedback().say(&Form::Spoken.sentences(news));
        result
    }

    fn setup(&self) -> GameSetup {
        self.feedback().preferences().setup()
    }

    pub(super) fn follow_preferences(&self) {
        let preferences = self.feedback().preferences();
        let then = |respond: fn(&Self)| {
            clone!(
                #[weak(rename_to = session)]
                self,
                move |_: &Preferences| respond(&session)
            )
        };
        preferences.connect_mark_notify(then(Self::on_mark_changed));
        preferences.connect_first_move_notify(then(Self::on_order_changed));
        preferences.connect_later_games_notify(then(Self::on_order_changed));
        preferences.connect_show_move_values_notify(then(Self::on_show_values_changed));
        preferences.connect_player_name_notify(then(Self::on_person_renamed));
        preferences.connect_friend_name_notify(then(Self::on_person_renamed));
        preferences.connect_computer_name_notify(then(Self::recount));
    }

    fn on_mark_changed(&self) {
        if self.setup().mark != self.game().seating().mark {
            self.new_game();
        }
    }

    fn on_order_changed(&self) {
        if self.game().is_untouched() {
            self.new_game();
        }
    }

    fn on_person_renamed(&self) {
        self.recount();
        let state = self.imp().state.borrow();
        let has_score = state
            .scores()
            .iter()
            .any(|((_, it), _)| it == Opponent::Human);
        let is_two_players = state.opponent() == Opponent::Human;
        drop(state);
        if is_two_players && has_score {
            self.feedback().set_offer(Offer::ResetScores);
        }
    }
}
