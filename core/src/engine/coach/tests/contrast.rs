//! Whether the reason for a better move sets it apart from the one that was played, by none of the
//! coach's own code.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    sheet::Sheet,
    truth::{is_open_three, is_true},
};
use crate::{
    engine::{
        self, Cancel, Limit, Value,
        coach::{Advice, Mistake, Reason, review},
        samples::game_between,
    },
    rules::{Cell, Line, Mark, Outcome, Position, Variant},
};

/// For each direction, what every run of `length` cells through `cell` spells for `mark`.
fn runs(sheet: &Sheet, cell: Cell, length: i8, mark: Mark) -> [Vec<String>; 4] {
    Line::DIRECTIONS.map(|(across, down)| {
        let at = |steps: i8| cell.step((across * steps, down * steps), 15);
        let run = |first| {
            let (from, to) = at(first).zip(at(first + length - 1))?;
            Some(sheet.spell(Line { from, to }, mark))
        };
        (1 - length..=0).filter_map(run).collect()
    })
}

/// Whether a player could say the words of `reason` of the move at `cell`.
fn could_be_said(reason: Reason, position: &Position, cell: Cell) -> bool {
    let (mover, opponent) = (position.mover(), position.mover().other());
    let after = position.after(cell).unwrap();
    let before = Sheet::of(position);
    let with = |mark| before.with(cell, mark);
    let spells = |sheet: &Sheet, length, mark, is_shape: fn(&str) -> bool| {
        let directions = runs(sheet, cell, length, mark).into_iter();
        directions
            .filter(|runs| runs.iter().any(|run| is_shape(run)))
            .count()
    };
    let is_four = |run: &str| run.replace('.', "") == "xxxx";
    let is_pair = |run: &str| !run.contains('o') && run.matches('x').count() > 1;
    let value = || engine::value(&after, &Limit::of(Duration::ZERO)).map(Value::for_last_mover);
    match reason {
        Reason::Wins => after.outcome() == Some(Outcome::Win(mover)),
        Reason::WinsIn(_) | Reason::ForcesLine => value() > Some(Value::Draw),
        Reason::KeepsDraw => value() >= Some(Value::Draw),
        Reason::Forks => with(mover).fork(mover).is_some(),
        Reason::Blocks | Reason::BlocksBoard => before.threats(opponent).contains(&cell),
        Reason::WinsBoard => before.threats(mover).contains(&cell),
        Reason::Threatens | Reason::ThreatensBoard => {
            !with(mover).threats(mover).is_subset(&before.threats(mover))
        }
        Reason::StopsFork => with(mover).possible_forks(opponent).is_empty(),
        Reason::StopsOpenThree => spells(&before, 6, opponent, is_open_three) > 0,
        Reason::MakesOpenThree => spells(&with(mover), 6, mover, is_open_three) > 0,
        Reason::PreventsOpenThree => spells(&with(opponent), 6, opponent, is_open_three) > 0,
        Reason::PreventsFour => spells(&with(opponent), 5, opponent, is_four) > 0,
        Reason::BuildsTwoLines => spells(&with(mover), 5, mover, is_pair) > 1,
        Reason::SendsSafely => {
            let lines = Vec::new();
            is_true(
                position,
                &Advice {
                    cell,
                    reason,
                    lines,
                },
                None,
            )
        }
        Reason::Lost => true,
        Reason::LooksBest => false,
    }
}

/// Reviews so many games between middle strengths, and checks the reason of each mistake.
fn check_games(variant: Variant, games: usize, time_per_ply: Duration) {
    let rng = &mut StdRng::seed_from_u64(1);
    let (mut mistakes, mut by_reply) = (0, 0);
    for _ in 0..games {
        let game = game_between(variant, [(); 2].map(|()| rng.random_range(35..=60)), rng);
        let findings = review(&game, 0, None, time_per_ply, &Cancel::default(), |_| ());
        for Mistake {
            ply,
            better,
            answer,
            ..
        } in findings.mistakes
        {
            let position = game.rewound(ply);
            let played = game.moves()[ply];
            assert!(
                !could_be_said(better.reason, &position, played),
                "{better:?} is no better than {played} after {}",
                Cell::join(position.moves(), " ")
            );
            if better.reason == Reason::LooksBest {
                assert!(answer.is_some(), "nothing is said of {played}");
                by_reply += 1;
            }
            mistakes += 1;
        }
    }
    println!(
        "{variant}: {mistakes} mistakes, of which {by_reply} are explained by the reply alone"
    );
    assert!(mistakes >= games / 4);
}

/// With no time, each search gets the same fixed number of nodes on any machine.
#[test]
fn no_reason_is_as_true_of_the_move_that_was_played() {
    for variant in [
        Variant::Classic,
        Variant::Four,
        Variant::Five,
        Variant::Ultimate,
    ] {
        check_games(variant, 20, Duration::ZERO);
    }
}

#[test]
#[ignore = "a benchmark: the same check over 100 games of each, with time to search"]
fn nor_is_any_in_100_games() {
    for variant in [Variant::Four, Variant::Five, Variant::Ultimate] {
        check_games(variant, 100, Duration::from_millis(30));
    }
}
