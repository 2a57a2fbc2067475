//! One player's puzzles in one game: which comes next, and what each does to their skill.

use std::collections::HashSet;

use rand::{rngs::StdRng, seq::IndexedRandom};

use super::{Exercise, Puzzle, bank};
use crate::rules::{Cell, Position, Strength, Symmetry, Variant};

/// A player is taken to solve a puzzle three times in four if it is so many points below their skill.
const COMFORT: u8 = 5;
/// A puzzle that is harder than the ideal counts as so many times as far from it as an easier one. This
/// matters in the small games, whose puzzles of one difficulty are soon used up.
const HARDSHIP: u16 = 4;
/// A puzzle is chosen among those that are up to so many points further from the ideal difficulty
/// than the nearest, so that one kind does not come every time.
const VARIETY: u16 = 4;
/// No puzzle comes again within so many.
const FRESH_PUZZLES: usize = 300;
/// After that, one that has been seen counts as so many points further from the ideal.
const STALENESS: u16 = 8;
/// The points at stake. At the usual odds a success wins a quarter of them, and a miss loses the rest.
const FIRST_STAKE: usize = 24;
const USUAL_STAKE: usize = 4;
const USUAL_LOSS: u8 = 3;
/// A longer run of successes than this suggests that the skill is too low.
const USUAL_RUN: usize = 4;

/// A puzzle that has been dealt, and how far the player has got with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// A later attempt has a higher id.
    pub id: i64,
    /// As the bank spells it. An attempt can go on even if a later bank lacks its puzzle.
    pub puzzle: String,
    pub difficulty: u8,
    pub symmetry: Symmetry,
    /// The moves of both sides so far, on the turned board.
    pub moves: Vec<Cell>,
    /// A move that has been made, but not yet judged.
    pub tried: Option<Cell>,
    /// The player's skill when the puzzle was dealt.
    pub skill: u8,
    pub first_try: Option<FirstTry>,
    /// Whether it has been solved or given up.
    pub is_over: bool,
}

/// All that an attempt counts for. The first try ends with the solution, a wrong move, a hint or giving up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstTry {
    pub is_solved: bool,
    /// The player's skill after it.
    pub skill: u8,
    /// In seconds since 1970.
    pub ended_at: i64,
}

impl Attempt {
    /// The puzzle as the player has left it, unless what was saved makes no sense.
    fn exercise(&self) -> Option<Exercise> {
        let puzzle: Puzzle = self.puzzle.parse().ok()?;
        let mut exercise = puzzle.turned(self.symmetry).exercise();
        for &cell in &self.moves {
            exercise.play(cell).ok()?;
        }
        (!exercise.is_over()).then_some(exercise)
    }
}

/// # Examples
///
/// ```
/// use xo_core::learn::Training;
/// use xo_core::random;
/// use xo_core::rules::{Strength, Variant};
///
/// let mut training = Training::new(Variant::Five, Strength::new(40), Vec::new());
/// let exercise = training.deal(0, &mut random::generator()).unwrap();
/// assert!(exercise.is_pupils_turn());
///
/// training.miss(10);
/// let after_the_miss = training.skill();
/// training.finish(true, 20);
/// assert!(after_the_miss < 40 && training.skill() == after_the_miss);
/// ```
#[derive(Clone, Debug)]
pub struct Training {
    variant: Variant,
    first_skill: Strength,
    /// Oldest first. Only the last can be under way.
    attempts: Vec<Attempt>,
}

impl Training {
    /// A player with no `attempts` has the `first_skill`.
    pub const fn new(variant: Variant, first_skill: Strength, attempts: Vec<Attempt>) -> Self {
        Self {
            variant,
            first_skill,
            attempts,
        }
    }

    pub const fn variant(&self) -> Variant {
        self.variant
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The difficulty of a puzzle that the player would solve half the time.
    pub fn skill(&self) -> u8 {
        match self.attempts.last() {
            Some(attempt) => attempt.first_try.map_or(attempt.skill, |first| first.skill),
            None => self.first_skill.points(),
        }
    }

    /// The first tries that have ended, oldest first.
    pub fn first_tries(&self) -> impl DoubleEndedIterator<Item = FirstTry> {
        self.attempts.iter().filter_map(|attempt| attempt.first_try)
    }

    /// The puzzle that is under way, or else a new one. A game with no puzzles has neither.
    pub fn deal(&mut self, now: i64, rng: &mut StdRng) -> Option<Exercise> {
        if let Some(exercise) = self.under_way().and_then(|attempt| attempt.exercise()) {
            return Some(exercise);
        }
        let entry = self.choose(rng)?;
        let last_id = self.attempts.last().map_or(0, |last| last.id);
        let attempt = Attempt {
            id: now.max(last_id.saturating_add(1)),
            puzzle: entry.puzzle.to_owned(),
            difficulty: entry.difficulty,
            symmetry: Symmetry::random(rng),
            moves: Vec::new(),
            tried: None,
            skill: self.skill(),
            first_try: None,
            is_over: false,
        };
        let exercise = attempt.exercise();
        self.attempts.push(attempt);
        exercise
    }

    /// Notes that the puzzle has reached `position`, where the player has `tried` a move.
    pub fn follow(&mut self, position: &Position, tried: Option<Cell>) {
        if let Some(attempt) = self.under_way()
            && let Ok(puzzle) = attempt.puzzle.parse::<Puzzle>()
            && let Some(moves) = position.moves().get(puzzle.position.moves().len()..)
        {
            attempt.moves = moves.to_vec();
            attempt.tried = tried;
        }
    }

    /// Notes a wrong move or a hint. The puzzle goes on, but can no longer raise the skill.
    pub fn miss(&mut self, now: i64) {
        self.end_first_try(false, now);
    }

    /// Ends the puzzle, which was solved or else given up.
    pub fn finish(&mut self, is_solved: bool, now: i64) {
        self.end_first_try(is_solved, now);
        if let Some(attempt) = self.under_way() {
            attempt.is_over = true;
        }
    }

    fn under_way(&mut self) -> Option<&mut Attempt> {
        self.attempts.last_mut().filter(|attempt| !attempt.is_over)
    }

    fn end_first_try(&mut self, is_solved: bool, now: i64) {
        let stake = self.stake(is_solved);
        if let Some(attempt) = self.under_way() {
            let skill = skill_after(attempt, is_solved, stake);
            attempt.first_try.get_or_insert(FirstTry {
                is_solved,
                skill,
                ended_at: now,
            });
        }
    }

    /// Much is at stake until the first few misses have shown where the player stands, and again in a
    /// long run of successes.
    fn stake(&self, is_solved: bool) -> usize {
        let earlier_misses = self.first_tries().filter(|first| !first.is_solved).count();
        let misses = earlier_misses + usize::from(!is_solved);
        let successes = self.first_tries().rev().take_while(|first| first.is_solved);
        let run = if is_solved { successes.count() } else { 0 };
        let for_run = 2 * run.saturating_sub(USUAL_RUN);
        (FIRST_STAKE / (1 + misses))
            .max(for_run)
            .clamp(USUAL_STAKE, FIRST_STAKE)
    }

    fn choose(&self, rng: &mut StdRng) -> Option<bank::Entry> {
        let dealt = || self.attempts.iter().map(|attempt| attempt.puzzle.as_str());
        let seen: HashSet<_> = dealt().collect();
        let recent: HashSet<_> = dealt().rev().take(FRESH_PUZZLES).collect();
        let ideal = self.skill().saturating_sub(COMFORT);
        let distance = |entry: &bank::Entry| {
            let staleness = STALENESS * u16::from(seen.contains(entry.puzzle));
            let weight = if entry.difficulty > ideal {
                HARDSHIP
            } else {
                1
            };
            u16::from(entry.difficulty.abs_diff(ideal)) * weight + staleness
        };
        let mut fresh: Vec<_> = bank::entries(self.variant).collect();
        fresh.retain(|entry| !recent.contains(entry.puzzle));
        let furthest = fresh.iter().map(distance).min()? + VARIETY;
        fresh.retain(|entry| distance(entry) <= furthest);
        fresh.choose(rng).copied()
    }
}

/// The skill moves as an Elo rating does, by the stake times the surprise, and by one point at least.
fn skill_after(attempt: &Attempt, is_solved: bool, stake: usize) -> u8 {
    let lead = f32::from(attempt.skill) - f32::from(attempt.difficulty);
    let odds = 3_f32.powf(lead / f32::from(COMFORT));
    let surprise = if is_solved { 1.0 } else { odds } / (1.0 + odds);
    let change = ((stake as f32 * surprise).round() as u8).max(1);
    if is_solved {
        Strength::new(attempt.skill.saturating_add(change)).points()
    } else {
        // A beginner has few points, and one slip must not take them all.
        attempt
            .skill
            .saturating_sub(change.min((attempt.skill / 5).max(USUAL_LOSS)))
    }
}
