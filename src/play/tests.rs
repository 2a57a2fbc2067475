use super::*;
use crate::rules::{Cell, Game, IllegalMove, Mark};

pub const STARTER_WINS: &str = "a1 b1 a2 b2 a3";
pub const STARTER_LOSES: &str = "a1 b1 a2 b2 c3 b3";
pub const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

/// Plays for whoever is to move.
pub fn play(duel: &mut Match, moves: &str) {
    for cell in Cell::parse_all(moves).unwrap() {
        let played = duel.play_for_person(cell);
        played.or_else(|_| duel.play_for_computer(cell)).unwrap();
    }
}

fn terms(first_move: Player, later_games: LaterGames) -> Terms {
    let order = Order {
        first_move,
        later_games,
    };
    Terms {
        order,
        ..Terms::default()
    }
}

fn two_players(terms: Terms) -> Match {
    let mut duel = Match::new(terms);
    duel.new_game(Opponent::Human, terms);
    duel
}

/// Plays whole games, each begun by the first player.
fn play_games(duel: &mut Match, games: &[&str]) {
    for moves in games {
        play(duel, moves);
        duel.new_game(Opponent::Human, terms(Player::First, LaterGames::Same));
    }
}

fn moves(duel: &Match) -> String {
    Cell::join(duel.round().position().moves(), " ")
}

#[test]
fn who_starts_follows_the_settings_and_the_result() {
    use LaterGames::{Alternate, Loser, Same, Winner};
    use Player::{First as A, Second as B};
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
        let actual = [STARTER_WINS, STARTER_LOSES, DRAW, "b2"].map(|game| {
            let mut duel = two_players(terms(first_move, later_games));
            assert_eq!(duel.round().to_move(), Some(first_move));
            if starter != first_move {
                play(&mut duel, DRAW);
                duel.new_game(Opponent::Human, terms(first_move, Alternate));
            }
            play(&mut duel, game);
            duel.new_game(Opponent::Human, terms(first_move, later_games));
            duel.round().to_move().unwrap()
        });
        assert_eq!(actual, expected, "{first_move} {later_games} {starter}");
    }
}

#[test]
fn a_new_choice_of_first_move_decides_the_next_game() {
    let mut duel = two_players(terms(Player::First, LaterGames::Winner));
    play(&mut duel, STARTER_WINS);
    duel.new_game(Opponent::Human, terms(Player::Second, LaterGames::Winner));
    assert_eq!(duel.round().to_move(), Some(Player::Second));
}

#[test]
fn scores_follow_the_player_and_not_the_mark() {
    let mut terms = terms(Player::First, LaterGames::Same);
    let mut duel = two_players(terms);
    play(&mut duel, STARTER_WINS);
    terms.mark = Mark::O;
    duel.new_game(Opponent::Human, terms);
    assert_eq!(duel.round().position().mover(), Mark::O);
    play(&mut duel, STARTER_WINS);
    assert_eq!(duel.score().tallies.map(|tally| tally.wins), [2, 0]);
    assert_eq!(duel.score().leader(), Some(Player::First));
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut duel = Match::default();
    let [a1, b1] = [Cell::new(0, 0), Cell::new(1, 0)];
    assert_eq!(duel.play_for_computer(a1), Err(Refusal::OutOfTurn));
    assert_eq!(duel.play_for_person(a1), Ok(()));
    assert_eq!(duel.play_for_person(b1), Err(Refusal::OutOfTurn));
    assert_eq!(duel.play_for_person(a1), Err(IllegalMove::Taken(a1).into()));
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_returns() {
    let mut duel = Match::default();
    play(&mut duel, "a1 b1 a2 b2 c3");
    for expected in ["a1 b1 a2 b2", "a1 b1", "", ""] {
        duel.undo();
        assert_eq!(moves(&duel), expected);
    }
    for expected in ["a1 b1", "a1 b1 a2 b2", "a1 b1 a2 b2 c3", "a1 b1 a2 b2 c3"] {
        duel.redo();
        assert_eq!(moves(&duel), expected);
    }
}

#[test]
fn the_computers_opening_cannot_be_undone() {
    let mut duel = Match::new(terms(Player::Second, LaterGames::Same));
    play(&mut duel, "b2");
    assert!(!duel.round().can_undo());
    duel.undo();
    assert_eq!(moves(&duel), "b2");
}

#[test]
fn a_finished_game_is_final() {
    let mut duel = Match::default();
    play(&mut duel, STARTER_WINS);
    let finished = duel.clone();
    duel.undo();
    assert_eq!(duel, finished);
    assert_eq!(duel.round().clock().until_next_second(), None);
}

#[test]
fn an_abandoned_game_comes_back_with_its_opponent() {
    let mut duel = Match::default();
    play(&mut duel, "a1 b1");
    assert!(duel.new_game(Opponent::Human, Terms::default()));
    assert!(!duel.new_game(Opponent::Human, Terms::default()));
    play(&mut duel, "c3");
    duel.bring_back();
    assert_eq!(
        (moves(&duel), duel.opponent()),
        ("a1 b1".into(), Opponent::default())
    );
    duel.bring_back();
    assert_eq!(
        (moves(&duel), duel.opponent()),
        ("c3".into(), Opponent::Human)
    );
    assert!(duel.scores().is_empty());
}

#[test]
fn each_game_keeps_its_own_position_and_only_the_one_in_view_is_timed() {
    let mut duel = Match::default();
    play(&mut duel, "a1 b1");
    duel.switch_to(Game::Five, Terms::default());
    duel.new_game(Opponent::Human, Terms::default());
    play(&mut duel, "h8");
    duel.switch_to(Game::Classic, Terms::default());
    assert_eq!(
        (moves(&duel), duel.opponent()),
        ("a1 b1".into(), Opponent::default())
    );
    let is_timed = |table: &Table| table.round.clock().until_next_second().is_some();
    assert_eq!(
        duel.tables().map(is_timed).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn a_new_mark_reaches_only_the_games_that_have_not_begun() {
    let mut duel = Match::default();
    play(&mut duel, "a1");
    duel.switch_to(Game::Four, Terms::default());
    duel.switch_to(Game::Five, Terms::default());
    let terms = Terms {
        mark: Mark::O,
        ..Terms::default()
    };
    for (game, mark) in [(Game::Classic, Mark::X), (Game::Four, Mark::O)] {
        duel.switch_to(game, terms);
        assert_eq!(duel.round().seating().mark, mark);
    }
}

#[test]
fn a_win_with_undo_or_a_hint_adds_to_no_streak() {
    let mut duel = two_players(Terms::default());
    play_games(&mut duel, &[STARTER_WINS, STARTER_WINS]);
    duel.note_assistance();
    play_games(&mut duel, &[STARTER_WINS]);
    play(&mut duel, "c3");
    duel.undo();
    play_games(&mut duel, &[STARTER_WINS]);
    let first = duel.score().of(Player::First);
    assert_eq!((first.wins, first.streak, first.longest_streak), (4, 2, 2));
    play_games(&mut duel, &[DRAW, STARTER_WINS]);
    let first = duel.score().of(Player::First);
    assert_eq!((first.wins, first.streak, first.longest_streak), (5, 1, 2));
}

#[test]
fn undoing_a_reset_keeps_the_games_played_since() {
    let (before, since) = ([DRAW, STARTER_LOSES, STARTER_WINS], [STARTER_WINS]);
    let mut never_reset = two_players(Terms::default());
    play_games(&mut never_reset, &before);
    let mut duel = never_reset.clone();
    duel.reset_scores(|_| true);
    duel.reset_scores(|_| true);
    assert_eq!(duel.score(), Score::default());
    play_games(&mut never_reset, &since);
    play_games(&mut duel, &since);
    duel.restore_scores();
    duel.restore_scores();
    assert_eq!(duel.score(), never_reset.score());
}
