//! What is offered after a game, to make the next one fairer.

use xo_core::play::{Offer, Opponent};

use super::Session;
use crate::{platform::i18n::gettext, ui::models::Toast};

impl Session {
    /// The toast stays, since it comes only once and after a long announcement.
    pub fn offer(&self, offer: Offer) {
        let toast = match offer {
            Offer::Rival => Toast::offering(
                // Translators: offered after three losses. Rival is the computer of that name.
                gettext("Rival plays at your level"),
                gettext("Pla_y Rival"),
                self,
                |session| session.choose_opponent(Opponent::RIVAL),
            ),
            Offer::EvenOpening => Toast::offering(
                gettext("An even opening favors nobody"),
                // Translators: starts the next game from an even opening.
                gettext("Tr_y It"),
                self,
                |session| session.shared().preferences().set_even_opening(true),
            ),
            Offer::ShowThreats => Toast::offering(
                // Translators: offered to a small child who keeps losing.
                gettext("Show Threats marks the cells to watch"),
                gettext("Tr_y It"),
                self,
                |session| {
                    let child = session.game().lineup().people[0];
                    session
                        .shared()
                        .edit(|state| state.set_shows_threats(child, true));
                },
            ),
        };
        self.feedback().show_toast(Toast {
            waits: true,
            ..toast
        });
    }
}
