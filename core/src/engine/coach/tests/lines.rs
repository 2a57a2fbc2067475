use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{
    engine::{
        self, Cancel, Limit, Value,
        coach::{Proof, hint, winning_line},
        samples::{every_position, exact_value, game_between},
        testing::SOLVED_VARIANTS,
    },
    rules::{Cell, Mark, Outcome, Position, Variant},
};

/// Plays `line`, and returns what `value` says of each position on the way.
fn values_along(
    start: &Position,
    line: &[Cell],
    winner: Option<Mark>,
    value: impl Fn(&Position) -> Option<Value>,
) -> Vec<Option<Value>> {
    let mut game = start.clone();
    let mut values = Vec::new();
    for &cell in line {
        game.play(cell).unwrap();
        let found = value(&game);
        assert!(
            found.is_none_or(|value| value.winner(game.mover()) == winner),
            "{start:?} {line:?}"
        );
        values.push(found);
    }
    assert_eq!(
        game.outcome(),
        winner.map(Outcome::Win),
        "{start:?} {line:?}"
    );
    values
}

#[test]
fn in_every_position_of_the_small_games_the_line_is_the_exact_win() {
    for position in SOLVED_VARIANTS.into_iter().flat_map(every_position) {
        let value = exact_value(&position);
        let limit = Limit::of(Duration::MAX);
        let line = winning_line(&position, &limit);
        assert_eq!(line.as_ref().map(|line| line.len() as u16), value.plies());
        let advised = Proof::of_advice(&position, &hint(&position, &limit).unwrap());
        assert_eq!(
            advised.and_then(|proof| proof.line(&Cancel::default())),
            line
        );
        let winner = value.winner(position.mover());
        values_along(&position, &line.unwrap_or_default(), winner, |step| {
            Some(exact_value(step))
        });
    }
}

/// Checks the lines of so many proven positions, which lie up to `reach` plies before the end of
/// games between middle strengths. Returns the lengths of the lines, and how many steps a fresh
/// search could not prove.
fn check_lines(variant: Variant, positions: usize, reach: usize) -> (Vec<usize>, usize) {
    let mut rng = StdRng::seed_from_u64(1);
    let within = |milliseconds| Limit::of(Duration::from_millis(milliseconds));
    let mut lengths = Vec::new();
    let mut unproven = 0;
    while lengths.len() < positions {
        let game = game_between(variant, [rng.random_range(10..60), 35], &mut rng);
        let position = game.rewound(
            game.moves()
                .len()
                .saturating_sub(rng.random_range(1..=reach)),
        );
        let value = engine::value(&position, &within(300));
        if let Some(proof) = value.and_then(|value| Proof::of(&position, value)) {
            let line = proof.line(&Cancel::default()).unwrap();
            let values = values_along(&position, &line, Some(proof.winner), |step| {
                // Nearly every step is proven at once, and the solver would use all of a long limit.
                engine::value(step, &within(1000)).or_else(|| engine::value(step, &within(60_000)))
            });
            unproven += values.iter().filter(|value| value.is_none()).count();
            lengths.push(line.len());
        }
    }
    (lengths, unproven)
}

const LARGE_VARIANTS: [Variant; 3] = [Variant::Four, Variant::Five, Variant::Ultimate];

#[test]
fn near_the_end_of_the_large_games_the_line_keeps_the_win_proven() {
    for variant in LARGE_VARIANTS {
        let (lengths, unproven) = check_lines(variant, 12, 5);
        assert!(unproven == 0 && lengths.iter().any(|&length| length > 2));
    }
}

#[test]
#[ignore = "a benchmark of a few minutes"]
fn in_200_positions_of_each_large_game_the_line_keeps_the_win_proven() {
    for variant in LARGE_VARIANTS {
        let (lengths, unproven) = check_lines(variant, 200, 16);
        let steps = lengths.iter().sum::<usize>();
        let longest = lengths.iter().max().unwrap();
        println!(
            "{variant}: {steps} steps, {unproven} not proven again; the longest has {longest}"
        );
        assert_eq!(unproven, 0);
    }
}

#[test]
fn a_long_chain_of_fours_is_shown_to_its_end() {
    let position = Position::of(
        Variant::Five,
        "n9 h9 i8 j9 l8 h8 g6 i7 k6 k7 n6 l6 j5 n5 l5 j4 g2 l4",
    );
    let patiently = || Limit::of(Duration::from_secs(60));
    let line = winning_line(&position, &patiently()).unwrap();
    let values = values_along(&position, &line, Some(position.mover()), |step| {
        engine::value(step, &patiently())
    });
    assert!(line.len() > 10 && values.iter().all(Option::is_some));
}
