//! Running the Battle for the Crown, beside free play.

use super::PlayState;
use crate::play::{
    GameSetup, Lineup, Match, MatchResult, Pairing, PlayerId, Seat, Seating, Slot, Tournament,
};

impl PlayState {
    pub fn tournaments(&self) -> &[Tournament] {
        &self.parts.tournaments
    }

    /// The winner of the last tournament that was played to its end.
    pub fn champion(&self) -> Option<PlayerId> {
        self.tournaments()
            .iter()
            .rev()
            .find_map(Tournament::champion)
    }

    /// The match that is due, if a tournament is under way.
    pub fn next_pairing(&self) -> Option<Pairing> {
        self.tournaments().last()?.next_pairing()
    }

    /// How the match that is due stands, once its players have been seated.
    pub fn crown_standing(&self) -> Option<Match> {
        let standing = self.parts.crown_slot.as_ref()?.game.standing();
        standing.filter(|standing| standing.winner().is_none())
    }

    /// The tournament's match that is on the board, even if it has just been won.
    pub fn pairing_on_board(&self) -> Option<Pairing> {
        let tournament = self
            .tournaments()
            .last()
            .filter(|_| self.parts.is_in_tournament)?;
        let is_over = self.game().match_winner().is_some();
        let index = tournament.results.len().checked_sub(is_over.into())?;
        tournament.pairings().get(index).copied()
    }

    /// Begins `tournament`, unless another is under way.
    pub fn begin_tournament(&mut self, tournament: Tournament) {
        if self.next_pairing().is_none() {
            self.clear_crown_slot();
            self.parts.tournaments.push(tournament);
        }
    }

    /// Puts the match that is due on the board, where it was left.
    pub fn seat_next_pairing(&mut self) {
        let players = self
            .next_pairing()
            .and_then(|pairing| pairing.both_players());
        let Some((players, tournament)) = players.zip(self.tournaments().last()) else {
            return;
        };
        if self.crown_standing().is_none() {
            let seating = Seating::opening(Lineup::of_people(players), GameSetup::default());
            self.parts.crown_slot = Some(Slot::new(
                tournament.variant,
                seating,
                Some(tournament.length),
            ));
        }
        self.parts.slot.game.run_clock(false);
        self.parts.is_in_tournament = true;
    }

    /// Gives the match that is due to one of its players, as it stands.
    pub fn award_match(&mut self, winner: Seat) {
        if self.next_pairing().is_some() {
            let wins = self
                .crown_standing()
                .map(|standing| standing.wins)
                .unwrap_or_default();
            self.amend_tournament(|tournament| {
                tournament.results.push(MatchResult { winner, wins });
            });
        }
    }

    pub fn can_replay_match(&self) -> bool {
        self.tournaments()
            .last()
            .is_some_and(|tournament| !tournament.is_given_up && !tournament.results.is_empty())
    }

    /// Takes back the last result. Its games stay in the scores and the history.
    pub fn replay_last_match(&mut self) {
        if self.can_replay_match() {
            self.amend_tournament(|tournament| {
                tournament.results.pop();
            });
        }
    }

    pub fn give_up_tournament(&mut self) {
        if self.next_pairing().is_some() {
            self.amend_tournament(|tournament| tournament.is_given_up = true);
        }
    }

    /// Goes back to free play. An unfinished match waits.
    pub fn leave_tournament(&mut self) {
        if self.parts.is_in_tournament {
            self.run_clock(false);
            self.parts.is_in_tournament = false;
        }
    }

    /// Starts the match's next game, or clears the board if the match is decided. It uses the
    /// default setup and not the preferences, so that every match has the same marks and
    /// alternating starts.
    pub(super) fn go_on_in_tournament(&mut self) {
        if self.game().match_winner().is_some() {
            self.clear_crown_slot();
        } else if self.game().position().is_over() {
            let slot = self.slot_mut();
            slot.new_game(
                slot.game.lineup(),
                slot.match_length(),
                GameSetup::default(),
            );
        }
    }

    /// Puts the result in the bracket, if the game on the board has just decided a match there.
    pub(super) fn enter_match_result(&mut self) {
        let standing = self
            .game()
            .standing()
            .filter(|_| self.parts.is_in_tournament);
        if let Some(standing) = standing
            && let Some(winner) = standing.winner()
            && let Some(tournament) = self.parts.tournaments.last_mut()
        {
            tournament.results.push(MatchResult {
                winner,
                wins: standing.wins,
            });
        }
    }

    pub(super) fn are_tournaments_sound(&self) -> bool {
        let fits_bracket = |slot: &Slot| {
            let due = || {
                self.next_pairing()
                    .and_then(|pairing| pairing.both_players())
                    .map(Lineup::of_people)
            };
            match slot.game.standing().map(Match::winner) {
                Some(Some(_)) => slot.game.position().is_over(),
                Some(None) => due() == Some(slot.game.lineup()),
                None => false,
            }
        };
        self.tournaments().iter().all(Tournament::is_sound)
            && self
                .parts
                .crown_slot
                .as_ref()
                .map_or(!self.parts.is_in_tournament, fits_bracket)
    }

    fn amend_tournament(&mut self, change: impl FnOnce(&mut Tournament)) {
        self.clear_crown_slot();
        if let Some(tournament) = self.parts.tournaments.last_mut() {
            change(tournament);
        }
    }

    fn clear_crown_slot(&mut self) {
        self.parts.is_in_tournament = false;
        self.parts.crown_slot = None;
    }
}
