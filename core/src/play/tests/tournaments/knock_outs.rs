use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use super::*;

fn pairings(tournament: &Tournament) -> Vec<Pairing> {
    tournament.bracket.as_ref().unwrap().pairings()
}

/// The winner and the loser of each match that has been decided.
fn decided(tournament: &Tournament) -> BTreeSet<Pair> {
    let pairings = pairings(tournament).into_iter();
    pairings
        .filter_map(|pairing| Some([pairing.winner()?, pairing.loser()?]))
        .collect()
}

/// Plays ready matches in any order, takes results back and lets children in, and keeps its own list
/// of who beat whom.
fn check(entrants: usize, seed: u64) {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut tournament = drawn(Format::KnockOut, entrants, seed);
    let mut beaten: Vec<Pair> = Vec::new();
    while let Some(&pair) = tournament.ready_pairs().choose(rng) {
        match rng.random_range(0..20) {
            0 if !beaten.is_empty() => {
                let start = rng.random_range(0..beaten.len());
                let [mut winner, loser] = beaten.remove(start);
                let is_theirs = |pair: &Pair| pair.contains(&winner) && pair.contains(&loser);
                let undone = pairings(&tournament)
                    .iter()
                    .filter_map(Pairing::pair)
                    .find(is_theirs)
                    .unwrap();
                // What followed is the winner's next match, then that match's winner's, and so on.
                let mut later = beaten.split_off(start);
                let before = later.len();
                later.retain(|next| {
                    let has_followed = next.contains(&winner);
                    winner = if has_followed { next[0] } else { winner };
                    !has_followed
                });
                assert_eq!(
                    tournament
                        .bracket
                        .as_ref()
                        .unwrap()
                        .followers(undone, &[])
                        .len(),
                    before - later.len()
                );
                beaten.extend(later);
                tournament.take_back_match(undone);
            }
            1 => {
                let late = PlayerId(tournament.entrants.len() as u32 + 1);
                let has_played = |id| beaten.iter().flatten().any(|&other| other == id);
                let is_free = |pairing: &Pairing| {
                    pairing.is_bye() && !has_played(pairing.players[0].unwrap())
                };
                let has_bye = pairings(&tournament).iter().any(is_free);
                tournament.join(late, &[]);
                assert_eq!(tournament.is_here(late), has_bye);
            }
            choice => {
                let winner = Seat::ALL[choice % 2];
                tournament.enter_win(pair, winner, [0; 2]);
                beaten.push([pair[winner as usize], pair[winner.other() as usize]]);
            }
        }
        assert!(tournament.is_sound());
        assert_eq!(decided(&tournament), beaten.iter().copied().collect());
    }
    let mut remaining: BTreeSet<_> = tournament.entrants.iter().copied().collect();
    for [winner, loser] in beaten {
        assert!(remaining.contains(&winner) && remaining.remove(&loser));
    }
    assert_eq!(remaining, BTreeSet::from([tournament.champion().unwrap()]));
}

#[test]
fn every_size_of_field_has_one_champion() {
    for entrants in Format::KnockOut.entrants() {
        check(entrants, 1);
    }
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn everyone_plays_until_they_lose_and_only_what_followed_is_taken_back(entrants in Format::KnockOut.entrants(), seed: u64) {
        check(entrants, seed);
    }

    #[test]
    fn nobody_who_has_left_plays_or_is_crowned(entrants in Format::KnockOut.entrants(), seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut tournament = drawn(Format::KnockOut, entrants, seed);
        while let Some(&pair) = tournament.ready_pairs().choose(rng) {
            prop_assert!(pair.iter().all(|&id| tournament.is_here(id)));
            let anyone = *tournament.entrants.choose(rng).unwrap();
            match rng.random_range(0..4) {
                0 => tournament.join(anyone, &[]),
                1 => tournament.enter_win(pair, Seat::Second, [0, 2]),
                _ => tournament.leave(anyone),
            }
            prop_assert!(tournament.is_sound());
        }
        prop_assert!(tournament.champion().map_or(tournament.is_given_up, |id| tournament.is_here(id)));
    }
}

#[test]
fn the_draw_is_fair_and_needs_2_to_64() {
    let mut byes = [0; 3];
    for seed in 0..900 {
        let waiting = pairings(&drawn(Format::KnockOut, 3, seed))[0]
            .winner()
            .unwrap();
        byes[waiting.0 as usize - 1] += 1;
    }
    assert!(
        byes.iter().all(|count| (250..350).contains(count)),
        "{byes:?}"
    );
    for count in [0, 1, 65] {
        let ids: Vec<_> = (0..count).map(PlayerId).collect();
        assert_eq!(
            Tournament::draw(
                terms(Format::KnockOut),
                &ids,
                0,
                &mut StdRng::seed_from_u64(1)
            ),
            None
        );
    }
}

#[test]
fn the_two_who_lose_the_semi_finals_share_third_place() {
    let mut tournament = drawn(Format::KnockOut, 4, 1);
    while let Some(&pair) = tournament.ready_pairs().first() {
        tournament.enter_win(pair, Seat::First, [2, 0]);
    }
    let [first, third, second, other_third] = tournament.entrants[..] else {
        panic!()
    };
    assert_eq!(
        tournament.podium(),
        [vec![first], vec![second], vec![third, other_third]]
    );
}
