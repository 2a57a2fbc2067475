//! The ways to play on from a position in Review.

use glib::{prelude::*, subclass::prelude::*};
use xo_core::{
    learn::{Exercise, Goal},
    record::Record,
    rules::{Cell, IllegalMove, Mark, Position},
};

use super::Review;
use crate::{
    platform::i18n::gettext,
    ui::models::{ExerciseModel, Exploration, ModelExt, Purpose},
};

impl Review {
    /// The position before the mistake on the board, to play again. Once the player has found a
    /// better move there, the review shows its own answer.
    pub fn retry(&self) -> Option<ExerciseModel> {
        let ply = self.imp().mistake()?.ply;
        let game = self.game();
        let position = game.rewound(ply);
        let task = match position.mover() {
            Mark::X => gettext("Find a better move for X."),
            Mark::O => gettext("Find a better move for O."),
        };
        let model = ExerciseModel::new(&self.feedback());
        model.begin(
            Exercise::new(position, Goal::BetterThan(game.moves()[ply])),
            task,
            "",
        );
        let attempt = model.downgrade();
        model.connect_changed(self, move |review| {
            if attempt.upgrade().is_some_and(|model| model.can_undo()) {
                review.mark_answered(ply);
            }
        });
        self.imp().is_step_chosen.set(true);
        Some(model)
    }

    /// Whether the player may try `cell` in the position on the board.
    pub fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        let position = self.branching_point(Some(cell));
        position
            .check(cell)
            .inspect_err(|&why| self.feedback().refuse(&position, why))
    }

    /// A board of its own, on which the player is about to try `cell`. A reply to an unfinished game
    /// keeps its names and its notes.
    pub fn branch(&self, cell: Option<Cell>) -> Exploration {
        let position = self.branching_point(cell);
        self.imp().is_step_chosen.set(true);
        if self.awaits_reply() && position == self.game() {
            Exploration::new(&self.feedback(), Purpose::Reply, self.record())
        } else {
            Exploration::new(&self.feedback(), Purpose::Branch, Record::of(position))
        }
    }

    pub fn can_play_on(&self) -> bool {
        let position = self.board().ahead();
        !position.is_over() && !position.is_dead()
    }

    /// The position for Play From Here, with any moves of Show Me, and the side that the player is
    /// likely to want.
    pub fn place_to_play_on(&self) -> (Position, Mark) {
        self.imp().is_step_chosen.set(true);
        let position = self.board().ahead();
        let side = self.imp().learner.get().unwrap_or(position.mover());
        (position, side)
    }

    /// The position to try `cell` in. The coach's advised move is tried in place of the mistake.
    fn branching_point(&self, cell: Option<Cell>) -> Position {
        match self.imp().mistake().filter(|_| !self.is_answer_hidden()) {
            Some(mistake) if Some(mistake.better.cell) == cell => self.game().rewound(mistake.ply),
            _ => self.board().position,
        }
    }
}
