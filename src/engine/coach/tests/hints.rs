use std::{collections::BTreeSet, time::Duration};

use rand::{SeedableRng, rngs::StdRng};

use super::{
    result, result_after,
    sheet::{Sheet, cells_of},
};
use crate::{
    engine::{
        self, Analysis, Limit, Value,
        coach::{Advice, Reason, advice::explain, hint, is_solved},
        testing::{cell, every_position, exact_value, random_game},
    },
    rules::{Outcome, Position, Variant},
};

fn advice(position: &Position) -> Option<Advice> {
    hint(position, &Limit::of(Duration::MAX))
}

fn can_win_at_once(position: &Position) -> bool {
    let win = Some(Outcome::Win(position.mover()));
    position.successors().any(|(_, next)| next.outcome() == win)
}

/// Whether `advice` is true of `position`, where its move is worth `value`.
fn is_true(position: &Position, advice: &Advice, value: Option<Value>) -> bool {
    let (mover, opponent) = (position.mover(), position.mover().other());
    let after = position.after(advice.cell).unwrap();
    let shown = cells_of(&advice.lines);
    let fills = |mark| {
        let sheet = Sheet::of(&after).with(advice.cell, mark);
        !shown.is_empty() && shown == sheet.filled_through(advice.cell, mark)
    };
    let is_safe = || !after.is_over() && !can_win_at_once(&after);
    match advice.reason {
        Reason::Wins => {
            after.outcome() == Some(Outcome::Win(mover)) && advice.lines == after.lines()
        }
        Reason::Forks => {
            let loses = after.successors().all(|(_, next)| can_win_at_once(&next));
            loses && Sheet::of(&after).fork(mover) == Some(shown)
        }
        Reason::ForcesLine => {
            let replies: Vec<_> = after.successors().map(|(_, next)| next).collect();
            let made = replies.iter().flat_map(|next| cells_of(next.lines()));
            let loses = |next: &Position| next.outcome() == Some(Outcome::Win(mover));
            !shown.is_empty() && replies.iter().all(loses) && shown == made.collect()
        }
        Reason::WinsIn(count) => {
            // In Reverse the opponent's move ends the game.
            let plies = 2 * count - u16::from(position.variant() != Variant::Reverse);
            count >= 2 && value == Some(Value::Win(plies)) && shown.is_empty()
        }
        Reason::Blocks => position.variant() != Variant::Reverse && fills(opponent) && is_safe(),
        Reason::StopsFork => {
            let forks = |at| Sheet::of(at).possible_forks(opponent);
            let is_stopped = value == Some(Value::Draw) || forks(&after).is_empty();
            let can_fork = !matches!(position.variant(), Variant::Reverse | Variant::ThreeMarks);
            can_fork && forks(position).contains(&shown) && is_stopped && is_safe()
        }
        Reason::KeepsDraw => {
            let draws = value == Some(Value::Draw) || after.outcome() == Some(Outcome::Draw);
            draws && shown.is_empty()
        }
        Reason::Lost => matches!(value, Some(Value::Loss(_))) && shown.is_empty(),
        Reason::WinsBoard => position.variant() == Variant::Ultimate && fills(mover),
        Reason::BlocksBoard => position.variant() == Variant::Ultimate && fills(opponent),
        Reason::LooksBest => !is_solved(position.variant()) && shown.is_empty(),
    }
}

/// Checks each piece of advice, and lists the reasons that were given.
fn checked(all: impl Iterator<Item = (Position, Advice, Option<Value>)>) -> String {
    let mut reasons = BTreeSet::new();
    for (position, advice, value) in all {
        let moves = position.moves();
        assert!(is_true(&position, &advice, value), "{advice:?} {moves:?}");
        reasons.insert(format!("{:?}", advice.reason));
    }
    Vec::from_iter(reasons).join(" ")
}

fn reasons_over_every_position(variant: Variant) -> String {
    checked(every_position(variant).map(|position| {
        let (advice, best) = (advice(&position).unwrap(), exact_value(&position));
        assert_eq!(result_after(&position, advice.cell), result(best));
        let value = exact_value(&position.after(advice.cell).unwrap()).for_last_mover();
        assert_eq!(value, best);
        (position, advice, Some(value))
    }))
}

/// Explains the moves of random games as if a search had chosen them and proved nothing.
fn reasons_without_proof(game: Variant, games: usize) -> String {
    let mut rng = StdRng::seed_from_u64(1);
    let games = (0..games).map(|_| random_game(game, &mut rng));
    checked(games.flat_map(|game| {
        (0..game.moves().len()).map(move |ply| {
            let (position, best) = (game.rewound(ply), game.moves()[ply]);
            let advice = explain(&position, Analysis { best, value: None }).unwrap();
            (position, advice, None)
        })
    }))
}

#[test]
fn every_hint_in_classic_is_best_and_true() {
    assert_eq!(
        reasons_over_every_position(Variant::Classic),
        "Blocks Forks KeepsDraw Lost StopsFork Wins WinsIn(3)"
    );
}

#[test]
fn every_hint_in_reverse_is_best_and_true() {
    assert_eq!(
        reasons_over_every_position(Variant::Reverse),
        "ForcesLine KeepsDraw Lost WinsIn(2) WinsIn(3) WinsIn(4)"
    );
}

#[test]
fn every_hint_in_three_marks_is_best_and_true() {
    let wins: Vec<_> = (2..=9).map(|moves| format!("WinsIn({moves})")).collect();
    assert_eq!(
        reasons_over_every_position(Variant::ThreeMarks),
        format!("Blocks KeepsDraw Lost Wins {}", wins.join(" "))
    );
}

#[test]
fn without_proof_a_reason_claims_only_what_is_on_the_board() {
    assert_eq!(
        reasons_without_proof(Variant::Four, 100),
        "Blocks KeepsDraw LooksBest StopsFork Wins"
    );
    assert_eq!(
        reasons_without_proof(Variant::Ultimate, 20),
        "BlocksBoard KeepsDraw LooksBest Wins WinsBoard"
    );
}

#[test]
fn hints_near_the_end_of_the_larger_games_are_proven_and_true() {
    let mut rng = StdRng::seed_from_u64(1);
    let limit = Limit::of(Duration::MAX);
    for (game, plies, expected) in [
        (Variant::Four, 6, ["Forks", "Blocks", "Lost", "Wins"]),
        (
            Variant::Ultimate,
            4,
            ["WinsIn(2)", "KeepsDraw", "Lost", "Wins"],
        ),
    ] {
        let reasons = checked((0..100).map(|number| {
            let game = random_game(game, &mut rng);
            let position = game.rewound(game.moves().len() - 1 - number % plies);
            let advice = advice(&position).unwrap();
            let value = engine::value(&position.after(advice.cell).unwrap(), &limit);
            (position, advice, value.map(Value::for_last_mover))
        }));
        let is_given = |reason| reasons.split(' ').any(|given| given == reason);
        assert!(expected.into_iter().all(is_given), "{reasons}");
        assert!(!is_given("LooksBest"));
    }
}

#[test]
fn five_in_a_row_has_the_reasons_of_classic() {
    let three = "f8 a1 g8 a5 h8";
    for (moves, at, value, reason) in [
        (three.to_owned(), "i8", None, Reason::StopsFork),
        (three.to_owned(), "j8", None, Reason::LooksBest),
        (format!("{three} o1"), "i8", Some(3), Reason::Forks),
        (format!("{three} o1"), "j8", Some(7), Reason::WinsIn(4)),
        (format!("{three} e8 i8"), "j8", None, Reason::Blocks),
        (format!("{three} o1 i8"), "j8", None, Reason::LooksBest),
    ] {
        let position = Position::of(Variant::Five, &moves);
        let (best, value) = (cell(at), value.map(Value::Win));
        let advice = explain(&position, Analysis { best, value }).unwrap();
        assert_eq!(advice.reason, reason, "{moves} {at}");
        assert!(is_true(&position, &advice, value), "{moves} {at}");
    }
}

#[test]
fn a_finished_game_has_no_hint() {
    assert_eq!(
        advice(&Position::of(Variant::Classic, "a1 b1 a2 b2 a3")),
        None
    );
}
