//! Forced wins in Four and Five in a Row, by counting the marks in every row that is long enough.

use std::collections::HashMap;

use crate::rules::{Line, Mark, Position, Variant};

const WINNER: usize = 0;
const LOSER: usize = 1;

#[derive(Default)]
pub struct Rows {
    length: u16,
    /// The cells of each row.
    cells: Vec<Vec<usize>>,
    /// The rows through each cell.
    crossings: Vec<Vec<usize>>,
    /// How many marks each side has in each row.
    counts: Vec<[usize; 2]>,
    /// How many rows have each pair of counts.
    census: [[usize; 6]; 6],
    /// The cell that last did well for each side with so many moves left, which is tried first.
    favourites: HashMap<(usize, u16), usize>,
    /// A bit for each cell that each side has taken.
    taken: [[u64; 4]; 2],
    known: HashMap<([[u64; 4]; 2], u16, u16), bool>,
}

impl Rows {
    pub fn wins(&mut self, position: &Position, winner: Mark, moves: u16) -> bool {
        self.set_up(position, winner);
        if position.mover() == winner {
            self.attack_wins(moves)
        } else {
            self.defence_fails(moves)
        }
    }

    fn set_up(&mut self, position: &Position, winner: Mark) {
        let variant = position.variant();
        let side = variant.side();
        let length = if variant == Variant::Four { 4 } else { 5 };
        self.length = length as u16;
        self.cells.clear();
        self.crossings = vec![Vec::new(); variant.cells().count()];
        for start in variant.cells() {
            for (across, down) in Line::DIRECTIONS {
                let cells = (0..length).map(|n| start.step((across * n, down * n), side));
                let row: Option<Vec<_>> = cells.map(|cell| Some(cell?.index(side))).collect();
                for &cell in row.iter().flatten() {
                    self.crossings[cell].push(self.cells.len());
                }
                self.cells.extend(row);
            }
        }
        self.counts = vec![[0; 2]; self.cells.len()];
        self.census = Default::default();
        self.census[0][0] = self.cells.len();
        self.taken = Default::default();
        for &cell in position.moves() {
            self.toggle(
                cell.index(side),
                usize::from(position.mark(cell) != Some(winner)),
            );
        }
    }

    fn attack_wins(&mut self, moves: u16) -> bool {
        if moves == 0 || !self.gaps(WINNER, 1).is_empty() {
            return moves > 0;
        }
        if moves == 1 {
            return false;
        }
        let key = (self.taken, self.length, moves);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        // A cell matters only in a row that one side could fill before the other's time is up.
        let mut tries = self.gaps(LOSER, 1);
        if tries.is_empty() {
            tries = [self.gaps(WINNER, moves), self.gaps(LOSER, moves - 1)].concat();
        }
        let wins = self.finds(WINNER, moves, tries, |rows| rows.defence_fails(moves - 1));
        self.known.insert(key, wins);
        wins
    }

    fn defence_fails(&mut self, moves: u16) -> bool {
        // If the defender could even pass, then any move will do.
        if !self.gaps(LOSER, 1).is_empty() || !self.attack_wins(moves) {
            return false;
        }
        let mut replies = self.gaps(WINNER, 1);
        if replies.is_empty() {
            // Every free cell is tried, and the likeliest defences first.
            let free = (0..self.crossings.len()).filter(|&cell| self.is_free(cell));
            replies = [self.gaps(WINNER, 3), free.collect()].concat();
        }
        !self.finds(LOSER, moves, replies, |rows| !rows.attack_wins(moves))
    }

    /// Whether `side` has one of `cells` to play that `is_good`.
    fn finds(
        &mut self,
        side: usize,
        moves: u16,
        mut cells: Vec<usize>,
        is_good: impl Fn(&mut Self) -> bool,
    ) -> bool {
        let favourite = self.favourites.get(&(side, moves));
        if let Some(place) = cells.iter().position(|cell| Some(cell) == favourite) {
            cells[..=place].rotate_right(1);
        }
        let found = cells
            .into_iter()
            .find(|&cell| self.with(cell, side, &is_good));
        self.favourites
            .extend(found.map(|cell| ((side, moves), cell)));
        found.is_some()
    }

    /// The free cells of the rows that `side` could fill with so many `moves`, the fullest rows' first.
    fn gaps(&self, side: usize, moves: u16) -> Vec<usize> {
        let mut gaps = Vec::new();
        let mut is_listed = [false; 256];
        for lacking in 1..=moves.min(self.length) {
            let mut wanted = [0; 2];
            wanted[side] = usize::from(self.length - lacking);
            let rows = self
                .cells
                .iter()
                .zip(&self.counts)
                .filter(|(_, count)| **count == wanted)
                .take(self.census[wanted[0]][wanted[1]]);
            for &cell in rows.flat_map(|(row, _)| row) {
                if self.is_free(cell) && !std::mem::replace(&mut is_listed[cell], true) {
                    gaps.push(cell);
                }
            }
        }
        gaps
    }

    fn with(&mut self, cell: usize, side: usize, ask: impl FnOnce(&mut Self) -> bool) -> bool {
        self.toggle(cell, side);
        let answer = ask(self);
        self.toggle(cell, side);
        answer
    }

    fn toggle(&mut self, cell: usize, side: usize) {
        let change = if self.is_free(cell) { 1 } else { -1 };
        self.taken[side][cell / 64] ^= 1 << (cell % 64);
        for &row in &self.crossings[cell] {
            let count = &mut self.counts[row];
            self.census[count[0]][count[1]] -= 1;
            count[side] = count[side].wrapping_add_signed(change);
            self.census[count[0]][count[1]] += 1;
        }
    }

    fn is_free(&self, cell: usize) -> bool {
        self.taken
            .iter()
            .all(|bits| bits[cell / 64] >> (cell % 64) & 1 == 0)
    }
}
