use std::time::Duration;

use crate::{
    engine::Limit,
    learn::{Exercise, Goal, Phase},
    rules::{Cell, Position, Variant},
};

fn accepted(exercise: &Exercise) -> String {
    let limit = Limit::of(Duration::from_secs(60));
    Cell::join(&exercise.goal().answers(exercise.position(), &limit), " ")
}

fn play(exercise: &mut Exercise, cells: &str) -> Phase {
    for cell in Cell::parse_all(cells).unwrap() {
        exercise.play(cell).unwrap();
    }
    exercise.phase()
}

fn classic(moves: &str, goal: Goal) -> Exercise {
    Exercise::new(Position::of(Variant::Classic, moves), goal)
}

#[test]
fn a_better_move_is_asked_for_once_and_then_any_will_do() {
    let mut exercise = classic("a1 b2 c3", Goal::BetterThan("c1".parse().unwrap()));
    assert_eq!(accepted(&exercise), "b1 a2 c2 b3");
    assert_eq!(play(&mut exercise, "b1"), Phase::GoodMove);
    assert!(exercise.is_masters_turn());
    assert_eq!(play(&mut exercise, "b3"), Phase::GoodMove);
    assert_eq!(accepted(&exercise), "c1 a2 c2 a3");
    assert_eq!(play(&mut exercise, "c1"), Phase::PlayingOn);
    assert_eq!(play(&mut exercise, "a3"), Phase::Lost);
    assert!(!exercise.is_masters_turn() && !exercise.is_pupils_turn());
}

#[test]
fn a_win_is_asked_for_at_every_move() {
    let mut exercise = classic("a1 b2 c3 c1", Goal::WinIn(2));
    assert_eq!(accepted(&exercise), "a3");
    play(&mut exercise, "a3 a2");
    assert_eq!(accepted(&exercise), "b3");
    assert_eq!(play(&mut exercise, "b3"), Phase::Won);
}

#[test]
fn a_slower_win_than_was_asked_for_is_not_accepted() {
    assert_eq!(accepted(&classic("a1 b1 b2 c1", Goal::WinIn(1))), "c3");
    assert_eq!(
        accepted(&classic("a1 b1 b2 c1", Goal::WinIn(2))),
        "a2 c2 a3 c3"
    );
}

#[test]
fn a_block_ends_its_exercise() {
    let mut exercise = classic("a1 b2 a2", Goal::Hold(5));
    assert_eq!(accepted(&exercise), "a3");
    assert_eq!(play(&mut exercise, "a3"), Phase::Answered);
    assert!(exercise.is_over() && !exercise.is_masters_turn());
}

#[test]
fn undo_goes_back_to_the_players_turn_and_to_what_was_asked_then() {
    let start = Position::of(Variant::Classic, "a1 b2 c3");
    let goal = Goal::BetterThan("c1".parse().unwrap());
    let mut exercise = Exercise::new(start.clone(), goal);
    for cell in ["b1", "b3", "a3"] {
        exercise.play(cell.parse().unwrap()).unwrap();
    }
    exercise.undo();
    assert_eq!(
        (exercise.position().moves().len(), exercise.goal()),
        (5, Goal::AnyMove)
    );
    exercise.undo();
    assert_eq!((exercise.position(), exercise.goal()), (&start, goal));
    assert!(exercise.phase() == Phase::NotStarted && !exercise.can_undo());
}
