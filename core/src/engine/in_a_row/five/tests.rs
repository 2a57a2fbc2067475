mod referee;

use super::{shape::Shape, tables::TABLES, *};
use crate::{
    engine::{
        in_a_row::tests::{game_between, positions},
        testing::{no_hurry, wins},
    },
    rules::{Mark, Variant},
};
use referee::Referee;

fn cells(points: Points) -> Vec<Cell> {
    points.into_iter().map(Cell::from).collect()
}

fn value_of(moves: &str) -> Option<Value> {
    let position = Position::of(Variant::Five, moves);
    Five.analyse(&position, &position.legal(), &no_hurry())
        .value()
}

/// What a search proves within so many nodes, which is the same on any machine.
fn analyse_briefly(position: &Position, nodes: u64) -> Analysis {
    let search = Search::new(
        &TRAINED,
        Budget::of_nodes(nodes),
        Memory::new(nodes as usize),
    );
    let board = Board::of(position);
    let among = board.free();
    Root::new(search, &board, among).search(Goal::Value)
}

#[test]
fn shapes_have_their_usual_names() {
    for (line, expected) in [
        ("..xx*xx..", Shape::Five),
        ("xxxx*x...", Shape::Five),
        ("...x*xx..", Shape::OpenFour),
        (".x.x*x.x.", Shape::OpenFour),
        ("..ox*xx..", Shape::Four),
        ("..xx*.x..", Shape::Four),
        ("...x*x...", Shape::WideThree),
        ("...x*.x..", Shape::OpenThree),
        (".o.x*x.o.", Shape::Three),
        ("###x*x...", Shape::Three),
        ("....*x...", Shape::WideTwo),
        ("...o*x...", Shape::Two),
        ("....*....", Shape::OpenOne),
        ("####*....", Shape::One),
        ("..ox*xxo.", Shape::Dead),
    ] {
        let neighbours = line.chars().rev().filter_map(|cell| "#xo.".find(cell));
        let window = neighbours.fold(0, |window, bits| window << 2 | bits as u16);
        assert_eq!(TABLES.shapes(window)[0], expected, "{line}");
    }
}

#[test]
fn the_board_agrees_with_the_rules() {
    for position in positions(Variant::Five, Level::Beginner, 10) {
        let board = Board::of(&position);
        assert_eq!(cells(board.free()), position.legal());
        assert_eq!(cells(board.mover().makes(Threat::Five)), wins(&position));
    }
}

#[test]
fn updates_give_what_a_fresh_reading_gives() {
    for position in positions(Variant::Five, Level::Beginner, 10) {
        let board = Board::of(&position);
        assert_eq!(board, board.read_afresh());
    }
}

#[test]
fn the_networks_totals_keep_up_with_the_moves() {
    let mut node = TRAINED.node(&Board::replay(&[]));
    let game = game_between(Variant::Five, [Level::Beginner; 2], 1);
    for point in game.iter().filter_map(Position::last_move).map(Point::from) {
        node.board.play(point);
        TRAINED.catch_up(&mut node, point);
        assert_eq!(node, TRAINED.node(&node.board));
    }
}

#[test]
fn a_row_does_not_run_on_into_the_next() {
    let position = Position::of(Variant::Five, "m1 a9 n1 c9 o1 e9 a2 g9 b2 i9");
    let mover = *Board::of(&position).mover();
    assert!((mover.makes(Threat::Five) | mover.makes(Threat::OpenFour)).is_empty());
}

#[test]
fn fives_are_found_along_every_edge_and_into_every_corner() {
    for [a, b, c, d] in [
        ["a1", "b1", "c1", "d1"],
        ["o15", "n15", "m15", "l15"],
        ["a15", "a14", "a13", "a12"],
        ["o1", "o2", "o3", "o4"],
        ["o15", "n14", "m13", "l12"],
        ["a15", "b14", "c13", "d12"],
        ["k15", "l14", "m13", "n12"],
    ] {
        let moves = format!("{a} f6 {b} h9 {c} j6 {d} h3");
        assert_eq!(value_of(&moves), Some(Value::Win(1)), "{moves}");
    }
}

#[test]
fn the_defences_are_the_fours_and_all_moves_that_stop_an_open_four() {
    let mut checked = 0;
    for position in positions(Variant::Five, Level::Candidate, 12) {
        let board = Board::of(&position);
        let is_open =
            threats::settled(&board).is_none() && board.waiter().makes(Threat::Five).is_empty();
        if let Some(defences) = threats::defences(&board).filter(|_| is_open) {
            let referee = Referee::of(&position);
            let mut holding = position.legal();
            let fours = cells(board.mover().fours());
            holding.retain(|cell| fours.contains(cell) || !referee.after(*cell).wins_in_three());
            assert_eq!(cells(defences), holding, "{position:?}");
            checked += 1;
        }
    }
    assert!(checked > 20);
}

#[test]
fn the_quickest_win_and_the_slowest_loss_are_found() {
    assert_eq!(value_of("h8 a1 i8 a3 j8 o1"), Some(Value::Win(3)));
    assert_eq!(value_of("h8 a1 i8 a3 j8 o1 k8"), Some(Value::Loss(2)));
    // Two open threes lose in four plies, but O has a four to play first.
    assert_eq!(
        value_of("h8 a1 i8 a8 j9 o1 j10 o8 j8"),
        Some(Value::Loss(4))
    );
    assert_eq!(
        value_of("h8 a1 i8 b1 j9 c1 j10 o8 j8"),
        Some(Value::Loss(6))
    );
}

#[test]
fn a_chain_of_ten_fours_is_found() {
    let moves = "n9 h9 i8 j9 l8 h8 g6 i7 k6 k7 n6 l6 j5 n5 l5 j4 g2 l4";
    assert!(matches!(value_of(moves), Some(Value::Win(_))));
    // Following the chain takes no search but its own, and the rules agree that it wins.
    let mut position = Position::of(Variant::Five, moves);
    while threats::settled(&Board::of(&position)).is_none() {
        let board = Board::of(&position);
        let (four, _) = chains::win(&board, board.free(), Budget::of_nodes(100_000)).unwrap();
        position.play(four.into()).unwrap();
        let [(block, _)] = position.threats()[..] else {
            return assert!(Referee::of(&position).loses_within(2));
        };
        position.play(block).unwrap();
    }
    assert!(Referee::of(&position).wins_within(5));
}

/// Tries every order of fours, with no memory and no idea of which belong together.
fn has_chain(board: &Board) -> bool {
    let to_block = board.waiter().makes(Threat::Five);
    let fours = board.mover().fours() | board.mover().makes(Threat::OpenFour);
    let playable = fours
        .into_iter()
        .filter(|&four| to_block.is_empty() || to_block.contains(four));
    playable
        .map(|four| threats::four_and_block(board, four))
        .any(|next| threats::settled(&next).map_or_else(|| has_chain(&next), score::is_win))
}

#[test]
fn a_chain_is_found_exactly_where_there_is_one() {
    let mut chains = 0;
    let mut beyond_the_quick_look = 0;
    for position in positions(Variant::Five, Level::Beginner, 150) {
        let board = Board::of(&position);
        if threats::settled(&board).is_none() && board.mover().fours().len() <= 8 {
            let is_found = chains::win(&board, board.free(), Budget::endless()).is_some();
            assert_eq!(is_found, has_chain(&board), "{position:?}");
            let quick =
                threats::win_by_fours(&board, board.free(), u8::MAX, &mut Budget::endless());
            chains += usize::from(is_found);
            beyond_the_quick_look += usize::from(is_found && quick == Ok(None));
        }
    }
    assert!(
        chains > 50 && beyond_the_quick_look > 0,
        "{chains}, {beyond_the_quick_look}"
    );
}

#[test]
fn proofs_hold_against_every_defence() {
    // Shorter proofs need no search, and longer ones take the referee many seconds.
    let mut lengths = Vec::new();
    for position in positions(Variant::Five, Level::Expert, 6) {
        let referee = Referee::of(&position);
        let (holds, plies) = match analyse_briefly(&position, 3_000).value() {
            Some(Value::Win(plies @ 5..=11)) => (referee.wins_within(plies), plies),
            Some(Value::Loss(plies @ 5..=11)) => (referee.loses_within(plies), plies),
            _ => continue,
        };
        assert!(holds, "{plies} plies from {position:?}");
        lengths.push(plies);
    }
    assert!(
        lengths.iter().filter(|&&plies| plies >= 8).count() >= 10,
        "{lengths:?}"
    );
}

#[test]
fn a_draw_is_proven_near_the_end() {
    // Pairs of marks, shifted by two in each row, never make more than two in a line.
    let is_cross = |cell: &Cell| (cell.column + 2 * cell.row) % 4 < 2;
    let (crosses, noughts): (Vec<_>, Vec<_>) = Variant::Five.cells().partition(is_cross);
    let moves: Vec<_> = crosses
        .into_iter()
        .zip(noughts)
        .flat_map(<[_; 2]>::from)
        .collect();
    for plies in [218, 223, 224] {
        let position = Position::replay(Variant::Five, Mark::X, &moves[..plies]).unwrap();
        assert_eq!(
            Five.analyse(&position, &position.legal(), &no_hurry())
                .value(),
            Some(Value::Draw)
        );
    }
}
