//! What the Crown says of the tournament in view.

use xo_core::play::{Pair, Tournament, TournamentId};

use super::{Crown, Step, View};
use crate::{
    platform::i18n::gettext,
    ui::text::{self, crown},
};

impl Crown {
    pub fn names(&self, pair: Pair) -> [String; 2] {
        pair.map(|id| self.roster().portrait(id).name)
    }

    pub fn terms_of(&self, tournament: &Tournament) -> String {
        crown::terms(tournament, &self.roster().name_of(tournament.class))
    }

    /// How each of the class's tournaments has ended and when it began, the newest first.
    pub fn summaries(&self) -> Vec<(TournamentId, String, String)> {
        self.shared().read(|state| {
            let summary = |(&id, tournament): (_, &Tournament)| {
                let outcome = match tournament.champion() {
                    Some(champion) => crown::crowned(&text::name_of(champion, state.people())),
                    None if tournament.is_given_up => crown::ended_early(),
                    // Translators: said of a tournament.
                    None => gettext("Under way"),
                };
                let day = text::history::day(tournament.started_at);
                (
                    id,
                    outcome,
                    format!("{day} · {}", crown::terms(tournament, "")),
                )
            };
            let own = state
                .tournaments()
                .iter()
                .filter(|(_, tournament)| tournament.class == state.class_in_view());
            own.rev().map(summary).collect()
        })
    }

    pub(super) fn heading(&self) -> String {
        match (
            self.view(),
            self.tournament().and_then(|tournament| tournament.rounds),
        ) {
            (View::Tables(index), Some(rounds)) => crown::numbered_round(index, rounds.plan.rounds),
            (View::PlayOff, _) => crown::play_off(),
            (View::Matches(round), _) => crown::whole_round(round),
            _ => crown::title(),
        }
    }

    pub(super) fn subheading(&self) -> String {
        let Some(tournament) = self.tournament() else {
            return String::new();
        };
        // The class has a button of its own.
        let terms = crown::terms(&tournament, "");
        let remark = match self.view() {
            _ if tournament.is_given_up => crown::ended_early(),
            View::Tables(_) => gettext("Play a few games, and take turns to start"),
            View::PlayOff => gettext("These players are tied, and play for the last places"),
            View::WholeBracket | View::Matches(_) => crown::length(Some(tournament.length)),
            View::Plan | View::Ceremony => text::history::day(tournament.started_at),
        };
        if self.is_narrow() && !tournament.is_given_up {
            terms
        } else {
            format!("{terms} · {remark}")
        }
    }

    pub(super) fn results_so_far(&self) -> String {
        let tables = self.tables();
        match tables.iter().filter(|table| table.result.is_some()).count() {
            _ if tables.is_empty() => String::new(),
            entered => crown::results(entered, tables.len()),
        }
    }

    pub(super) fn label_of(&self, step: Step) -> String {
        match step {
            // Translators: a button that begins a tournament.
            Step::MakePairs => gettext("Make the Pairs"),
            Step::NextRound => gettext("Next Round"),
            Step::Finals => gettext("Go to the Finals"),
            Step::CrownLeader => gettext("Crown the Leader"),
            Step::Play(pair) => crown::pairing(&self.names(pair)),
            // Translators: a button that returns from an earlier round to where the tournament stands.
            Step::Return => gettext("Continue"),
            Step::NewTournament => gettext("New Tournament"),
        }
    }
}
