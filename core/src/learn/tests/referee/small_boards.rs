//! Forced wins in Ultimate, by trying every move of both sides.

use std::{cmp::Reverse, collections::HashMap};

use crate::rules::{Mark, Position};

const WINNER: usize = 0;
const LOSER: usize = 1;
/// The lines of a 3×3 grid, with a bit for each place.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;
const NEVER: u16 = 100;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Game {
    /// Each side's marks in each small board. A board that is won counts as full of its winner's.
    marks: [[u16; 2]; 9],
    sent_to: Option<u8>,
}

impl Game {
    fn after(mut self, side: usize, (board, place): (usize, usize)) -> Self {
        self.marks[board][side] |= 1 << place;
        if LINES
            .iter()
            .any(|line| line & !self.marks[board][side] == 0)
        {
            self.marks[board] = [0; 2];
            self.marks[board][side] = FULL;
        }
        self.sent_to = (self.free(place) != 0).then_some(place as u8);
        self
    }

    fn free(&self, board: usize) -> u16 {
        FULL & !(self.marks[board][WINNER] | self.marks[board][LOSER])
    }

    fn moves(&self) -> Vec<(usize, usize)> {
        let boards = (0..9).filter(|&board| self.sent_to.is_none_or(|to| usize::from(to) == board));
        let all = boards.flat_map(|board| (0..9).map(move |place| (board, place)));
        all.filter(|&(board, place)| self.free(board) >> place & 1 != 0)
            .collect()
    }

    /// The marks that `side` would need to win, if the other never moved.
    fn marks_needed(&self, side: usize) -> u16 {
        let for_boards = self.marks.map(|marks| {
            let open = LINES.iter().filter(|&line| line & marks[1 - side] == 0);
            open.map(|line| (line & !marks[side]).count_ones() as u16)
                .min()
                .unwrap_or(NEVER)
        });
        let for_line = |line: u16| {
            (0..9)
                .filter(|board| line >> board & 1 != 0)
                .map(|board| for_boards[board])
                .sum()
        };
        LINES.map(for_line).into_iter().min().unwrap()
    }
}

#[derive(Default)]
pub struct SmallBoards {
    known: HashMap<(Game, usize, u16), bool>,
    /// How well each side's moves have done elsewhere, so that the best are tried first.
    merits: [[[u64; 9]; 9]; 2],
}

impl SmallBoards {
    pub fn wins(&mut self, position: &Position, winner: Mark, moves: u16) -> bool {
        let side = |plies| usize::from(position.mover_at(plies) != winner);
        let mut game = Game::default();
        for (ply, cell) in position.moves().iter().enumerate() {
            let [row, column] = [cell.row, cell.column].map(usize::from);
            game = game.after(
                side(ply),
                (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3),
            );
        }
        self.is_won(game, side(position.moves().len()), moves)
    }

    fn is_won(&mut self, game: Game, side: usize, moves: u16) -> bool {
        let needed = game.marks_needed(WINNER);
        if needed == 0 || needed > moves || game.marks_needed(LOSER) == 0 {
            return needed == 0;
        }
        if let Some(&known) = self.known.get(&(game, side, moves)) {
            return known;
        }
        let mut tries = game.moves();
        tries.sort_by_cached_key(|&(board, place)| {
            let next = game.after(side, (board, place));
            (
                next.marks_needed(side) != 0,
                next.sent_to.is_none(),
                Reverse(self.merits[side][board][place]),
            )
        });
        let left = moves - u16::from(side == WINNER);
        let good = tries
            .into_iter()
            .find(|&play| self.is_won(game.after(side, play), 1 - side, left) == (side == WINNER));
        if let Some((board, place)) = good {
            self.merits[side][board][place] += 1 << moves;
        }
        let is_won = good.is_some() == (side == WINNER);
        self.known.insert((game, side, moves), is_won);
        is_won
    }
}
