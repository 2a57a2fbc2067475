//! Everyone Plays: its rounds and their tables.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{Bracket, Pair, Tournament, pairing};
use crate::play::{PlayerId, Seat, Verdict};

/// What the organizer chooses for Everyone Plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundsPlan {
    pub rounds: u32,
    /// What the timer is set to in each round.
    pub minutes: u32,
    /// How many play a knock-out after the rounds. With 1, the leader is crowned.
    pub finalists: u32,
}

impl RoundsPlan {
    pub const FINALISTS: [u32; 4] = [1, 2, 4, 8];
    const MOST_ROUNDS: usize = 9;

    /// The numbers of rounds that `entrants` can play without a repeat, whatever the results. Such a
    /// pairing exists for as long as each player has yet to meet half of the field (by Dirac's
    /// theorem), and four players can always meet each other.
    pub fn possible_rounds(entrants: usize) -> RangeInclusive<u32> {
        3..=entrants.div_ceil(2).clamp(3, Self::MOST_ROUNDS) as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub players: Pair,
    pub result: Option<Verdict>,
    /// Whether the result is there only because the loser has left.
    pub is_forfeit: bool,
}

impl Table {
    pub(super) const fn new(players: Pair) -> Self {
        Self {
            players,
            result: None,
            is_forfeit: false,
        }
    }

    pub fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        Seat::ALL
            .into_iter()
            .find(|&seat| self.players[seat as usize] == id)
    }

    pub fn loser(&self) -> Option<PlayerId> {
        match self.result? {
            Verdict::Won(seat) => Some(self.players[seat.other() as usize]),
            Verdict::Drawn => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub tables: Vec<Table>,
    /// There is a second one only if a child has come back who has already met the first.
    pub resting: Vec<PlayerId>,
}

impl Round {
    /// Whether a result has been entered. A forfeit is not counted.
    pub fn has_results(&self) -> bool {
        self.tables
            .iter()
            .any(|table| table.result.is_some() && !table.is_forfeit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rounds {
    pub plan: RoundsPlan,
    /// The rounds that have been paired. The last may still be going on.
    pub played: Vec<Round>,
    /// Whether the organizer has gone on from the rounds to the finals.
    pub is_closed: bool,
    /// The winner and the loser of each play-off for a place in the finals.
    pub play_offs: Vec<Pair>,
}

impl Rounds {
    pub(super) const fn new(plan: RoundsPlan) -> Self {
        Self {
            plan,
            played: Vec::new(),
            is_closed: false,
            play_offs: Vec::new(),
        }
    }

    pub(super) fn is_sound(&self, entrants: &BTreeSet<PlayerId>) -> bool {
        let seats_each_once = |round: &Round| {
            let seated = round.tables.iter().flat_map(|table| &table.players);
            let mut free = entrants.clone();
            seated.chain(&round.resting).all(|id| free.remove(id))
        };
        RoundsPlan::FINALISTS.contains(&self.plan.finalists)
            && !self.played.is_empty()
            && self.played.iter().all(seats_each_once)
    }

    pub fn latest_tables(&self) -> &[Table] {
        self.played.last().map_or(&[], |round| &round.tables)
    }

    /// Whether the plan has another round after the latest.
    pub fn has_more(&self) -> bool {
        self.played.len() < self.plan.rounds as usize
    }

    /// Two players meet only once, so their pair finds the table in any round.
    pub(super) fn enter(&mut self, pair: Pair, result: Option<Verdict>) {
        let mut tables = self.played.iter_mut().flat_map(|round| &mut round.tables);
        if let Some(table) = tables.find(|table| table.players == pair) {
            table.result = result;
            table.is_forfeit = false;
        }
    }

    pub(super) fn enter_play_off(&mut self, pair: Pair, winner: Option<Seat>) {
        self.play_offs
            .retain(|played| !played.iter().all(|id| pair.contains(id)));
        self.play_offs
            .extend(winner.map(|seat| [pair[seat as usize], pair[seat.other() as usize]]));
    }

    /// Seats a player who has no place in the latest round with whoever is resting, or lets them rest.
    /// If that round is complete, they wait for the next.
    pub(super) fn seat_latecomer(&mut self, id: PlayerId) {
        let tables = self.latest_tables();
        let is_seated = tables.iter().any(|table| table.players.contains(&id));
        if is_seated || tables.iter().all(|table| table.result.is_some()) {
            return;
        }
        let met = pairing::meetings(&self.played);
        let Some(round) = self
            .played
            .last_mut()
            .filter(|round| !round.resting.contains(&id))
        else {
            return;
        };
        match round
            .resting
            .iter()
            .position(|&other| !met.contains(&[id, other]))
        {
            Some(index) => round
                .tables
                .push(Table::new([round.resting.remove(index), id])),
            None => round.resting.push(id),
        }
    }

    /// Gives a player who comes back in the round that they left their table again.
    pub(super) fn withdraw_forfeit(&mut self, id: PlayerId) {
        let round = self.played.last_mut().filter(|_| !self.is_closed);
        for table in round.into_iter().flat_map(|round| &mut round.tables) {
            if table.is_forfeit && table.loser() == Some(id) {
                *table = Table::new(table.players);
            }
        }
    }

    pub(super) fn forfeit(&mut self, id: PlayerId) {
        let Some(round) = self.played.last_mut().filter(|_| !self.is_closed) else {
            return;
        };
        // A rest in a round that is complete has earned its point.
        if round.tables.iter().any(|table| table.result.is_none()) {
            round.resting.retain(|&other| other != id);
        }
        for table in round
            .tables
            .iter_mut()
            .filter(|table| table.result.is_none())
        {
            if let Some(seat) = table.seat_of(id) {
                table.result = Some(Verdict::Won(seat.other()));
                table.is_forfeit = true;
            }
        }
    }
}

impl Tournament {
    /// Enters or corrects the result at a table of any round. Only the latest round can be left
    /// without one.
    pub fn set_result(&mut self, pair: Pair, result: Option<Verdict>) {
        if let Some(rounds) = &mut self.rounds {
            let is_open = !rounds.is_closed
                && rounds
                    .latest_tables()
                    .iter()
                    .any(|table| table.players == pair);
            if result.is_some() || is_open {
                rounds.enter(pair, result);
                // A leader who was crowned without finals may no longer be the leader.
                self.bracket.take_if(|bracket| bracket.places.len() == 1);
                self.settle();
            }
        }
    }

    /// Enters, corrects or takes back the result of a play-off, until the finals have a result.
    pub fn set_play_off(&mut self, pair: Pair, winner: Option<Seat>) {
        let is_due =
            self.can_change_play_off() && self.play_off().iter().any(|table| table.players == pair);
        if let Some(rounds) = self.rounds.as_mut().filter(|_| is_due) {
            rounds.enter_play_off(pair, winner);
            self.bracket = None;
            self.settle();
        }
    }

    pub fn can_change_play_off(&self) -> bool {
        !self.bracket.as_ref().is_some_and(Bracket::has_results)
    }

    /// The rounds, if the latest is complete and the organizer has not gone on from it.
    fn complete_rounds(&self) -> Option<&Rounds> {
        let is_complete = |rounds: &&Rounds| {
            rounds
                .latest_tables()
                .iter()
                .all(|table| table.result.is_some())
        };
        self.rounds
            .as_ref()
            .filter(|rounds| !rounds.is_closed)
            .filter(is_complete)
    }

    /// Pairs the next round once the latest is complete. Returns false if it cannot, as when players
    /// have left and the others have all met.
    pub fn pair_next_round(&mut self) -> bool {
        let rounds = self.complete_rounds().filter(|rounds| rounds.has_more());
        let round = rounds.and_then(|rounds| {
            pairing::next_round(&self.standings_here(), &self.entrants, &rounds.played)
        });
        match (round, &mut self.rounds) {
            (Some(round), Some(rounds)) => {
                rounds.played.push(round);
                true
            }
            _ => false,
        }
    }

    /// Goes on to the finals once the latest round is complete, by way of a play-off if there is a tie.
    pub fn close_rounds(&mut self) {
        let is_complete = self.complete_rounds().is_some();
        if let Some(rounds) = &mut self.rounds {
            rounds.is_closed |= is_complete;
        }
        self.settle();
    }

    /// Whether the latest pairs can be taken back: those of the finals or of a round after the first,
    /// for as long as they have no result.
    pub fn can_take_back_round(&self) -> bool {
        let has_played_finals = self.bracket.as_ref().is_some_and(Bracket::has_results);
        self.rounds
            .as_ref()
            .is_some_and(|rounds| match &rounds.played[..] {
                _ if rounds.is_closed => !has_played_finals,
                [_, .., latest] => !latest.has_results(),
                _ => false,
            })
    }

    pub fn take_back_round(&mut self) {
        let is_possible = self.can_take_back_round();
        let Some(rounds) = self.rounds.as_mut().filter(|_| is_possible) else {
            return;
        };
        if !std::mem::take(&mut rounds.is_closed) {
            rounds.played.pop();
        }
        self.bracket = None;
    }
}
