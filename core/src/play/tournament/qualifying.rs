//! Who goes on from the rounds of Everyone Plays to the finals.

use std::cmp::Ordering;

use super::{Pair, Rounds, Table, Tournament};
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
            .filter(|id| !self.absent.contains_key(id))
            .count();
        here.checked_ilog2().map_or(0, |log| planned.min(1 << log))
    }

    /// The matches between those who are tied for the last places in the finals: those that are played
    /// and due, or once the finals are made, those that were played.
    pub fn play_off(&self) -> Vec<Table> {
        match &self.rounds {
            Some(rounds) if self.bracket.is_some() => rounds
                .play_offs
                .iter()
                .map(|&pair| self.play_off_table(rounds, pair))
                .collect(),
            _ => self.qualify().0,
        }
    }

    /// The players of the finals, the best first, once they are known.
    pub(super) fn finalists(&self) -> Option<Vec<PlayerId>> {
        self.qualify().1
    }

    /// The tied players meet in pairs. If there are places for half of them, the winners go through and
    /// the others play on for what is left. Otherwise the losers drop out. So nobody goes through
    /// without a win, and nobody drops out without a loss.
    fn qualify(&self) -> (Vec<Table>, Option<Vec<PlayerId>>) {
        let Some(rounds) = self.rounds.as_ref().filter(|rounds| rounds.is_closed) else {
            return (Vec::new(), None);
        };
        let standings = self.standings_here();
        let places = self.places_in_finals();
        let last_rank = standings[..places]
            .last()
            .map_or(0, |standing| standing.rank);
        let ranked = |order| {
            let players = standings
                .iter()
                .filter(|standing| standing.rank.cmp(&last_rank) == order);
            players.map(|standing| standing.player).collect::<Vec<_>>()
        };
        let mut through = ranked(Ordering::Less);
        let mut tied = ranked(Ordering::Equal);
        if through.len() + tied.len() == places {
            through.append(&mut tied);
        }

        let mut tables = Vec::new();
        while through.len() < places {
            let has_room = 2 * (places - through.len()) >= tied.len();
            let playing: Vec<_> = tied.drain(..tied.len() / 2 * 2).collect();
            let stage = playing
                .chunks(2)
                .map(|pair| self.play_off_table(rounds, [pair[0], pair[1]]));
            let first = tables.len();
            tables.extend(stage);
            for table in &tables[first..] {
                let Some(seat) = table.result.and_then(Verdict::winner) else {
                    return (tables, None);
                };
                let [winner, loser] = [seat, seat.other()].map(|seat| table.players[seat as usize]);
                if has_room {
                    through.push(winner);
                    tied.push(loser);
                } else {
                    tied.push(winner);
                }
            }
        }
        (tables, Some(through))
    }

    /// The two sit in the order of the draw.
    fn play_off_table(&self, rounds: &Rounds, mut pair: Pair) -> Table {
        pair.sort_by_key(|id| self.entrants.iter().position(|other| other == id));
        let has_won = |&seat: &Seat| {
            rounds
                .play_offs
                .contains(&[pair[seat as usize], pair[seat.other() as usize]])
        };
        Table {
            result: Seat::ALL.into_iter().find(has_won).map(Verdict::Won),
            ..Table::new(pair)
        }
    }
}
