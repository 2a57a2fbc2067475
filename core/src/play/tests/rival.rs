use strum::IntoEnumIterator;

use super::*;
use crate::rules::Strength;

const SETUP: GameSetup = setup(Seat::First, LaterGames::Same);

fn strength(state: &PlayState) -> Option<u8> {
    state.rivals_strength().map(Strength::points)
}

/// Rival's strength after each of the games.
fn strengths_after(state: &mut PlayState, games: &[&str]) -> Vec<u8> {
    let after = |game: &&str| {
        play_games(state, &[game]);
        strength(state).unwrap()
    };
    games.iter().map(after).collect()
}

/// After which of the games, counted from 1, Rival is offered.
fn offers(state: &mut PlayState, games: &[&str]) -> Vec<usize> {
    let is_offered = |&number: &usize| {
        play(state, games[number - 1]);
        let is_offered = state.claim_offer(score(state), SETUP) == Some(Offer::Rival);
        state.new_game(SETUP);
        is_offered
    };
    (1..=games.len()).filter(is_offered).collect()
}

fn against(computer: Computer) -> PlayState {
    let mut state = PlayState::new(SETUP);
    state.choose_opponent(Opponent::Computer(computer), SETUP);
    state
}

#[test]
fn a_newcomer_meets_a_gentle_rival_who_moves_quickly_at_first() {
    let mut state = PlayState::new(SETUP);
    assert_eq!(strength(&state), Some(10));
    let climb = strengths_after(&mut state, &[STARTER_WINS; 30]);
    assert_eq!(climb[..6], [20, 32, 46, 63, 83, 100]);
    assert_eq!(climb[29], 100);
    assert_eq!(
        strengths_after(&mut state, &[STARTER_LOSES, STARTER_LOSES, STARTER_WINS]),
        [97, 93, 96]
    );
    assert_eq!(strengths_after(&mut state, &[STARTER_LOSES; 40])[39], 0);
}

#[test]
fn draws_ease_it_slowly() {
    assert_eq!(
        strengths_after(
            &mut PlayState::new(SETUP),
            &[STARTER_WINS, DRAW, DRAW, DRAW]
        ),
        [20, 19, 19, 18]
    );
}

#[test]
fn each_person_has_a_strength_for_each_game_which_only_rival_moves() {
    let mut state = PlayState::new(SETUP);
    play_games(&mut state, &[STARTER_WINS]);
    state.switch_to(Variant::Reverse, SETUP);
    assert_eq!(strength(&state), Some(10));
    state.switch_to(Variant::Classic, SETUP);
    state.seat(Seat::First, PlayerId::ORIGINAL[1], SETUP);
    state.choose_opponent(Opponent::RIVAL, SETUP);
    assert_eq!(strengths_after(&mut state, &[STARTER_LOSES]), [0]);

    state.seat(Seat::First, PlayerId::ORIGINAL[0], SETUP);
    state.choose_opponent(Opponent::Computer(Computer::Beginner), SETUP);
    play_games(&mut state, &[STARTER_WINS]);
    assert_eq!(strength(&state), None);
    state.choose_opponent(Opponent::RIVAL, SETUP);
    assert_eq!(strength(&state), Some(20));
}

#[test]
fn a_game_keeps_the_strength_that_it_began_with() {
    let mut state = PlayState::new(SETUP);
    play(&mut state, "a1 b1");
    state.new_game(SETUP);
    assert_eq!(strengths_after(&mut state, &[STARTER_WINS]), [20]);
    state.bring_back();
    assert_eq!(strength(&state), Some(10));
    play(&mut state, "a2 b2 a3");
    assert_eq!(
        strength(&state),
        Some(20),
        "a game at 10 says nothing of 20"
    );
}

#[test]
fn the_step_is_halved_when_the_results_turn() {
    let games = [
        [STARTER_WINS; 5],
        [
            STARTER_LOSES,
            STARTER_LOSES,
            STARTER_WINS,
            STARTER_LOSES,
            STARTER_WINS,
        ],
    ];
    let strengths = strengths_after(&mut PlayState::new(SETUP), &games.concat());
    assert_eq!(strengths[4..], [83, 73, 61, 67, 63, 67]);
}

#[test]
fn a_strength_that_is_set_holds_from_the_players_next_game() {
    let mut state = PlayState::new(setup(Seat::Second, LaterGames::Same));
    play(&mut state, "b2");
    state.set_rivals_strength(Strength::new(40));
    assert_eq!(strength(&state), Some(40));
    play(&mut state, "a1");
    state.set_rivals_strength(Strength::new(70));
    assert_eq!(strength(&state), Some(40));
    play(&mut state, "b1 a2 b3");
    assert_eq!(state.game().notes().strength, Some(Strength::new(40)));
    assert_eq!(strength(&state), Some(70));
}

#[test]
fn three_losses_running_to_a_level_bring_one_offer() {
    const LOSS: &str = STARTER_LOSES;
    let games = [
        LOSS,
        LOSS,
        DRAW,
        LOSS,
        LOSS,
        LOSS,
        LOSS,
        STARTER_WINS,
        LOSS,
        LOSS,
        LOSS,
    ];
    assert_eq!(offers(&mut against(Computer::Expert), &games), [6]);
    assert_eq!(offers(&mut against(Computer::Rival), &games), [0; 0]);
    assert_eq!(offers(&mut two_players(SETUP), &games), [0; 0]);
}

#[test]
fn a_loss_counts_toward_the_offer_even_with_help() {
    let mut state = against(Computer::Expert);
    let mut offers = Vec::new();
    for _ in 0..3 {
        state.note_assistance();
        offers.extend(self::offers(&mut state, &[STARTER_LOSES]));
    }
    assert_eq!(offers.len(), 1);
}

#[test]
fn the_offer_waits_for_the_end_of_a_match() {
    let mut state = against(Computer::Master);
    state.choose_match(MatchLength::iter().next_back(), SETUP);
    assert_eq!(offers(&mut state, &[STARTER_LOSES; 6]), [5]);
}

#[test]
fn show_threats_is_offered_once_after_three_losses_to_the_lowest_strength() {
    let mut state = against(Computer::Rival);
    let mut offers = Vec::new();
    for _ in 0..6 {
        let played_at = strength(&state);
        play(&mut state, STARTER_LOSES);
        offers.push((played_at, state.claim_offer(score(&state), SETUP)));
        state.new_game(SETUP);
    }
    let at_zero = [None, None, Some(Offer::ShowThreats), None, None].map(|offer| (Some(0), offer));
    assert_eq!((offers[0], &offers[1..]), ((Some(10), None), &at_zero[..]));
}
