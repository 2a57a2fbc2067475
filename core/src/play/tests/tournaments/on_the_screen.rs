//! Tournaments in the state of play: their matches on the board, their classes and their players.

use super::*;
use crate::play::tests::classes::enrol;

fn award_first_pair(state: &mut PlayState, winner: Seat) {
    let pair = ready_pairs(state)[0];
    state.amend_tournament(|tournament| tournament.enter_win(pair, winner, [0; 2]));
}

#[test]
fn a_tournament_game_cannot_be_undone_or_restarted_and_waits_for_free_play() {
    let mut state = with_tournament(2, 1);
    play(&mut state, "c3 b2");
    seat_first_pair(&mut state);
    play(&mut state, "a1");
    state.undo();
    state.new_game(GameSetup::default());
    assert_eq!(moves(&state), "a1");
    state.leave_tournament();
    assert_eq!(moves(&state), "c3 b2");
    seat_first_pair(&mut state);
    assert_eq!(moves(&state), "a1");
}

#[test]
fn every_begun_match_waits_whatever_is_played_or_mended_meanwhile() {
    let mut state = with_tournament(8, 1);
    let pairs = ready_pairs(&state);
    for (&pair, cell) in pairs[1..].iter().zip(["a1", "b2", "c3"]) {
        state.seat_pair(pair);
        play(&mut state, cell);
    }
    play_tournament_game(&mut state, Some(Seat::Second));
    play_tournament_game(&mut state, Some(Seat::Second));
    assert_eq!(ready_pairs(&state), pairs[1..]);
    state.amend_tournament(|tournament| tournament.take_back_match(pairs[0]));
    assert!(state.is_free_play());
    for (&pair, cell) in pairs.iter().zip(["", "a1", "b2", "c3"]) {
        state.seat_pair(pair);
        assert_eq!(moves(&state), cell);
    }
}

#[test]
fn each_class_has_its_own_tournament_and_a_result_on_paper_is_in_no_score() {
    let mut state = PlayState::default();
    let first = enrol(&mut state, "Ann,Bob,Cy,Dee", "4A");
    begin(&mut state, Format::KnockOut, &first, 1);
    play_tournament_game(&mut state, Some(Seat::First));
    let untouched = state.tournament().cloned();
    let first_class = state.class_in_view();
    state.take_finished();

    let second = enrol(&mut state, "Eve,Flo,Gus,Hal", "4B");
    begin(&mut state, Format::EveryonePlays(THREE_ROUNDS), &second, 1);
    begin(&mut state, Format::KnockOut, &second, 1);
    award_first_pair(&mut state, Seat::First);
    assert_eq!(
        (state.tournaments().len(), state.take_finished().len()),
        (2, 0)
    );
    play_tournament_game(&mut state, Some(Seat::First));
    play_tournament_game(&mut state, Some(Seat::First));
    assert_eq!(
        (state.stage_on_board(), ready_pairs(&state).len()),
        (Some(Stage::Table(2)), 0)
    );

    state.delete_class(state.class_in_view().unwrap(), GameSetup::default());
    assert_eq!(
        (state.class_in_view(), state.tournament().cloned()),
        (first_class, untouched)
    );
    assert_eq!(
        state.match_so_far(ready_pairs(&state)[0]).unwrap().wins,
        [1, 0]
    );
    assert!(state.is_free_play() && state.tournaments().len() == 1);
}

#[test]
fn a_removed_player_forfeits_until_the_removal_is_undone() {
    let mut state = with_tournament(2, 1);
    let [pair] = ready_pairs(&state)[..] else {
        panic!()
    };
    state.seat_pair(pair);
    state.remove_player(pair[0], GameSetup::default()).unwrap();
    assert_eq!(
        (state.champions(), state.is_free_play()),
        (vec![pair[1]], true)
    );
    state.undo_removal().unwrap();
    assert_eq!(
        (state.champions(), ready_pairs(&state)),
        (vec![], vec![pair])
    );

    state.amend_tournament(|tournament| tournament.leave(pair[0]));
    state.remove_player(pair[0], GameSetup::default()).unwrap();
    state.undo_removal().unwrap();
    assert_eq!(state.champions(), [pair[1]]);
}

#[test]
fn a_late_child_does_not_take_a_bye_whose_holder_is_playing() {
    let mut state = with_tournament(3, 1);
    award_first_pair(&mut state, Seat::First);
    seat_first_pair(&mut state);
    let has_place = |state: &PlayState| {
        state
            .tournament()
            .unwrap()
            .has_place_for(PlayerId(1), &state.begun_pairs())
    };
    assert!(has_place(&state));
    play(&mut state, "b2");
    assert!(!has_place(&state));
}

#[test]
fn the_champion_keeps_the_crown_until_the_next_is_crowned() {
    let mut state = with_tournament(2, 1);
    let drawn = state.tournament().unwrap().clone();
    let pair = ready_pairs(&state)[0];
    award_first_pair(&mut state, Seat::First);
    state.begin_tournament(drawn.clone());
    state.amend_tournament(|tournament| tournament.is_given_up = true);
    state.begin_tournament(drawn);
    assert_eq!(state.champions(), pair[..1]);
    award_first_pair(&mut state, Seat::Second);
    assert_eq!(state.champions(), pair[1..]);
    state.amend_tournament(|tournament| tournament.take_back_match(pair));
    assert_eq!(
        (state.champions(), state.tournaments().len()),
        (vec![pair[0]], 3)
    );
}
