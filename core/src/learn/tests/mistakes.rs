use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};
use strum::IntoEnumIterator;

use super::referee::Referee;
use crate::{
    engine::{Cancel, Limit, samples::game_between},
    learn::{Goal, Phase, Puzzle, puzzles_from_mistakes},
    rules::{Mark, Position, Symmetry, Variant},
};

fn mistakes(game: &Position, player: Mark) -> Vec<Puzzle> {
    puzzles_from_mistakes(game, 0, None, player, &Cancel::default())
}

#[test]
fn each_player_gets_their_own_mistakes() {
    // O's b1 allows a fork, X's c1 blocks nothing and misses the win at c3, and O then wins.
    let game = Position::of(Variant::Classic, "b2 b1 a1 a3 c1 c3 a2 b3");
    let spelt = |player| -> Vec<_> {
        mistakes(&game, player)
            .iter()
            .map(Puzzle::to_string)
            .collect()
    };
    assert_eq!(
        spelt(Mark::X).last().unwrap(),
        "win:1 classic x b2 b1 a1 a3"
    );
    assert_eq!(spelt(Mark::O), ["hold-like:a1 classic x b2"]);
}

#[test]
fn a_mistake_is_proven_turns_the_played_move_down_and_can_be_solved_however_it_is_turned() {
    let rng = &mut StdRng::seed_from_u64(1);
    let briefly = Duration::from_millis(30);
    for variant in Variant::iter() {
        let mut found = 0;
        for _ in 0..6 {
            let game = game_between(variant, [12, 30], rng);
            for puzzle in mistakes(&game, Mark::X) {
                let plies = puzzle.position.moves().len();
                let played = game.moves()[plies];
                let mut referee = Referee::default();
                let is_proven = match puzzle.goal {
                    Goal::WinIn(moves) => {
                        moves <= 5 && referee.wins(&puzzle.position, Mark::X, moves)
                    }
                    _ => referee.wins(&game.rewound(plies + 1), Mark::O, 5),
                };
                assert!(is_proven && puzzle.position.mover() == Mark::X, "{puzzle}");
                assert!(
                    !puzzle
                        .goal
                        .accepts(&puzzle.position, played, &Limit::of(briefly)),
                    "{puzzle}"
                );

                let mut exercise = puzzle.turned(Symmetry::random(rng)).exercise();
                for cell in exercise.solution(briefly, &Cancel::default()).unwrap() {
                    let is_right = || {
                        exercise
                            .goal()
                            .accepts(exercise.position(), cell, &Limit::of(briefly))
                    };
                    assert!(exercise.is_masters_turn() || is_right(), "{puzzle}");
                    exercise.play(cell).unwrap();
                }
                assert!(
                    exercise.is_over() && exercise.phase() != Phase::Lost,
                    "{puzzle}"
                );
                found += 1;
            }
        }
        assert!(found > 0, "{variant}");
    }
}
