//! Who goes on from the rounds of Everyone Plays to the finals.

use super::{Standing, Table, Tournament};
use crate::play::{PlayerId, Seat, Verdict};

impl Tournament {
    /// How many will play the finals: as planned, or fewer if too many have left.
    pub fn places_in_finals(&self) -> usize {
        let planned = self
            .rounds
            .as_ref()
            .map_or(0, |rounds| rounds.plan.finalists as usize);
        let here = self
            .entrants
            .iter()
            .filter(|id| !self.absent.contains(id))
            .count();
        here.checked_ilog2().map_or(0, |log| planned.min(1 << log))
    }

    /// The matches, played and due, between those who are tied for the last places in the finals.
    pub fn play_off(&self) -> Vec<Table> {
        self.qualify().0
    }

    /// The players of the finals, the best first, once they are known.
    pub(super) fn finalists(&self) -> Option<Vec<PlayerId>> {
        self.qualify().1
    }

    /// The tied players meet in pairs, and each loser drops out, until no more are left than there
    /// are places.
    fn qualify(&self) -> (Vec<Table>, Option<Vec<PlayerId>>) {
        let Some(rounds) = self.rounds.as_ref().filter(|rounds| rounds.is_closed) else {
            return (Vec::new(), None);
        };
        let standings = self.standings_here();
        let places = self.places_in_finals();
        let last_rank = standings[..places].last().map(|standing| standing.rank);
        let contenders = standings
            .iter()
            .filter(|standing| Some(standing.rank) <= last_rank);
        let (tied, safe): (Vec<_>, Vec<_>) =
            contenders.partition(|standing| Some(standing.rank) == last_rank);
        let players =
            |standings: Vec<&Standing>| standings.iter().map(|standing| standing.player).collect();
        let (mut tied, safe): (Vec<_>, Vec<_>) = (players(tied), players(safe));

        let mut tables = Vec::new();
        while safe.len() + tied.len() > places {
            let count = (safe.len() + tied.len() - places).min(tied.len() / 2);
            let playing: Vec<_> = tied.drain(..2 * count).collect();
            let first = tables.len();
            for pair in playing.chunks(2) {
                let has_won = |seat: &Seat| {
                    rounds
                        .play_offs
                        .contains(&[pair[*seat as usize], pair[seat.other() as usize]])
                };
                let winner = Seat::ALL.into_iter().find(has_won);
                tied.extend(winner.map(|seat| pair[seat as usize]));
                tables.push(Table {
                    result: winner.map(Verdict::Won),
                    ..Table::new([pair[0], pair[1]])
                });
            }
            if tables[first..].iter().any(|table| table.result.is_none()) {
                return (tables, None);
            }
        }
        (tables, Some([safe, tied].concat()))
    }
}
