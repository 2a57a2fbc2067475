use std::{collections::BTreeMap, mem};

use super::{Game, GameSetup, Opponent, Refusal, Score, Scores, Seating};
use crate::rules::{Cell, Variant};

/// What each variant keeps while another is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub game: Game,
    /// The last game that was left unfinished, which can be brought back.
    pub abandoned: Option<Game>,
}

impl Slot {
    fn new(variant: Variant, opponent: Opponent, setup: GameSetup) -> Self {
        Self {
            game: Game::new(variant, Seating::opening(opponent, setup)),
            abandoned: None,
        }
    }

    pub fn variant(&self) -> Variant {
        self.game.position().variant()
    }

    /// Returns whether that abandoned a game.
    fn replace_game(&mut self, game: Game) -> bool {
        let mut left = mem::replace(&mut self.game, game);
        self.game.run_clock(true);
        left.run_clock(false);
        let is_abandoned = left.is_under_way();
        if is_abandoned {
            self.abandoned = Some(left);
        }
        is_abandoned
    }
}

/// Everything that the players have going. Only a move can add to a score, and only once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayState {
    slot: Slot,
    other_slots: BTreeMap<Variant, Slot>,
    scores: Scores,
    /// What the last reset took away.
    cleared: Scores,
}

impl Default for PlayState {
    fn default() -> Self {
        Self::new(GameSetup::default())
    }
}

impl PlayState {
    pub fn new(setup: GameSetup) -> Self {
        let slot = Slot::new(Variant::default(), Opponent::default(), setup);
        Self::resumed(slot, BTreeMap::new(), Scores::default(), Scores::default())
    }

    pub fn resumed(
        slot: Slot,
        other_slots: BTreeMap<Variant, Slot>,
        scores: Scores,
        cleared: Scores,
    ) -> Self {
        Self {
            slot,
            other_slots,
            scores,
            cleared,
        }
    }

    pub fn variant(&self) -> Variant {
        self.slot.variant()
    }

    pub fn game(&self) -> &Game {
        &self.slot.game
    }

    pub fn opponent(&self) -> Opponent {
        self.game().seating().opponent
    }

    pub fn slots(&self) -> impl Iterator<Item = &Slot> {
        std::iter::once(&self.slot).chain(self.other_slots.values())
    }

    /// The score in the present game against the present opponent.
    pub fn score(&self) -> Score {
        self.scores.get(self.variant(), self.opponent())
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn cleared_scores(&self) -> &Scores {
        &self.cleared
    }

    pub fn has_abandoned_game(&self) -> bool {
        self.slot.abandoned.is_some()
    }

    pub fn play_for_person(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.play(cell, self.game().is_persons_turn())
    }

    pub fn play_for_computer(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.play(cell, self.game().computer_to_move().is_some())
    }

    fn play(&mut self, cell: Cell, is_in_turn: bool) -> Result<(), Refusal> {
        self.game().position().check(cell)?;
        if !is_in_turn {
            return Err(Refusal::OutOfTurn);
        }
        self.slot.game.play(cell)?;
        if let Some(verdict) = self.game().verdict() {
            let (key, assisted) = ((self.variant(), self.opponent()), self.game().is_assisted());
            self.scores.record(key, verdict, assisted);
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        self.slot.game.undo();
    }

    pub fn redo(&mut self) {
        self.slot.game.redo();
    }

    /// Keeps a win in this game out of the streaks, because the coach has helped.
    pub fn note_assistance(&mut self) {
        self.slot.game.note_assistance();
    }

    pub fn run_clock(&mut self, in_view: bool) {
        self.slot.game.run_clock(in_view);
    }

    /// Starts the next game. Returns whether that abandoned one.
    pub fn new_game(&mut self, opponent: Opponent, setup: GameSetup) -> bool {
        self.slot.replace_game(self.game().next(opponent, setup))
    }

    /// Brings back the abandoned game. One that is under way takes its place in store.
    pub fn bring_back(&mut self) {
        if let Some(abandoned) = self.slot.abandoned.take() {
            self.slot.replace_game(abandoned);
        }
    }

    /// Turns to `variant` where it was left; one not yet tried takes the present opponent, and
    /// one not yet begun takes the present `setup`.
    pub fn switch_to(&mut self, variant: Variant, setup: GameSetup) {
        if variant == self.variant() {
            return;
        }
        let kept = self.other_slots.remove(&variant);
        let mut slot = kept.unwrap_or_else(|| Slot::new(variant, self.opponent(), setup));
        if slot.game.is_untouched() && !slot.game.seating().follows(setup) {
            slot.game = slot.game.next(slot.game.seating().opponent, setup);
        }
        self.run_clock(false);
        let left = mem::replace(&mut self.slot, slot);
        self.other_slots.insert(left.variant(), left);
        self.run_clock(true);
    }

    /// Clears the scores against the `chosen` opponents.
    pub fn reset_scores(&mut self, chosen: impl Fn(Opponent) -> bool) {
        let taken = self.scores.take(chosen);
        if !taken.is_empty() {
            self.cleared = taken;
        }
    }

    /// Undoes the last reset, and keeps the games that were played since.
    pub fn restore_scores(&mut self) {
        self.scores.add_earlier(&mem::take(&mut self.cleared));
    }
}
