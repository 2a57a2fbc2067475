use std::{collections::HashSet, time::Duration};

use rand::SeedableRng;
use strum::IntoEnumIterator;

use super::*;
use crate::{
    engine::{Skill, choose, samples::game_between, testing::random_game},
    rules::{Level, Strength, Variant},
};

fn play(position: &Position, skill: impl Into<Skill>, rng: &mut StdRng) -> Cell {
    choose(position, skill, &Limit::of(Duration::MAX), rng).unwrap()
}

fn self_play(variant: Variant, points: u8, rng: &mut StdRng) -> Position {
    game_between(variant, [points; 2], rng)
}

#[test]
fn every_strength_has_a_legal_move_even_with_no_time() {
    let mut rng = StdRng::seed_from_u64(1);
    for variant in Variant::iter() {
        for strength in (0..=100).map(Strength::new) {
            let game = random_game(variant, &mut rng);
            let position = game.rewound(rng.random_range(0..game.moves().len()));
            let cell = choose(&position, strength, &Limit::of(Duration::ZERO), &mut rng);
            assert_eq!(
                position.check(cell.unwrap()),
                Ok(()),
                "{strength} in {position:?}"
            );
        }
    }
}

#[test]
fn more_time_changes_no_move_below_full_strength() {
    for variant in Variant::iter() {
        let position = self_play(variant, 50, &mut StdRng::seed_from_u64(2)).rewound(4);
        for strength in (0..100).step_by(9).map(Strength::new) {
            let with = |seconds| {
                let limit = Limit::of(Duration::from_secs(seconds));
                choose(&position, strength, &limit, &mut StdRng::seed_from_u64(3))
            };
            assert_eq!(with(60), with(6000), "{strength} in {variant}");
        }
    }
}

#[test]
fn a_lost_computer_still_blocks() {
    let mut rng = StdRng::seed_from_u64(4);
    for (variant, moves, blocks) in [
        (Variant::Classic, "a1 b2 c3 c1 a3", "a2 b3"),
        (Variant::ThreeMarks, "b1 a3 b2 b3 a1", "c1 c3"),
        (Variant::Four, "b3 a1 c3 e5 d3", "a3 e3"),
        (Variant::Five, "h8 a1 i8 a3 j8 o1 k8", "g8 l8"),
    ] {
        let position = Position::of(variant, moves);
        let blocks = Cell::parse_all(blocks).unwrap();
        let mut skills: Vec<Skill> = vec![Level::Expert.into(), Level::Master.into()];
        skills.extend([70, 85, 99].map(|points| Skill::from(Strength::new(points))));
        skills.extend((variant.side() > 3).then_some(Skill::from(Level::Candidate)));
        for skill in skills.into_iter().cycle().take(200) {
            let cell = play(&position, skill, &mut rng);
            let wins = position.after(cell).unwrap().is_over();
            assert!(
                wins || blocks.contains(&cell),
                "{skill:?} plays {cell} in {variant}"
            );
        }
    }
}

#[test]
fn from_the_strength_that_a_newcomer_meets_no_win_is_missed() {
    let mut rng = StdRng::seed_from_u64(5);
    for variant in Variant::iter().filter(|&variant| variant != Variant::Reverse) {
        for _ in 0..20 {
            let game = self_play(variant, 10, &mut rng);
            for position in (0..game.moves().len() - 1).map(|plies| game.rewound(plies)) {
                let could_win = position
                    .successors()
                    .any(|(_, next)| !next.lines().is_empty());
                assert!(!could_win, "{position:?}");
            }
        }
    }
}

#[test]
fn no_strength_wanders_off_to_a_far_corner() {
    let mut rng = StdRng::seed_from_u64(6);
    let mut beside_a_mark = 0;
    let mut all = 0;
    for points in (0..=60).step_by(3) {
        let game = self_play(Variant::Five, points, &mut rng);
        for (ply, cell) in game.moves().iter().enumerate().skip(1) {
            let steps = |to: &Cell| cell.distance(*to);
            let nearest = game.moves()[..ply].iter().map(steps).min().unwrap();
            assert!(nearest <= 3, "{cell} at strength {points}");
            beside_a_mark += usize::from(nearest == 1);
            all += 1;
        }
    }
    assert!(10 * beside_a_mark > 8 * all, "{beside_a_mark} of {all}");
}

#[test]
fn a_strength_varies_its_games() {
    let mut rng = StdRng::seed_from_u64(7);
    for variant in Variant::iter() {
        for points in [10, 50, 80] {
            let game = |_| self_play(variant, points, &mut rng).moves().to_vec();
            let games: HashSet<_> = (0..6).map(game).collect();
            assert!(games.len() >= 5, "{points} in {variant}");
        }
    }
}
