use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use rand::{SeedableRng, rngs::StdRng};

use super::{result, result_after, truth::is_true};
use crate::{
    engine::{
        self, Limit, Value,
        coach::{Advice, Reason, explain, hint},
        samples::{every_position, exact_value, game_between},
        testing::{cell, random_game},
    },
    rules::{Position, Variant},
};

fn advice(position: &Position) -> Option<Advice> {
    hint(position, &Limit::of(Duration::MAX))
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
        let advice = advice(&position).unwrap();
        let best = exact_value(&position);
        assert_eq!(result_after(&position, advice.cell), result(best));
        let value = exact_value(&position.after(advice.cell).unwrap()).for_last_mover();
        assert_eq!(value, best);
        (position, advice, Some(value))
    }))
}

/// Explains the moves of weak games as if a search had chosen them and proved nothing.
fn reasons_without_proof(variant: Variant, games: usize) -> String {
    let mut rng = StdRng::seed_from_u64(1);
    let games = (0..games).map(|_| game_between(variant, [5, 20], &mut rng));
    checked(games.flat_map(|game| {
        (0..game.moves().len()).map(move |ply| {
            let position = game.rewound(ply);
            let advice = explain(&position, game.moves()[ply], None).unwrap();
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
        "Blocks KeepsDraw LooksBest StopsFork Threatens Wins"
    );
    assert_eq!(
        reasons_without_proof(Variant::Five, 15),
        "Blocks BuildsTwoLines LooksBest MakesOpenThree PreventsFour PreventsOpenThree StopsOpenThree Threatens Wins"
    );
    assert_eq!(
        reasons_without_proof(Variant::Ultimate, 20),
        "BlocksBoard KeepsDraw LooksBest SendsSafely ThreatensBoard Wins WinsBoard"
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
fn five_in_a_row_says_what_a_move_does() {
    let three = "f8 a1 g8 a5 h8";
    for (moves, at, value, reason) in [
        (three.to_owned(), "i8", None, Reason::StopsOpenThree),
        (three.to_owned(), "j8", None, Reason::PreventsFour),
        (three.to_owned(), "o15", None, Reason::LooksBest),
        ("f8 a1 g8".to_owned(), "h8", None, Reason::PreventsOpenThree),
        ("f8 a1 g8 a5".to_owned(), "i8", None, Reason::MakesOpenThree),
        ("f8 a1 h6 a9".to_owned(), "h8", None, Reason::BuildsTwoLines),
        (format!("{three} e8"), "i8", None, Reason::Threatens),
        (format!("{three} o1"), "i8", Some(3), Reason::Forks),
        (format!("{three} o1"), "j8", Some(7), Reason::WinsIn(4)),
        (format!("{three} e8 i8"), "j8", None, Reason::Blocks),
    ] {
        let position = Position::of(Variant::Five, &moves);
        let value = value.map(Value::Win);
        let advice = explain(&position, cell(at), value).unwrap();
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

#[test]
#[ignore = "a benchmark of a few minutes"]
fn at_most_a_third_of_the_hints_between_middle_strengths_are_bare() {
    let mut rng = StdRng::seed_from_u64(1);
    for variant in [Variant::Five, Variant::Ultimate] {
        let mut counts = BTreeMap::<_, usize>::new();
        for number in 0..30 {
            let game = game_between(
                variant,
                [[40, 60], [50, 50], [60, 40]][number % 3],
                &mut rng,
            );
            for ply in (number % 5..game.moves().len()).step_by(5) {
                let position = game.rewound(ply);
                let second = Limit::of(Duration::from_secs(1));
                let found = engine::analyse(&position, &position.legal(), &second).unwrap();
                let advice = explain(&position, found.best, found.value()).unwrap();
                assert!(
                    is_true(&position, &advice, found.value()),
                    "{advice:?} {position:?}"
                );
                *counts.entry(advice.reason.name()).or_default() += 1;
            }
        }
        let bare = counts["looks-best"];
        let all = counts.values().sum::<usize>();
        println!("{variant}: {bare} of {all} are bare: {counts:?}");
        assert!(3 * bare <= all);
    }
}
