//! The whole state of play: the people, their current games and their tournaments.

mod crown;
mod merge;
mod rival;
mod roster;

use std::{collections::BTreeMap, iter, mem};

pub use self::{crown::CrownMatch, rival::Offer};
use super::{
    ClassId, Game, GameSetup, Lineup, MatchLength, Opponent, People, PlayerId, Refusal, Seat,
    Seating, Slot, Tournament, TournamentId,
};
use crate::rules::{Cell, Position, Variant};

/// What a [`PlayState`] is saved as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    pub people: People,
    pub class_in_view: Option<ClassId>,
    /// The slot of the variant that is chosen in free play.
    pub slot: Slot,
    pub other_slots: BTreeMap<Variant, Slot>,
    /// Of each class's tournaments, only the last can be under way.
    pub tournaments: BTreeMap<TournamentId, Tournament>,
    /// The tournaments' matches, each from its seating until the players have left their last game.
    pub crown_matches: Vec<CrownMatch>,
    /// Whether the last of those is on the board, in place of free play.
    pub is_in_tournament: bool,
}

impl Parts {
    pub fn free_slots(&self) -> impl Iterator<Item = &Slot> {
        iter::once(&self.slot).chain(self.other_slots.values())
    }

    fn knows_everyone(&self) -> bool {
        let slots = self
            .free_slots()
            .chain(self.crown_matches.iter().map(|seated| &seated.slot));
        let mut games = slots.flat_map(|slot| iter::once(&slot.game).chain(&slot.abandoned));
        let knows = |&id: &PlayerId| self.people.get(id).is_some();
        games.all(|game| {
            let people = game.lineup().people;
            people[0] != people[1] && people.iter().all(knows)
        }) && self.people.has_class(self.class_in_view)
            && self
                .tournaments
                .values()
                .flat_map(|tournament| &tournament.entrants)
                .all(knows)
    }
}

/// The players, their current games and their tournaments. A game can finish only with a move or a
/// resignation.
///
/// # Examples
///
/// ```
/// use xo_core::play::{GameSetup, Opponent, PlayState, Seat, Verdict};
/// use xo_core::rules::Cell;
///
/// let mut state = PlayState::default();
/// state.choose_opponent(Opponent::Human, GameSetup::default());
/// for cell in Cell::parse_all("a1 b1 a2 b2 a3")? {
///     state.play_for_person(cell)?;
/// }
/// assert_eq!(state.game().verdict(), Some(Verdict::Won(Seat::First)));
///
/// // By default the players take turns to start.
/// state.new_game(GameSetup::default());
/// assert_eq!(state.game().to_move(), Some(Seat::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayState {
    parts: Parts,
    /// Finished games that are not yet in the scores and the history.
    unrecorded: Vec<Game>,
}

impl Default for PlayState {
    fn default() -> Self {
        Self::new(GameSetup::default())
    }
}

impl PlayState {
    pub fn new(setup: GameSetup) -> Self {
        let parts = Parts {
            people: People::default(),
            class_in_view: None,
            slot: Slot::new(
                Variant::default(),
                Seating::of_first_game(Lineup::default(), setup),
                None,
            ),
            other_slots: BTreeMap::new(),
            tournaments: BTreeMap::new(),
            crown_matches: Vec::new(),
            is_in_tournament: false,
        };
        Self {
            parts,
            unrecorded: Vec::new(),
        }
    }

    /// The state that was saved as `parts`, or `None` if they do not fit together.
    pub fn resumed(mut parts: Parts) -> Option<Self> {
        if !parts.knows_everyone() || !parts.are_tournaments_sound() {
            return None;
        }
        // In release 0.2 a removed player stayed in the bracket.
        parts.settle_tournaments();
        Some(Self {
            parts,
            unrecorded: Vec::new(),
        })
    }

    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    /// The games finished since the last call. Each is handed out once.
    pub fn take_finished(&mut self) -> Vec<Game> {
        mem::take(&mut self.unrecorded)
    }

    /// The slot whose game is on the board.
    pub fn slot(&self) -> &Slot {
        self.match_on_board()
            .map_or(&self.parts.slot, |seated| &seated.slot)
    }

    fn slot_mut(&mut self) -> &mut Slot {
        match self.parts.crown_matches.last_mut() {
            Some(seated) if self.parts.is_in_tournament => &mut seated.slot,
            _ => &mut self.parts.slot,
        }
    }

    pub fn game(&self) -> &Game {
        &self.slot().game
    }

    /// Who has the seats of free play.
    pub fn free_lineup(&self) -> Lineup {
        self.parts.slot.game.lineup().among(self.people())
    }

    pub fn has_abandoned_game(&self) -> bool {
        let abandoned = self.slot().abandoned.as_ref();
        abandoned.is_some_and(|game| game.lineup().is_present(self.people()))
    }

    pub fn play_for_person(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.play(cell, self.game().is_persons_turn())
    }

    pub fn play_for_computer(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.play(cell, self.game().computer_to_move().is_some())
    }

    fn play(&mut self, cell: Cell, is_in_turn: bool) -> Result<(), Refusal> {
        self.game().check(cell)?;
        if !is_in_turn {
            return Err(Refusal::OutOfTurn);
        }
        self.note_threats_shown();
        // This fixes the strength at the first move, so that nothing can change it midway.
        let strength = self.rivals_strength();
        self.slot_mut().game.set_strength(strength);
        self.slot_mut().game.play(cell)?;
        if self.game().is_over() {
            self.count_game();
        }
        Ok(())
    }

    /// Ends the game as a loss for its [resigner](Game::resigner). Returns whether there is one.
    pub fn resign(&mut self) -> bool {
        let has_resigned = self.slot_mut().game.resign();
        if has_resigned {
            self.count_game();
        }
        has_resigned
    }

    /// Passes on the result of the game that has just ended.
    fn count_game(&mut self) {
        self.keep_pace();
        self.unrecorded.push(self.game().clone());
        self.slot_mut().forget_overtaken_game();
        self.enter_match_result();
    }

    /// Whether the game on the board is outside a tournament. Only then are there Undo, New Game and the coach.
    pub fn is_free_play(&self) -> bool {
        !self.parts.is_in_tournament
    }

    pub fn undo(&mut self) {
        if self.is_free_play() {
            self.parts.slot.game.undo();
        }
    }

    pub fn redo(&mut self) {
        self.slot_mut().game.redo();
    }

    /// Keeps a win in this game out of the streaks, because the coach has helped.
    pub fn note_assistance(&mut self) {
        self.slot_mut().game.note_assistance();
    }

    /// As [`Self::note_assistance`], for every unfinished game that stands at `position`.
    pub fn note_advice_on(&mut self, position: &Position) {
        let parts = &mut self.parts;
        let free_slots = iter::once(&mut parts.slot).chain(parts.other_slots.values_mut());
        for slot in free_slots.chain(
            parts
                .crown_matches
                .iter_mut()
                .map(|seated| &mut seated.slot),
        ) {
            for game in iter::once(&mut slot.game).chain(&mut slot.abandoned) {
                let has_begun = game.is_under_way() || !game.opening().is_empty();
                if has_begun && game.position().plays_like(position) {
                    game.note_assistance();
                }
            }
        }
    }

    pub fn run_clock(&mut self, in_view: bool) {
        self.slot_mut().game.run_clock(in_view);
    }

    /// Starts the next game of what is on the board. Returns whether that abandoned one.
    pub fn new_game(&mut self, setup: GameSetup) -> bool {
        if self.parts.is_in_tournament {
            self.go_on_in_tournament();
            return false;
        }
        self.new_free_game(self.free_lineup(), setup)
    }

    pub fn choose_opponent(&mut self, opponent: Opponent, setup: GameSetup) -> bool {
        self.change_lineup(self.free_lineup().against(opponent), setup)
    }

    /// Puts someone in a seat of free play. Returns whether that abandoned a game.
    pub fn seat(&mut self, seat: Seat, id: PlayerId, setup: GameSetup) -> bool {
        self.change_lineup(
            self.free_lineup().with(seat, id).among(self.people()),
            setup,
        )
    }

    /// Begins a match, or with `None` goes back to games with no end.
    pub fn choose_match(&mut self, length: Option<MatchLength>, setup: GameSetup) -> bool {
        self.leave_tournament();
        let lineup = self.free_lineup();
        length != self.slot().match_length() && self.parts.slot.new_game(lineup, length, setup)
    }

    pub fn bring_back(&mut self) {
        if self.has_abandoned_game() {
            self.slot_mut().bring_back();
        }
    }

    /// Switches to `variant` where it was left. Unless a game or a match is under way there, the
    /// people who are seated now take its seats, and `setup` applies.
    pub fn switch_to(&mut self, variant: Variant, setup: GameSetup) {
        self.leave_tournament();
        if variant == self.slot().variant {
            return;
        }
        let arriving = self.free_lineup();
        let kept = self.parts.other_slots.remove(&variant);
        let slot = kept
            .unwrap_or_else(|| Slot::new(variant, Seating::of_first_game(arriving, setup), None));
        self.run_clock(false);
        let left = mem::replace(&mut self.parts.slot, slot);
        self.parts.other_slots.insert(left.variant, left);

        let seating = self.game().seating();
        let is_untouched = self.game().is_untouched();
        let lineup = if self.slot().is_under_way() {
            self.free_lineup()
        } else {
            arriving.against(seating.lineup.opponent)
        };
        if lineup.contenders() != seating.lineup.contenders()
            || (is_untouched && !self.game().follows(setup))
        {
            self.new_free_game(lineup, setup);
        }
        self.run_clock(true);
    }

    fn change_lineup(&mut self, lineup: Lineup, setup: GameSetup) -> bool {
        self.leave_tournament();
        lineup.contenders() != self.game().lineup().contenders()
            && self.new_free_game(lineup, setup)
    }

    fn new_free_game(&mut self, lineup: Lineup, setup: GameSetup) -> bool {
        let slot = &mut self.parts.slot;
        slot.new_game(lineup, slot.match_length(), setup)
    }
}
