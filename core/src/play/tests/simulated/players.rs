//! Simulated people. They ask the rules for the marks and the legal moves, and share nothing with
//! the engine: they find and weigh lines in their own way.

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use strum::{Display, EnumIter};

use crate::rules::{Cell, Mark, Outcome, Position, Variant};

#[derive(Clone, Copy, PartialEq, Display, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Person {
    /// Completes a line, misses half the blocks, and otherwise plays anywhere near.
    Child,
    /// Misses one block in ten, and half the time adds to a line of their own.
    Blocker,
    /// Misses one block in twenty, and weighs both sides' lines roughly.
    Casual,
    /// Looks three plies ahead along the five moves that look best.
    Searcher,
}

const SEARCHED_PLIES: u32 = 3;
const SEARCHED_MOVES: usize = 5;
const WON: i32 = 1_000_000;

impl Person {
    pub fn choose(self, position: &Position, rng: &mut StdRng) -> Cell {
        let (mine, theirs) = (position.mover(), position.mover().other());
        let alertness = match self {
            Self::Child => 0.5,
            Self::Blocker => 0.9,
            Self::Casual => 0.95,
            Self::Searcher => 1.0,
        };
        let is_alert = rng.random_bool(alertness);
        let mut cells = near(position);
        if is_reversed(position) {
            prefer(&mut cells, |cell| {
                !(is_alert && completes(position, cell, mine))
            });
        } else if self != Self::Searcher {
            prefer(&mut cells, |cell| completes(position, cell, mine));
            prefer(&mut cells, |cell| {
                is_alert && completes(position, cell, theirs)
            });
        }
        let is_building = rng.random_bool(0.5);
        let rate = |&cell: &Cell| match self {
            Self::Blocker if is_building => promise(position, cell, mine),
            Self::Child | Self::Blocker => 0,
            Self::Casual => interest(position, cell) * rng.random_range(6..=10),
            Self::Searcher => gain(position, cell, SEARCHED_PLIES),
        };
        if self == Self::Searcher {
            cells = most_interesting(position, cells);
        }
        let ratings: Vec<_> = cells.iter().map(rate).collect();
        let best: Vec<_> = cells
            .iter()
            .zip(&ratings)
            .filter(|&(_, rating)| Some(rating) == ratings.iter().max())
            .collect();
        *best.choose(rng).unwrap().0
    }
}

fn is_reversed(position: &Position) -> bool {
    position.variant() == Variant::Reverse
}

/// Keeps the cells that are `wanted`, if there are any.
fn prefer(cells: &mut Vec<Cell>, wanted: impl Fn(Cell) -> bool) {
    if cells.iter().any(|&cell| wanted(cell)) {
        cells.retain(|&cell| wanted(cell));
    }
}

/// The legal moves; on the largest board only those beside a mark or the centre.
fn near(position: &Position) -> Vec<Cell> {
    let mut cells = position.legal();
    if position.variant() == Variant::Five {
        let steps = (-1..=1).flat_map(|rows| (-1..=1).map(move |columns| (columns, rows)));
        let is_marked = |cell| position.mark(cell).is_some() || cell == Cell::new(7, 7);
        prefer(&mut cells, |cell| {
            steps
                .clone()
                .filter_map(|step| cell.step(step, 15))
                .any(is_marked)
        });
    }
    cells
}

/// For each line through `cell` that `mark` could still make, the other cells that it lacks.
fn open_lines(position: &Position, cell: Cell, mark: Mark) -> impl Iterator<Item = u32> {
    let length: i8 = match position.variant() {
        Variant::Four => 4,
        Variant::Five => 5,
        _ => 3,
    };
    let small_board = |cell: Cell| (cell.column / 3, cell.row / 3);
    let lacking = move |(columns, rows): (i8, i8), start: i8| {
        let mut places = (start..start + length).filter(|&place| place != 0);
        places.try_fold(0, |lacking, place| {
            let other = cell.step((columns * place, rows * place), position.variant().side())?;
            let is_cut_off = length == 3 && small_board(other) != small_board(cell);
            let is_open = !is_cut_off && position.mark(other) != Some(mark.other());
            is_open.then(|| lacking + u32::from(position.mark(other).is_none()))
        })
    };
    let directions = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    directions.flat_map(move |way| (1 - length..=0).filter_map(move |start| lacking(way, start)))
}

fn completes(position: &Position, cell: Cell, mark: Mark) -> bool {
    open_lines(position, cell, mark).any(|lacking| lacking == 0)
}

/// What the lines through `cell` are worth to `mark`: four times more for each cell less to fill.
fn promise(position: &Position, cell: Cell, mark: Mark) -> i32 {
    let worth: i32 = open_lines(position, cell, mark)
        .map(|lacking| 256 >> (2 * lacking))
        .sum();
    if is_reversed(position) { -worth } else { worth }
}

fn interest(position: &Position, cell: Cell) -> i32 {
    let urgency = |mark| {
        if !is_reversed(position) && completes(position, cell, mark) {
            1000
        } else {
            0
        }
    };
    let worth = |mark| promise(position, cell, mark) + urgency(mark);
    5 * worth(position.mover()) + 4 * worth(position.mover().other())
}

fn most_interesting(position: &Position, mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_by_cached_key(|&cell| -interest(position, cell));
    cells.truncate(SEARCHED_MOVES);
    cells
}

/// The mover's prospects: what the best moves gain, less what the best replies do.
fn search(position: &Position, plies: u32) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(winner)) => {
            if winner == position.mover() {
                WON
            } else {
                -WON
            }
        }
        Some(Outcome::Draw) => 0,
        None if plies == 0 => 0,
        None => {
            let moves = most_interesting(position, near(position)).into_iter();
            moves.map(|cell| gain(position, cell, plies)).max().unwrap()
        }
    }
}

fn gain(position: &Position, cell: Cell, plies: u32) -> i32 {
    interest(position, cell) - search(&position.after(cell).unwrap(), plies - 1) * 2 / 3
}
