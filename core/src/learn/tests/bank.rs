use std::{collections::HashSet, time::Duration};

use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::referee::Referee;
use crate::{
    engine::{Cancel, Limit},
    learn::{Goal, Phase, Puzzle, bank},
    rules::{Cell, Mark, Symmetry, Variant},
};

const BAND: u8 = 20;

fn puzzles(variant: Variant) -> impl Iterator<Item = (u8, Puzzle)> {
    bank::entries(variant).map(|entry| (entry.difficulty, entry.puzzle.parse().unwrap()))
}

#[test]
fn every_line_is_a_puzzle_for_x_and_all_take_under_a_megabyte() {
    let all: Vec<_> = bank::GAMES.into_iter().flat_map(puzzles).collect();
    assert_eq!(all.len(), bank::TEXT.lines().count());
    assert!(bank::TEXT.len() < 1_000_000);
    for ((difficulty, puzzle), line) in all
        .iter()
        .zip(bank::GAMES.into_iter().flat_map(bank::entries))
    {
        assert_eq!(puzzle.to_string(), line.puzzle);
        assert!(*difficulty <= 100 && puzzle.position.mover() == Mark::X);
        assert!(matches!(puzzle.goal, Goal::WinIn(1..) | Goal::Hold(1..)));
    }
}

#[test]
fn the_large_games_have_2000_different_puzzles_with_100_in_every_band() {
    for variant in [Variant::Five, Variant::Ultimate] {
        let mut patterns = HashSet::new();
        let mut bands = [0; 5];
        for (difficulty, puzzle) in puzzles(variant) {
            assert!(
                patterns.insert(puzzle.position.canonical_pattern()),
                "{puzzle}"
            );
            bands[usize::from(difficulty.min(99) / BAND)] += 1;
        }
        assert!(patterns.len() >= 2000, "{variant}");
        assert!(
            bands.iter().all(|&count| count >= 100),
            "{variant} {bands:?}"
        );
    }
}

#[test]
fn the_small_games_have_several_hundred_puzzles() {
    for variant in [Variant::ThreeMarks, Variant::Four] {
        let different: HashSet<_> = bank::entries(variant).map(|entry| entry.puzzle).collect();
        assert!(different.len() >= 400, "{variant}");
    }
}

#[test]
fn no_puzzle_of_three_marks_has_moves_that_the_solver_cannot_see() {
    for (_, puzzle) in puzzles(Variant::ThreeMarks) {
        assert!(puzzle.position.moves().len() <= 6, "{puzzle}");
    }
}

/// The moves whose verdicts are compared. The referee takes seconds to turn down a move in a long win
/// of Five in a Row, so there it gets only the `answer` and its nearest neighbours.
fn moves_to_judge(puzzle: &Puzzle, answer: Cell) -> Vec<Cell> {
    let mut moves = puzzle.position.legal();
    moves.sort_by_key(|cell| cell.distance(answer));
    match (puzzle.position.variant(), puzzle.goal) {
        (Variant::Five, Goal::WinIn(5)) => moves.truncate(24),
        (Variant::Five, Goal::WinIn(6..)) => moves.truncate(3),
        _ => (),
    }
    moves
}

/// Plays the solution out, and at each of the player's turns compares the verdicts with the referee's.
fn expect_the_referee_to_agree(puzzle: &Puzzle) {
    let briefly = Duration::from_millis(30);
    let mut referee = Referee::default();
    let mut exercise = puzzle.exercise();
    if let Goal::WinIn(moves) = puzzle.goal {
        assert!(
            !referee.wins(&puzzle.position, Mark::X, moves - 1),
            "{puzzle} is too long"
        );
    }
    for played in exercise.solution(briefly, &Cancel::default()).unwrap() {
        if exercise.is_pupils_turn() {
            let step = Puzzle {
                goal: exercise.goal(),
                position: exercise.position().clone(),
            };
            let mut right = Vec::new();
            for cell in moves_to_judge(&step, played) {
                let is_right = referee.accepts(step.goal, &step.position, cell);
                let is_accepted = step.goal.accepts(&step.position, cell, &Limit::of(briefly));
                assert_eq!(is_accepted, is_right, "{cell} in {step}");
                right.extend(is_right.then_some(cell));
            }
            assert!(right.contains(&played), "{step}");
            assert!(
                right.len() == 1 || matches!(step.goal, Goal::WinIn(_)),
                "{step}"
            );
        }
        exercise.play(played).unwrap();
    }
    assert!(
        matches!(exercise.phase(), Phase::Won | Phase::Answered),
        "{puzzle}"
    );
}

/// Checks so many puzzles from each band, turned at random. `XO_DUEL_TEST_SEED` picks others.
fn check_a_sample(variant: Variant, per_band: [usize; 5]) {
    let seed = std::env::var("XO_DUEL_TEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    let rng = &mut StdRng::seed_from_u64(seed);
    for (band, count) in (0..).zip(per_band) {
        let in_band = puzzles(variant).filter(|(difficulty, _)| difficulty / BAND == band);
        let sample = in_band.sample(rng, count);
        assert_eq!(sample.len(), count, "{variant} {band}");
        for (_, puzzle) in sample {
            expect_the_referee_to_agree(&puzzle.turned(Symmetry::random(rng)));
        }
    }
}

#[test]
fn the_referee_agrees_with_every_puzzle_of_the_small_games() {
    for (_, puzzle) in puzzles(Variant::ThreeMarks).chain(puzzles(Variant::Four)) {
        expect_the_referee_to_agree(&puzzle);
    }
}

#[test]
fn the_referee_agrees_in_five() {
    check_a_sample(Variant::Five, [10, 10, 6, 3, 2]);
}

#[test]
fn the_referee_agrees_in_ultimate() {
    check_a_sample(Variant::Ultimate, [10, 10, 6, 3, 2]);
}

#[test]
fn a_win_in_five_is_not_proven_by_threats_while_the_defender_can_make_an_open_four() {
    let puzzle: Puzzle = "win:4 five x a1 c1 h8 d1 i8 e1 j9 o15 j10 a15"
        .parse()
        .unwrap();
    let (goal, position) = (puzzle.goal, &puzzle.position);
    let double_three = "j8".parse().unwrap();
    assert!(!Referee::default().accepts(goal, position, double_three));
    assert!(!goal.accepts(position, double_three, &Limit::of(Duration::ZERO)));
}

#[test]
fn a_defence_that_draws_the_game_is_a_right_answer() {
    let puzzle: Puzzle = "hold:1 classic x b2 a1 a2 c2 b1 b3 c1 a3".parse().unwrap();
    let mut exercise = puzzle.exercise();
    exercise.play("c3".parse().unwrap()).unwrap();
    assert!(exercise.position().is_over());
    assert_eq!(exercise.phase(), Phase::Answered);
}
