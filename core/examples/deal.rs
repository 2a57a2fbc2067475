//! Chooses the lessons' positions with the game's own solvers. `docs/learning.md` says how to run it.

use std::{collections::HashSet, fs, iter, process::ExitCode, time::Duration};

use rand::{
    SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use strum::IntoEnumIterator;
use xo_core::{
    engine::{
        self, Cancel, Limit, Value,
        coach::{self, Reason},
        samples::{every_position, exact_value, game_between},
    },
    learn::{Exercise, Goal, Lesson},
    rules::{Cell, Line, Mark, Position, Variant, ultimate},
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/learn/problems.txt");
/// The number of positions in a lesson, including its example.
const DEALT: usize = Lesson::LENGTH as usize + 1;
const BRIEFLY: Duration = Duration::from_millis(300);
/// No game of Classic or Reverse has more than five moves for one player.
const HOLD_TO_THE_END: Goal = Goal::Hold(5);
/// An open three becomes five in two moves.
const HOLD_A_THREE: Goal = Goal::Hold(2);

type Dealt = Vec<(Goal, Position)>;

fn main() -> ExitCode {
    if let Err(problem) = run() {
        eprintln!("{problem}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), String> {
    let mut text = String::new();
    for lesson in Lesson::iter() {
        let dealt = deal(lesson, &mut StdRng::seed_from_u64(lesson as u64));
        if dealt.len() != DEALT {
            return Err(format!(
                "{lesson} has {} positions, but needs {DEALT}",
                dealt.len()
            ));
        }
        for (index, (goal, position)) in dealt.into_iter().enumerate() {
            let moves = Cell::join(position.moves(), " ");
            let mut line = format!("{lesson} {goal} {} {moves}", position.variant());
            if index == 0 {
                line = format!("{line} = {}", Cell::join(&solution(goal, &position), " "));
            }
            text.push_str(line.trim_end());
            text.push('\n');
        }
    }
    fs::write(FILE, text).map_err(|error| format!("cannot write {FILE}: {error}"))
}

fn deal(lesson: Lesson, rng: &mut StdRng) -> Dealt {
    use Variant::{Classic, Five, Four, Reverse, ThreeMarks, Ultimate};
    let marks = |position: &Position| position.moves().len();
    match lesson {
        Lesson::ThreeInARow => solved(Classic, Goal::WinIn(1), rng, |position| {
            marks(position) <= 5
        }),
        Lesson::Block => solved(Classic, HOLD_TO_THE_END, rng, |position| {
            marks(position) <= 5 && is_threatened(position) && exact_value(position) == Value::Draw
        }),
        Lesson::Fork => solved(Classic, Goal::WinIn(2), rng, |position| {
            marks(position) == 4 && !is_threatened(position)
        }),
        Lesson::StopAFork => solved(Classic, HOLD_TO_THE_END, rng, |position| {
            marks(position) <= 4 && reason(HOLD_TO_THE_END, position) == Some(Reason::StopsFork)
        }),
        Lesson::NeverLose => ["", "", "b2", "b2 a1", "a1", "a1 b2", "b1"]
            .map(|moves| (Goal::NeverLose, classic(moves)))
            .into(),
        Lesson::KeepOutOfLines => solved(Reverse, HOLD_TO_THE_END, rng, |position| {
            let safe = position
                .successors()
                .filter(|(_, next)| next.lines().is_empty());
            marks(position) <= 6
                && safe.count() == answers(HOLD_TO_THE_END, position).len()
                && !is_won_in(1, position)
        }),
        Lesson::LeaveNone => solved(Reverse, Goal::WinIn(1), rng, |position| {
            marks(position) <= 6
        }),
        Lesson::WhatVanishes => solved(ThreeMarks, Goal::WinIn(1), rng, has_false_line),
        Lesson::WinIn3 => long_wins(3, rng),
        Lesson::WinIn4 => long_wins(4, rng),
        Lesson::WinIn5 => long_wins(5, rng),
        Lesson::WinIn6 => long_wins(6, rng),
        Lesson::WinIn7 => long_wins(7, rng),
        Lesson::LongWins => long_wins(8, rng),
        Lesson::StopAnOpenThree => played(Five, HOLD_A_THREE, DEALT, 15, rng, is_plain_open_three),
        Lesson::TwoThreats => [
            played(Four, Goal::WinIn(2), 4, 11, rng, |position| {
                !is_threatened(position) && forks_across(position)
            }),
            played(Five, Goal::WinIn(3), 3, 15, rng, |position| {
                fours(position).is_empty()
            }),
        ]
        .concat(),
        Lesson::ChainOfFours => [(4, 1), (3, 3), (4, 3)]
            .map(|(moves, count)| {
                played(Five, Goal::WinIn(moves), count, 22, rng, |position| {
                    needs_fours(moves, position)
                })
            })
            .concat(),
        Lesson::WhereAMoveSends => (1..=DEALT).map(|step| sending(2 * step, rng)).collect(),
        Lesson::KeepYourBoards => {
            played(Ultimate, Goal::KeepBoards, DEALT, 30, rng, must_take_care)
        }
        Lesson::WinInTwo => played(Ultimate, Goal::WinIn(2), DEALT, 50, rng, |position| {
            position.legal().len() > 3
        }),
    }
}

/// Positions of a 3×3 game that differ even when turned or mirrored. It prefers those where few
/// moves are right, and the emptiest come first.
fn solved(
    variant: Variant,
    goal: Goal,
    rng: &mut StdRng,
    suits: impl Fn(&Position) -> bool,
) -> Dealt {
    let mut all: Vec<_> = every_position(variant).collect();
    all.shuffle(rng);
    let mut seen = HashSet::new();
    let mut found: Vec<_> = all
        .into_iter()
        .filter(|position| {
            suits(position)
                && is_a_test(goal, position)
                && seen.insert(position.canonical_pattern())
        })
        .take(4 * DEALT)
        .collect();
    found.sort_by_cached_key(|position| answers(goal, position).len());
    found.truncate(DEALT);
    found.sort_by_key(|position| position.moves().len());
    found.into_iter().map(|position| (goal, position)).collect()
}

fn classic(moves: &str) -> Position {
    Position::replay(Variant::Classic, Mark::X, &Cell::parse_all(moves).unwrap()).unwrap()
}

fn long_wins(moves: u16, rng: &mut StdRng) -> Dealt {
    // A forced block would give the first move away, so such positions are left out. The longest
    // wins are too rare for that.
    solved(Variant::ThreeMarks, Goal::WinIn(moves), rng, |position| {
        exact_value(position) == Value::Win(2 * moves - 1)
            && (moves > 6 || !is_threatened(position))
    })
}

/// A position from each of `count` games between weak strengths, with no more than `most_marks`.
fn played(
    variant: Variant,
    goal: Goal,
    count: usize,
    most_marks: usize,
    rng: &mut StdRng,
    suits: impl Fn(&Position) -> bool,
) -> Dealt {
    let games = iter::repeat_with(|| game_between(variant, [12, 12], rng));
    let pick = |game: Position| {
        let mut positions =
            (4..game.moves().len().min(most_marks + 1)).map(|ply| game.rewound(ply));
        positions.find(|position| suits(position) && is_a_test(goal, position))
    };
    let mut found: Vec<_> = games.filter_map(pick).take(count).collect();
    found.sort_by_key(|position| position.moves().len());
    found.into_iter().map(|position| (goal, position)).collect()
}

fn sending(marks: usize, rng: &mut StdRng) -> (Goal, Position) {
    loop {
        let position = game_between(Variant::Ultimate, [0, 0], rng).rewound(marks);
        let board = ultimate::place_of(*position.legal().choose(rng).unwrap());
        let is_elsewhere =
            ultimate::required_board(&position).is_some_and(|required| required != board);
        if is_elsewhere && is_a_test(Goal::SendTo(board), &position) {
            return (Goal::SendTo(board), position);
        }
    }
}

/// Whether some moves are right and some are wrong, and a win takes all the moves that it claims.
fn is_a_test(goal: Goal, position: &Position) -> bool {
    let is_quicker = matches!(goal, Goal::WinIn(moves) if is_won_in(moves - 1, position));
    !is_quicker && (1..position.legal().len()).contains(&answers(goal, position).len())
}

fn briefly() -> Limit {
    Limit::of(BRIEFLY)
}

fn answers(goal: Goal, position: &Position) -> Vec<Cell> {
    goal.answers(position, &briefly())
}

fn reason(goal: Goal, position: &Position) -> Option<Reason> {
    goal.hint(position, &briefly()).map(|advice| advice.reason)
}

fn is_won_in(moves: u16, position: &Position) -> bool {
    !answers(Goal::WinIn(moves), position).is_empty()
}

fn is_threatened(position: &Position) -> bool {
    position
        .threats()
        .iter()
        .any(|&(_, winner)| winner != position.mover())
}

/// Whether the mark that is about to vanish seems to offer a line.
fn has_false_line(position: &Position) -> bool {
    let is_own = |at| position.mark(at) == Some(position.mover());
    position
        .successors()
        .any(|(cell, next)| !next.is_over() && !Line::runs_through(cell, 3, 3, is_own).is_empty())
}

fn forks_across(position: &Position) -> bool {
    Goal::WinIn(2)
        .hint(position, &briefly())
        .is_some_and(|advice| {
            let cells: HashSet<_> = advice.lines.iter().flat_map(|line| line.cells()).collect();
            cells.len() > 6
        })
}

/// The moves that threaten to win at once.
fn fours(position: &Position) -> Vec<Cell> {
    let is_near = |cell: &Cell| {
        let own = position
            .moves()
            .iter()
            .filter(|&&at| position.mark(at) == Some(position.mover()));
        own.filter(|at| at.distance(*cell) <= 4).count() >= 3
    };
    let near = position.successors().filter(|(cell, _)| is_near(cell));
    near.filter(|(_, next)| is_threatened(next))
        .map(|(cell, _)| cell)
        .collect()
}

/// Whether X must stop an open three, no block is known to lose, and X has no four to play first.
fn is_plain_open_three(position: &Position) -> bool {
    let loses = |&cell: &Cell| engine::value(&position.after(cell).unwrap(), &briefly()).is_some();
    is_a_test(HOLD_A_THREE, position)
        && !is_threatened(position)
        && fours(position).is_empty()
        && !answers(HOLD_A_THREE, position).iter().any(loses)
}

fn needs_fours(moves: u16, position: &Position) -> bool {
    let threatens = |&cell: &Cell| is_threatened(&position.after(cell).unwrap());
    let is_chain = || {
        let line = solution(Goal::WinIn(moves), position);
        (1..line.len()).step_by(2).all(|plies| {
            let moves = [position.moves(), &line[..plies]].concat();
            is_threatened(&Position::replay(Variant::Five, Mark::X, &moves).unwrap())
        })
    };
    engine::value(position, &Limit::of(Duration::from_millis(5))) == Some(Value::Win(2 * moves - 1))
        && !is_threatened(position)
        && answers(Goal::WinIn(moves), position).iter().all(threatens)
        && is_chain()
}

/// Whether most moves give a board away, and the search would not choose one of those.
fn must_take_care(position: &Position) -> bool {
    let safe = answers(Goal::KeepBoards, position);
    ultimate::required_board(position).is_some()
        && ultimate::board_win(position).is_none()
        && 2 * safe.len() <= position.legal().len()
        && position.legal().len() > 3
        && coach::hint(position, &briefly()).is_some_and(|advice| safe.contains(&advice.cell))
}

/// After a move that sends O somewhere, an example also shows O's reply there.
fn solution(goal: Goal, position: &Position) -> Vec<Cell> {
    let exercise = Exercise::new(position.clone(), goal);
    let mut moves = exercise.solution(BRIEFLY, &Cancel::default()).unwrap();
    if matches!(goal, Goal::SendTo(_)) {
        let end = position.after_all(&moves).unwrap();
        moves.push(coach::hint(&end, &briefly()).unwrap().cell);
    }
    moves
}
