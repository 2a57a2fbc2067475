use std::{collections::HashMap, time::Duration};

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use strum::IntoEnumIterator;

use super::{Ultimate, board::Board, board_of, network::TRAINED, score, tree::Tree};
use crate::{
    engine::{
        Cancel, Engine, Limit, Value,
        budget::Budget,
        testing::{no_hurry, wins},
    },
    rules::{Cell, Level, Mark, Outcome, Position, Variant},
};

/// Every position of a random game, from the empty board to the end.
fn random_game(seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = StdRng::seed_from_u64(seed);
    std::iter::successors(
        Some(Position::new(Variant::Ultimate, Mark::X)),
        move |position| Some(position.after(*position.legal().choose(&mut rng)?).unwrap()),
    )
}

fn unfinished_positions(games: u64) -> impl Iterator<Item = Position> {
    let positions = (0..games).flat_map(random_game);
    positions.filter(|position| !position.is_over())
}

/// From each random game that gets so far, the first position with at most so many free cells.
fn endgames(games: u64, free_cells: u8) -> impl Iterator<Item = Position> {
    let is_late = move |position: &Position| board_of(position).free_cells() <= free_cells;
    let positions = (0..games).filter_map(move |seed| random_game(seed).find(is_late));
    positions.filter(|position| !position.is_over())
}

/// Plain minimax, which knows only the moves and who has won.
fn brute_force(board: &Board, known: &mut HashMap<u64, Value>) -> Value {
    if board.is_lost() {
        return Value::Loss(0);
    }
    if let Some(&value) = known.get(&board.key()) {
        return value;
    }
    let values = board
        .moves()
        .map(|play| brute_force(&board.after(play), known));
    let value = values
        .map(Value::for_last_mover)
        .max()
        .unwrap_or(Value::Draw);
    known.insert(board.key(), value);
    value
}

#[test]
fn bitboards_follow_the_rules() {
    for position in (0..200).flat_map(random_game) {
        let board = board_of(&position);
        let is_lost = position.outcome() == Some(Outcome::Win(position.mover().other()));
        assert_eq!(board.is_lost(), is_lost, "{position:?}");
        if !is_lost {
            let mut cells: Vec<_> = board.moves().map(Cell::from).collect();
            cells.sort_unstable();
            assert_eq!(cells, position.legal(), "{position:?}");
            assert_eq!(board.has_winning_move(), !wins(&position).is_empty());
        }
    }
}

#[test]
fn move_sequences_number_as_published() {
    fn sequences(board: &Board, length: u8) -> usize {
        match length {
            1 => board.moves().count(),
            _ => board
                .moves()
                .map(|play| sequences(&board.after(play), length - 1))
                .sum(),
        }
    }
    let counts: Vec<_> = (1..=7)
        .map(|length| sequences(&Board::EMPTY, length))
        .collect();
    assert_eq!(
        counts,
        [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]
    );
}

#[test]
fn a_turned_game_is_legal_and_turns_back() {
    for seed in 0..40 {
        let symmetry = crate::rules::Symmetry::random(&mut StdRng::seed_from_u64(seed));
        let game = random_game(seed).last().unwrap();
        let turned = game.turned(symmetry);
        assert_eq!(turned.outcome(), game.outcome());
        assert_eq!(turned.turned(symmetry.inverse()), game);
    }
}

#[test]
fn an_updated_estimate_equals_a_fresh_one() {
    for seed in 0..100 {
        let mut node = TRAINED.node(Board::EMPTY);
        for &cell in random_game(seed).last().unwrap().moves() {
            node = TRAINED.after(&node, cell.into());
            let fresh = TRAINED.node(node.board);
            assert_eq!(TRAINED.estimate(&node), TRAINED.estimate(&fresh));
        }
    }
}

#[test]
fn endgame_values_equal_brute_force_for_any_choice_of_moves() {
    let mut seen = Vec::new();
    for position in endgames(300, 14) {
        let board = board_of(&position);
        let mut known = HashMap::new();
        let mut value_of =
            |cell: Cell| brute_force(&board.after(cell.into()), &mut known).for_last_mover();
        // Taking the best move away each time leaves ever worse ones to choose among.
        let mut among = position.legal();
        while let Some(expected) = among.iter().map(|&cell| value_of(cell)).max() {
            let analysis = Ultimate.analyse(&position, &among, &no_hurry());
            assert_eq!(analysis.value(), Some(expected), "{position:?} {among:?}");
            assert_eq!(value_of(analysis.best), expected, "{position:?} {among:?}");
            assert!(among.contains(&analysis.best));
            among.retain(|&cell| cell != analysis.best);
            seen.push(expected);
        }
    }
    for value in [Value::Win(9), Value::Draw, Value::Loss(10)] {
        assert!(seen.contains(&value), "no endgame was a {value}");
    }
}

#[test]
fn a_search_that_is_cut_short_claims_only_what_is_so() {
    let mut claims = 0;
    for position in endgames(150, 30) {
        let board = board_of(&position);
        let legal = position.legal();
        let mut tree = Tree::new(
            &TRAINED,
            board,
            &board.moves().collect::<Vec<_>>(),
            &no_hurry(),
        );
        tree.deepen(|tree, _| tree.budget.nodes() > 5_000);
        let searched = tree.best().score;
        let searched = score::is_forced(searched).then(|| score::value(searched, &board));
        let hurried = Ultimate.analyse(&position, &legal, &Limit::of(Duration::ZERO));
        for claim in [searched, hurried.value()].into_iter().flatten() {
            match (
                claim,
                Ultimate
                    .analyse(&position, &legal, &no_hurry())
                    .value()
                    .unwrap(),
            ) {
                (Value::Win(claimed), Value::Win(exact))
                | (Value::Loss(claimed), Value::Loss(exact)) => assert!(exact <= claimed),
                (claim, exact) => assert_eq!(claim, exact, "{position:?}"),
            }
            claims += 1;
        }
    }
    assert!(claims > 50, "only {claims} claims");
}

#[test]
fn with_no_time_master_and_expert_take_a_win_in_one_and_avoid_a_loss_in_one() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut wins_seen = 0;
    let mut escapes = 0;
    for position in unfinished_positions(150).filter(|position| position.moves().len() > 35) {
        let winning = wins(&position);
        let safe = position
            .successors()
            .filter(|(_, next)| wins(next).is_empty());
        let safe: Vec<_> = safe.map(|(cell, _)| cell).collect();
        let (right, count) = if winning.is_empty() {
            (safe, &mut escapes)
        } else {
            (winning, &mut wins_seen)
        };
        if !right.is_empty() && right != position.legal() {
            *count += 1;
            for level in [Level::Expert, Level::Master] {
                let cell = Ultimate.choose(&position, level, &Limit::of(Duration::ZERO), &mut rng);
                assert!(
                    right.contains(&cell),
                    "{level} played {cell} in {position:?}"
                );
            }
        }
    }
    assert!(
        wins_seen > 100 && escapes > 100,
        "{wins_seen} wins, {escapes} escapes"
    );
}

#[test]
fn each_level_up_to_expert_beats_the_one_below() {
    const GAMES: usize = 100;
    let mut rng = StdRng::seed_from_u64(2);
    for levels in Level::iter().take(3).collect::<Vec<_>>().windows(2) {
        let mut half_points = 0;
        for first in Mark::ALL.into_iter().cycle().take(GAMES) {
            let mut position = Position::new(Variant::Ultimate, first);
            while !position.is_over() {
                let level = levels[usize::from(position.mover() == Mark::X)];
                let cell = Ultimate.choose(&position, level, &no_hurry(), &mut rng);
                position.play(cell).unwrap();
            }
            half_points += match position.outcome() {
                Some(Outcome::Win(Mark::X)) => 2,
                Some(Outcome::Draw) => 1,
                _ => 0,
            };
        }
        assert!(half_points * 50 >= 65 * GAMES, "{levels:?}: {half_points}");
    }
}

#[test]
fn master_varies_among_equal_moves() {
    let position = Position::of(Variant::Ultimate, "e5");
    let mut rng = StdRng::seed_from_u64(3);
    let limit = Limit::of(Duration::ZERO);
    let reply = |_| Ultimate.choose(&position, Level::Master, &limit, &mut rng);
    let replies: std::collections::HashSet<_> = (0..40).map(reply).collect();
    assert!(replies.len() >= 4, "{replies:?}");
}

#[test]
fn a_cancelled_search_stops_at_its_next_check() {
    let cancel = Cancel::default();
    let moves: Vec<_> = Board::EMPTY.moves().collect();
    let mut tree = Tree::new(
        &TRAINED,
        Board::EMPTY,
        &moves,
        &Limit::new(Duration::MAX, &cancel),
    );
    tree.deepen(|_, depth| depth == 6);
    cancel.cancel();
    let nodes = tree.budget.nodes();
    tree.deepen(|_, _| false);
    assert!(tree.solve().is_err());
    assert!(tree.budget.nodes() - nodes <= 2 * Budget::NODES_BETWEEN_LOOKS);
}

#[test]
fn another_thread_can_cancel_an_endless_search() {
    let cancel = Cancel::default();
    let position = Position::of(Variant::Ultimate, "e5");
    let limit = Limit::new(Duration::MAX, &cancel);
    let analysis = std::thread::scope(|scope| {
        let search = scope.spawn(|| Ultimate.analyse(&position, &position.legal(), &limit));
        std::thread::sleep(Duration::from_millis(20));
        cancel.cancel();
        search.join().unwrap()
    });
    assert_eq!(position.check(analysis.best), Ok(()));
    assert_eq!(analysis.value(), None);
}
