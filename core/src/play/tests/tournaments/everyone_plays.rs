use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use super::*;

fn played(tournament: &Tournament) -> &[Round] {
    &tournament.rounds.as_ref().unwrap().played
}

fn tables(tournament: &Tournament) -> Vec<Table> {
    played(tournament)
        .iter()
        .flat_map(|round| round.tables.clone())
        .collect()
}

fn here(tournament: &Tournament) -> Vec<PlayerId> {
    tournament
        .entrants
        .iter()
        .copied()
        .filter(|&id| tournament.is_here(id))
        .collect()
}

fn rests(rounds: &[Round], id: PlayerId) -> u32 {
    rounds
        .iter()
        .filter(|round| round.resting.contains(&id))
        .count() as u32
}

/// Each player's points in halves, their opponents' points, and their points against those who are
/// level with them in both.
fn recount(tournament: &Tournament) -> BTreeMap<PlayerId, [u32; 3]> {
    let tables = tables(tournament);
    let games = |id: PlayerId| {
        tables.iter().filter_map(move |table| {
            let seat = table.seat_of(id)?;
            let points = match table.result? {
                Verdict::Drawn => 1,
                Verdict::Won(winner) => 2 * u32::from(winner == seat),
            };
            Some((table.players[seat.other() as usize], points))
        })
    };
    let points =
        |id| 2 * rests(played(tournament), id) + games(id).map(|(_, points)| points).sum::<u32>();
    let points: BTreeMap<_, _> = tournament
        .entrants
        .iter()
        .map(|&id| (id, points(id)))
        .collect();
    let level = |id| {
        [
            points[&id],
            games(id).map(|(other, _)| points[&other]).sum(),
        ]
    };
    let merit = |&id: &PlayerId| {
        let in_tie = games(id)
            .filter(|&(other, _)| level(other) == level(id))
            .map(|(_, points)| points);
        (id, [level(id)[0], level(id)[1], in_tie.sum()])
    };
    tournament.entrants.iter().map(merit).collect()
}

fn expect_invariants(tournament: &Tournament) {
    assert!(tournament.is_sound());
    let latest = played(tournament).last().unwrap();
    // Whoever comes when a round is complete waits for the next.
    let is_open = latest.tables.iter().any(|table| table.result.is_none());
    for pair in tournament.ready_pairs() {
        assert!(pair.iter().all(|&id| tournament.is_here(id)));
    }
    for id in here(tournament).into_iter().filter(|_| is_open) {
        let seats = latest
            .tables
            .iter()
            .filter(|table| table.players.contains(&id))
            .count();
        assert_eq!(
            seats + usize::from(latest.resting.contains(&id)),
            1,
            "{id:?}"
        );
    }
    let meetings: BTreeSet<_> = tables(tournament)
        .iter()
        .map(|table| BTreeSet::from(table.players))
        .collect();
    assert_eq!(meetings.len(), tables(tournament).len());

    let merits = recount(tournament);
    let standings = tournament.standings();
    assert!(
        standings.len() == merits.len() && standings.is_sorted_by_key(|standing| standing.rank)
    );
    for standing in standings {
        let own = merits[&standing.player];
        let rank = 1 + merits.values().filter(|&&other| other > own).count();
        assert_eq!(
            (
                standing.half_points,
                standing.opponents_half_points,
                standing.rank
            ),
            (own[0], own[1], rank)
        );
    }
}

/// The least sum of squared differences with which `players` can be paired without a repeat.
fn least_cost(players: &[PlayerId], cost: &impl Fn(Pair) -> Option<u32>) -> Option<u32> {
    let Some((&first, others)) = players.split_first() else {
        return Some(0);
    };
    let with = |&partner: &PlayerId| {
        let rest: Vec<_> = others.iter().copied().filter(|&id| id != partner).collect();
        Some(cost([first, partner])? + least_cost(&rest, cost)?)
    };
    others.iter().filter_map(with).min()
}

/// Pairs the next round, and holds it against brute force where there are at most ten players.
fn pair_and_compare(tournament: &mut Tournament) -> bool {
    let before = tournament.clone();
    let is_paired = tournament.pair_next_round();
    let players: Vec<_> = before
        .standings_here()
        .iter()
        .map(|standing| standing.player)
        .collect();
    let fewest = players.iter().map(|&id| rests(played(&before), id)).min();
    let mut may_rest: Vec<_> = players
        .iter()
        .rev()
        .copied()
        .filter(|&id| Some(rests(played(&before), id)) == fewest)
        .map(Some)
        .collect();
    if players.len() % 2 == 0 {
        may_rest = vec![None];
    }
    let new = played(tournament).last().filter(|_| is_paired);
    assert!(new.is_none_or(|round| may_rest.contains(&round.resting.first().copied())));
    if players.len() <= 10 {
        let merits = recount(&before);
        let earlier = tables(&before);
        let cost = |pair: Pair| {
            let has_met = earlier
                .iter()
                .any(|table| pair.iter().all(|id| table.players.contains(id)));
            (!has_met).then(|| merits[&pair[0]][0].abs_diff(merits[&pair[1]][0]).pow(2))
        };
        let best = may_rest
            .into_iter()
            .filter(|_| players.len() > 1)
            .find_map(|resting| {
                let playing: Vec<_> = players
                    .iter()
                    .copied()
                    .filter(|&id| Some(id) != resting)
                    .collect();
                Some((resting, least_cost(&playing, &cost)?))
            });
        let found = new.map(|round| {
            (
                round.resting.first().copied(),
                round
                    .tables
                    .iter()
                    .map(|table| cost(table.players).unwrap())
                    .sum(),
            )
        });
        assert_eq!(found, best);
    }
    is_paired
}

/// Runs the rounds with random results. One event in `calm` is a correction, an arrival or a departure.
/// Returns whether every planned round could be paired.
fn run_rounds(tournament: &mut Tournament, calm: u32, rng: &mut StdRng) -> bool {
    loop {
        while let Some(&pair) = tournament.ready_pairs().choose(rng) {
            let anyone = *tournament.entrants.choose(rng).unwrap();
            let verdict = *Verdict::ALL.choose(rng).unwrap();
            let pairs_before: Vec<_> = tables(tournament)
                .iter()
                .map(|table| table.players)
                .collect();
            match rng.random_range(0..4 * calm) {
                0 => tournament.set_result(
                    *pairs_before.choose(rng).unwrap(),
                    Some(verdict).filter(|_| rng.random()),
                ),
                1 => tournament.join(PlayerId(tournament.entrants.len() as u32 + 1), &[]),
                2 => tournament.join(anyone, &[]),
                3 => tournament.leave(anyone),
                _ => tournament.set_result(pair, Some(verdict)),
            }
            assert!(
                tables(tournament)
                    .iter()
                    .map(|table| table.players)
                    .take(pairs_before.len())
                    .eq(pairs_before.clone())
            );
            expect_invariants(tournament);
        }
        if !tournament.rounds.as_ref().unwrap().has_more() {
            return true;
        }
        if !pair_and_compare(tournament) {
            return false;
        }
        expect_invariants(tournament);
    }
}

/// Goes through the play-off and the finals, which nobody reaches ahead of a better player.
fn run_finals(tournament: &mut Tournament, rng: &mut StdRng) {
    tournament.close_rounds();
    let standings = tournament.standings_here();
    while let Some(&pair) = tournament.ready_pairs().choose(rng) {
        tournament.enter_win(pair, *Seat::ALL.choose(rng).unwrap(), [0; 2]);
    }
    let Some(bracket) = &tournament.bracket else {
        return assert!(standings.is_empty() && tournament.is_given_up);
    };
    let (finalists, others): (Vec<&Standing>, Vec<_>) = standings
        .iter()
        .partition(|standing| bracket.places.contains(&Some(standing.player)));
    assert_eq!(finalists.len(), tournament.places_in_finals());
    let last_rank = finalists.last().unwrap().rank;
    for finalist in finalists
        .iter()
        .filter(|finalist| others.iter().any(|other| other.rank == finalist.rank))
    {
        assert!(
            tournament
                .rounds
                .as_ref()
                .unwrap()
                .play_offs
                .iter()
                .any(|[winner, _]| *winner == finalist.player)
        );
    }
    for other in others {
        let has_lost_play_off = tournament
            .play_off()
            .iter()
            .any(|table| table.loser() == Some(other.player));
        assert!(other.rank > last_rank || (other.rank == last_rank && has_lost_play_off));
    }
    assert_eq!(tournament.podium()[0], [tournament.champion().unwrap()]);
}

fn with_most_rounds(entrants: usize, finalists: u32, seed: u64) -> Tournament {
    let plan = RoundsPlan {
        rounds: *RoundsPlan::possible_rounds(entrants).end(),
        finalists,
        ..THREE_ROUNDS
    };
    drawn(Format::EveryonePlays(plan), entrants, seed)
}

#[test]
fn every_size_of_class_can_play_all_the_rounds_that_are_offered() {
    let small = (4..=12).flat_map(|entrants| (0..40).map(move |seed| (entrants, seed)));
    for (entrants, seed) in small.chain((13..=64).map(|entrants| (entrants, 0))) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut tournament = with_most_rounds(entrants, 2, seed);
        while tournament.rounds.as_ref().unwrap().has_more() {
            for pair in tournament.ready_pairs() {
                tournament.set_result(pair, Verdict::ALL.choose(rng).copied());
            }
            assert!(
                pair_and_compare(&mut tournament),
                "{entrants} players, seed {seed}"
            );
            expect_invariants(&tournament);
        }
    }
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn results_corrections_arrivals_and_departures_keep_the_rules(
        entrants in prop_oneof![3 => 4..=10_usize, 1 => 4..=64_usize],
        finalists in prop::sample::select(&RoundsPlan::FINALISTS),
        calm in 2..8_u32,
        seed: u64,
    ) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut tournament = with_most_rounds(entrants, finalists, seed);
        run_rounds(&mut tournament, calm, rng);
        run_finals(&mut tournament, rng);
    }
}

fn finish_round(tournament: &mut Tournament, verdict: Verdict) {
    for pair in tournament.ready_pairs() {
        tournament.set_result(pair, Some(verdict));
    }
}

#[test]
fn a_late_child_plays_the_resting_one_and_a_leaver_forfeits_until_they_come_back() {
    let mut tournament = drawn(Format::EveryonePlays(THREE_ROUNDS), 5, 1);
    let resting = played(&tournament)[0].resting[0];
    assert_eq!(
        (
            tournament.standings()[0].player,
            tournament.standings()[0].half_points
        ),
        (resting, 2)
    );
    tournament.join(PlayerId(6), &[]);
    assert_eq!(
        tournament.stage_of([resting, PlayerId(6)]),
        Some(Stage::Table(3))
    );
    assert_eq!(tournament.standings()[0].half_points, 0);

    let before = tournament.clone();
    tournament.leave(resting);
    assert_eq!(
        (
            tournament.standings()[0].player,
            tournament.ready_pairs().len()
        ),
        (PlayerId(6), 2)
    );
    tournament.join(resting, &[]);
    assert_eq!(tournament, before);
}

#[test]
fn when_departures_leave_no_new_pairs_the_finals_can_begin() {
    let mut tournament = drawn(Format::EveryonePlays(THREE_ROUNDS), 4, 1);
    let [staying, leaving] = tournament.ready_pairs()[..] else {
        panic!()
    };
    finish_round(&mut tournament, Verdict::Won(Seat::First));
    for id in leaving {
        tournament.leave(id);
    }
    assert!(!tournament.pair_next_round());
    tournament.close_rounds();
    assert_eq!(tournament.ready_pairs(), [staying]);
}

#[test]
fn only_pairs_with_no_result_can_be_taken_back() {
    let mut tournament = drawn(Format::EveryonePlays(THREE_ROUNDS), 8, 1);
    assert!(!tournament.can_take_back_round() && !tournament.pair_next_round());
    finish_round(&mut tournament, Verdict::Drawn);
    for go_on in [
        |tournament: &mut Tournament| assert!(tournament.pair_next_round()),
        Tournament::close_rounds,
    ] {
        let mut later = tournament.clone();
        go_on(&mut later);
        assert_ne!(later, tournament);
        later.take_back_round();
        assert_eq!(later, tournament);
    }
    tournament.pair_next_round();
    tournament.set_result(tournament.ready_pairs()[0], Some(Verdict::Drawn));
    assert!(!tournament.can_take_back_round());
}

#[test]
fn a_tie_for_the_crown_is_played_off_and_a_correction_can_change_the_leader() {
    let plan = RoundsPlan {
        finalists: 1,
        ..THREE_ROUNDS
    };
    let mut tournament = drawn(Format::EveryonePlays(plan), 4, 1);
    for _ in 0..3 {
        finish_round(&mut tournament, Verdict::Drawn);
        tournament.pair_next_round();
    }
    tournament.close_rounds();
    for waiting in [2, 1, 1] {
        assert_eq!(
            (tournament.champion(), tournament.ready_pairs().len()),
            (None, waiting)
        );
        tournament.set_play_off(tournament.ready_pairs()[0], Some(Seat::First));
    }
    let champion = tournament.champion().unwrap();
    let others = tables(&tournament)
        .into_iter()
        .find(|table| !table.players.contains(&champion))
        .unwrap();
    tournament.set_result(others.players, Some(Verdict::Won(Seat::First)));
    assert_eq!(tournament.champion(), Some(others.players[0]));
}

#[test]
fn a_play_off_can_be_corrected_until_the_finals_have_a_result_and_then_stays_as_it_was() {
    let plan = RoundsPlan {
        finalists: 2,
        ..THREE_ROUNDS
    };
    let mut tournament = drawn(Format::EveryonePlays(plan), 4, 1);
    finish_round(&mut tournament, Verdict::Drawn);
    tournament.close_rounds();
    let pairs = tournament.ready_pairs();
    for (pair, winner) in [(0, Seat::First), (1, Seat::First), (1, Seat::Second)] {
        tournament.set_play_off(pairs[pair], Some(winner));
    }
    let last = [pairs[0][0], pairs[1][1]];
    assert_eq!(tournament.ready_pairs(), [last]);
    let played = tournament.play_off();
    tournament.leave(pairs[0][1]);
    tournament.enter_win(last, Seat::First, [2, 0]);
    tournament.set_play_off(pairs[0], Some(Seat::Second));
    assert_eq!(
        (tournament.play_off(), tournament.champion()),
        (played, Some(last[0]))
    );
}

#[test]
fn a_round_that_is_complete_stays_as_it_is_whoever_comes_or_goes() {
    let mut tournament = drawn(Format::EveryonePlays(THREE_ROUNDS), 5, 1);
    finish_round(&mut tournament, Verdict::Drawn);
    let complete = played(&tournament).to_vec();
    tournament.pair_next_round();
    tournament.join(PlayerId(6), &[]);
    tournament.take_back_round();
    tournament.join(PlayerId(7), &[]);
    tournament.leave(complete[0].resting[0]);
    assert_eq!(played(&tournament), complete);
    assert!(tournament.pair_next_round() && tournament.ready_pairs().len() == 3);
}
