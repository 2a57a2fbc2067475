//! Which positions are puzzles.

use std::time::{Duration, Instant};

use xo_core::{
    engine::{self, Analysis, Limit, Value},
    learn::{Goal, Puzzle},
    rules::{Cell, Position, Variant},
};

/// The searches that look for a slower win.
const FIRST_LOOK: Duration = Duration::from_millis(3);
const SECOND_LOOK: Duration = Duration::from_millis(40);
/// The search that looks for a flaw in a defence.
const STUDY: Duration = Duration::from_millis(150);
/// A player must not have to wait for a verdict.
const SLOWEST_VERDICT: Duration = Duration::from_millis(200);
/// With fewer moves to choose from for each right one, a guess would do.
const CHOICES_PER_ANSWER: usize = 3;
const MOST_ANSWERS: usize = 3;
/// A defence in Five in a Row is of no use if it leaves a lead as bad as this.
const HOPELESS: i8 = -70;

/// What a brief search makes of a position.
pub enum Finding {
    Undecided,
    NoTask,
    /// The `length` of the proof counts the move that is asked for, and the winner's moves after it.
    Task {
        goal: Goal,
        length: u16,
    },
}

pub fn glance(position: &Position, time: Duration, seeks_defences: bool) -> Finding {
    let mut moves = position.legal();
    let found = search(position, &moves, time).filter(|_| moves.len() >= CHOICES_PER_ANSWER);
    let Some(found) = found else {
        return Finding::NoTask;
    };
    moves.retain(|&cell| cell != found.best);
    match found.value() {
        Some(Value::Win(plies)) => Finding::Task {
            goal: Goal::WinIn(plies.div_ceil(2)),
            length: plies.div_ceil(2),
        },
        Some(Value::Loss(_)) => Finding::NoTask,
        _ if !seeks_defences => Finding::Undecided,
        None if position.variant() != Variant::Five => Finding::Undecided,
        value => match search(position, &moves, time).and_then(Analysis::value) {
            Some(Value::Loss(plies)) => Finding::Task {
                goal: Goal::Hold(plies / 2),
                length: plies / 2 + 1,
            },
            _ if value.is_some() => Finding::NoTask,
            _ => Finding::Undecided,
        },
    }
}

/// Whether a first move is found that wins more slowly than the goal asks, or so many that win as
/// to hide one.
pub fn has_slower_win(puzzle: &Puzzle) -> bool {
    let Goal::WinIn(moves) = puzzle.goal else {
        return false;
    };
    let mut others = puzzle.position.legal();
    for _ in 0..=MOST_ANSWERS.min(others.len() / CHOICES_PER_ANSWER) {
        let win = [FIRST_LOOK, SECOND_LOOK].into_iter().find_map(|time| {
            let found = search(&puzzle.position, &others, time)?;
            let Value::Win(plies) = found.value()? else {
                return None;
            };
            Some((found.best, plies))
        });
        match win {
            Some((cell, plies)) if plies < 2 * moves => others.retain(|&other| other != cell),
            found => return found.is_some(),
        }
    }
    true
}

/// Whether exact searches prove the puzzle, each in good time.
pub fn is_proven(puzzle: &Puzzle) -> bool {
    match puzzle.goal {
        Goal::WinIn(moves) => is_shortest_win(puzzle, moves),
        Goal::Hold(_) => is_only_defence(puzzle),
        _ => false,
    }
}

fn is_shortest_win(puzzle: &Puzzle, moves: u16) -> bool {
    let position = &puzzle.position;
    let wins_in = |moves| engine::forces_win(position, position.mover(), moves);
    if promptly(|| wins_in(moves - 1)) != Some(false) {
        return false;
    }
    // Five in a Row has too many moves to time them all. Turning one down takes about as long as
    // finding no shorter win, which has just been timed.
    if position.variant() == Variant::Five {
        let best = search(position, &position.legal(), SECOND_LOOK);
        return best.is_some_and(|found| verdict(puzzle, found.best) == Some(true));
    }
    let verdicts = position
        .legal()
        .into_iter()
        .map(|cell| verdict(puzzle, cell));
    let verdicts: Option<Vec<_>> = verdicts.collect();
    verdicts.is_some_and(|verdicts| verdicts.contains(&true))
}

/// Every move but one is proven to lose. That one is proven to draw, except in Five in a Row, where
/// no search reaches the end of the game.
fn is_only_defence(puzzle: &Puzzle) -> bool {
    let position = &puzzle.position;
    let moves = position.legal();
    let Some(defence) = search(position, &moves, STUDY) else {
        return false;
    };
    let holds = match defence.value() {
        Some(value) => value == Value::Draw,
        None => position.variant() == Variant::Five && defence.outlook.lead() > HOPELESS,
    };
    let is_judged_right = |&cell: &Cell| verdict(puzzle, cell) == Some(cell == defence.best);
    holds && moves.iter().all(is_judged_right)
}

fn verdict(puzzle: &Puzzle, cell: Cell) -> Option<bool> {
    promptly(|| {
        puzzle
            .goal
            .accepts(&puzzle.position, cell, &Limit::of(STUDY))
    })
}

/// The answer of `question`, unless it took too long.
fn promptly(question: impl FnOnce() -> bool) -> Option<bool> {
    let start = Instant::now();
    let answer = question();
    (start.elapsed() <= SLOWEST_VERDICT).then_some(answer)
}

fn search(position: &Position, among: &[Cell], time: Duration) -> Option<Analysis> {
    engine::analyse(position, among, &Limit::of(time))
}
