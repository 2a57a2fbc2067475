//! The even openings of Five in a Row, which `examples/openings.rs` makes.

use rand::seq::IteratorRandom;

use crate::{random, rules::Cell};

/// One record a line, such as `five x h8 i9 j7`.
const OPENINGS: &str = include_str!("openings.txt");

fn all() -> impl Iterator<Item = Vec<Cell>> {
    let moves = OPENINGS
        .lines()
        .filter_map(|line| line.strip_prefix("five x"));
    moves.flat_map(Cell::parse_all)
}

/// An opening at random, but not the one that the `last_game` began with.
pub fn after(last_game: &[Cell]) -> Vec<Cell> {
    let others = all().filter(|opening| !last_game.starts_with(opening));
    let chosen = others.choose(&mut random::generator_for(last_game));
    chosen.unwrap_or_default()
}

#[test]
fn there_are_200_openings_of_three_to_five_marks_that_differ_however_they_are_turned() {
    use std::collections::HashSet;

    use crate::rules::{GameNotes, Mark, Position, Variant};

    let mut patterns = HashSet::new();
    for opening in all() {
        assert!(GameNotes::OPENING_LENGTHS.contains(&opening.len()));
        let position = Position::replay(Variant::Five, Mark::X, &opening).unwrap();
        patterns.insert(position.canonical_pattern());
    }
    assert_eq!(patterns.len(), OPENINGS.lines().count());
    assert!(patterns.len() >= 200);
}
