use std::mem;

use xo_core::{
    learn::Puzzle,
    play::{PlayerId, unix_now},
    random,
    rules::Symmetry,
    storage::OwnMistake,
};

use super::{Deal, Dealer};
use crate::ui::{
    models::{Course, Storage},
    text,
};

/// Deals each of the mistakes that are due today once.
pub struct Queue {
    storage: Storage,
    learner: PlayerId,
    due: Vec<OwnMistake>,
    dealt: usize,
    /// Whether the first try at the mistake on the board has failed.
    is_missed: bool,
    coming_back: u32,
}

impl Queue {
    pub fn new(course: &Course, due: Vec<OwnMistake>) -> Self {
        Self {
            storage: course.shared().storage(),
            learner: course.learner(),
            due,
            dealt: 0,
            is_missed: false,
            coming_back: 0,
        }
    }

    fn on_board(&self) -> Option<&Puzzle> {
        self.due[..self.dealt].last().map(|mistake| &mistake.puzzle)
    }
}

impl Dealer for Queue {
    fn deal(&mut self) -> Deal {
        let Some(OwnMistake { puzzle, missed_at }) = self.due.get(self.dealt) else {
            let words = text::puzzles::end_of_mistakes(self.coming_back);
            return Deal::End { words };
        };
        self.dealt += 1;
        self.is_missed = false;
        // A mistake that comes back is turned, so that it takes more than remembering a cell.
        let exercise = match missed_at {
            Some(time) => puzzle
                .turned(Symmetry::random(&mut random::generator_for(time)))
                .exercise(),
            None => puzzle.exercise(),
        };
        Deal::Problem {
            task: text::puzzles::task(&exercise),
            exercise,
            tried: None,
        }
    }

    fn place(&self) -> String {
        let place = |puzzle: &Puzzle| {
            text::lessons::numbered(puzzle.position.variant(), self.dealt, self.due.len())
        };
        self.on_board().map(place).unwrap_or_default()
    }

    fn note_help(&mut self) {
        if !mem::replace(&mut self.is_missed, true) {
            self.coming_back += 1;
            if let Some(puzzle) = self.on_board() {
                self.storage
                    .change(|store| store.miss_mistake(self.learner, puzzle, unix_now()));
            }
        }
    }

    fn finish_problem(&mut self, is_solved: bool) {
        if !is_solved {
            self.note_help();
        } else if !self.is_missed
            && let Some(puzzle) = self.on_board()
        {
            self.storage
                .change(|store| store.forget_mistake(self.learner, puzzle));
        }
    }

    fn is_used_up(&self) -> bool {
        self.dealt == self.due.len()
    }
}
