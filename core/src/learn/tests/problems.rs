use std::time::Duration;

use strum::IntoEnumIterator;

use super::referee::Referee;
use crate::{
    engine::{Cancel, Limit, coach},
    learn::{Exercise, Goal, Lesson, Phase, Problem},
    rules::{Mark, Outcome},
};

fn problems(lesson: Lesson) -> impl Iterator<Item = Problem> {
    let dealt = (0..Lesson::LENGTH).map(move |index| lesson.problem(index));
    [lesson.example()].into_iter().chain(dealt)
}

fn briefly() -> Limit {
    Limit::of(Duration::from_millis(10))
}

fn ends_well(exercise: &Exercise) -> bool {
    exercise.phase()
        == match exercise.goal() {
            Goal::WinIn(_) => Phase::Won,
            Goal::NeverLose => Phase::Drawn,
            _ => Phase::Answered,
        }
}

#[test]
fn every_problem_accepts_exactly_the_right_moves_all_the_way_to_its_end() {
    for lesson in Lesson::iter() {
        let mut referee = Referee::default();
        for Problem { position, goal, .. } in problems(lesson) {
            assert_eq!(position.mover(), Mark::X);
            let mut exercise = Exercise::new(position, goal);
            while !exercise.is_over() {
                let position = exercise.position();
                let goal = exercise.goal();
                let cell = if exercise.is_pupils_turn() {
                    let mut right = position.legal();
                    right.retain(|&cell| referee.accepts(goal, position, cell));
                    assert_eq!(
                        goal.answers(position, &briefly()),
                        right,
                        "{lesson} {position:?}"
                    );
                    let hint = goal.hint(position, &briefly()).unwrap();
                    assert!(right.contains(&hint.cell) && hint.fits(position));
                    hint.cell
                } else {
                    coach::hint(position, &briefly()).unwrap().cell
                };
                exercise.play(cell).unwrap();
            }
            assert!(ends_well(&exercise), "{lesson} {exercise:?}");
        }
    }
}

#[test]
fn a_win_takes_as_many_moves_as_its_problem_says() {
    for lesson in Lesson::iter() {
        let mut referee = Referee::default();
        for Problem { position, goal, .. } in problems(lesson) {
            if let Goal::WinIn(moves @ 2..) = goal {
                let is_quicker = |cell| referee.accepts(Goal::WinIn(moves - 1), &position, cell);
                assert!(
                    !position.legal().into_iter().any(is_quicker),
                    "{lesson} {position:?}"
                );
            }
        }
    }
}

#[test]
fn every_example_shows_a_right_solution() {
    for lesson in Lesson::iter() {
        let Problem {
            position,
            goal,
            solution,
        } = lesson.example();
        assert!(goal.explain(&position, solution[0]).is_some());
        let mut exercise = Exercise::new(position, goal);
        for cell in solution {
            if !exercise.is_over() {
                let is_right = || {
                    exercise
                        .goal()
                        .accepts(exercise.position(), cell, &briefly())
                };
                assert!(exercise.is_masters_turn() || is_right(), "{lesson} {cell}");
                exercise.play(cell).unwrap();
            }
        }
        assert!(ends_well(&exercise), "{lesson}");
    }
}

#[test]
fn a_move_that_fails_to_hold_is_answered_by_the_whole_loss() {
    let mut wrong_moves = 0;
    let holding = Lesson::iter()
        .flat_map(problems)
        .filter(|problem| matches!(problem.goal, Goal::Hold(_)));
    for Problem { position, goal, .. } in holding {
        let wrong = position
            .successors()
            .filter(|&(cell, _)| !goal.accepts(&position, cell, &briefly()));
        for (_, mut game) in wrong.take(8) {
            for reply in goal.punishment(&game.clone(), &Cancel::default()) {
                game.play(reply).unwrap();
            }
            assert_eq!(game.outcome(), Some(Outcome::Win(Mark::O)), "{game:?}");
            wrong_moves += 1;
        }
    }
    assert!(wrong_moves > 100);
}

#[test]
fn the_lessons_keep_their_names() {
    assert_eq!(
        Lesson::iter()
            .map(<&str>::from)
            .collect::<Vec<_>>()
            .join(" "),
        "three-in-a-row block fork stop-a-fork never-lose keep-out-of-lines leave-none \
         what-vanishes win-in-3 win-in-4 win-in-5 win-in-6 win-in-7 long-wins stop-an-open-three \
         two-threats chain-of-fours where-a-move-sends keep-your-boards win-in-two"
    );
}
