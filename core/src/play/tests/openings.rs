//! Games that start from an even opening.

use super::*;

const SAME_STARTER: GameSetup = setup(Seat::First, LaterGames::Same);
const EVEN: GameSetup = GameSetup {
    even_opening: true,
    ..SAME_STARTER
};

fn five() -> PlayState {
    let mut state = two_players(EVEN);
    state.switch_to(Variant::Five, EVEN);
    state
}

/// The opening, and who has its first mark.
fn deal(state: &PlayState) -> (Vec<Cell>, Seat) {
    let game = state.game();
    (game.opening().to_vec(), game.seating().starter)
}

/// No opening has a mark on the edge.
fn finish(state: &mut PlayState) {
    play(state, "a1");
    assert!(state.resign());
    state.new_game(EVEN);
}

#[test]
fn an_opening_comes_twice_with_the_sides_exchanged_and_then_another() {
    let mut state = five();
    for _ in 0..20 {
        let (opening, starter) = deal(&state);
        assert_eq!(
            (state.game().position().moves(), starter),
            (&opening[..], Seat::First)
        );
        let mover = state.game().to_move();
        finish(&mut state);
        assert_eq!(deal(&state), (opening.clone(), Seat::Second));
        assert_eq!(state.game().to_move(), mover.map(Seat::other));
        finish(&mut state);
        assert_ne!(deal(&state).0, opening);
    }
}

#[test]
fn an_abandoned_return_game_is_still_owed_but_not_by_other_players() {
    let mut state = five();
    finish(&mut state);
    let owed = deal(&state);
    play(&mut state, "a1");
    state.new_game(EVEN);
    assert_eq!(deal(&state), owed);
    state.switch_to(Variant::Classic, EVEN);
    assert_eq!(moves(&state), "");
    state.switch_to(Variant::Five, EVEN);
    assert_eq!(deal(&state), owed);
    state.choose_opponent(Opponent::RIVAL, EVEN);
    assert!(!state.game().repeats_opening() && deal(&state).0 != owed.0);
}

#[test]
fn its_marks_cannot_be_undone_and_do_not_start_the_clock() {
    let mut state = five();
    let dealt = state.game().clone();
    assert!(dealt.is_untouched() && !dealt.can_undo() && dealt.resigner().is_none());
    assert_eq!(dealt.clock(), Clock::default());
    play(&mut state, "a1 a2");
    for _ in 0..3 {
        state.undo();
    }
    assert_eq!(state.game().position(), dealt.position());
    assert_eq!(state.game().clock(), Clock::default());
}

#[test]
fn a_board_that_nobody_has_touched_follows_the_switch() {
    let mut state = five();
    state.switch_to(Variant::Four, EVEN);
    state.switch_to(Variant::Five, GameSetup::default());
    assert_eq!(moves(&state), "");
}

#[test]
fn rival_offers_it_once_when_its_strength_passes_50() {
    let offers = |setup| {
        let mut state = PlayState::new(SAME_STARTER);
        state.switch_to(Variant::Five, SAME_STARTER);
        let offer_after_a_win = |()| {
            play(&mut state, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
            let offer = state.claim_offer(score(&state), setup);
            state.new_game(SAME_STARTER);
            offer
        };
        [(); 5].map(offer_after_a_win)
    };
    assert_eq!(
        offers(SAME_STARTER),
        [None, None, None, Some(Offer::EvenOpening), None]
    );
    assert_eq!(offers(EVEN), [None; 5]);
}

#[test]
fn advice_on_an_opening_counts_as_help_before_the_first_move() {
    let mut state = five();
    let position = state.game().position().clone();
    state.note_advice_on(&position);
    assert!(state.game().help().is_assisted);
}
