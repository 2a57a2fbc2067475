//! The games that were played here, as records to pass on.

use glib::DateTime;
use xo_core::{play::unix_now, record::Record, rules::Mark, storage::PastGame};

use super::Session;
use crate::ui::models::Portrait;

impl Session {
    /// The game on the Play page, as it stands.
    pub fn record(&self) -> Record {
        self.record_of(&self.present_as_past())
    }

    pub(in crate::ui::models) fn present_as_past(&self) -> PastGame {
        PastGame::of(&self.game(), unix_now())
    }

    pub(in crate::ui::models) fn record_of(&self, game: &PastGame) -> Record {
        let name = |mark| {
            let contender = game.seating.lineup.contender(game.seating.seat_of(mark));
            Some(self.with_state(|state| Portrait::of(contender, state).name))
        };
        let date = DateTime::from_unix_local(game.finished_at).and_then(|it| it.format("%F"));
        Record {
            position: game.position.clone(),
            names: Mark::ALL.map(name),
            date: date.ok().map(Into::into),
        }
    }
}
