//! Times the dealing of puzzles and the judging of their moves. `docs/puzzles.md` has the figures.

use std::time::{Duration, Instant};

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use xo_core::{
    engine::{Cancel, Limit},
    learn::{Exercise, Training, bank},
    rules::{Strength, Variant},
};

const PUZZLES_PER_SKILL: usize = 3;
/// At each turn the right move is judged, and so many of the moves that lie nearest to it.
const OTHER_MOVES: usize = 3;
const NEAREST: usize = 12;
const BRIEFLY: Duration = Duration::from_millis(20);

fn main() {
    for variant in bank::GAMES {
        let rng = &mut StdRng::seed_from_u64(1);
        let mut deals = Vec::new();
        let mut verdicts = Vec::new();
        for skill in (0..=100).flat_map(|skill| [skill; PUZZLES_PER_SKILL]) {
            let mut training = Training::new(variant, Strength::new(skill), Vec::new());
            let start = Instant::now();
            let exercise = training.deal(0, rng).expect("the game has puzzles");
            deals.push(start.elapsed());
            verdicts.extend(time_verdicts(exercise, rng));
        }
        report(variant, "deals", deals);
        report(variant, "verdicts", verdicts);
    }
}

fn time_verdicts(mut exercise: Exercise, rng: &mut StdRng) -> Vec<Duration> {
    let mut times = Vec::new();
    let solution = exercise.solution(BRIEFLY, &Cancel::default());
    for played in solution.expect("a puzzle has a solution") {
        if exercise.is_pupils_turn() {
            let mut nearest = exercise.position().legal();
            nearest.sort_by_key(|cell| cell.distance(played));
            nearest.truncate(NEAREST);
            for &cell in nearest[1..].sample(rng, OTHER_MOVES).chain([&played]) {
                let start = Instant::now();
                exercise
                    .goal()
                    .accepts(exercise.position(), cell, &Limit::of(BRIEFLY));
                times.push(start.elapsed());
            }
        }
        exercise.play(played).expect("a solution's moves are legal");
    }
    times
}

fn report(variant: Variant, what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{variant}, {} {what}: median {median:.1?}, 99th percentile {high:.1?}, worst {worst:.1?}",
        times.len()
    );
}
