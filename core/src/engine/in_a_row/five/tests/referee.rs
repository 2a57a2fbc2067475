//! Checks proofs by counting marks in each run of five cells, and by trying every defence. The
//! search suggests the winner's moves, and is trusted for nothing.

use std::sync::LazyLock;

use super::super::{
    Board, Budget, Memory, Search, TRAINED, depth::PLY, points::SIDE, score, search::Ranking,
};
use crate::rules::{Cell, Line, Position};

static RUNS: LazyLock<Vec<[Cell; 5]>> = LazyLock::new(|| {
    let run = |start: Cell, (columns, rows): (i8, i8)| {
        let cells = (0..5).filter_map(|places| start.step((columns * places, rows * places), SIDE));
        cells.collect::<Vec<_>>().try_into().ok()
    };
    let all = Cell::square(SIDE).flat_map(|start| Line::DIRECTIONS.map(|step| run(start, step)));
    all.flatten().collect()
});

pub struct Referee(Position);

impl Referee {
    pub fn of(position: &Position) -> Self {
        Self(position.clone())
    }

    pub fn after(&self, cell: Cell) -> Self {
        Self(self.0.after(cell).unwrap())
    }

    pub fn wins_within(&self, plies: u16) -> bool {
        if self.0.is_over() {
            return false;
        }
        plies >= 1 && self.wins_at_once()
            || plies >= 3 && self.wins_in_three()
            || plies >= 5
                && self
                    .suggestion(plies)
                    .is_some_and(|cell| self.after(cell).loses_within(plies - 1))
    }

    pub fn loses_within(&self, plies: u16) -> bool {
        let moves = self.0.legal();
        !moves.is_empty()
            && moves
                .iter()
                .all(|&cell| self.after(cell).wins_within(plies - 1))
    }

    /// Whether the mover has a move that leaves two ways to five, and the waiter none.
    pub fn wins_in_three(&self) -> bool {
        let pairs = self.gaps::<2>(0);
        let ways: Vec<_> = pairs
            .into_iter()
            .flat_map(|[a, b]| [(a, b), (b, a)])
            .collect();
        let to_block = self.gaps::<1>(1);
        ways.iter().any(|&(cell, five)| {
            to_block.iter().all(|&[block]| block == cell)
                && ways
                    .iter()
                    .any(|&(same, other)| same == cell && other != five)
        })
    }

    fn wins_at_once(&self) -> bool {
        !self.gaps::<1>(0).is_empty()
    }

    /// The free cells of each run that lacks `N` marks, for whoever moves in so many `plies`.
    fn gaps<const N: usize>(&self, plies: usize) -> Vec<[Cell; N]> {
        let mark = Some(self.0.mover_at(self.0.moves().len() + plies));
        let marks: Vec<_> = Cell::square(SIDE).map(|cell| self.0.mark(cell)).collect();
        let at = |cell: &Cell| marks[cell.index(SIDE)];
        let is_near =
            |run: &&[Cell; 5]| run.iter().filter(|cell| at(cell) == mark).count() == 5 - N;
        let free = |run: &[Cell; 5]| {
            run.iter()
                .copied()
                .filter(|cell| at(cell).is_none())
                .collect::<Vec<_>>()
        };
        RUNS.iter()
            .filter(is_near)
            .filter_map(|run| free(run).try_into().ok())
            .collect()
    }

    fn suggestion(&self, plies: u16) -> Option<Cell> {
        let board = Board::of(&self.0);
        let mut search = Search::new(&TRAINED, Budget::endless(), Memory::new(1 << 12));
        let goal = score::win(board.marks(), plies as u8);
        let mut moves: Vec<_> = board.free_near_marks().into_iter().collect();
        let node = TRAINED.node(&board);
        let taste = TRAINED.taste(&node);
        moves.sort_by_cached_key(|&point| -TRAINED.appeal(&taste, &node, point));
        let mut tries =
            (0..12).flat_map(|depth| moves.iter().map(move |&point| (point, depth * PLY)));
        let wins = |&(point, depth): &_| {
            search
                .try_move(&node, point, Ranking::default(), depth, (goal - 1, goal))
                .unwrap()
                >= goal
        };
        tries.find(wins).map(|(point, _)| point.into())
    }
}
