use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{people::add, *};

pub fn with_tournament(entrants: usize, seed: u64) -> PlayState {
    let mut state = PlayState::default();
    let names: Vec<_> = (0..entrants)
        .map(|number| format!("Child {number}"))
        .collect();
    let ids = add(&mut state, &names.join(",")).into_iter().collect();
    let drawn = Tournament::draw(
        Variant::Classic,
        MatchLength::Two,
        &ids,
        0,
        &mut StdRng::seed_from_u64(seed),
    );
    state.begin_tournament(drawn.unwrap());
    state
}

/// Plays the next game of the match that is due, which `winner` wins or else is drawn.
pub fn play_tournament_game(state: &mut PlayState, winner: Option<Seat>) {
    state.seat_next_pairing();
    state.new_game(GameSetup::default());
    let is_starter = winner == state.game().to_move();
    play(
        state,
        match winner {
            None if !state.slot().is_decider() => DRAW,
            _ if is_starter => STARTER_WINS,
            _ => STARTER_LOSES,
        },
    );
}

/// Runs a tournament with every kind of intervention, and keeps its own list of who beat whom.
fn run(state: &mut PlayState, rng: &mut StdRng) -> Vec<(Round, [PlayerId; 2])> {
    let mut beaten = Vec::new();
    let mut wins = [0; 2];
    while let Some(pairing) = state.next_pairing() {
        let players = pairing.both_players().unwrap();
        let seat = Seat::ALL[rng.random_range(0..2)];
        let mut winner = None;
        match rng.random_range(0..20) {
            0 if !beaten.is_empty() => {
                state.replay_last_match();
                beaten.pop();
                wins = [0; 2];
            }
            1 | 2 => {
                state.award_match(seat);
                winner = Some(seat);
            }
            3 => {
                state.switch_to(Variant::Classic, GameSetup::default());
                state.new_game(GameSetup::default());
                play(state, STARTER_WINS);
            }
            choice => {
                play_tournament_game(state, (choice > 9).then_some(seat));
                assert_eq!(state.game().lineup().people, players);
                if let Some(Verdict::Won(seat)) = state.game().verdict() {
                    wins[seat as usize] += 1;
                    winner = (wins[seat as usize] == 2).then_some(seat);
                }
            }
        }
        if let Some(seat) = winner {
            beaten.push((
                pairing.round,
                [players[seat as usize], players[seat.other() as usize]],
            ));
            wins = [0; 2];
        }
        assert!(PlayState::resumed(state.parts().clone()).is_some());
    }
    beaten
}

fn check(entrants: usize, seed: u64) {
    let mut state = with_tournament(entrants, seed);
    let beaten = run(&mut state, &mut StdRng::seed_from_u64(seed));
    assert_eq!(beaten.len(), entrants - 1);
    let mut remaining: BTreeSet<_> = state.tournaments()[0].entrants.iter().copied().collect();
    assert_eq!(remaining.len(), entrants);
    for round in beaten.chunk_by(|one, next| one.0 == next.0) {
        let played: BTreeSet<_> = round.iter().flat_map(|&(_, players)| players).collect();
        assert!(played.len() == 2 * round.len() && played.is_subset(&remaining));
        assert!(
            round[0].0.number == 1 || played == remaining,
            "a bye after the first round"
        );
        remaining.retain(|&id| round.iter().all(|(_, [_, loser])| *loser != id));
    }
    assert_eq!(remaining, BTreeSet::from([state.champion().unwrap()]));
}

#[test]
fn every_size_of_field_has_one_champion() {
    for entrants in Tournament::ENTRANTS {
        check(entrants, 1);
    }
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn everyone_plays_until_they_lose_and_byes_are_only_in_the_first_round(entrants in Tournament::ENTRANTS, seed: u64) {
        check(entrants, seed);
    }
}

#[test]
fn the_draw_is_fair_and_needs_2_to_64() {
    let mut byes = [0; 3];
    for seed in 0..900 {
        let state = with_tournament(3, seed);
        let waiting = state.tournaments()[0].pairings()[1].players[0].unwrap();
        byes[waiting.0 as usize - 3] += 1;
    }
    assert!(
        byes.iter().all(|count| (250..350).contains(count)),
        "{byes:?}"
    );
    for count in [0, 1, 65] {
        let ids = (0..count).map(PlayerId).collect();
        assert_eq!(
            Tournament::draw(
                Variant::Five,
                MatchLength::Two,
                &ids,
                0,
                &mut StdRng::seed_from_u64(1)
            ),
            None
        );
    }
}

#[test]
fn a_tournament_game_cannot_be_undone_or_restarted_and_waits_for_free_play() {
    let mut state = with_tournament(2, 1);
    let setup = GameSetup::default();
    play(&mut state, "c3 b2");
    state.seat_next_pairing();
    play(&mut state, "a1");
    state.undo();
    state.new_game(setup);
    assert_eq!(moves(&state), "a1");
    state.leave_tournament();
    assert_eq!(moves(&state), "c3 b2");
    state.seat_next_pairing();
    assert_eq!(moves(&state), "a1");
}

#[test]
fn the_champion_keeps_the_crown_until_the_next_is_crowned() {
    let mut state = with_tournament(2, 1);
    let first = state.tournaments()[0].entrants[0];
    let drawn = state.tournaments()[0].clone();
    state.award_match(Seat::First);
    state.begin_tournament(drawn.clone());
    state.give_up_tournament();
    state.begin_tournament(drawn.clone());
    assert_eq!(state.champion(), Some(first));
    state.award_match(Seat::Second);
    assert_eq!(state.champion(), Some(drawn.entrants[1]));
    state.replay_last_match();
    assert_eq!(
        (state.champion(), state.tournaments().len()),
        (Some(first), 3)
    );
}
