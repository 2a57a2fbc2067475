use std::{collections::BTreeMap, mem};

use super::{Opponent, Refusal, Round, Score, Scores, Seating, Terms};
use crate::rules::{Cell, Game};

/// What each of the games keeps while another is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub round: Round,
    /// The last game that was left unfinished, which can be brought back.
    pub abandoned: Option<Round>,
}

impl Table {
    fn new(game: Game, opponent: Opponent, terms: Terms) -> Self {
        Self {
            round: Round::new(game, Seating::opening(opponent, terms)),
            abandoned: None,
        }
    }

    pub fn game(&self) -> Game {
        self.round.position().game()
    }

    /// Returns whether that abandoned a game.
    fn replace_round(&mut self, round: Round) -> bool {
        let mut left = mem::replace(&mut self.round, round);
        self.round.run_clock(true);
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
pub struct Match {
    table: Table,
    other_tables: BTreeMap<Game, Table>,
    scores: Scores,
    /// What the last reset took away.
    cleared: Scores,
}

impl Default for Match {
    fn default() -> Self {
        Self::new(Terms::default())
    }
}

impl Match {
    pub fn new(terms: Terms) -> Self {
        let table = Table::new(Game::default(), Opponent::default(), terms);
        Self::resumed(table, BTreeMap::new(), Scores::default(), Scores::default())
    }

    pub fn resumed(
        table: Table,
        other_tables: BTreeMap<Game, Table>,
        scores: Scores,
        cleared: Scores,
    ) -> Self {
        Self {
            table,
            other_tables,
            scores,
            cleared,
        }
    }

    pub fn game(&self) -> Game {
        self.table.game()
    }

    pub fn round(&self) -> &Round {
        &self.table.round
    }

    pub fn opponent(&self) -> Opponent {
        self.round().seating().opponent
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        std::iter::once(&self.table).chain(self.other_tables.values())
    }

    /// The score in the present game against the present opponent.
    pub fn score(&self) -> Score {
        self.scores.get(self.game(), self.opponent())
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn cleared_scores(&self) -> &Scores {
        &self.cleared
    }

    pub fn has_abandoned_game(&self) -> bool {
        self.table.abandoned.is_some()
    }

    pub fn play_for_person(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.play(cell, self.round().is_persons_turn())
    }

    pub fn play_for_computer(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.play(cell, self.round().computer_to_move().is_some())
    }

    fn play(&mut self, cell: Cell, is_in_turn: bool) -> Result<(), Refusal> {
        self.round().position().check(cell)?;
        if !is_in_turn {
            return Err(Refusal::OutOfTurn);
        }
        self.table.round.play(cell)?;
        if let Some(verdict) = self.round().verdict() {
            let (key, assisted) = ((self.game(), self.opponent()), self.round().is_assisted());
            self.scores.record(key, verdict, assisted);
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        self.table.round.undo();
    }

    pub fn redo(&mut self) {
        self.table.round.redo();
    }

    /// Keeps a win in this game out of the streaks, because the coach has helped.
    pub fn note_assistance(&mut self) {
        self.table.round.note_assistance();
    }

    pub fn run_clock(&mut self, in_view: bool) {
        self.table.round.run_clock(in_view);
    }

    /// Starts the next game. Returns whether that abandoned one.
    pub fn new_game(&mut self, opponent: Opponent, terms: Terms) -> bool {
        self.table.replace_round(self.round().next(opponent, terms))
    }

    /// Brings back the abandoned game. One that is under way takes its place in store.
    pub fn bring_back(&mut self) {
        if let Some(abandoned) = self.table.abandoned.take() {
            self.table.replace_round(abandoned);
        }
    }

    /// Turns to `game` where it was left; a game not yet tried takes the present opponent, and
    /// one not yet begun takes the present `terms`.
    pub fn switch_to(&mut self, game: Game, terms: Terms) {
        if game == self.game() {
            return;
        }
        let kept = self.other_tables.remove(&game);
        let mut table = kept.unwrap_or_else(|| Table::new(game, self.opponent(), terms));
        if table.round.is_untouched() && !table.round.seating().follows(terms) {
            table.round = table.round.next(table.round.seating().opponent, terms);
        }
        self.run_clock(false);
        let left = mem::replace(&mut self.table, table);
        self.other_tables.insert(left.game(), left);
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
