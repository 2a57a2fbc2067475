use std::{collections::BTreeSet, ops::RangeInclusive};

use rand::{rngs::StdRng, seq::SliceRandom};

use super::{MatchLength, PlayerId, Seat};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult {
    pub winner: Seat,
    /// The games that each seat won. The winner may have fewer than the match's length if the match
    /// was awarded.
    pub wins: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The first round is number 1.
    pub number: u32,
    /// This is 0 in the final.
    pub rounds_to_follow: u32,
}

/// One match of the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: Round,
    /// A player is `None` until the match that they come from has a winner.
    pub players: [Option<PlayerId>; 2],
    /// The index of the match that each comes from, if they have to play one.
    pub feeders: [Option<usize>; 2],
    pub result: Option<MatchResult>,
}

impl Pairing {
    pub fn both_players(&self) -> Option<[PlayerId; 2]> {
        Some([self.players[0]?, self.players[1]?])
    }

    pub fn winner(&self) -> Option<PlayerId> {
        self.players[self.result?.winner as usize]
    }
}

/// A knock-out. It is defined by its draw and its results, and the bracket follows from them.
///
/// # Examples
///
/// ```
/// use xo_core::play::{MatchLength, MatchResult, PlayerId, Seat, Tournament};
/// use xo_core::{random, rules::Variant};
///
/// let entrants = [1, 2, 3].map(PlayerId).into();
/// let rng = &mut random::generator();
/// let mut tournament = Tournament::draw(Variant::Classic, MatchLength::Two, &entrants, 0, rng)
///     .expect("three players are enough");
///
/// while tournament.next_pairing().is_some() {
///     tournament.results.push(MatchResult { winner: Seat::First, wins: [2, 0] });
/// }
/// // The player at the top of the bracket had a bye, and then won the final.
/// assert_eq!(tournament.results.len(), 2);
/// assert_eq!(tournament.champion(), Some(tournament.entrants[0]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub variant: Variant,
    pub length: MatchLength,
    /// When the draw was made, in seconds since 1970.
    pub started_at: i64,
    /// The players, from the top of the bracket to the bottom.
    pub entrants: Vec<PlayerId>,
    /// The results in the order of play: round by round, from the top.
    pub results: Vec<MatchResult>,
    pub is_given_up: bool,
}

impl Tournament {
    pub const ENTRANTS: RangeInclusive<usize> = 2..=64;

    /// Makes the draw, unless the entrants are too few or too many.
    pub fn draw(
        variant: Variant,
        length: MatchLength,
        entrants: &BTreeSet<PlayerId>,
        started_at: i64,
        rng: &mut StdRng,
    ) -> Option<Self> {
        let mut entrants: Vec<_> = entrants.iter().copied().collect();
        entrants.shuffle(rng);
        let tournament = Self {
            variant,
            length,
            started_at,
            entrants,
            results: Vec::new(),
            is_given_up: false,
        };
        tournament.is_sound().then_some(tournament)
    }

    /// Whether it can have come about by the rules.
    pub fn is_sound(&self) -> bool {
        let count = self.entrants.len();
        Self::ENTRANTS.contains(&count)
            && self.entrants.iter().collect::<BTreeSet<_>>().len() == count
            && self.results.len() < count
    }

    /// Every match, in the order of play.
    pub fn pairings(&self) -> Vec<Pairing> {
        let rounds = self.entrants.len().next_power_of_two().ilog2();
        let mut pairings = Vec::new();
        let mut groups = self.first_round();
        for number in 1..=rounds {
            let round = Round {
                number,
                rounds_to_follow: rounds - number,
            };
            let mut go_through = |group: &Vec<Entry>| match group[..] {
                [(first, first_feeder), (second, second_feeder)] => {
                    let pairing = Pairing {
                        round,
                        players: [first, second],
                        feeders: [first_feeder, second_feeder],
                        result: self.results.get(pairings.len()).copied(),
                    };
                    pairings.push(pairing);
                    (pairing.winner(), Some(pairings.len() - 1))
                }
                _ => group[0],
            };
            let through: Vec<_> = groups.iter().map(&mut go_through).collect();
            groups = through.chunks(2).map(<[_]>::to_vec).collect();
        }
        pairings
    }

    /// The match that is due, unless the tournament has ended.
    pub fn next_pairing(&self) -> Option<Pairing> {
        let due = self.pairings().get(self.results.len()).copied();
        due.filter(|_| !self.is_given_up)
    }

    pub fn champion(&self) -> Option<PlayerId> {
        self.pairings().last()?.winner()
    }

    /// The entrants in pairs, and alone where they have a bye. The byes are spread evenly.
    fn first_round(&self) -> Vec<Vec<Entry>> {
        let groups = self.entrants.len().next_power_of_two() / 2;
        let start = |group: usize| group * self.entrants.len() / groups;
        let members = |group| self.entrants[start(group)..start(group + 1)].iter();
        (0..groups)
            .map(|group| members(group).map(|&id| (Some(id), None)).collect())
            .collect()
    }
}

/// A place in a round: who has it if that is known, and the match that decides it.
type Entry = (Option<PlayerId>, Option<usize>);
