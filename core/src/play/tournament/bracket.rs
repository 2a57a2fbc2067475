//! A knock-out's bracket.

use std::collections::{BTreeMap, BTreeSet};

use super::{Absence, Pair, Tournament};
use crate::play::{PlayerId, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult {
    pub winner: Seat,
    /// The games that each seat won on the screen. The winner may have fewer than the match's length
    /// if the result was entered by hand.
    pub wins: [u32; 2],
    /// Whether the loser had left.
    pub is_forfeit: bool,
}

impl MatchResult {
    pub(super) const fn played(winner: Seat, wins: [u32; 2]) -> Self {
        Self {
            winner,
            wins,
            is_forfeit: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BracketRound {
    /// The first round is number 1.
    pub number: u32,
    /// This is 0 in the final.
    pub rounds_to_follow: u32,
}

/// One match of the bracket, or a bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: BracketRound,
    /// A player is `None` until the match that they come from has a winner. A bye has no second one.
    pub players: [Option<PlayerId>; 2],
    pub result: Option<MatchResult>,
}

impl Pairing {
    pub fn pair(&self) -> Option<Pair> {
        Some([self.players[0]?, self.players[1]?])
    }

    pub fn ready_pair(&self) -> Option<Pair> {
        self.pair().filter(|_| self.result.is_none())
    }

    pub fn is_bye(&self) -> bool {
        self.round.number == 1 && self.players[1].is_none()
    }

    pub fn winner(&self) -> Option<PlayerId> {
        if self.is_bye() {
            self.players[0]
        } else {
            Some(self.pair()?[self.result?.winner as usize])
        }
    }

    pub fn loser(&self) -> Option<PlayerId> {
        Some(self.pair()?[self.result?.winner.other() as usize])
    }
}

/// A bracket is defined by its first round and its results. Its matches, byes among them, are
/// numbered from 0, round by round from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    /// The seats of the first round, from the top. There are 1, 2, 4, 8, 16, 32 or 64.
    pub places: Vec<Option<PlayerId>>,
    /// By the number of the match.
    pub results: BTreeMap<usize, MatchResult>,
}

impl Bracket {
    /// Pairs `entrants` in their order, with the byes spread evenly.
    pub(super) fn drawn(entrants: &[PlayerId]) -> Self {
        let matches = entrants.len().next_power_of_two() / 2;
        let start = |index: usize| index * entrants.len() / matches;
        let seats = |index| {
            let players = &entrants[start(index)..start(index + 1)];
            [players.first().copied(), players.get(1).copied()]
        };
        Self::of((0..matches).flat_map(seats).collect())
    }

    /// Pairs the best of `finalists` with the last, and keeps the best two apart until the final.
    pub(super) fn seeded(finalists: &[PlayerId]) -> Option<Self> {
        let mut seeds = vec![0];
        while seeds.len() < finalists.len() {
            let last = 2 * seeds.len() - 1;
            seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
        }
        let places = seeds.into_iter().map(|seed| finalists.get(seed).copied());
        (!finalists.is_empty()).then(|| Self::of(places.collect()))
    }

    const fn of(places: Vec<Option<PlayerId>>) -> Self {
        Self {
            places,
            results: BTreeMap::new(),
        }
    }

    pub(super) fn is_sound(&self, entrants: &BTreeSet<PlayerId>) -> bool {
        let players: BTreeSet<_> = self.places.iter().flatten().copied().collect();
        let has_first_seats = self.places.iter().step_by(2).all(Option::is_some);
        let has_pair =
            |&index: &usize| self.pairings().get(index).and_then(Pairing::pair).is_some();
        self.places.len().is_power_of_two()
            && self.places.len() <= Tournament::MOST_ENTRANTS
            && has_first_seats
            && players.len() == self.places.iter().flatten().count()
            && players.is_subset(entrants)
            && self.results.keys().all(has_pair)
    }

    /// Whether a result has been played or entered. A forfeit is not counted.
    pub fn has_results(&self) -> bool {
        self.results.values().any(|result| !result.is_forfeit)
    }

    /// Every match, by its number.
    pub fn pairings(&self) -> Vec<Pairing> {
        let rounds = self.places.len().ilog2();
        let mut pairings = Vec::new();
        let mut seats = self.places.clone();
        for number in 1..=rounds {
            let first = pairings.len();
            for players in seats.chunks(2) {
                pairings.push(Pairing {
                    round: BracketRound {
                        number,
                        rounds_to_follow: rounds - number,
                    },
                    players: [players[0], players[1]],
                    result: self.results.get(&pairings.len()).copied(),
                });
            }
            seats = pairings[first..].iter().map(Pairing::winner).collect();
        }
        pairings
    }

    pub fn champion(&self) -> Option<PlayerId> {
        match self.places[..] {
            [only] => only,
            _ if self.results.contains_key(&(self.places.len() - 2)) => {
                self.pairings().last()?.winner()
            }
            _ => None,
        }
    }

    /// The matches that the winner of match `index` would have to play, up to the final.
    fn path_from(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let count = self.places.len() - 1;
        let first_round = self.places.len() / 2;
        let next = move |&index: &usize| Some(first_round + index / 2).filter(|&next| next < count);
        std::iter::successors(Some(index), next).skip(1)
    }

    /// The later matches that rest on the result of `pair`, and are decided or among `begun`.
    pub fn followers(&self, pair: Pair, begun: &[Pair]) -> Vec<Pair> {
        let pairings = self.pairings();
        let path = self
            .index_of(pair)
            .into_iter()
            .flat_map(|index| self.path_from(index));
        let has_followed =
            |later: &Pairing| later.ready_pair().is_none_or(|pair| begun.contains(&pair));
        path.map(|index| pairings[index])
            .filter(has_followed)
            .filter_map(|later| later.pair())
            .collect()
    }

    fn index_of(&self, pair: Pair) -> Option<usize> {
        self.pairings()
            .iter()
            .position(|pairing| pairing.pair() == Some(pair))
    }

    pub(super) fn enter(&mut self, pair: Pair, result: MatchResult) {
        if let Some(index) = self.index_of(pair) {
            self.results.insert(index, result);
        }
    }

    pub(super) fn take_back(&mut self, pair: Pair) {
        if let Some(index) = self.index_of(pair) {
            for index in self.path_from(index).chain([index]) {
                self.results.remove(&index);
            }
        }
    }

    /// Whether nothing has been played that rests on match `index`.
    fn is_open_after(&self, index: usize, begun: &[Pair]) -> bool {
        let pairings = self.pairings();
        self.path_from(index)
            .map(|later| pairings[later])
            .all(|later| {
                later.result.is_none_or(|result| result.is_forfeit)
                    && later.pair().is_none_or(|pair| !begun.contains(&pair))
            })
    }

    /// The first bye whose holder has not played yet.
    pub(super) fn free_bye(&self, begun: &[Pair]) -> Option<usize> {
        let is_free = |&index: &usize| {
            self.places[2 * index + 1].is_none() && self.is_open_after(index, begun)
        };
        (0..self.places.len() / 2).find(is_free)
    }

    pub(super) fn fill_bye(&mut self, id: PlayerId, begun: &[Pair]) {
        if let Some(index) = self.free_bye(begun) {
            self.places[2 * index + 1] = Some(id);
            for later in self.path_from(index) {
                self.results.remove(&later);
            }
        }
    }

    /// Gives a player who has come back their match again, unless its winner has played on.
    pub(super) fn withdraw_forfeit(&mut self, id: PlayerId, begun: &[Pair]) {
        let is_theirs = |pairing: &Pairing| {
            pairing.loser() == Some(id) && pairing.result.is_some_and(|result| result.is_forfeit)
        };
        let pairings = self.pairings();
        if let Some(index) = pairings.iter().position(is_theirs)
            && self.is_open_after(index, begun)
            && let Some(pair) = pairings[index].pair()
        {
            self.take_back(pair);
        }
    }

    /// Gives each match of an absent player to their opponent. Returns false if that would crown
    /// someone who is absent too.
    pub(super) fn enter_forfeits(&mut self, absent: &BTreeMap<PlayerId, Absence>) -> bool {
        let count = self.places.len() - 1;
        for index in 0..count {
            let Some(pair) = self.pairings()[index].ready_pair() else {
                continue;
            };
            let winner = match pair.map(|id| absent.contains_key(&id)) {
                [false, false] => continue,
                [true, true] if index + 1 == count => return false,
                [true, false] => Seat::Second,
                [_, true] => Seat::First,
            };
            let forfeit = MatchResult {
                winner,
                wins: [0; 2],
                is_forfeit: true,
            };
            self.results.insert(index, forfeit);
        }
        true
    }
}
