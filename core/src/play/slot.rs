use std::mem;

use super::{Game, GameSetup, Lineup, Match, MatchLength, Seat, Seating, openings};
use crate::rules::Variant;

/// One place to play in. Each variant has one, and so has a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The variant that is played here. Only a match's decider is a game of another variant.
    pub variant: Variant,
    pub game: Game,
    /// The last game or match that was left unfinished, which can be brought back.
    pub abandoned: Option<Game>,
}

impl Slot {
    pub(super) fn new(variant: Variant, seating: Seating, length: Option<MatchLength>) -> Self {
        let game = Game::new(variant, seating, length.map(Match::new));
        Self {
            variant,
            game,
            abandoned: None,
        }
    }

    pub fn is_decider(&self) -> bool {
        self.game.position().variant() != self.variant
    }

    pub fn match_length(&self) -> Option<MatchLength> {
        Some(self.game.standing()?.length)
    }

    /// Whether a game or a match has been begun here and not finished.
    pub(super) fn is_under_way(&self) -> bool {
        self.game.is_under_way() || self.game.standing().is_some_and(Match::is_under_way)
    }

    /// Starts the next game, which carries on the match if that has the same players and `length`.
    /// Returns whether anything was abandoned.
    pub(super) fn new_game(
        &mut self,
        lineup: Lineup,
        length: Option<MatchLength>,
        setup: GameSetup,
    ) -> bool {
        let before = self.game.seating();
        let mut seating = Seating::of_first_game(lineup, setup);
        let has_same_players = lineup.contenders() == before.lineup.contenders();
        if has_same_players && seating.first_move == before.first_move {
            seating.starter = setup
                .order
                .starter_after(before.starter, self.game.verdict());
        }
        let standing = length.map(|length| {
            let so_far = self.game.standing_for(lineup);
            so_far
                .filter(|standing| standing.length == length && standing.is_under_way())
                .unwrap_or(Match::new(length))
        });
        let variant = standing.map_or(self.variant, |standing| standing.next_variant(self.variant));
        let new_game = |seating| Game::new(variant, seating, standing);
        let game = match self.starter_of_return_game() {
            _ if !setup.deals_opening(variant) => new_game(seating),
            Some(starter) if has_same_players => {
                new_game(Seating { starter, ..seating }).with_opening(self.game.opening(), true)
            }
            _ => {
                let opening = openings::after(self.game.position().moves());
                new_game(seating).with_opening(&opening, false)
            }
        };
        self.replace_game(game)
    }

    /// Who takes the first mark of the present even opening, if that is to be played again. A return
    /// game that is abandoned is still owed.
    fn starter_of_return_game(&self) -> Option<Seat> {
        let game = &self.game;
        let starter = game.seating().starter;
        match (game.repeats_opening(), game.is_over()) {
            _ if game.opening().is_empty() => None,
            (false, true) => Some(starter.other()),
            (true, false) => Some(starter),
            _ => None,
        }
    }

    /// Brings back the abandoned game. If the current one is under way, it becomes the abandoned
    /// one.
    pub(super) fn bring_back(&mut self) {
        if let Some(abandoned) = self.abandoned.take() {
            self.replace_game(abandoned);
        }
    }

    /// Forgets the abandoned game if it belongs to a match between the same players. It holds the
    /// match's earlier standing, so bringing it back would undo the result that has just come in.
    pub(super) fn forget_overtaken_game(&mut self) {
        if self.game.standing().is_some() {
            let lineup = self.game.lineup();
            self.abandoned
                .take_if(|game| game.standing_for(lineup).is_some());
        }
    }

    fn replace_game(&mut self, game: Game) -> bool {
        let mut left = mem::replace(&mut self.game, game);
        self.game.run_clock(true);
        left.run_clock(false);
        let is_cut_short = |standing: Match| {
            standing.is_under_way() && self.game.standing_for(left.lineup()) != Some(standing)
        };
        let is_abandoned = left.is_under_way() || left.standing().is_some_and(is_cut_short);
        if is_abandoned {
            self.abandoned = Some(left);
        }
        is_abandoned
    }
}
