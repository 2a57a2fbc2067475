use super::*;

fn first_to_two() -> PlayState {
    let mut state = two_players(GameSetup::default());
    state.choose_match(Some(MatchLength::Two), GameSetup::default());
    state
}

fn wins(state: &PlayState) -> Option<[u32; 2]> {
    Some(state.game().standing()?.wins)
}

#[test]
fn a_match_ends_at_its_length_and_the_next_game_begins_another() {
    let mut state = first_to_two();
    play_games(&mut state, &[STARTER_WINS, DRAW, STARTER_LOSES]);
    assert_eq!(
        (wins(&state), state.game().match_winner()),
        (Some([1, 1]), None)
    );
    play(&mut state, STARTER_LOSES);
    assert_eq!(state.game().match_winner(), Some(Seat::Second));
    assert!(!state.new_game(GameSetup::default()));
    assert_eq!(wins(&state), Some([0, 0]));
}

#[test]
fn three_draws_running_bring_a_decider_and_a_win_ends_it() {
    let mut state = first_to_two();
    play_games(&mut state, &[DRAW, DRAW, STARTER_WINS, DRAW, DRAW]);
    assert!(!state.slot().is_decider());
    play_games(&mut state, &[DRAW, "a1"]);
    assert_eq!(state.game().position().variant(), Variant::ThreeMarks);
    play_games(&mut state, &[STARTER_LOSES]);
    assert_eq!(
        (state.game().position().variant(), wins(&state)),
        (Variant::Classic, Some([1, 1]))
    );
}

#[test]
fn free_play_has_no_decider() {
    let mut state = two_players(GameSetup::default());
    play_games(&mut state, &[DRAW; 4]);
    assert_eq!((state.slot().is_decider(), wins(&state)), (false, None));
}

#[test]
fn a_match_follows_a_swap_and_can_be_brought_back_from_another_opponent() {
    let mut state = first_to_two();
    let setup = GameSetup::default();
    play_games(&mut state, &[STARTER_WINS]);
    assert!(!state.seat(Seat::First, PlayerId::ORIGINAL[1], setup));
    assert_eq!(wins(&state), Some([0, 1]));
    assert!(state.choose_opponent(Opponent::default(), setup));
    assert_eq!(wins(&state), Some([0, 0]));
    state.bring_back();
    assert_eq!(wins(&state), Some([0, 1]));
}

#[test]
fn bringing_back_a_game_takes_back_no_later_result() {
    let mut state = first_to_two();
    play_games(&mut state, &["a1", STARTER_LOSES]);
    state.bring_back();
    assert_eq!(wins(&state), Some([0, 1]));
}
