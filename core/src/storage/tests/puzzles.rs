use super::*;
use crate::{
    learn::{Puzzle, Training},
    play::tests::classes::enrol,
    random,
    rules::{Strength, Symmetry},
};

fn missed_win() -> Puzzle {
    "win:1 classic x a1 b1 a2 b2".parse().unwrap()
}

fn unsolved(run: &mut Run, player: PlayerId) -> Vec<Puzzle> {
    let mistakes = run.store.mistakes(player).unwrap();
    mistakes.into_iter().map(|mistake| mistake.puzzle).collect()
}

#[test]
fn an_attempt_survives_a_kill_and_belongs_to_one_player_in_one_game() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    let mut training = Training::new(Variant::Five, Strength::new(40), Vec::new());
    let position = training
        .deal(7, &mut random::generator())
        .unwrap()
        .position()
        .clone();
    let [first, second, ..] = position.legal()[..] else {
        panic!()
    };
    training.follow(&position.after(first).unwrap(), Some(second));
    training.miss(8);
    run.store
        .save_attempt(FIRST, Variant::Five, training.attempts()[0].clone());

    let killed = as_after_a_kill(&home);
    let store = &mut Run::open(&killed).store;
    assert_eq!(
        store.attempts(FIRST, Variant::Five).unwrap(),
        training.attempts()
    );
    assert_eq!(store.attempts(FIRST, Variant::Four).unwrap(), []);
    assert_eq!(
        store
            .attempts(PlayerId::ORIGINAL[1], Variant::Five)
            .unwrap(),
        []
    );
}

#[test]
fn a_mistake_made_twice_comes_once_until_it_is_solved() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.play_a_game();
    run.play_a_game();
    let games = run.store.unsearched_games(FIRST).unwrap();
    let turned = missed_win().turned(Symmetry::from_number(5));
    run.store.add_mistakes(
        FIRST,
        vec![
            (games[0], vec![turned.clone()]),
            (games[1], vec![missed_win()]),
        ],
    );
    assert_eq!(run.store.unsearched_games(FIRST), Ok(Vec::new()));
    assert_eq!(unsolved(&mut run, FIRST), [turned]);
    assert_eq!(unsolved(&mut run, PlayerId::ORIGINAL[1]), []);
    run.store.delete_game(games[0]);
    assert_eq!(unsolved(&mut run, FIRST), [missed_win()]);

    run.store.miss_mistake(FIRST, &missed_win(), 9);
    assert_eq!(run.store.mistakes(FIRST).unwrap()[0].missed_at, Some(9));
    run.store.forget_mistake(FIRST, &missed_win());
    assert_eq!(unsolved(&mut run, FIRST), []);
}

#[test]
fn a_mistake_goes_and_comes_back_with_its_game() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.play_a_game();
    let id = run.games()[0];
    let game = run.store.past_game(id).unwrap().unwrap();
    run.store
        .add_mistakes(FIRST, vec![(id, vec![missed_win()])]);
    run.store.delete_game(id);
    assert_eq!(unsolved(&mut run, FIRST), []);
    run.store.restore_game(id, game);
    assert_eq!(unsolved(&mut run, FIRST), [missed_win()]);
}

#[test]
fn a_deleted_class_takes_its_puzzles_with_it() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    let pupil = enrol(&mut run.state, "Ann\nBo", "4A")[0];
    run.store.save(&mut run.state);
    let mut training = Training::new(Variant::Four, Strength::new(10), Vec::new());
    training.deal(1, &mut random::generator());
    run.store
        .save_attempt(pupil, Variant::Four, training.attempts()[0].clone());
    assert_eq!(run.store.game_for_puzzles(pupil), Ok(Some(Variant::Four)));

    let class = run.state.people().find_class("4A").unwrap();
    run.state.delete_class(class, GameSetup::default());
    run.store.save(&mut run.state);
    assert_eq!(run.store.attempts(pupil, Variant::Four).unwrap(), []);
}
