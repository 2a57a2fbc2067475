use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use strum::IntoEnumIterator;

use crate::{
    engine::{
        self, Limit, Value,
        exact::move_values,
        samples::{every_position, exact_value},
        testing::SOLVED_VARIANTS,
    },
    rules::{Cell, Level, Mark, Position, Variant},
};

fn values(position: &Position) -> Vec<Value> {
    let valued = move_values(position).unwrap().into_iter();
    valued.map(|(_, value)| value).collect()
}

/// Each move's value follows from the position that the rules say it leads to. Where that holds
/// throughout, the values are right, by induction on their plies.
fn assert_follows_from_successors(position: &Position) {
    let successors = position.successors();
    let expected = successors.map(|(cell, next)| (cell, exact_value(&next).for_last_mover()));
    let moves = position.moves();
    assert_eq!(move_values(position), Some(expected.collect()), "{moves:?}");
}

#[test]
fn every_opening_draws_classic() {
    for first in Mark::ALL {
        let openings = values(&Position::new(Variant::Classic, first));
        assert_eq!(openings, [Value::Draw; 9]);
    }
}

#[test]
fn only_the_centre_draws_reverse() {
    for (cell, value) in move_values(&Position::of(Variant::Reverse, "")).unwrap() {
        if cell == Cell::new(1, 1) {
            assert_eq!(value, Value::Draw);
        } else {
            assert!(matches!(value, Value::Loss(_)), "{cell}: {value}");
        }
    }
}

#[test]
fn an_edge_wins_three_marks_in_13_plies() {
    let edge = Value::Win(13);
    let other = Value::Draw;
    assert_eq!(
        values(&Position::of(Variant::ThreeMarks, "")),
        [other, edge, other, edge, other, edge, other, edge, other]
    );
}

#[test]
fn the_longest_forced_result_in_three_marks_is_17_plies() {
    let plies =
        every_position(Variant::ThreeMarks).filter_map(|position| exact_value(&position).plies());
    assert_eq!(plies.max(), Some(17));
}

#[test]
fn every_value_agrees_with_the_rules() {
    for position in SOLVED_VARIANTS.into_iter().flat_map(every_position) {
        assert_follows_from_successors(&position);
    }
}

#[test]
fn a_win_that_would_stand_a_third_time_is_a_draw() {
    let lap = "a1 b1 c1 a2 c2 a3 b3 c3 ";
    let mut changed = 0;
    let game = Position::of(Variant::ThreeMarks, &(lap.repeat(2) + "a1 b1 c1 a2 c2 a3"));
    for plies in 14..game.moves().len() {
        let position = game.rewound(plies);
        assert_follows_from_successors(&position);
        changed += usize::from(values(&position) != values(&game.rewound(plies - 8)));
    }
    assert_ne!(changed, 0);
}

#[test]
fn values_honour_the_history_of_games_that_go_in_circles() {
    let mut rng = StdRng::seed_from_u64(1);
    let limit = Limit::of(Duration::MAX);
    // Masters who start from a drawn opening can only end by repetition.
    let mut game = Position::of(Variant::ThreeMarks, "b2");
    while let Some(cell) = engine::choose(&game, Level::Master, &limit, &mut rng) {
        game.play(cell).unwrap();
    }
    assert_eq!(exact_value(&game), Value::Draw);
    for back in 1..=6 {
        let mut position = game.rewound(game.moves().len() - back);
        while let Some(&cell) = position.legal().choose(&mut rng) {
            assert_follows_from_successors(&position);
            position.play(cell).unwrap();
        }
    }
}

#[test]
fn the_larger_games_have_no_move_values() {
    for game in Variant::iter() {
        let is_known = move_values(&Position::of(game, "")).is_some();
        assert_eq!(is_known, SOLVED_VARIANTS.contains(&game));
    }
}
