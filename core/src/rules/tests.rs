use std::collections::HashMap;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use strum::IntoEnumIterator;

use super::*;
use crate::engine::testing::cell;

fn walk(position: &Position, visit: &mut impl FnMut(&Position)) {
    visit(position);
    for (_, next) in position.successors() {
        walk(&next, visit);
    }
}

#[test]
fn classic_has_the_known_numbers_of_positions_and_games() {
    for first in Mark::ALL {
        let mut positions = HashMap::new();
        let mut games = HashMap::new();
        walk(&Position::new(Variant::Classic, first), &mut |position| {
            let marks: Vec<_> = Variant::Classic
                .cells()
                .map(|at| position.mark(at))
                .collect();
            positions.insert(marks, position.outcome());
            *games.entry(position.outcome()).or_insert(0) += 1;
        });
        let endings = [
            Outcome::Win(first),
            Outcome::Win(first.other()),
            Outcome::Draw,
        ]
        .map(Some);
        let boards = |ending| {
            positions
                .values()
                .filter(|&&outcome| outcome == ending)
                .count()
        };
        assert_eq!(positions.len(), 5_478);
        assert_eq!(endings.map(boards), [626, 316, 16]);
        assert_eq!(
            endings.map(|ending| games[&ending]),
            [131_184, 77_904, 46_080]
        );
    }
}

#[test]
fn a_line_made_by_the_ninth_move_is_a_win() {
    let position = Position::of(Variant::Classic, "a1 b1 c1 a2 b2 c2 b3 a3 c3");
    assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn one_move_can_make_two_lines() {
    let position = Position::of(Variant::Classic, "a1 b1 c1 a2 a3 c2 c3 b3 b2");
    let ends: Vec<_> = position
        .lines()
        .iter()
        .map(|line| (line.from, line.to))
        .collect();
    assert_eq!(ends, [(cell("a1"), cell("c3")), (cell("c1"), cell("a3"))]);
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    for (variant, moves, at, error) in [
        (Variant::Classic, "b2", "b2", IllegalMove::Taken(cell("b2"))),
        (
            Variant::Classic,
            "b2",
            "d1",
            IllegalMove::OffBoard(cell("d1")),
        ),
        (
            Variant::Classic,
            "a1 b1 a2 b2 a3",
            "c3",
            IllegalMove::GameOver,
        ),
        (
            Variant::Ultimate,
            "e5",
            "a1",
            IllegalMove::Barred(cell("a1")),
        ),
    ] {
        let mut position = Position::of(variant, moves);
        assert_eq!(position.play(cell(at)), Err(error));
        assert_eq!(position, Position::of(variant, moves));
    }
}

#[test]
fn cells_have_one_spelling() {
    for at in Variant::Five.cells() {
        assert_eq!(at.to_string().parse(), Ok(at));
    }
    for text in [
        "", "a", "a0", "a01", "a+1", "A1", "1a", "a1x", "a256", "я1", "a1я",
    ] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
}

#[test]
fn a_line_loses_in_reverse() {
    let position = Position::of(Variant::Reverse, "a1 b1 a2 b2 a3");
    assert_eq!(position.outcome(), Some(Outcome::Win(Mark::O)));
}

#[test]
fn the_oldest_of_three_marks_vanishes_before_lines_are_checked() {
    let position = Position::of(Variant::ThreeMarks, "a1 b1 a2 b2 c3 c1");
    assert_eq!(position.vanishing(), Some(cell("a1")));
    assert_eq!(
        position.check(cell("a1")),
        Err(IllegalMove::Taken(cell("a1")))
    );
    let next = position.after(cell("a3")).unwrap();
    assert_eq!((next.mark(cell("a1")), next.outcome()), (None, None));
}

#[test]
fn a_mark_lasts_for_three_of_its_owners_moves() {
    let moves_left = |variant, moves| {
        let marks = three_marks::moves_left(&Position::of(variant, moves));
        let marks: HashMap<_, _> = marks.into_iter().collect();
        ["a1", "b1", "c1", "a2", "c2", "a3", "b3"]
            .map(|name| marks.get(&cell(name)).copied().unwrap_or(0))
    };
    let (early, late) = ("a1 b1 c1", "a1 b1 c1 a2 c2 a3 b3");
    assert_eq!(
        moves_left(Variant::ThreeMarks, early),
        [2, 3, 3, 0, 0, 0, 0]
    );
    assert_eq!(moves_left(Variant::ThreeMarks, late), [0, 1, 1, 2, 2, 3, 3]);
    assert_eq!(moves_left(Variant::Classic, early), [0; 7]);
}

#[test]
fn the_third_occurrence_of_a_position_draws_three_marks() {
    let lap = "a1 b1 c1 a2 c2 a3 b3 c3 ";
    let position = Position::of(Variant::ThreeMarks, &(lap.repeat(2) + "a1 b1 c1 a2 c2 a3"));
    assert_eq!(position.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_same_cells_with_the_other_mover_are_another_position() {
    let lap = "a1 b1 c1 a2 c2 c3 b3 ";
    assert!(!Position::of(Variant::ThreeMarks, &lap.repeat(4)).is_over());
}

#[test]
fn five_in_a_row_does_not_wrap_round_the_edge() {
    let position = Position::of(Variant::Five, "m1 a9 n1 c9 o1 e9 a2 g9 b2");
    assert_eq!(position.outcome(), None);
}

#[test]
fn a_longer_row_wins_and_is_one_line() {
    for (variant, moves, length) in [
        (Variant::Four, "a1 a3 b1 b3 d1 d3 e1 e3 c1", 5),
        (Variant::Five, "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1", 6),
    ] {
        let position = Position::of(variant, moves);
        let lengths: Vec<_> = position
            .lines()
            .iter()
            .map(|line| line.cells().count())
            .collect();
        assert_eq!(lengths, [length]);
    }
}

#[test]
fn ultimate_has_the_known_numbers_of_move_sequences() {
    fn count(position: &Position, counts: &mut [usize]) {
        let [here, deeper @ ..] = counts else { return };
        *here += position.legal().len();
        if !deeper.is_empty() {
            for (_, next) in position.successors() {
                count(&next, deeper);
            }
        }
    }
    let mut counts = [0; 6];
    count(&Position::new(Variant::Ultimate, Mark::X), &mut counts);
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn three_drawn_boards_in_a_line_win_for_nobody() {
    let mut rng = StdRng::seed_from_u64(1);
    let has_drawn_line = |position: &Position| {
        let is_drawn = |board| ultimate::board_result(position, board) == Some(Outcome::Draw);
        let mut drawn = Cell::square(3).filter(|&board| is_drawn(board));
        drawn.any(|board| !Line::runs_through(board, 3, 3, is_drawn).is_empty())
    };
    // Players who shun winning a small board fill them up instead.
    let mut peaceful_game = || {
        let mut position = Position::new(Variant::Ultimate, Mark::X);
        while !position.is_over() && !has_drawn_line(&position) {
            let (winning, quiet): (Vec<_>, Vec<_>) =
                position.successors().partition(|(at, next)| {
                    let result = ultimate::board_result(next, ultimate::board_of(*at));
                    matches!(result, Some(Outcome::Win(_)))
                });
            position = quiet
                .choose(&mut rng)
                .or(winning.first())
                .unwrap()
                .1
                .clone();
        }
        position
    };
    let position = (0..1000)
        .map(|_| peaceful_game())
        .find(has_drawn_line)
        .unwrap();
    assert_eq!(position.lines(), []);
    assert!(!matches!(position.outcome(), Some(Outcome::Win(_))));
}

#[test]
fn rewinding_gives_each_earlier_position() {
    let mut rng = StdRng::seed_from_u64(2);
    for variant in Variant::iter() {
        let mut history = vec![Position::new(variant, Mark::O)];
        while let Some(&at) = history[history.len() - 1].legal().choose(&mut rng) {
            history.push(history[history.len() - 1].after(at).unwrap());
        }
        for (plies, earlier) in history.iter().enumerate() {
            assert_eq!(&history[history.len() - 1].rewound(plies), earlier);
        }
    }
}
