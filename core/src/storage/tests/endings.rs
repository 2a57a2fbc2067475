//! Games that began from an opening or ended early, and the list of losses.

use super::*;
use crate::{
    play::{
        Opponent,
        tests::{DRAW, STARTER_LOSES, endings::dead_game},
    },
    rules::{EarlyEnd, Mark, Strength},
};

#[test]
fn a_resignation_and_a_dead_draw_each_count_once_across_a_kill() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.state.switch_to(Variant::Four, GameSetup::default());
    run.play("c3 b2");
    assert!(run.state.resign());
    run.store.save(&mut run.state);

    let home = as_after_a_kill(&home);
    let mut run = Run::open(&home);
    assert!(!run.state.resign());
    run.state.new_game(GameSetup::default());
    run.play(&dead_game(Variant::Four));

    let home = as_after_a_kill(&home);
    let mut run = Run::open(&home);
    assert!(run.state.game().is_over());
    run.store.save(&mut run.state);
    let draws = run.store.score(run.state.game()).unwrap().draws;
    assert_eq!((run.wins(), draws), ([0, 1], 1));
    let notes = |id| {
        let notes = run.store.past_game(id).unwrap().unwrap().notes;
        (notes.early_end.unwrap(), notes.strength.unwrap())
    };
    assert_eq!(
        [1, 2].map(notes),
        [
            (EarlyEnd::Resigned(Mark::X), Strength::new(10)),
            (EarlyEnd::DeadDraw, Strength::new(0))
        ]
    );
    assert_eq!(run.games(), [2, 1]);
}

#[test]
fn an_opening_and_its_return_game_outlast_a_restart() {
    let setup = GameSetup {
        even_opening: true,
        ..GameSetup::default()
    };
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.state.switch_to(Variant::Five, setup);
    let opening = run.state.game().opening().to_vec();
    run.play("a1 a2");
    run.state.resign();
    run.state.new_game(setup);
    run.store.save(&mut run.state);
    let home = as_after_a_kill(&home);
    let mut run = Run::open(&home);
    assert!(run.state.game().repeats_opening());
    assert_eq!(run.state.game().opening(), opening);
    let past = run.store.past_game(1).unwrap().unwrap();
    assert_eq!(past.notes.opening, opening.len());
}

#[test]
fn losses_are_a_players_own_or_with_no_player_any_persons() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    let mut setup = GameSetup::default();
    setup.order.later_games = crate::play::LaterGames::Same;
    for opponent in [Opponent::RIVAL, Opponent::Human] {
        run.state.choose_opponent(opponent, setup);
        for moves in [STARTER_WINS, STARTER_LOSES, DRAW] {
            run.state.new_game(setup);
            run.play(moves);
        }
    }
    let [first, second] = PlayerId::ORIGINAL.map(Some);
    for (player, expected) in [(first, &[5, 2][..]), (second, &[4]), (None, &[5, 4, 2])] {
        let filter = GameFilter {
            player,
            variant: None,
            only_losses: true,
        };
        assert_eq!(run.store.game_ids(filter).unwrap(), expected);
    }
}
