pub mod classes;
pub mod endings;
mod matches;
mod openings;
pub mod people;
mod rival;
mod simulated;
pub mod tournaments;

use super::*;
use crate::rules::{Cell, IllegalMove, Mark, Variant};

pub const STARTER_WINS: &str = "a1 b1 a2 b2 a3";
pub const STARTER_LOSES: &str = "a1 b1 a2 b2 c3 b3";
pub const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

/// Plays for whoever is to move.
pub fn play(state: &mut PlayState, moves: &str) {
    for cell in Cell::parse_all(moves).unwrap() {
        let played = state.play_for_person(cell);
        played.or_else(|_| state.play_for_computer(cell)).unwrap();
    }
}

const fn setup(first_move: Seat, later_games: LaterGames) -> GameSetup {
    let order = Order {
        first_move,
        later_games,
    };
    GameSetup {
        mark: Mark::X,
        order,
        even_opening: false,
    }
}

pub fn two_players(setup: GameSetup) -> PlayState {
    let mut state = PlayState::new(setup);
    state.choose_opponent(Opponent::Human, setup);
    state
}

/// Plays whole games, each begun by the first player.
fn play_games(state: &mut PlayState, games: &[&str]) {
    for moves in games {
        play(state, moves);
        state.new_game(setup(Seat::First, LaterGames::Same));
    }
}

/// The score of every game that `state` has finished.
fn score(state: &PlayState) -> Score {
    let mut score = Score::default();
    for game in state.clone().take_finished() {
        score.record(&game);
    }
    score
}

pub fn moves(state: &PlayState) -> String {
    Cell::join(state.game().position().moves(), " ")
}

#[test]
fn who_starts_follows_the_settings_and_the_result() {
    use LaterGames::{Alternate, Loser, Same, Winner};
    use Seat::{First as A, Second as B};
    // The next starter after the starter wins, loses, draws, or abandons the game.
    for (first_move, later_games, starter, expected) in [
        (A, Same, A, [A, A, A, A]),
        (A, Same, B, [A, A, A, A]),
        (B, Same, A, [B, B, B, B]),
        (B, Same, B, [B, B, B, B]),
        (A, Alternate, A, [B, B, B, A]),
        (A, Alternate, B, [A, A, A, B]),
        (B, Alternate, A, [B, B, B, A]),
        (B, Alternate, B, [A, A, A, B]),
        (A, Winner, A, [A, B, A, A]),
        (A, Winner, B, [B, A, A, B]),
        (B, Winner, A, [A, B, B, A]),
        (B, Winner, B, [B, A, B, B]),
        (A, Loser, A, [B, A, A, A]),
        (A, Loser, B, [A, B, A, B]),
        (B, Loser, A, [B, A, B, A]),
        (B, Loser, B, [A, B, B, B]),
    ] {
        let actual = [STARTER_WINS, STARTER_LOSES, DRAW, "b2"].map(|moves| {
            let mut state = two_players(setup(first_move, later_games));
            assert_eq!(state.game().to_move(), Some(first_move));
            if starter != first_move {
                play(&mut state, DRAW);
                state.new_game(setup(first_move, Alternate));
            }
            play(&mut state, moves);
            state.new_game(setup(first_move, later_games));
            state.game().to_move().unwrap()
        });
        assert_eq!(actual, expected, "{first_move} {later_games} {starter}");
    }
}

#[test]
fn a_new_choice_of_first_move_decides_the_next_game() {
    let mut state = two_players(setup(Seat::First, LaterGames::Winner));
    play(&mut state, STARTER_WINS);
    state.new_game(setup(Seat::Second, LaterGames::Winner));
    assert_eq!(state.game().to_move(), Some(Seat::Second));
}

#[test]
fn scores_follow_the_player_and_not_the_mark() {
    let mut setup = setup(Seat::First, LaterGames::Same);
    let mut state = two_players(setup);
    play(&mut state, STARTER_WINS);
    setup.mark = Mark::O;
    state.new_game(setup);
    assert_eq!(state.game().position().mover(), Mark::O);
    play(&mut state, STARTER_WINS);
    assert_eq!(score(&state).tallies.map(|tally| tally.wins), [2, 0]);
    assert_eq!(score(&state).leader(), Some(Seat::First));
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut state = PlayState::default();
    let [a1, b1] = [Cell::new(0, 0), Cell::new(1, 0)];
    assert_eq!(state.play_for_computer(a1), Err(Refusal::OutOfTurn));
    assert_eq!(state.play_for_person(a1), Ok(()));
    assert_eq!(state.play_for_person(b1), Err(Refusal::OutOfTurn));
    assert_eq!(
        state.play_for_person(a1),
        Err(IllegalMove::Taken(a1).into())
    );
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_returns() {
    let mut state = PlayState::default();
    play(&mut state, "a1 b1 a2 b2 c3");
    for expected in ["a1 b1 a2 b2", "a1 b1", "", ""] {
        state.undo();
        assert_eq!(moves(&state), expected);
    }
    for expected in ["a1 b1", "a1 b1 a2 b2", "a1 b1 a2 b2 c3", "a1 b1 a2 b2 c3"] {
        state.redo();
        assert_eq!(moves(&state), expected);
    }
}

#[test]
fn the_computers_opening_cannot_be_undone() {
    let mut state = PlayState::new(setup(Seat::Second, LaterGames::Same));
    play(&mut state, "b2");
    assert!(!state.game().can_undo());
    state.undo();
    assert_eq!(moves(&state), "b2");
}

#[test]
fn a_finished_game_is_final() {
    let mut state = PlayState::default();
    play(&mut state, STARTER_WINS);
    let finished = state.clone();
    state.undo();
    assert_eq!(state, finished);
    assert_eq!(state.game().clock().until_next_second(), None);
}

#[test]
fn an_abandoned_game_comes_back_with_its_opponent() {
    let mut state = PlayState::default();
    play(&mut state, "a1 b1");
    assert!(state.choose_opponent(Opponent::Human, GameSetup::default()));
    assert!(!state.new_game(GameSetup::default()));
    play(&mut state, "c3");
    state.bring_back();
    assert_eq!(
        (moves(&state), state.game().lineup().opponent),
        ("a1 b1".into(), Opponent::default())
    );
    state.bring_back();
    assert_eq!(
        (moves(&state), state.game().lineup().opponent),
        ("c3".into(), Opponent::Human)
    );
    assert!(state.take_finished().is_empty());
}

#[test]
fn each_game_keeps_its_own_position_and_only_the_one_in_view_is_timed() {
    let mut state = PlayState::default();
    play(&mut state, "a1 b1");
    state.switch_to(Variant::Five, GameSetup::default());
    state.choose_opponent(Opponent::Human, GameSetup::default());
    play(&mut state, "h8");
    state.switch_to(Variant::Classic, GameSetup::default());
    assert_eq!(
        (moves(&state), state.game().lineup().opponent),
        ("a1 b1".into(), Opponent::default())
    );
    let is_timed = |slot: &Slot| slot.game.clock().until_next_second().is_some();
    assert_eq!(
        state.parts().free_slots().map(is_timed).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn a_new_mark_reaches_only_the_games_that_have_not_begun() {
    let mut state = PlayState::default();
    play(&mut state, "a1");
    state.switch_to(Variant::Four, GameSetup::default());
    state.switch_to(Variant::Five, GameSetup::default());
    let setup = GameSetup {
        mark: Mark::O,
        ..GameSetup::default()
    };
    for (variant, mark) in [(Variant::Classic, Mark::X), (Variant::Four, Mark::O)] {
        state.switch_to(variant, setup);
        assert_eq!(state.game().seating().mark, mark);
    }
}

#[test]
fn a_win_with_undo_or_a_hint_adds_to_no_streak() {
    let mut state = two_players(GameSetup::default());
    play_games(&mut state, &[STARTER_WINS, STARTER_WINS]);
    state.note_assistance();
    play_games(&mut state, &[STARTER_WINS]);
    play(&mut state, "c3");
    state.undo();
    play_games(&mut state, &[STARTER_WINS]);
    let first = score(&state).of(Seat::First);
    assert_eq!((first.wins, first.streak, first.longest_streak), (4, 2, 2));
    play_games(&mut state, &[DRAW, STARTER_WINS]);
    let first = score(&state).of(Seat::First);
    assert_eq!((first.wins, first.streak, first.longest_streak), (5, 1, 2));
}

#[test]
fn undoing_a_reset_keeps_the_games_played_since() {
    let mut never_reset = two_players(GameSetup::default());
    play_games(&mut never_reset, &[DRAW, STARTER_LOSES, STARTER_WINS]);
    let mut state = two_players(GameSetup::default());
    let cleared = score(&never_reset);
    play_games(&mut never_reset, &[STARTER_WINS]);
    play_games(&mut state, &[STARTER_WINS]);
    let mut restored = score(&state);
    restored.add_earlier(&cleared);
    assert_eq!(restored, score(&never_reset));
}

#[test]
fn a_star_takes_a_win_without_help_or_a_draw_with_a_master_that_cannot_lose() {
    use Computer::{Expert, Master, Rival};
    for (computer, game, is_helped, has_star) in [
        (Expert, STARTER_WINS, false, true),
        (Expert, STARTER_WINS, true, false),
        (Rival, STARTER_WINS, false, false),
        (Expert, DRAW, false, false),
        (Master, DRAW, false, true),
        (Master, DRAW, true, false),
        (Master, STARTER_LOSES, false, false),
    ] {
        let mut state = PlayState::default();
        state.choose_opponent(Opponent::Computer(computer), GameSetup::default());
        state.set_shows_threats(PlayerId::ORIGINAL[0], is_helped);
        play(&mut state, game);
        assert_eq!(
            score(&state).has_star,
            has_star,
            "{computer} {game} {is_helped}"
        );
    }
}
