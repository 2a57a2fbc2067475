//! Rival against simulated people. Only full strength plays by the clock, so the figures are the
//! same on any machine. `--nocapture` prints them.

mod players;

use std::{iter::repeat_with, time::Duration};

use players::Person;
use rand::{SeedableRng, rngs::StdRng};
use strum::IntoEnumIterator;

use super::*;
use crate::{
    engine::{self, Limit, Skill},
    rules::{Position, Strength},
};

/// A career in which Rival never comes near is cut off here.
const MOST_GAMES: usize = 100;
const NEWCOMERS: usize = 21;

/// A newcomer's games against Rival with the usual preferences, and its strength after each.
fn career(
    choose: impl Fn(&Position, &mut StdRng) -> Cell,
    variant: Variant,
    seed: u64,
) -> impl Iterator<Item = (Verdict, u8)> {
    let mut rng = StdRng::seed_from_u64(seed);
    let setup = GameSetup::default();
    let mut state = PlayState::new(setup);
    state.switch_to(variant, setup);
    repeat_with(move || {
        loop {
            let position = state.game().position();
            let strength = state.rivals_strength().unwrap();
            if let Some(verdict) = state.game().verdict() {
                state.new_game(setup);
                break (verdict, strength.points());
            } else if state.game().is_persons_turn() {
                state.play_for_person(choose(position, &mut rng)).unwrap();
            } else {
                let cell = at_strength(strength)(position, &mut rng);
                state.play_for_computer(cell).unwrap();
            }
        }
    })
}

fn at_strength(strength: Strength) -> impl Fn(&Position, &mut StdRng) -> Cell {
    let time = if Skill::from(strength).plays_by_the_clock() {
        Duration::from_secs(1)
    } else {
        Duration::MAX
    };
    move |position, rng| engine::choose(position, strength, &Limit::of(time), rng).unwrap()
}

fn like(person: Person) -> impl Fn(&Position, &mut StdRng) -> Cell {
    move |position, rng| person.choose(position, rng)
}

/// For each of the newcomers, who play as the engine does at `points`, the games until Rival is
/// within 10 of that, with the fewest first.
fn games_until_near(variant: Variant, points: u8) -> Vec<usize> {
    let games = |seed| {
        let career = career(at_strength(Strength::new(points)), variant, seed);
        let is_far = |&(_, strength): &(Verdict, u8)| strength.abs_diff(points) > 10;
        1 + career.take(MOST_GAMES - 1).take_while(is_far).count()
    };
    let mut all: Vec<_> = (0..NEWCOMERS as u64).map(games).collect();
    all.sort_unstable();
    all
}

fn everyone_scores_about_half(careers: u64) {
    for variant in Variant::iter() {
        for person in Person::iter() {
            let mut figures = Vec::new();
            for seed in 0..careers {
                let games: Vec<_> = career(like(person), variant, seed)
                    .take(100)
                    .skip(10)
                    .collect();
                let percent = |wanted| {
                    100.0
                        * games
                            .iter()
                            .filter(|&&(verdict, _)| verdict == wanted)
                            .count() as f64
                        / 90.0
                };
                let wins = percent(Verdict::Won(Seat::First));
                let strength = games
                    .iter()
                    .map(|&(_, strength)| f64::from(strength))
                    .sum::<f64>()
                    / 90.0;
                figures.push([wins + percent(Verdict::Drawn) / 2.0, wins, strength]);
            }
            let [score, wins, strength] = [0, 1, 2]
                .map(|at| figures.iter().map(|career| career[at]).sum::<f64>() / careers as f64);
            let scores = figures.iter().map(|&[score, ..]| score);
            let (least, most) = (
                scores.clone().fold(100.0, f64::min),
                scores.fold(0.0, f64::max),
            );
            println!(
                "{variant}, {person}: scores {score:.0}% ({least:.0} to {most:.0}) and wins {wins:.0}%, at strength {strength:.0}"
            );
            assert!((40.0..=60.0).contains(&score));
        }
    }
}

fn a_child_soon_wins(starts: u64) {
    for variant in Variant::iter() {
        let wins_soon = |&seed: &u64| {
            career(like(Person::Child), variant, seed)
                .take(3)
                .any(|(verdict, _)| verdict == Verdict::Won(Seat::First))
        };
        let percent = 100.0 * (0..starts).filter(wins_soon).count() as f64 / starts as f64;
        println!("{variant}: the child wins one of the first three in {percent:.1}% of starts");
        assert!(percent >= 90.0);
    }
}

#[test]
fn over_games_11_to_100_everyone_scores_40_to_60_percent() {
    everyone_scores_about_half(1);
}

#[test]
fn nine_children_in_ten_win_one_of_their_first_three_games() {
    a_child_soon_wins(300);
}

#[test]
#[ignore = "a benchmark: the same two measures over more players"]
fn rival_benchmark() {
    a_child_soon_wins(2000);
    everyone_scores_about_half(10);
}

#[test]
fn rival_comes_near_most_players_of_strength_70_within_five_games() {
    for variant in [Variant::Five, Variant::Ultimate] {
        assert!(
            games_until_near(variant, 70)[NEWCOMERS / 2] <= 5,
            "{variant}"
        );
    }
}

#[test]
#[ignore = "a benchmark: how soon Rival finds a strong player in each game"]
fn strong_players_benchmark() {
    for variant in Variant::iter() {
        for points in [70, 90] {
            let games = games_until_near(variant, points);
            let [median, most] = [games[NEWCOMERS / 2], games[NEWCOMERS - 1]];
            println!(
                "{variant}, strength {points}: within 10 after {median} games, at most {most}"
            );
        }
    }
}
