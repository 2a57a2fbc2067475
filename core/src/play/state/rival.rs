//! Rival's strength, and what is offered to a player after a game against the computer.

use super::PlayState;
use crate::{
    play::{Computer, GameSetup, Match, Opponent, Pace, PlayerId, Score, Seat, Verdict},
    rules::{Strength, Variant},
};

/// After so many losses running, a fixed level offers Rival, and Rival at its weakest offers Show Threats.
const LOSSES_BEFORE_OFFER: u32 = 3;
/// Above this strength, the first move decides most games of Five in a Row.
const STRENGTH_FOR_EVEN_OPENINGS: Strength = Strength::new(50);

/// Something that would give a player a fairer game. Each person is offered each of these once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offer {
    Rival,
    EvenOpening,
    ShowThreats,
}

impl PlayState {
    /// Rival's strength in the current game, or `None` if it is not playing. Once the game is over,
    /// this is the new strength that the result has led to.
    pub fn rivals_strength(&self) -> Option<Strength> {
        let game = self.game();
        let next = self.rivals_next_strength()?;
        let fixed = game.notes().strength.filter(|_| !game.is_over());
        Some(fixed.unwrap_or(next))
    }

    /// The strength that Rival would begin a new game at, or `None` if it is not playing.
    pub fn rivals_next_strength(&self) -> Option<Strength> {
        let game = self.game();
        (game.lineup().opponent == Opponent::RIVAL)
            .then(|| self.rivals_strength_in(game.position().variant()))
    }

    /// Rival's strength in `variant` for whoever has the first seat.
    pub fn rivals_strength_in(&self, variant: Variant) -> Strength {
        self.rivals_strength_for(self.challenger(), variant)
    }

    pub fn rivals_strength_for(&self, player: PlayerId, variant: Variant) -> Strength {
        let player = self.people().get(player);
        let pace = player.and_then(|player| player.paces.get(&variant));
        pace.copied().unwrap_or_default().strength()
    }

    /// Sets the strength, if Rival is playing. A game that the player has begun keeps its own.
    pub fn set_rivals_strength(&mut self, strength: Strength) {
        if self.rivals_next_strength().is_some() {
            self.change_pace(|pace| pace.set(strength));
            if self.game().is_untouched() {
                self.slot_mut().game.set_strength(None);
            }
        }
    }

    /// What to offer after the game that has brought the score to `score`. Nothing is offered in the
    /// middle of a match.
    pub fn claim_offer(&mut self, score: Score, setup: GameSetup) -> Option<Offer> {
        let offer = self.fitting_offer(score, setup)?;
        let mut is_new = false;
        self.parts.people.change(self.challenger(), |player| {
            is_new = player.offers_made.insert(offer);
        });
        is_new.then_some(offer)
    }

    fn fitting_offer(&self, score: Score, setup: GameSetup) -> Option<Offer> {
        let game = self.game();
        let verdict = game.verdict()?;
        if game.standing().is_some_and(Match::is_under_way) {
            return None;
        }
        if game.seating().computer_in(Seat::Second)? == Computer::Rival {
            let player = self.people().get(self.challenger())?;
            let pace = player.paces.get(&game.position().variant());
            if pace.is_some_and(|pace| pace.losses_at_zero >= LOSSES_BEFORE_OFFER) {
                return (!player.shows_threats).then_some(Offer::ShowThreats);
            }
            let is_uneven = game.position().variant() == Variant::Five && !setup.even_opening;
            let is_strong = self.rivals_strength()? > STRENGTH_FOR_EVEN_OPENINGS;
            (is_uneven && is_strong).then_some(Offer::EvenOpening)
        } else {
            let keeps_losing = verdict == Verdict::Won(Seat::Second)
                && score.of(Seat::Second).streak >= LOSSES_BEFORE_OFFER;
            keeps_losing.then_some(Offer::Rival)
        }
    }

    /// Moves the strength by the result of the game that has just ended. A game at another strength is
    /// skipped, since it says nothing of the present one, which the player may have just set.
    pub(super) fn keep_pace(&mut self) {
        let game = self.game();
        let strength = self.rivals_next_strength();
        if let Some(verdict) = game.verdict()
            && strength.is_some()
            && strength == game.notes().strength
        {
            self.change_pace(|pace| pace.record(verdict));
        }
    }

    fn change_pace(&mut self, change: impl FnOnce(&mut Pace)) {
        let variant = self.game().position().variant();
        self.parts.people.change(self.challenger(), |player| {
            change(player.paces.entry(variant).or_default());
        });
    }

    /// The person who plays the computer, who always has the first seat.
    fn challenger(&self) -> PlayerId {
        self.game().lineup().people[0]
    }
}
