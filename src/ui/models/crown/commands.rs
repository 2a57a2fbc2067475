//! What the organizer can do.

use std::time::{Duration, Instant};

use glib::subclass::prelude::*;
use xo_core::play::{Pair, PlayState, PlayerId, Seat, Stage, Tournament, Verdict};

use super::{Crown, View};
use crate::{
    platform::i18n::{gettext, gettext_f, isolate},
    ui::{
        models::{ModelExt, trace},
        text::{Form, crown},
    },
};

/// A second press on a result within this time belongs to a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(600);

/// What the page's main button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    MakePairs,
    NextRound,
    Finals,
    CrownLeader,
    Play(Pair),
    /// Goes back to where the class's tournament stands.
    Return,
    NewTournament,
}

impl Crown {
    pub fn next_step(&self) -> Step {
        let Some(tournament) = self.tournament() else {
            return Step::MakePairs;
        };
        if !self
            .shared()
            .read(|state| state.tournament().is_some_and(Tournament::is_under_way))
        {
            return Step::NewTournament;
        }
        if !self.allows(Tournament::is_under_way) || !self.is_at_present() {
            return Step::Return;
        }
        match &tournament.rounds {
            Some(rounds) if !rounds.is_closed && rounds.has_more() => Step::NextRound,
            Some(rounds) if !rounds.is_closed && tournament.places_in_finals() > 1 => Step::Finals,
            Some(rounds) if !rounds.is_closed => Step::CrownLeader,
            _ => {
                // A match that has begun comes before the others.
                let begun = self.shared().read(PlayState::begun_pairs).pop();
                begun
                    .or(tournament.ready_pairs().first().copied())
                    .map_or(Step::Return, Step::Play)
            }
        }
    }

    pub fn make_pairs(&self) {
        if let Some(tournament) = self.plan().draw() {
            let entrants = tournament.entrants.clone();
            self.shared().edit(|state| {
                state.begin_tournament(tournament);
                trace::tournament("Drawing", state, &entrants);
            });
            // The next class is offered the format that suits its own size.
            self.plan().choose(|choices| choices.everyone_plays = None);
            self.show(None);
            self.announce_pairs();
        }
    }

    /// Enters the result of a table in view. If that is its result already, it is taken back.
    pub fn press(&self, pair: Pair, verdict: Verdict) {
        let imp = self.imp();
        let is_double = imp
            .last_press
            .get()
            .is_some_and(|(last_pair, last_verdict, time)| {
                (last_pair, last_verdict) == (pair, verdict) && time.elapsed() < DOUBLE_CLICK
            });
        let tables = self.tables();
        let index = tables.iter().position(|table| table.players == pair);
        let Some(index) = index.filter(|_| !is_double) else {
            return self.publish();
        };
        let is_open = self.is_at_present() || self.view() == View::PlayOff;
        let result = Some(verdict).filter(|_| tables[index].result != Some(verdict) || !is_open);
        let winner = result.and_then(Verdict::winner);
        if self.view() == View::PlayOff {
            let event = format!("Deciding {}", result.map_or("none", Verdict::into_str));
            self.amend(&event, &pair, |tournament| {
                tournament.set_play_off(pair, winner);
            });
        } else {
            self.enter(pair, result);
        }
        imp.last_press.set(Some((pair, verdict, Instant::now())));

        let winner = winner.map(|seat| self.names(pair)[seat as usize].clone());
        let news = match result {
            Some(_) => crown::table_result(index + 1, winner.as_deref()),
            // Translators: spoken only, when a result has been taken back.
            None => gettext_f("Table {number}: no result", &[("number", &(index + 1))]),
        };
        self.feedback()
            .announce(&format!("{news}\n{}", self.progress()));
    }

    pub fn count_missing_results_as_draws(&self) {
        for table in self.tables().iter().filter(|table| table.result.is_none()) {
            self.enter(table.players, Some(Verdict::Drawn));
        }
    }

    /// Returns false if the round cannot be paired without a repeat.
    pub fn pair_next_round(&self) -> bool {
        let is_paired = self.amend("Pairing", &[], Tournament::pair_next_round) == Some(true);
        if is_paired {
            self.announce_pairs();
        }
        is_paired
    }

    pub fn close_rounds(&self) {
        self.amend("Closing", &[], Tournament::close_rounds);
        if self.view() != View::Ceremony {
            self.announce_pairs();
        }
    }

    pub fn take_back_round(&self) {
        self.amend("Unpairing", &[], Tournament::take_back_round);
        self.feedback().announce(&self.title());
    }

    /// Puts the match of `pair` on the board.
    pub fn seat(&self, pair: Pair) {
        self.shared().edit(|state| state.seat_pair(pair));
    }

    /// Clears a decided match off the board, and shows its tournament.
    pub fn close_match(&self) {
        let setup = self.shared().setup();
        self.shared().edit(|state| state.new_game(setup));
        self.show(None);
    }

    /// Gives a match of the bracket to one of its players, as it stands.
    pub fn award(&self, pair: Pair, winner: Seat) {
        let so_far = self.shared().read(|state| state.match_so_far(pair));
        let wins = so_far.map(|standing| standing.wins).unwrap_or_default();
        let order = [pair[winner as usize], pair[winner.other() as usize]];
        self.amend("Awarding", &order, |tournament| {
            tournament.enter_win(pair, winner, wins);
        });
        if let Some(Stage::Bracket(round)) = self
            .tournament()
            .and_then(|tournament| tournament.stage_of(pair))
        {
            self.feedback()
                .announce(&crown::reward(&self.names(pair)[winner as usize], round));
        }
    }

    /// The later matches that would go with the result of `pair`: those that are decided, and one
    /// that has begun.
    pub fn followers(&self, pair: Pair) -> Vec<Pair> {
        let begun = self.shared().read(PlayState::begun_pairs);
        let bracket = self.tournament().and_then(|tournament| tournament.bracket);
        bracket
            .map(|bracket| bracket.followers(pair, &begun))
            .unwrap_or_default()
    }

    pub fn take_back_match(&self, pair: Pair) {
        let pairs = [vec![pair], self.followers(pair)].concat();
        self.amend("Replaying", &pairs.concat(), |tournament| {
            tournament.take_back_match(pair);
        });
    }

    /// Lets a player join or leave, or says why they cannot join.
    pub fn set_here(&self, id: PlayerId, is_here: bool) {
        let begun = self.shared().read(PlayState::begun_pairs);
        let name = isolate(&self.roster().portrait(id).name);
        if !is_here {
            self.amend("Leaving", &[id], |tournament| tournament.leave(id));
        } else if self.allows(|tournament| tournament.has_place_for(id, &begun)) {
            self.amend("Joining", &[id], |tournament| tournament.join(id, &begun));
            self.tell_of_place(id, &name);
        } else {
            self.publish();
            let refusal = gettext_f(
                "The tournament has no place left for a new player: {name}",
                &[("name", &name)],
            );
            self.feedback().show_toast(refusal);
        }
    }

    pub fn give_up(&self) {
        self.amend("Giving up", &[], |tournament| tournament.is_given_up = true);
    }

    fn enter(&self, pair: Pair, result: Option<Verdict>) {
        let event = format!("Entering {}", result.map_or("none", Verdict::into_str));
        self.amend(&event, &pair, |tournament| {
            tournament.set_result(pair, result);
        });
    }

    /// `event` and `players` are for the log.
    fn amend<T>(
        &self,
        event: &str,
        players: &[PlayerId],
        change: impl FnOnce(&mut Tournament) -> T,
    ) -> Option<T> {
        self.shared().edit(|state| {
            trace::tournament(event, state, players);
            state.amend_tournament(change)
        })
    }

    fn announce_pairs(&self) {
        // Translators: spoken only.
        let news = Form::Spoken.sentences([gettext("The pairs are made."), self.title()]);
        self.feedback().announce(&news);
    }

    /// Says where a player who has just joined is to go.
    fn tell_of_place(&self, id: PlayerId, name: &str) {
        let Some(tournament) = self.tournament() else {
            return;
        };
        let pair = tournament
            .ready_pairs()
            .into_iter()
            .find(|pair| pair.contains(&id));
        if let Some((pair, stage)) = pair.and_then(|pair| Some((pair, tournament.stage_of(pair)?)))
        {
            self.feedback().show_toast(format!(
                "{}: {}",
                crown::stage(stage),
                crown::pairing(&self.names(pair))
            ));
        } else if let Some(rounds) = tournament.rounds.filter(|rounds| !rounds.is_closed) {
            let is_resting = rounds
                .played
                .last()
                .is_some_and(|round| round.resting.contains(&id));
            let news = if is_resting {
                crown::rests()
            } else {
                gettext("Plays from the next round")
            };
            self.feedback().show_toast(format!("{name} · {news}"));
        }
    }
}
