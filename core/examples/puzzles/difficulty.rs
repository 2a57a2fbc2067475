//! The strength that solves a puzzle half the time.

use std::{collections::HashMap, ops::RangeInclusive, time::Duration};

use rand::rngs::StdRng;
use xo_core::{
    engine::{self, Limit},
    learn::Puzzle,
    rules::{Cell, Strength},
};

/// The first tries close in on the difficulty, by steps of these shares of the range.
const FIRST_STEPS: [f32; 6] = [0.25, 0.16, 0.11, 0.08, 0.06, 0.05];
/// The difficulty is the mean strength over so many tries more, with steps of `STEP` points.
const TRIES: u8 = 24;
const STEP: f32 = 3.0;
/// Strength 100 plays by the clock, so the tries stop short of it.
const STRONGEST: f32 = 99.0;
const DEFENDERS_TIME: Duration = Duration::from_millis(6);

/// Lets the computer try a puzzle as a player would, a step weaker after each success and a step
/// stronger after each failure.
pub struct Trial<'a> {
    puzzle: &'a Puzzle,
    rng: &'a mut StdRng,
    /// Whether the last of these moves is right.
    verdicts: HashMap<Vec<Cell>, bool>,
    /// The defender's reply to these moves.
    replies: HashMap<Vec<Cell>, Cell>,
}

impl<'a> Trial<'a> {
    pub fn new(puzzle: &'a Puzzle, rng: &'a mut StdRng) -> Self {
        Self {
            puzzle,
            rng,
            verdicts: HashMap::new(),
            replies: HashMap::new(),
        }
    }

    /// A rough difficulty, if the puzzle twice defeats the weakest strength of `range` and twice
    /// yields to the strongest. Otherwise it lies outside, or is a matter of luck.
    pub fn estimate(&mut self, range: &RangeInclusive<u8>) -> Option<u8> {
        let [weakest, strongest] = [*range.start(), *range.end()].map(f32::from);
        if (0..2).any(|_| self.is_solved_by(weakest))
            || !(0..2).all(|_| self.is_solved_by(strongest))
        {
            return None;
        }
        let mut strength = weakest.midpoint(strongest);
        for share in FIRST_STEPS {
            strength = self.next_strength(strength, share * (strongest - weakest));
        }
        Some(strength.round() as u8)
    }

    pub fn measure(&mut self, estimate: u8) -> u8 {
        let mut strength = f32::from(estimate);
        let mut total = 0.0;
        for _ in 0..TRIES {
            strength = self.next_strength(strength, STEP);
            total += strength;
        }
        (total / f32::from(TRIES)).round() as u8
    }

    fn next_strength(&mut self, strength: f32, step: f32) -> f32 {
        let change = if self.is_solved_by(strength) {
            -step
        } else {
            step
        };
        (strength + change).clamp(0.0, STRONGEST)
    }

    fn is_solved_by(&mut self, strength: f32) -> bool {
        let strength = Strength::new(strength.round() as u8);
        let endless = Limit::of(Duration::MAX);
        let mut exercise = self.puzzle.exercise();
        while !exercise.is_over() {
            let position = exercise.position();
            let cell = if exercise.is_pupils_turn() {
                let cell = engine::choose(position, strength, &endless, self.rng).unwrap();
                let verdict = self.verdicts.entry([position.moves(), &[cell]].concat());
                if !*verdict.or_insert_with(|| exercise.goal().accepts(position, cell, &endless)) {
                    return false;
                }
                cell
            } else {
                let limit = Limit::of(DEFENDERS_TIME);
                let best = || {
                    engine::analyse(position, &position.legal(), &limit)
                        .unwrap()
                        .best
                };
                *self
                    .replies
                    .entry(position.moves().to_vec())
                    .or_insert_with(best)
            };
            exercise.play(cell).unwrap();
        }
        true
    }
}
