use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};

use super::{result, result_after};
use crate::{
    engine::{
        self, Cancel, Limit, Outlook, Value,
        coach::{Advice, Findings, Mistake, MistakeKind, Reason, is_as_good, review},
        samples::{every_position, exact_value},
        testing::{SOLVED_VARIANTS, cell, random_game},
    },
    rules::{Mark, Position, Variant},
};

const FORKED: &str = "a1 b2 c3 c1 a3 a2 b3";

fn findings(game: &Position, time_per_ply: Duration) -> Findings {
    review(game, 0, None, time_per_ply, &Cancel::default(), |_| ())
}

fn mistakes(game: &Position) -> Vec<Mistake> {
    findings(game, Duration::MAX).mistakes
}

#[test]
fn a_game_lost_to_a_fork_has_one_mistake() {
    let [mistake] = &mistakes(&Position::of(Variant::Classic, FORKED))[..] else {
        panic!("not one mistake");
    };
    assert_eq!((mistake.ply, mistake.kind), (3, MistakeKind::AllowedLoss));
    assert_eq!(mistake.better.reason, Reason::StopsFork);
    let answer = mistake.answer.as_ref().unwrap();
    assert_eq!((answer.cell, answer.reason), (cell("a3"), Reason::Forks));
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
        let found = mistakes(&game).into_iter().map(|mistake| {
            let better = result_after(&game.rewound(mistake.ply), mistake.better.cell);
            (mistake.ply, mistake.kind, better)
        });
        assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    }
}

#[test]
fn the_whole_graph_comes_first_and_then_each_move_from_the_last() {
    let game = Position::of(Variant::Classic, FORKED);
    let mut heard = Vec::new();
    review(
        &game,
        0,
        None,
        Duration::MAX,
        &Cancel::default(),
        |so_far| {
            assert_eq!(so_far.leads(&game), [0, 0, 0, 0, 100, 100, 100, 100]);
            heard.push(so_far.unjudged);
        },
    );
    assert_eq!(heard, [7, 6, 5, 4, 3, 2, 1, 0]);
}

#[test]
fn a_cancelled_review_keeps_what_it_found_and_can_go_on() {
    let cancel = Cancel::default();
    let game = Position::of(Variant::Classic, "a1 b1 c1 a2");
    let part = review(&game, 0, None, Duration::MAX, &cancel, |so_far| {
        if so_far.unjudged == 2 {
            cancel.cancel();
        }
    });
    assert_eq!((part.unjudged, part.mistakes.len()), (2, 2));
    let whole = review(
        &game,
        0,
        Some(part),
        Duration::MAX,
        &Cancel::default(),
        |_| (),
    );
    assert_eq!(whole, findings(&game, Duration::MAX));
}

#[test]
fn show_me_has_the_win_that_was_missed_or_the_one_that_was_allowed() {
    let game = Position::of(Variant::Classic, "a1 b1 c1 a2");
    let shown = |plies| {
        let proof = findings(&game, Duration::MAX).proof(&game, plies)?;
        let line = proof.line(&Cancel::default())?;
        Some((proof.position.moves().len(), proof.winner, line.len()))
    };
    assert_eq!(
        [1, 2, 3].map(shown),
        [None, Some((2, Mark::X, 5)), Some((2, Mark::X, 5))]
    );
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
        let found: Vec<_> = mistakes(&game).iter().map(|mistake| mistake.ply).collect();
        assert_eq!(found, expected.collect::<Vec<_>>());
        assert!(!found.is_empty());
    }
}

#[test]
fn a_win_in_one_that_was_left_to_the_opponent_needs_no_time_to_find() {
    let game = Position::of(Variant::Five, "a1 a9 b1 b9 c1 c9 d1 d9 h5 e9");
    let found = findings(&game, Duration::ZERO).mistakes;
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
        assert_eq!(findings(&game, time).proven_mistakes().count(), 0);
    }
}

#[test]
fn a_move_that_throws_much_away_without_a_proof_is_doubtful() {
    // With no time, each search gets the same fixed number of nodes on any machine.
    let game = Position::of(Variant::Five, "h8 i9 a1");
    let found = findings(&game, Duration::ZERO);
    let last = found.mistake_at(3).unwrap();
    assert_eq!(last.kind, MistakeKind::Doubtful);
    assert!(found.leads(&game)[3] < found.leads(&game)[2] && found.fit(&game));
    let limit = Limit::of(Duration::ZERO);
    assert!(!is_as_good(&game.rewound(2), cell("o15"), &limit));
}

#[test]
fn nobody_is_blamed_for_the_moves_of_an_opening() {
    let game = Position::of(Variant::Five, "h8 i9 a1 h9 o15");
    let blamed = |opening| {
        let found = review(
            &game,
            opening,
            None,
            Duration::ZERO,
            &Cancel::default(),
            |_| (),
        );
        assert!(found.is_complete());
        found.mistake_at(3).is_some()
    };
    assert_eq!([2, 3].map(blamed), [true, false]);
}

fn missed_win(ply: usize, moves: u16) -> Mistake {
    Mistake {
        ply,
        kind: MistakeKind::MissedWin,
        better: Advice {
            cell: cell("h8"),
            reason: Reason::WinsIn(moves),
            lines: Vec::new(),
        },
        answer: None,
    }
}

#[test]
fn the_leading_mistake_is_the_learners_last_mistake_with_a_short_answer() {
    let game = Position::of(Variant::Five, "a1 a3 a5 a7 a9 a11 a13 a15");
    let leading = |wins: &[(usize, u16)], learner| {
        let found = Findings {
            outlooks: Vec::new(),
            mistakes: wins
                .iter()
                .map(|&(ply, moves)| missed_win(ply, moves))
                .collect(),
            unjudged: 0,
        };
        found
            .leading_mistake(&game, learner)
            .map(|mistake| mistake.ply)
    };
    let x = Some(Mark::X);
    assert_eq!(leading(&[(0, 2), (2, 3), (4, 14), (5, 2)], x), Some(2));
    assert_eq!(leading(&[(0, 6), (2, 14), (5, 2)], x), Some(0));
    assert_eq!(leading(&[(0, 6), (2, 14), (5, 2)], None), Some(5));
    assert_eq!(leading(&[(1, 9), (3, 9)], x), Some(3));
    assert_eq!(leading(&[], x), None);
}

#[test]
fn the_leading_mistake_waits_for_an_earlier_mistake_only_if_that_looks_easier() {
    let game = Position::of(Variant::Five, "a1 a3 a5 a7 a9");
    let settles = |first: Outlook| {
        let mut outlooks = vec![Outlook::UNKNOWN; 6];
        outlooks[0] = first;
        let found = Findings {
            outlooks,
            mistakes: vec![missed_win(4, 14)],
            unjudged: 4,
        };
        found
            .settled_leading_mistake(&game, Some(Mark::X))
            .is_some()
    };
    assert!(settles(Outlook::UNKNOWN));
    assert!(!settles(Outlook::Proven(Value::Win(3))));
}
