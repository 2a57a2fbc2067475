use std::{
    collections::{HashMap, HashSet},
    mem::discriminant,
    time::Duration,
};

use rand::{SeedableRng, rngs::StdRng};
use strum::IntoEnumIterator;

use crate::{
    engine::{
        self, Limit, Value,
        exact::{Board, Solution, levels, move_values},
        samples::{Identity, every_position},
        testing::SOLVED_VARIANTS,
    },
    rules::{
        Cell,
        Level::{self, Beginner, Candidate, Expert, Master},
        Mark, Outcome, Position, Variant,
    },
};

/// The moves among which a player chooses uniformly.
type Player<'a> = &'a dyn Fn(&Position) -> Vec<Cell>;

/// Percentages of wins, draws and losses.
type Chances = [f64; 3];

fn plays(level: Level) -> impl Fn(&Position) -> Vec<Cell> {
    move |position| levels::choices(&Solution::of(position), Board::of(position), level)
}

fn plain_minimax(position: &Position) -> Vec<Cell> {
    let mut moves = move_values(position).unwrap();
    let best = moves.iter().map(|&(_, value)| value).max().unwrap();
    moves.retain(|(_, value)| discriminant(value) == discriminant(&best));
    moves.into_iter().map(|(cell, _)| cell).collect()
}

/// The exact chances of `x` against `o`, moving first and moving second.
fn chances(variant: Variant, x: Player, o: Player) -> [Chances; 2] {
    fn from(
        at: &Position,
        players: [Player; 2],
        known: &mut HashMap<Identity, Chances>,
    ) -> Chances {
        match (at.outcome(), known.get(&Identity::of(at))) {
            (Some(Outcome::Win(Mark::X)), _) => [100.0, 0.0, 0.0],
            (Some(Outcome::Draw), _) => [0.0, 100.0, 0.0],
            (Some(Outcome::Win(Mark::O)), _) => [0.0, 0.0, 100.0],
            (None, Some(&chances)) => chances,
            (None, None) => {
                let cells = players[at.mover() as usize](at);
                let mut mean = [0.0; 3];
                for &cell in &cells {
                    let next = from(&at.after(cell).unwrap(), players, known);
                    mean = [0, 1, 2].map(|result| mean[result] + next[result] / cells.len() as f64);
                }
                known.insert(Identity::of(at), mean);
                mean
            }
        }
    }
    Mark::ALL.map(|first| from(&Position::new(variant, first), [x, o], &mut HashMap::new()))
}

fn table_row(player: Player, opponent: Level) -> [String; 2] {
    let sides = chances(Variant::Classic, player, &plays(opponent));
    sides.map(|[win, draw, loss]| format!("{win:.2} / {draw:.2} / {loss:.2}"))
}

#[test]
fn the_lower_levels_have_the_known_chances_against_beginner() {
    for (level, expected) in [
        (Beginner, ["58.49 / 12.70 / 28.81", "28.81 / 12.70 / 58.49"]),
        (Candidate, ["81.36 / 6.61 / 12.03", "52.17 / 8.31 / 39.52"]),
        (Expert, ["89.55 / 9.14 / 1.31", "69.97 / 23.93 / 6.09"]),
    ] {
        assert_eq!(table_row(&plays(level), Beginner), expected, "{level}");
    }
}

#[test]
fn plain_minimax_has_the_known_chances_against_expert() {
    let expected = ["77.46 / 22.54 / 0.00", "16.51 / 83.49 / 0.00"];
    assert_eq!(table_row(&plain_minimax, Expert), expected);
}

#[test]
fn master_beats_expert_as_often_as_a_player_who_never_loses_can() {
    let expected = ["92.71 / 7.29 / 0.00", "26.03 / 73.97 / 0.00"];
    assert_eq!(table_row(&plays(Master), Expert), expected);
}

#[test]
fn master_loses_to_no_sequence_of_moves() {
    // An opponent who may play any legal move gives every sequence some chance.
    for variant in [Variant::Classic, Variant::Reverse] {
        for [_, _, loss] in chances(variant, &plays(Master), &Position::legal) {
            assert!(loss == 0.0, "{variant}: {loss}");
        }
    }
}

#[test]
fn master_takes_the_quickest_win_and_the_slowest_loss() {
    for position in SOLVED_VARIANTS.into_iter().flat_map(every_position) {
        let values: HashMap<_, _> = move_values(&position).unwrap().into_iter().collect();
        let best = values.values().max();
        for cell in plays(Master)(&position) {
            assert_eq!(values.get(&cell), best, "{:?}", position.moves());
        }
    }
}

#[test]
fn master_varies_among_equals() {
    let mut rng = StdRng::seed_from_u64(1);
    let start = Position::default();
    let limit = Limit::of(Duration::MAX);
    let openings = (0..50).filter_map(|_| engine::choose(&start, Master, &limit, &mut rng));
    let corners = [(0, 0), (2, 0), (0, 2), (2, 2)].map(|(column, row)| Cell::new(column, row));
    assert_eq!(openings.collect::<HashSet<_>>(), corners.into());
}

#[test]
fn in_reverse_candidate_looks_one_ply_ahead_and_expert_four() {
    fn seen(position: &Position, plies: u16) -> Value {
        let deeper = |(_, next)| seen(&next, plies - 1).for_last_mover();
        match Value::of_finished(position) {
            Some(value) => value,
            None if plies == 0 => Value::Draw,
            None => position.successors().map(deeper).max().unwrap(),
        }
    }
    for position in every_position(Variant::Reverse) {
        for (level, plies) in [(Candidate, 1), (Expert, 4)] {
            let best = seen(&position, plies);
            let expected = (position.successors())
                .filter(|(_, next)| seen(next, plies - 1).for_last_mover() == best);
            let expected: Vec<_> = expected.map(|(cell, _)| cell).collect();
            assert_eq!(plays(level)(&position), expected);
        }
    }
}

#[test]
fn each_level_scores_65_percent_against_the_one_below_where_no_mark_vanishes() {
    for variant in [Variant::Classic, Variant::Reverse] {
        for pair in Level::iter().collect::<Vec<_>>().windows(2) {
            let sides = chances(variant, &plays(pair[1]), &plays(pair[0]));
            let [first, second] = sides.map(|[win, draw, _]| win + draw / 2.0);
            let score = f64::midpoint(first, second);
            println!("{variant}: {} scores {score:.2}%", pair[1]);
            assert!(score >= 65.0);
        }
    }
}

#[test]
fn each_level_scores_65_percent_against_the_one_below_in_three_marks() {
    const GAMES: usize = 2000;
    let mut rng = StdRng::seed_from_u64(1);
    let limit = Limit::of(Duration::MAX);
    for pair in Level::iter().collect::<Vec<_>>().windows(2) {
        let players = [pair[1], pair[0]];
        let mut points = 0.0;
        for first in Mark::ALL.into_iter().cycle().take(GAMES) {
            let mut game = Position::new(Variant::ThreeMarks, first);
            while let Some(cell) =
                engine::choose(&game, players[game.mover() as usize], &limit, &mut rng)
            {
                game.play(cell).unwrap();
            }
            points += match game.outcome() {
                Some(Outcome::Win(Mark::X)) => 1.0,
                Some(Outcome::Draw) => 0.5,
                _ => 0.0,
            };
        }
        let score = 100.0 * points / GAMES as f64;
        println!("three-marks: {} scores {score:.1}%", pair[1]);
        assert!(score >= 65.0);
    }
}
