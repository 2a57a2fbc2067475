//! The Battle for the Crown. Only what was drawn and entered is kept, and the standings, the
//! bracket's later pairs and the champion follow from that.

mod bracket;
mod pairing;
mod qualifying;
mod rounds;
mod standings;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use rand::{rngs::StdRng, seq::SliceRandom};
use strum::{EnumString, IntoStaticStr};

pub use self::{
    bracket::{Bracket, BracketRound, MatchResult, Pairing},
    rounds::{Round, Rounds, RoundsPlan, Table},
    standings::Standing,
};
use super::{ClassId, MatchLength, PlayerId, Seat, Verdict};
use crate::rules::Variant;

/// Two players, in the order of their seats.
pub type Pair = [PlayerId; 2];

/// A step of the podium that more players share stays empty.
const MOST_ON_A_STEP: usize = 3;

/// A later tournament has a higher one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TournamentId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    KnockOut,
    EveryonePlays(RoundsPlan),
}

impl Format {
    /// How many players it takes.
    pub const fn entrants(self) -> RangeInclusive<usize> {
        match self {
            Self::KnockOut => 2..=Tournament::MOST_ENTRANTS,
            Self::EveryonePlays(_) => 4..=Tournament::MOST_ENTRANTS,
        }
    }
}

/// What the organizer chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub class: Option<ClassId>,
    pub variant: Variant,
    /// The length of each match that is played on the screen.
    pub length: MatchLength,
    pub format: Format,
}

impl Terms {
    /// A rough guess at how long a tournament of `entrants` takes.
    pub fn minutes(self, entrants: usize) -> u32 {
        const SECONDS_TO_CHANGE_TABLES: u32 = 120;
        const SECONDS_TO_CHANGE_SEATS: u32 = 30;
        // Between children, about every second game is drawn or goes to the match's loser.
        const GAMES_PER_WIN: u32 = 2;
        let seconds_per_game = match self.variant {
            Variant::Classic | Variant::Reverse => 30,
            Variant::ThreeMarks => 45,
            Variant::Four => 60,
            Variant::Five => 180,
            Variant::Ultimate => 360,
        };
        let (on_paper, on_screen) = match self.format {
            Format::KnockOut => (0, entrants as u32),
            Format::EveryonePlays(plan) => (
                plan.rounds * (60 * plan.minutes + SECONDS_TO_CHANGE_TABLES),
                plan.finalists,
            ),
        };
        let per_match =
            SECONDS_TO_CHANGE_SEATS + GAMES_PER_WIN * self.length.wins() * seconds_per_game;
        (on_paper + on_screen.saturating_sub(1) * per_match).div_ceil(60)
    }
}

/// Why an entrant is no longer here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Absence {
    Left,
    /// They were removed from the players, and are back if that is undone.
    Removed,
}

/// Where in a tournament two players meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// At the table with this number, from 1, in the latest round.
    Table(usize),
    PlayOff,
    Bracket(BracketRound),
}

/// One tournament, in either format.
///
/// # Examples
///
/// ```
/// use xo_core::play::{Format, MatchLength, PlayerId, Seat, Terms, Tournament};
/// use xo_core::{random, rules::Variant};
///
/// let terms = Terms {
///     class: None,
///     variant: Variant::Classic,
///     length: MatchLength::Two,
///     format: Format::KnockOut,
/// };
/// let entrants = [1, 2, 3].map(PlayerId);
/// let mut tournament = Tournament::draw(terms, &entrants, 0, &mut random::generator())
///     .expect("three players are enough");
///
/// while let Some(&pair) = tournament.ready_pairs().first() {
///     tournament.enter_win(pair, Seat::First, [2, 0]);
/// }
/// // The player at the top of the bracket had a bye, and then won the final.
/// assert_eq!(tournament.champion(), Some(tournament.entrants[0]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub class: Option<ClassId>,
    pub variant: Variant,
    pub length: MatchLength,
    /// When the draw was made, in seconds since 1970.
    pub started_at: i64,
    /// Everyone who has taken part, in the order of the draw and then of their arrival.
    pub entrants: Vec<PlayerId>,
    /// The entrants who have left.
    pub absent: BTreeMap<PlayerId, Absence>,
    /// The rounds of Everyone Plays. A knock-out has none.
    pub rounds: Option<Rounds>,
    /// The knock-out, or the finals once the rounds are over. If the leader is crowned without finals,
    /// it has that one place.
    pub bracket: Option<Bracket>,
    pub is_given_up: bool,
}

impl Tournament {
    pub const MOST_ENTRANTS: usize = 64;

    /// Makes the draw, unless the entrants are too few or too many.
    pub fn draw(
        terms: Terms,
        entrants: &[PlayerId],
        started_at: i64,
        rng: &mut StdRng,
    ) -> Option<Self> {
        if !terms.format.entrants().contains(&entrants.len()) {
            return None;
        }
        let mut entrants = entrants.to_vec();
        entrants.shuffle(rng);
        let (rounds, bracket) = match terms.format {
            Format::KnockOut => (None, Some(Bracket::drawn(&entrants))),
            Format::EveryonePlays(plan) => (Some(Rounds::new(plan)), None),
        };
        let mut tournament = Self {
            class: terms.class,
            variant: terms.variant,
            length: terms.length,
            started_at,
            entrants,
            absent: BTreeMap::new(),
            rounds,
            bracket,
            is_given_up: false,
        };
        tournament.pair_next_round();
        tournament.is_sound().then_some(tournament)
    }

    /// Whether its parts fit together, so that it can be shown and played on.
    pub fn is_sound(&self) -> bool {
        let entrants: BTreeSet<_> = self.entrants.iter().copied().collect();
        (2..=Self::MOST_ENTRANTS).contains(&entrants.len())
            && entrants.len() == self.entrants.len()
            && (self.rounds.is_some() || self.bracket.is_some())
            && self
                .rounds
                .as_ref()
                .is_none_or(|rounds| rounds.is_sound(&entrants))
            && self
                .bracket
                .as_ref()
                .is_none_or(|bracket| bracket.is_sound(&entrants))
    }

    pub fn champion(&self) -> Option<PlayerId> {
        self.bracket.as_ref()?.champion()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_given_up && self.champion().is_none()
    }

    pub fn is_here(&self, id: PlayerId) -> bool {
        self.entrants.contains(&id) && !self.absent.contains_key(&id)
    }

    /// The standings after the rounds so far, the leader first. A knock-out has none.
    pub fn standings(&self) -> Vec<Standing> {
        let rounds = self.rounds.as_ref();
        rounds
            .map(|rounds| standings::of(&self.entrants, &rounds.played))
            .unwrap_or_default()
    }

    /// The standings of those who are still here, ranked among themselves.
    pub fn standings_here(&self) -> Vec<Standing> {
        let mut standings = self.standings();
        standings.retain(|standing| self.is_here(standing.player));
        standings::rank_anew(&mut standings);
        standings
    }

    /// The pairs that could be played now, in the order in which they are due.
    pub fn ready_pairs(&self) -> Vec<Pair> {
        let open = |tables: &[Table]| -> Vec<_> {
            let open = tables.iter().filter(|table| table.result.is_none());
            open.map(|table| table.players).collect()
        };
        match (&self.bracket, &self.rounds) {
            _ if self.is_given_up => Vec::new(),
            (Some(bracket), _) => bracket
                .pairings()
                .iter()
                .filter_map(Pairing::ready_pair)
                .collect(),
            (None, Some(rounds)) if rounds.is_closed => open(&self.play_off()),
            (None, Some(rounds)) => open(rounds.latest_tables()),
            (None, None) => Vec::new(),
        }
    }

    /// Where `pair` last met, or is to meet.
    pub fn stage_of(&self, pair: Pair) -> Option<Stage> {
        let pairings = self
            .bracket
            .as_ref()
            .map(Bracket::pairings)
            .unwrap_or_default();
        if let Some(pairing) = pairings.iter().find(|pairing| pairing.pair() == Some(pair)) {
            return Some(Stage::Bracket(pairing.round));
        }
        let is_theirs = |table: &Table| table.players == pair;
        if self.play_off().iter().any(is_theirs) {
            return Some(Stage::PlayOff);
        }
        let index = self
            .rounds
            .as_ref()?
            .latest_tables()
            .iter()
            .position(is_theirs)?;
        Some(Stage::Table(index + 1))
    }

    /// Who came first, second and third, once there is a champion. The two who lost the semi-finals
    /// share third place.
    pub fn podium(&self) -> Vec<Vec<PlayerId>> {
        let Some((bracket, champion)) = self.bracket.as_ref().zip(self.champion()) else {
            return Vec::new();
        };
        let pairings = bracket.pairings();
        let losers = |rounds_to_follow| {
            let round = pairings
                .iter()
                .filter(|pairing| pairing.round.rounds_to_follow == rounds_to_follow);
            round.filter_map(Pairing::loser).collect::<Vec<_>>()
        };
        let mut steps = vec![vec![champion], losers(0), losers(1)];
        steps.retain(|step| !step.is_empty());
        let mut others = self.standings_here();
        others.retain(|standing| !bracket.places.contains(&Some(standing.player)));
        let ties = others.chunk_by(|one, next| one.rank == next.rank);
        let ties = ties.take_while(|tie| tie.len() <= MOST_ON_A_STEP);
        steps.extend(ties.map(|tie| tie.iter().map(|standing| standing.player).collect()));
        steps.truncate(3);
        steps
    }

    /// Enters the result of a pair that is ready. `wins` are the games that each has won on the screen.
    pub fn enter_win(&mut self, pair: Pair, winner: Seat, wins: [u32; 2]) {
        if !self.ready_pairs().contains(&pair) {
            return;
        }
        match (self.stage_of(pair), &mut self.bracket, &mut self.rounds) {
            (Some(Stage::Bracket(_)), Some(bracket), _) => {
                bracket.enter(pair, MatchResult::played(winner, wins));
            }
            (Some(Stage::PlayOff), _, Some(rounds)) => rounds.enter_play_off(pair, Some(winner)),
            (Some(Stage::Table(_)), _, Some(rounds)) => {
                rounds.enter(pair, Some(Verdict::Won(winner)));
            }
            _ => (),
        }
        self.settle();
    }

    /// Takes back the result of a match in the bracket, and those that followed from it.
    pub fn take_back_match(&mut self, pair: Pair) {
        if let Some(bracket) = &mut self.bracket {
            bracket.take_back(pair);
        }
        self.settle();
    }

    /// Whether `id` could join now, or come back. A bye is no longer free once the match after it is
    /// among `begun`.
    pub fn has_place_for(&self, id: PlayerId, begun: &[Pair]) -> bool {
        let has_place = match (&self.rounds, &self.bracket) {
            (Some(rounds), _) => !rounds.is_closed && self.entrants.len() < Self::MOST_ENTRANTS,
            (None, bracket) => bracket
                .as_ref()
                .is_some_and(|bracket| bracket.free_bye(begun).is_some()),
        };
        self.entrants.contains(&id) || (has_place && self.is_under_way())
    }

    /// Takes in a late player, or one who comes back, if there is a place for them.
    pub fn join(&mut self, id: PlayerId, begun: &[Pair]) {
        if self.is_here(id) || !self.has_place_for(id, begun) {
            return;
        }
        let is_back = self.absent.remove(&id).is_some();
        if !is_back {
            self.entrants.push(id);
        }
        match (&mut self.bracket, &mut self.rounds) {
            (Some(bracket), _) if is_back => bracket.withdraw_forfeit(id, begun),
            (Some(bracket), _) => bracket.fill_bye(id, begun),
            (None, Some(rounds)) => rounds.withdraw_forfeit(id),
            (None, None) => (),
        }
        self.settle();
    }

    /// Lets a player go, who forfeits the round or the match that they have yet to play.
    pub fn leave(&mut self, id: PlayerId) {
        self.lose(id, Absence::Left);
    }

    pub(super) fn lose(&mut self, id: PlayerId, why: Absence) {
        if self.is_under_way() && self.is_here(id) {
            self.absent.insert(id, why);
            self.settle();
        }
    }

    /// Draws the conclusions from a change: it seats those who have come, enters the forfeits of those
    /// who have gone, and makes the finals once their players are known.
    pub(super) fn settle(&mut self) {
        if !self.is_under_way() {
            return;
        }
        if let Some(rounds) = &mut self.rounds {
            for &id in self.absent.keys() {
                rounds.forfeit(id);
            }
            for &id in self
                .entrants
                .iter()
                .filter(|id| !self.absent.contains_key(id))
            {
                rounds.seat_latecomer(id);
            }
        }
        if self.bracket.is_none()
            && let Some(finalists) = self.finalists()
        {
            self.bracket = Bracket::seeded(&finalists);
            self.is_given_up = self.bracket.is_none();
        }
        if let Some(bracket) = &mut self.bracket {
            // Nobody is left to be crowned if both players of the final have gone.
            self.is_given_up = !bracket.enter_forfeits(&self.absent);
        }
    }
}
