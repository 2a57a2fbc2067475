use std::{collections::HashSet, thread, time::Duration};

use rand::SeedableRng;

use super::*;
use crate::{
    engine::{
        Analysis, Cancel, Engine, Limit, Value, engine,
        testing::{no_hurry, wins},
    },
    rules::{Level, Mark, Outcome, Variant},
};

const VARIANTS: [Variant; 2] = [Variant::Four, Variant::Five];

fn no_time() -> Limit {
    Limit::of(Duration::ZERO)
}

/// Every position of a game between two levels, the last one finished.
pub fn game_between(variant: Variant, levels: [Level; 2], seed: u64) -> Vec<Position> {
    let mut rng = StdRng::seed_from_u64(seed);
    let next = |position: &Position| {
        let level = levels[position.moves().len() % 2];
        let cell = crate::engine::choose(position, level, &no_hurry(), &mut rng)?;
        Some(position.after(cell).unwrap())
    };
    let first = Mark::ALL[seed as usize % 2];
    std::iter::successors(Some(Position::new(variant, first)), next).collect()
}

/// The unfinished positions of so many games in which `level` plays itself.
pub fn positions(variant: Variant, level: Level, games: u64) -> impl Iterator<Item = Position> {
    let all = (0..games).flat_map(move |seed| game_between(variant, [level; 2], seed));
    all.filter(|position| !position.is_over())
}

#[test]
fn beginner_plays_next_to_a_mark() {
    for position in VARIANTS
        .into_iter()
        .flat_map(|variant| positions(variant, Level::Beginner, 5))
    {
        if let [earlier @ .., last] = position.moves() {
            let touches = |cell: &Cell| cell.distance(*last) <= 1;
            assert!(earlier.is_empty() || earlier.iter().any(touches));
        }
    }
}

#[test]
fn above_beginner_no_level_misses_a_win_or_a_block_even_with_no_time() {
    let mut rng = StdRng::seed_from_u64(1);
    for (variant, games) in [(Variant::Four, 30), (Variant::Five, 4)] {
        let mut wins_seen = 0;
        let mut blocks_seen = 0;
        for position in positions(variant, Level::Beginner, games) {
            let winning = wins(&position);
            for level in [Level::Candidate, Level::Expert, Level::Master] {
                let cell = engine(variant).choose(&position, level, &no_time(), &mut rng);
                if !winning.is_empty() {
                    assert!(winning.contains(&cell), "{level} in {position:?}");
                    wins_seen += 1;
                } else if let Some(&threat) = wins(&position.after(cell).unwrap()).first() {
                    let blocked = position.after(threat).unwrap();
                    assert!(!wins(&blocked).is_empty(), "{level} in {position:?}");
                    blocks_seen += 1;
                }
            }
        }
        assert!(wins_seen > 0 && blocks_seen > 0);
    }
}

#[test]
fn each_level_beats_the_one_below() {
    const GAMES_EACH_WAY: u64 = 50;
    for variant in VARIANTS {
        for [lower, higher] in [
            [Level::Beginner, Level::Candidate],
            [Level::Candidate, Level::Expert],
        ] {
            let mut half_points = 0;
            for seed in 0..GAMES_EACH_WAY {
                for (turn, levels) in [[higher, lower], [lower, higher]].into_iter().enumerate() {
                    let end = game_between(variant, levels, seed).pop().unwrap();
                    half_points += match end.outcome().unwrap() {
                        Outcome::Win(mark) => 2 * u64::from(mark == end.mover_at(turn)),
                        Outcome::Draw => 1,
                    };
                }
            }
            let percent = 100 * half_points / (4 * GAMES_EACH_WAY);
            assert!(percent >= 65, "{higher} scores {percent}% in {variant}");
        }
    }
}

#[test]
fn master_varies_among_equals() {
    let mut rng = StdRng::seed_from_u64(1);
    // Both positions are their own mirror images.
    for (variant, moves, limit) in [
        (
            Variant::Four,
            "c3 c2 b2 b4 d2 d4 a3 b3 e3 d3 c4 c5 c1",
            no_hurry(),
        ),
        (Variant::Five, "h8", no_time()),
    ] {
        let position = Position::of(variant, moves);
        let choose = |_| engine(variant).choose(&position, Level::Master, &limit, &mut rng);
        assert!(
            (0..8).map(choose).collect::<HashSet<_>>().len() > 1,
            "{variant}"
        );
    }
}

#[test]
fn a_search_with_no_end_stops_when_cancelled() {
    let position = Position::of(Variant::Five, "h8 h9");
    let cancel = Cancel::default();
    let limit = Limit::new(Duration::MAX, &cancel);
    let analysis = thread::scope(|scope| {
        let search = scope.spawn(|| Five.analyse(&position, &position.legal(), &limit));
        cancel.cancel();
        search.join().unwrap()
    });
    assert_eq!(position.check(analysis.best), Ok(()));
    assert_eq!(analysis.value(), None);
}

#[test]
fn a_search_cut_short_claims_nothing() {
    for variant in VARIANTS {
        let position = Position::new(variant, Mark::X);
        assert_eq!(
            engine(variant)
                .analyse(&position, &position.legal(), &no_time())
                .value(),
            None
        );
    }
}

#[test]
fn only_the_given_moves_are_weighed() {
    for (variant, moves) in [
        (Variant::Four, "a1 a2 b1 b2 c1 c2"),
        (Variant::Five, "a1 a2 b1 b2 c1 c2 d1 d2"),
    ] {
        let position = Position::of(variant, moves);
        let all = engine(variant).analyse(&position, &position.legal(), &no_hurry());
        assert_eq!(all.value(), Some(Value::Win(1)));
        let best = Cell::new(4, 4);
        let outlook = Some(Value::Loss(2)).into();
        assert_eq!(
            engine(variant).analyse(&position, &[best], &no_hurry()),
            Analysis { best, outlook }
        );
    }
}
