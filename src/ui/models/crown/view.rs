//! The things that the Crown can show of a tournament, one at a time.

use xo_core::play::{BracketRound, Pairing, Tournament};

/// The most seats of a bracket that is shown whole.
const LARGEST_TREE: usize = 32;
const LARGEST_NARROW_TREE: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    /// The choices for a new tournament.
    #[default]
    Plan,
    /// The tables of the round at this index.
    Tables(usize),
    PlayOff,
    WholeBracket,
    /// One round of a bracket that is too large for the window.
    Matches(BracketRound),
    Ceremony,
}

impl View {
    /// All that there is of `tournament`, in the order of play.
    pub(super) fn all_of(tournament: &Tournament, is_narrow: bool) -> Vec<Self> {
        let rounds = tournament
            .rounds
            .as_ref()
            .map_or(0, |rounds| rounds.played.len());
        let mut views: Vec<_> = (0..rounds).map(Self::Tables).collect();
        if !tournament.play_off().is_empty() {
            views.push(Self::PlayOff);
        }
        if let Some(bracket) = &tournament.bracket {
            let largest = if is_narrow {
                LARGEST_NARROW_TREE
            } else {
                LARGEST_TREE
            };
            let view_of = |pairing: &Pairing| {
                if bracket.places.len() <= largest {
                    Self::WholeBracket
                } else {
                    Self::Matches(pairing.round)
                }
            };
            views.extend(bracket.pairings().iter().map(view_of));
            views.dedup();
        }
        views.extend(tournament.champion().map(|_| Self::Ceremony));
        views
    }

    /// The one of `views` in which `tournament` stands now.
    pub(super) fn present(tournament: &Tournament, views: &[Self]) -> Self {
        let pairings = tournament
            .bracket
            .iter()
            .flat_map(xo_core::play::Bracket::pairings);
        let due = pairings.filter(|pairing| pairing.ready_pair().is_some());
        let mut rounds = due.map(|pairing| Self::Matches(pairing.round));
        let round = rounds.next().filter(|view| views.contains(view));
        round.or(views.last().copied()).unwrap_or_default()
    }
}
