//! Resignations and dead draws.

use super::{tournaments::ready_pairs, *};
use crate::rules::{EarlyEnd, Strength, dead::tests::timid_game};

const SETUP: GameSetup = setup(Seat::First, LaterGames::Same);

/// Moves of `variant` up to the first dead position, which comes well before the board is full.
pub fn dead_game(variant: Variant) -> String {
    let first_dead = |seed| {
        let game = timid_game(variant, seed);
        let mut positions = (0..game.moves().len() - 1).map(|plies| game.rewound(plies));
        positions.find(crate::rules::Position::is_dead)
    };
    Cell::join((0..100).find_map(first_dead).unwrap().moves(), " ")
}

fn playing(variant: Variant, opponent: Opponent) -> PlayState {
    let mut state = PlayState::new(SETUP);
    state.switch_to(variant, SETUP);
    state.choose_opponent(opponent, SETUP);
    state
}

#[test]
fn a_dead_game_is_drawn_once_and_takes_no_more_moves() {
    for variant in [Variant::Four, Variant::Five, Variant::Ultimate] {
        let mut state = playing(variant, Opponent::Human);
        play(&mut state, &dead_game(variant));
        assert_eq!(state.game().notes().early_end, Some(EarlyEnd::DeadDraw));
        let free = state.game().position().legal()[0];
        assert_eq!(
            state.play_for_person(free),
            Err(IllegalMove::GameOver.into())
        );
        assert!(!state.resign() && !state.game().can_undo());
        assert_eq!((score(&state).draws, state.take_finished().len()), (1, 1));
    }
}

#[test]
fn of_two_people_the_one_to_move_resigns_and_only_once() {
    let mut state = playing(Variant::Five, Opponent::Human);
    assert!(!state.resign());
    play(&mut state, "h8 i9 j7 a1");
    state.undo();
    assert!(state.resign() && !state.resign());
    let game = state.game();
    assert_eq!(game.notes().early_end, Some(EarlyEnd::Resigned(Mark::O)));
    assert!(!game.can_redo() && !game.is_under_way() && !game.is_untouched());
    assert_eq!(score(&state).tallies.map(|tally| tally.wins), [1, 0]);
    assert!(!state.new_game(SETUP), "a resigned game is not abandoned");
}

#[test]
fn against_the_computer_the_person_resigns_even_while_it_thinks() {
    let mut state = playing(Variant::Ultimate, Opponent::RIVAL);
    play(&mut state, "e5");
    assert!(state.resign());
    assert_eq!(state.game().verdict(), Some(Verdict::Won(Seat::Second)));
    assert_eq!(state.game().computer_to_move(), None);
    assert_eq!(state.game().notes().strength, Some(Strength::new(10)));
    assert_eq!(state.rivals_strength(), Some(Strength::new(0)));
}

#[test]
fn a_small_game_cannot_be_resigned() {
    let mut state = two_players(SETUP);
    play(&mut state, "a1 b2");
    assert!(!state.resign());
}

#[test]
fn resignations_decide_a_tournaments_match() {
    let mut state = two_players(SETUP);
    let terms = Terms {
        class: None,
        variant: Variant::Four,
        length: MatchLength::Two,
        format: Format::KnockOut,
    };
    let rng = &mut crate::random::generator();
    state.begin_tournament(Tournament::draw(terms, &PlayerId::ORIGINAL, 0, rng).unwrap());
    let pair = ready_pairs(&state)[0];
    state.seat_pair(pair);
    for moves in ["c3", "c3 b2"] {
        play(&mut state, moves);
        assert!(state.resign());
        state.new_game(SETUP);
    }
    assert_eq!(state.champions(), [pair[0]]);
}
