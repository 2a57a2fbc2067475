//! What a change of the preferences does to the game.

use glib::clone;

use super::Session;
use crate::platform::Preferences;

impl Session {
    pub(super) fn follow_preferences(&self) {
        let preferences = self.shared().preferences();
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
        preferences.connect_even_opening_notify(then(Self::on_opening_changed));
        preferences.connect_show_move_values_notify(then(Self::on_show_values_changed));
    }

    fn on_mark_changed(&self) {
        if self.shared().setup().mark != self.game().seating().mark && self.is_free_play() {
            self.new_game();
        }
    }

    fn on_order_changed(&self) {
        if self.game().is_untouched() {
            self.new_game();
        }
    }

    fn on_opening_changed(&self) {
        let game = self.game();
        let wants_opening = self
            .shared()
            .setup()
            .deals_opening(game.position().variant());
        let has_opening = !game.opening().is_empty();
        if wants_opening != has_opening && self.is_free_play() {
            self.new_game();
        }
    }

    fn on_show_values_changed(&self) {
        self.find_values();
        self.refresh();
    }
}
