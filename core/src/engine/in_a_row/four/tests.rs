use std::collections::HashMap;

use rand::SeedableRng;

use super::*;
use crate::{
    engine::{
        bits::each,
        in_a_row::tests::positions,
        testing::{no_hurry, wins},
    },
    rules::{Mark, Outcome, Variant},
};

fn cells(set: u32) -> Vec<Cell> {
    each(set).map(|at| Cell::from_index(at, SIDE)).collect()
}

/// The value by the rules alone, with nothing left out.
fn minimax(position: &Position, known: &mut HashMap<Vec<Option<Mark>>, Value>) -> Value {
    let marks: Vec<_> = Variant::Four
        .cells()
        .map(|cell| position.mark(cell))
        .collect();
    if let Some(value) = Value::of_finished(position).or(known.get(&marks).copied()) {
        return value;
    }
    let values = position
        .successors()
        .map(|(_, next)| minimax(&next, known).for_last_mover());
    let value = values.max().unwrap();
    known.insert(marks, value);
    value
}

#[test]
fn the_grid_agrees_with_the_rules() {
    for position in positions(Variant::Four, Level::Beginner, 300) {
        let grid = Grid::of(&position);
        assert_eq!(cells(grid.free), position.legal());
        assert_eq!(cells(grid.wins()), wins(&position));
    }
}

#[test]
fn the_empty_board_is_a_draw() {
    let position = Position::new(Variant::Four, Mark::X);
    let analysis = Four.analyse(&position, &position.legal(), &no_hurry());
    assert_eq!(analysis.value(), Some(Value::Draw));
}

#[test]
fn every_late_move_has_the_value_that_minimax_gives_it() {
    let mut seen = Vec::new();
    for position in positions(Variant::Four, Level::Candidate, 60)
        .filter(|position| position.moves().len() == 16)
    {
        let mut known = HashMap::new();
        for (cell, next) in position.successors() {
            let expected = minimax(&next, &mut known).for_last_mover();
            assert_eq!(
                Four.analyse(&position, &[cell], &no_hurry()).value(),
                Some(expected)
            );
            seen.push(expected);
        }
        let all = Four.analyse(&position, &position.legal(), &no_hurry());
        assert_eq!(all.value(), Some(minimax(&position, &mut known)));
    }
    for value in [Value::Win(3), Value::Draw, Value::Loss(4)] {
        assert!(seen.contains(&value), "no {value} was checked");
    }
}

#[test]
fn a_long_win_holds_against_every_defence() {
    fn wins_within(position: &Position, plies: u16) -> bool {
        let best = Four.analyse(position, &position.legal(), &no_hurry()).best;
        let next = position.after(best).unwrap();
        let still_wins = |(_, reply): (Cell, Position)| {
            !reply.is_over() && (!wins(&reply).is_empty() || wins_within(&reply, plies - 2))
        };
        match next.outcome() {
            Some(outcome) => outcome == Outcome::Win(position.mover()),
            None => plies > 1 && next.successors().all(still_wins),
        }
    }
    let position = Position::of(Variant::Four, "c3 a2 b2 a1");
    assert_eq!(
        Four.analyse(&position, &position.legal(), &no_hurry())
            .value(),
        Some(Value::Win(7))
    );
    assert!(wins_within(&position, 7));
    assert!(!wins_within(&position, 5));
}

#[test]
fn in_a_draw_master_sets_more_traps_than_chance_would() {
    let mut solver = Solver::new(Budget::endless());
    let mut rng = StdRng::seed_from_u64(1);
    let mut masters = 0.0;
    let mut by_chance = 0.0;
    for position in positions(Variant::Four, Level::Candidate, 80)
        .filter(|position| position.moves().len() == 10)
    {
        let grid = Grid::of(&position);
        let best = Best::of(&mut solver, grid, grid.free);
        if best.value != Some(Value::Draw) {
            continue;
        }
        let mut losing_replies = |cell: usize| {
            let next = grid.after(cell);
            let loses = |&reply: &usize| solver.wins(next.after(reply), ANY_NUMBER).unwrap();
            each(next.sensible()).filter(loses).count() as f64
        };
        let chosen = master(&position, &no_hurry(), &mut rng).index(SIDE);
        assert!(best.moves.contains(&chosen));
        masters += losing_replies(chosen);
        by_chance += best
            .moves
            .iter()
            .map(|&cell| losing_replies(cell))
            .sum::<f64>()
            / best.moves.len() as f64;
    }
    assert!(masters > by_chance, "{masters} against {by_chance}");
}
