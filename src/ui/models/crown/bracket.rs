//! A tournament with its names and faces filled in.

use xo_core::play::{Contender, PlayState, Round, Seat, Tournament};

use crate::{
    platform::i18n::gettext,
    ui::{
        models::Portrait,
        text::{Form, crown},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BracketMatch {
    pub round: Round,
    /// The indices of the matches that its players come from.
    pub feeders: Vec<usize>,
    pub players: [Option<Portrait>; 2],
    /// `None` until it has begun, and if it was awarded without a game won.
    pub wins: Option<[u32; 2]>,
    pub winner: Option<Seat>,
    pub is_next: bool,
}

impl BracketMatch {
    pub fn names(&self) -> [String; 2] {
        // Translators: spoken only. Stands for a player's name in a match of a later round.
        let unknown = || gettext("not yet known");
        self.players.each_ref().map(|player| {
            player
                .as_ref()
                .map_or_else(unknown, |portrait| portrait.name.clone())
        })
    }

    pub fn spoken(&self) -> String {
        let names = self.names();
        let outcome = self.winner.map(|seat| match self.round.rounds_to_follow {
            0 => crown::crowned(&names[seat as usize]),
            _ => crown::goes_through(&names[seat as usize]),
        });
        let heading = format!("{}: {}", crown::round(self.round), crown::pairing(&names));
        let news = Form::Spoken.sentences(
            self.wins
                .map(|wins| crown::standing(names, wins))
                .into_iter()
                .chain(outcome),
        );
        [heading, news].join("\n").trim_end().to_owned()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "XoBracketValue")]
pub struct BracketValue {
    /// In the order of play.
    pub matches: Vec<BracketMatch>,
    pub champion: Option<Portrait>,
}

impl BracketValue {
    pub fn of(tournament: &Tournament, state: &PlayState) -> Self {
        let portrait = |id| Portrait::of(Contender::Person(id), state);
        let next = tournament.next_pairing().map(|_| tournament.results.len());
        let matches = tournament
            .pairings()
            .into_iter()
            .enumerate()
            .map(|(index, pairing)| {
                let is_next = next == Some(index);
                let so_far = state
                    .crown_standing()
                    .filter(|_| is_next)
                    .map(|standing| standing.wins);
                BracketMatch {
                    round: pairing.round,
                    feeders: pairing.feeders.into_iter().flatten().collect(),
                    players: pairing.players.map(|player| player.map(portrait)),
                    wins: pairing
                        .result
                        .map(|result| result.wins)
                        .filter(|&wins| wins != [0; 2])
                        .or(so_far),
                    winner: pairing.result.map(|result| result.winner),
                    is_next,
                }
            });
        let champion = tournament.champion().map(|id| Portrait {
            wears_crown: true,
            ..portrait(id)
        });
        Self {
            matches: matches.collect(),
            champion,
        }
    }

    pub fn next(&self) -> Option<&BracketMatch> {
        self.matches.iter().find(|pairing| pairing.is_next)
    }
}
