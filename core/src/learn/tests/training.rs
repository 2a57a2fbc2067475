use std::{collections::HashSet, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{
    engine::{self, Limit},
    learn::{Exercise, Training, bank},
    rules::{Strength, Variant},
};

const NEWCOMER: Strength = Strength::new(10);
/// A solver has so many puzzles to settle in.
const SETTLING: usize = 30;

/// Three Marks has only three free cells, and so hardly any puzzle that is harder than 60.
const fn solvers(variant: Variant) -> [u8; 3] {
    match variant {
        Variant::ThreeMarks => [20, 35, 50],
        _ => [25, 50, 75],
    }
}

fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

fn dealt(variant: Variant, skill: u8) -> (Training, Exercise) {
    let mut training = Training::new(variant, Strength::new(skill), Vec::new());
    let exercise = training.deal(0, &mut seeded(1)).unwrap();
    (training, exercise)
}

/// Whether the computer at `strength` finds every move. Its opponent's search does not go by the clock.
fn solves(mut exercise: Exercise, strength: u8, rng: &mut StdRng) -> bool {
    let endless = Limit::of(Duration::MAX);
    while !exercise.is_over() {
        let is_pupils_turn = exercise.is_pupils_turn();
        let strength = Strength::new(if is_pupils_turn { strength } else { 78 });
        let cell = engine::choose(exercise.position(), strength, &endless, rng).unwrap();
        if is_pupils_turn && !exercise.goal().accepts(exercise.position(), cell, &endless) {
            return false;
        }
        exercise.play(cell).unwrap();
    }
    true
}

/// A simulated solver's first puzzles.
fn simulate(variant: Variant, strength: u8, puzzles: usize, seed: u64) -> Training {
    let rng = &mut seeded(seed);
    let mut training = Training::new(variant, NEWCOMER, Vec::new());
    for _ in 0..puzzles {
        let exercise = training.deal(0, rng).unwrap();
        training.finish(solves(exercise, strength, rng), 0);
    }
    training
}

/// The percentage that is solved among so many puzzles, once the solver has had time to settle.
fn settled_share(training: &Training, puzzles: usize) -> usize {
    let settled = training.first_tries().skip(SETTLING).take(puzzles);
    100 * settled.filter(|first| first.is_solved).count() / puzzles
}

#[test]
fn simulated_solvers_settle_at_three_in_four_with_a_skill_near_their_strength() {
    for variant in bank::GAMES {
        for strength in solvers(variant) {
            let training = simulate(variant, strength, SETTLING + 70, 1);
            let (share, skill) = (settled_share(&training, 70), training.skill());
            assert!((65..=85).contains(&share), "{variant} {strength}: {share}%");
            assert!(
                skill.abs_diff(strength) <= 15,
                "{variant} {strength}: {skill}"
            );
        }
    }
}

#[test]
#[ignore = "a benchmark, which docs/puzzles.md describes"]
fn solvers_benchmark() {
    for variant in bank::GAMES {
        for strength in solvers(variant) {
            let training = simulate(variant, strength, 300, 2);
            let attempts = training.attempts();
            let different: HashSet<_> = attempts.iter().map(|attempt| &attempt.puzzle).collect();
            let [early, whole] = [70, 270].map(|puzzles| settled_share(&training, puzzles));
            println!(
                "{variant} {strength}: {early}% and {whole}%, at skill {}",
                attempts[SETTLING].skill
            );
            assert_eq!(different.len(), attempts.len());
            assert!((65..=85).contains(&whole));
        }
    }
}

#[test]
fn no_puzzle_comes_twice_in_300_and_they_never_run_out() {
    for variant in bank::GAMES {
        for chance in [0.0, 0.75, 1.0] {
            let rng = &mut seeded(3);
            let mut training = Training::new(variant, Strength::new(50), Vec::new());
            for _ in 0..900 {
                training.deal(0, rng).unwrap();
                training.finish(rng.random_bool(chance), 0);
            }
            for run in training.attempts().windows(300).step_by(50) {
                let different: HashSet<_> = run.iter().map(|attempt| &attempt.puzzle).collect();
                assert_eq!(different.len(), run.len(), "{variant}");
            }
            assert!(training.skill() <= 100);
        }
    }
}

#[test]
fn only_the_first_try_counts_and_only_once() {
    let (mut training, _) = dealt(Variant::Five, 50);
    training.miss(1);
    let lowered = training.skill();
    training.miss(2);
    training.finish(true, 3);
    training.finish(true, 4);
    assert!(lowered < 50 && training.skill() == lowered);
    assert_eq!(
        training
            .first_tries()
            .map(|first| first.ended_at)
            .collect::<Vec<_>>(),
        [1]
    );

    training.deal(5, &mut seeded(2));
    training.finish(true, 6);
    let raised = training.skill();
    training.miss(7);
    assert!(raised > lowered && training.skill() == raised);
}

#[test]
fn a_puzzle_that_is_under_way_is_dealt_again_as_it_was_left() {
    let (mut training, mut exercise) = dealt(Variant::Ultimate, 60);
    exercise.play(exercise.position().legal()[0]).unwrap();
    training.follow(exercise.position(), None);
    let again = training.deal(1, &mut seeded(9)).unwrap();
    assert_eq!(
        (again.position(), again.goal()),
        (exercise.position(), exercise.goal())
    );
    assert_eq!((training.attempts().len(), training.skill()), (1, 60));
}

#[test]
fn a_saved_puzzle_that_makes_no_sense_gives_way_to_a_new_one() {
    let (training, _) = dealt(Variant::Four, 30);
    let mut attempts = training.attempts().to_vec();
    attempts[0].puzzle = "win:2 four x a1 a1".to_owned();
    let mut training = Training::new(Variant::Four, NEWCOMER, attempts);
    assert!(training.deal(0, &mut seeded(1)).unwrap().is_pupils_turn());
    assert_eq!((training.attempts().len(), training.skill()), (2, 30));
}

#[test]
fn puzzles_are_turned_in_all_eight_ways() {
    let rng = &mut seeded(4);
    let mut training = Training::new(Variant::Four, NEWCOMER, Vec::new());
    for _ in 0..60 {
        training.deal(0, rng);
        training.finish(true, 0);
    }
    let ways: HashSet<_> = training
        .attempts()
        .iter()
        .map(|attempt| attempt.symmetry.number())
        .collect();
    assert_eq!(ways.len(), 8);
}
