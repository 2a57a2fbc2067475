//! Running each class's Battle for the Crown, beside free play.

use std::collections::{BTreeMap, BTreeSet};

use super::{Parts, PlayState};
use crate::play::{
    Absence, Game, GameSetup, Lineup, Match, Pair, PlayerId, Seating, Slot, Stage, Tournament,
    TournamentId,
};

/// A match of a tournament that has been seated at the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrownMatch {
    pub tournament: TournamentId,
    pub slot: Slot,
}

impl CrownMatch {
    pub fn pair(&self) -> Pair {
        self.slot.game.lineup().people
    }

    fn is_won(&self) -> bool {
        self.slot.game.match_winner().is_some()
    }
}

impl PlayState {
    pub fn tournaments(&self) -> &BTreeMap<TournamentId, Tournament> {
        &self.parts.tournaments
    }

    /// The latest tournament of the class in view. Only a class's latest can be changed.
    pub fn tournament_id(&self) -> Option<TournamentId> {
        let mut newest_first = self.tournaments().iter().rev();
        newest_first
            .find_map(|(&id, tournament)| (tournament.class == self.class_in_view()).then_some(id))
    }

    pub fn tournament(&self) -> Option<&Tournament> {
        self.tournaments().get(&self.tournament_id()?)
    }

    /// The winner of each class's last tournament that was played to its end.
    pub fn champions(&self) -> Vec<PlayerId> {
        let mut crowned = BTreeSet::new();
        let mut champions = Vec::new();
        for tournament in self.tournaments().values().rev() {
            if !crowned.contains(&tournament.class)
                && let Some(champion) = tournament.champion()
            {
                crowned.insert(tournament.class);
                champions.push(champion);
            }
        }
        champions
    }

    /// Begins `tournament` and shows its class, unless that has another under way.
    pub fn begin_tournament(&mut self, tournament: Tournament) {
        self.show_class(tournament.class);
        let newest = self.tournaments().keys().last().map_or(0, |id| id.0);
        if tournament.class == self.class_in_view()
            && !self.tournament().is_some_and(Tournament::is_under_way)
            && let Some(id) = self.people().id_after(newest)
        {
            self.parts.tournaments.insert(TournamentId(id), tournament);
        }
    }

    /// Changes the latest tournament of the class in view, unless it has been given up. A match on the
    /// screen ends if its pair is then no longer due. Its games stay in the scores and the history.
    pub fn amend_tournament<T>(&mut self, change: impl FnOnce(&mut Tournament) -> T) -> Option<T> {
        let id = self.tournament_id()?;
        let tournament = self
            .parts
            .tournaments
            .get_mut(&id)
            .filter(|tournament| !tournament.is_given_up)?;
        let result = change(tournament);
        self.parts.settle_tournaments();
        self.parts
            .retain_matches(|seated| seated.tournament != id || !seated.is_won());
        Some(result)
    }

    /// The pairs whose match on the screen has begun, in the tournament in view.
    pub fn begun_pairs(&self) -> Vec<Pair> {
        self.parts.begun_pairs(self.tournament_id())
    }

    /// How the match of `pair` stands in the tournament in view, if it has begun and is not over.
    pub fn match_so_far(&self, pair: Pair) -> Option<Match> {
        let id = self.tournament_id();
        let mut seated = self.parts.crown_matches.iter();
        let found = seated.find(|seated| Some(seated.tournament) == id && seated.pair() == pair)?;
        found
            .slot
            .game
            .standing()
            .filter(|_| found.slot.is_under_way() && !found.is_won())
    }

    /// The tournament's match that is on the board, even if it has just been won.
    pub fn match_on_board(&self) -> Option<&CrownMatch> {
        self.parts
            .crown_matches
            .last()
            .filter(|_| self.parts.is_in_tournament)
    }

    pub fn stage_on_board(&self) -> Option<Stage> {
        let seated = self.match_on_board()?;
        self.tournaments()
            .get(&seated.tournament)?
            .stage_of(seated.pair())
    }

    /// Puts the match of a pair that is ready on the board, where it was left.
    pub fn seat_pair(&mut self, pair: Pair) {
        let Some((id, tournament)) = self.tournament_id().zip(self.tournament()) else {
            return;
        };
        if !tournament.ready_pairs().contains(&pair) {
            return;
        }
        let seating = Seating::of_first_game(Lineup::of_people(pair), GameSetup::default());
        let new = CrownMatch {
            tournament: id,
            slot: Slot::new(tournament.variant, seating, Some(tournament.length)),
        };
        self.run_clock(false);
        self.parts.retain_matches(|seated| !seated.is_won());
        let matches = &mut self.parts.crown_matches;
        let waiting = matches
            .iter()
            .position(|seated| seated.tournament == id && seated.pair() == pair);
        let seated = waiting.map_or(new, |index| matches.remove(index));
        matches.push(seated);
        self.parts.is_in_tournament = true;
    }

    /// Goes back to free play. An unfinished match waits.
    pub fn leave_tournament(&mut self) {
        if self.parts.is_in_tournament {
            self.run_clock(false);
            self.parts.is_in_tournament = false;
        }
    }

    /// Starts the match's next game. If the match is decided, it clears the board and shows the
    /// tournament's class. It uses the default setup and not the preferences, so that every match has
    /// the same marks and alternating starts.
    pub(super) fn go_on_in_tournament(&mut self) {
        if let Some(won) = self.match_on_board().filter(|seated| seated.is_won()) {
            let tournament = self.tournaments().get(&won.tournament);
            self.show_class(tournament.and_then(|tournament| tournament.class));
            self.parts.retain_matches(|seated| !seated.is_won());
        } else if self.game().is_over() {
            let slot = self.slot_mut();
            slot.new_game(
                slot.game.lineup(),
                slot.match_length(),
                GameSetup::default(),
            );
        }
    }

    /// Enters the result in its tournament, if the game on the board has just decided a match there.
    pub(super) fn enter_match_result(&mut self) {
        if let Some(seated) = self.match_on_board().cloned()
            && let Some(standing) = seated.slot.game.standing()
            && let Some(winner) = standing.winner()
            && let Some(tournament) = self.parts.tournaments.get_mut(&seated.tournament)
        {
            tournament.enter_win(seated.pair(), winner, standing.wins);
            self.parts.settle_tournaments();
        }
    }
}

impl Parts {
    pub(super) fn are_tournaments_sound(&self) -> bool {
        let is_match = |game: &Game| {
            game.lineup() == Lineup::of_people(game.lineup().people)
                && game.standing().is_some()
                && (game.match_winner().is_none() || game.is_over())
        };
        let is_sound = |tournament: &Tournament| {
            tournament.is_sound() && self.people.has_class(tournament.class)
        };
        self.tournaments.values().all(is_sound)
            && self
                .crown_matches
                .iter()
                .all(|seated| is_match(&seated.slot.game))
            && !(self.is_in_tournament && self.crown_matches.is_empty())
    }

    /// Takes the players who have been removed out of the tournaments that are under way, and ends the
    /// matches that are no longer due.
    pub(super) fn settle_tournaments(&mut self) {
        let mut due = BTreeMap::new();
        for (&id, tournament) in &mut self.tournaments {
            if tournament.is_under_way() {
                for id in tournament.entrants.clone() {
                    if !self.people.is_present(id) {
                        tournament.lose(id, Absence::Removed);
                    }
                }
            }
            let is_seated = self
                .crown_matches
                .iter()
                .any(|seated| seated.tournament == id);
            due.extend(is_seated.then(|| (id, tournament.ready_pairs())));
        }
        self.retain_matches(|seated| {
            let pairs = due.get(&seated.tournament);
            pairs.is_some_and(|pairs| seated.is_won() || pairs.contains(&seated.pair()))
        });
    }

    /// Lets a player whose removal has been undone back into the tournament that they had to leave.
    pub(super) fn rejoin(&mut self, id: PlayerId) {
        let mut classes = BTreeSet::new();
        let newest_first: Vec<_> = self.tournaments.keys().rev().copied().collect();
        for key in newest_first {
            let begun = self.begun_pairs(Some(key));
            if let Some(tournament) = self.tournaments.get_mut(&key)
                && classes.insert(tournament.class)
                && !tournament.is_given_up
                && tournament.absent.get(&id) == Some(&Absence::Removed)
            {
                tournament.join(id, &begun);
            }
        }
        self.settle_tournaments();
    }

    fn begun_pairs(&self, id: Option<TournamentId>) -> Vec<Pair> {
        let own = self
            .crown_matches
            .iter()
            .filter(|seated| Some(seated.tournament) == id);
        own.filter(|seated| seated.slot.is_under_way())
            .map(CrownMatch::pair)
            .collect()
    }

    /// Goes back to free play if the match on the board is not kept.
    fn retain_matches(&mut self, is_kept: impl Fn(&CrownMatch) -> bool) {
        self.is_in_tournament &= self.crown_matches.last().is_some_and(&is_kept);
        self.crown_matches.retain(is_kept);
    }
}
