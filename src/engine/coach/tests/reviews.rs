use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use super::{result, result_after};
use crate::{
    engine::{
        self, Cancel, Limit,
        coach::{Mistake, MistakeKind, Reason, is_as_good, review},
        testing::{SOLVED_VARIANTS, cell, every_position, exact_value, random_game},
    },
    rules::{Position, Variant},
};

const FORKED: &str = "a1 b2 c3 c1 a3 a2 b3";

fn mistakes(game: &Position) -> Vec<Mistake> {
    review(game, Duration::MAX, &Cancel::default(), |_, _| ())
}

#[test]
fn a_game_lost_to_a_fork_has_one_mistake() {
    let [mistake] = &mistakes(&Position::of(Variant::Classic, FORKED))[..] else {
        panic!("not one mistake");
    };
    assert_eq!((mistake.ply, mistake.kind), (3, MistakeKind::AllowedLoss));
    assert_eq!(mistake.better.reason, Reason::StopsFork);
    let ends: Vec<_> = mistake
        .better
        .lines
        .iter()
        .map(|line| format!("{}-{}", line.from, line.to))
        .collect();
    assert_eq!(ends, ["a1-a3", "a3-c3"]);
    assert!(
        ["b1", "a2", "c2", "b3"]
            .map(cell)
            .contains(&mistake.better.cell)
    );
}

#[test]
fn a_mistake_is_exactly_a_move_that_worsens_the_result() {
    let mut rng = StdRng::seed_from_u64(1);
    for game in SOLVED_VARIANTS.repeat(200) {
        let game = random_game(game, &mut rng);
        let expected = game.moves().iter().enumerate().filter_map(|(ply, &cell)| {
            let position = game.rewound(ply);
            let best = result(exact_value(&position));
            let kind = match (best, result_after(&position, cell)) {
                (1, 0) => MistakeKind::MissedWin,
                (0, -1) => MistakeKind::AllowedLoss,
                (1, -1) => MistakeKind::TurnedWinIntoLoss,
                _ => return None,
            };
            Some((ply, kind, best))
        });
        let found = mistakes(&game).into_iter().map(|it| {
            let better = result_after(&game.rewound(it.ply), it.better.cell);
            (it.ply, it.kind, better)
        });
        assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    }
}

#[test]
fn progress_counts_every_move() {
    let mut heard = Vec::new();
    let game = Position::of(Variant::Classic, "a1 b2 c3");
    let listen = |done, total| heard.push((done, total));
    assert_eq!(review(&game, Duration::MAX, &Cancel::default(), listen), []);
    assert_eq!(heard, [(1, 3), (2, 3), (3, 3)]);
}

#[test]
fn a_cancelled_review_stops_and_accuses_nobody() {
    let (cancel, mut last) = (Cancel::default(), 0);
    let game = Position::of(Variant::Classic, FORKED);
    let found = review(&game, Duration::MAX, &cancel, |done, _| {
        last = done;
        if done == 5 {
            cancel.cancel();
        }
    });
    assert_eq!((found, last), (Vec::new(), 5));
}

#[test]
fn a_move_is_as_good_if_it_keeps_the_result() {
    let limit = Limit::of(Duration::MAX);
    for variant in SOLVED_VARIANTS {
        for position in every_position(variant).take(2000) {
            let best = result(exact_value(&position));
            for cell in variant.cells() {
                let keeps = position.check(cell).is_ok() && result_after(&position, cell) == best;
                assert_eq!(is_as_good(&position, cell, &limit), keeps);
            }
        }
    }
}

#[test]
fn with_time_enough_a_review_of_four_in_a_row_is_exact() {
    let mut rng = StdRng::seed_from_u64(1);
    let limit = Limit::of(Duration::MAX);
    for _ in 0..3 {
        let game = random_game(Variant::Four, &mut rng);
        let plies = 0..=game.moves().len();
        let values = plies.map(|ply| engine::value(&game.rewound(ply), &limit).unwrap());
        let results: Vec<_> = values.map(result).collect();
        let expected = (0..game.moves().len()).filter(|&ply| -results[ply + 1] < results[ply]);
        let found: Vec<_> = mistakes(&game).iter().map(|it| it.ply).collect();
        assert_eq!(found, expected.collect::<Vec<_>>());
        assert!(!found.is_empty());
    }
}

#[test]
fn a_win_in_one_that_was_left_to_the_opponent_needs_no_time_to_find() {
    let game = Position::of(Variant::Five, "a1 a9 b1 b9 c1 c9 d1 d9 h5 e9");
    let found = review(&game, Duration::ZERO, &Cancel::default(), |_, _| ());
    let last = found.last().unwrap();
    assert_eq!((last.ply, last.kind), (8, MistakeKind::TurnedWinIntoLoss));
    assert_eq!(
        (last.better.cell, last.better.reason),
        (cell("e1"), Reason::Wins)
    );
}

#[test]
fn where_nothing_can_be_proven_no_move_is_a_mistake() {
    let time = Duration::from_millis(20);
    for (game, moves) in [
        (Variant::Five, "a1 o15 a15"),
        (Variant::Ultimate, "a1 b2 e5"),
    ] {
        let game = Position::of(game, moves);
        assert_eq!(review(&game, time, &Cancel::default(), |_, _| ()), []);
        assert!(is_as_good(&game, game.legal()[0], &Limit::of(time)));
    }
}
