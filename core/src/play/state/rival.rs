//! Rival's strength, and the offer to play it.

use super::PlayState;
use crate::{
    play::{Computer, Match, Opponent, PlayerId, Score, Seat, Verdict},
    rules::Strength,
};

/// After so many losses running to a fixed level, Rival is offered.
const LOSSES_BEFORE_OFFER: u32 = 3;

impl PlayState {
    /// Rival's strength in the current game, or `None` if it is not playing. Once the game is over,
    /// this is the new strength that the result has led to.
    pub fn rivals_strength(&self) -> Option<Strength> {
        let game = self.game();
        let position = game.position();
        let player = self.people().get(self.challenger())?;
        let pace = player
            .paces
            .get(&position.variant())
            .copied()
            .unwrap_or_default();
        let fixed = game.strength().filter(|_| !position.is_over());
        (game.lineup().opponent == Opponent::RIVAL).then(|| fixed.unwrap_or(pace.strength()))
    }

    /// Whether to offer Rival after the game that has brought the score to `score`. It returns true
    /// only once for each person, and never in the middle of a match.
    pub fn claim_rival_offer(&mut self, score: Score) -> bool {
        let game = self.game();
        let is_due = game
            .seating()
            .computer_in(Seat::Second)
            .and_then(Computer::level)
            .is_some()
            && game.verdict() == Some(Verdict::Won(Seat::Second))
            && score.of(Seat::Second).streak >= LOSSES_BEFORE_OFFER
            && !game.standing().is_some_and(Match::is_under_way)
            && self
                .people()
                .get(self.challenger())
                .is_some_and(|player| !player.was_offered_rival);
        self.parts.people.change(self.challenger(), |player| {
            player.was_offered_rival |= is_due;
        });
        is_due
    }

    pub(super) fn keep_pace(&mut self) {
        let game = self.game();
        let variant = game.position().variant();
        if let Some(verdict) = game
            .verdict()
            .filter(|_| game.lineup().opponent == Opponent::RIVAL)
        {
            self.parts.people.change(self.challenger(), |player| {
                player.paces.entry(variant).or_default().record(verdict);
            });
        }
    }

    /// The person who plays the computer, who always has the first seat.
    fn challenger(&self) -> PlayerId {
        self.game().lineup().people[0]
    }
}
