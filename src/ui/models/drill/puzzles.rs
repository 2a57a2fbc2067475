use xo_core::{
    learn::Training,
    play::{PlayerId, unix_now},
    random,
    rules::{Cell, Position},
};

use super::{Deal, Dealer};
use crate::ui::{
    models::{Course, Storage},
    text,
};

/// Deals from the bank, at the player's skill.
pub struct Puzzles {
    storage: Storage,
    learner: PlayerId,
    training: Training,
}

impl Puzzles {
    pub fn new(course: &Course, training: Training) -> Self {
        Self {
            storage: course.shared().storage(),
            learner: course.learner(),
            training,
        }
    }

    /// Saves the last attempt, if `change` has changed it.
    fn change<T>(&mut self, change: impl FnOnce(&mut Training) -> T) -> T {
        let before = self.training.attempts().last().cloned();
        let result = change(&mut self.training);
        let after = self.training.attempts().last().cloned();
        if after != before
            && let Some(attempt) = after
        {
            let variant = self.training.variant();
            self.storage
                .change(|store| store.save_attempt(self.learner, variant, attempt));
        }
        result
    }
}

impl Dealer for Puzzles {
    fn deal(&mut self) -> Deal {
        let mut rng = random::generator_for(self.training.attempts().len());
        let dealt = self.change(|training| training.deal(unix_now(), &mut rng));
        let exercise = dealt.expect("a game's puzzles are more than can be recent");
        Deal::Problem {
            task: text::puzzles::task(&exercise),
            exercise,
            tried: self.training.attempts().last().and_then(|last| last.tried),
        }
    }

    fn place(&self) -> String {
        let last = self.training.attempts().last();
        let difficulty = last.map_or(0, |attempt| attempt.difficulty);
        text::puzzles::place(self.training.variant(), difficulty)
    }

    fn note_help(&mut self) {
        self.change(|training| training.miss(unix_now()));
    }

    fn finish_problem(&mut self, is_solved: bool) {
        self.change(|training| training.finish(is_solved, unix_now()));
    }

    fn is_used_up(&self) -> bool {
        false
    }

    fn follow(&mut self, position: &Position, tried: Option<Cell>) {
        self.change(|training| training.follow(position, tried));
    }

    fn training(&self) -> Option<&Training> {
        Some(&self.training)
    }
}
