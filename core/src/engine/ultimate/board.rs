//! A position as bitboards, small enough to copy at every move.

use super::grid;
use crate::{
    engine::bits::{self, GOLDEN_RATIO},
    rules::{
        Cell,
        places::{ALL, LINES, Places},
        ultimate,
    },
};

/// A small board, and a place within it, each from 0 to 8 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub board: u8,
    pub place: u8,
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self {
            board: ultimate::board_of(cell).index(3) as u8,
            place: ultimate::place_of(cell).index(3) as u8,
        }
    }
}

impl From<Move> for Cell {
    fn from(Move { board, place }: Move) -> Self {
        let in_grid = |index| Self::from_index(usize::from(index), 3);
        ultimate::cell_at(in_grid(board), in_grid(place))
    }
}

/// What one player has.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// Nine bits for each small board. The marks in a closed one no longer matter, and are dropped.
    marks: u128,
    pub won: Places,
    /// The open boards that one more mark would win.
    pub threatened: Places,
    /// The boards that are won, or still have room for a line.
    pub hopes: Places,
}

impl Side {
    pub fn marks(&self, board: usize) -> Places {
        (self.marks >> (9 * board)) as Places & ALL
    }

    /// The boards where one more mark would win the game.
    pub fn decisive(&self) -> Places {
        grid::completing(self.won) & self.threatened
    }

    pub fn can_still_win(&self) -> bool {
        grid::has_line(self.hopes)
    }

    /// A lower bound on the marks that this side needs to win, or `None` if it can no longer win.
    pub fn marks_needed(&self) -> Option<u8> {
        let lines = LINES.into_iter().filter(|line| line & !self.hopes == 0);
        let needed = lines.map(|line| {
            let unwon = line & !self.won;
            grid::count(unwon) + grid::count(unwon & !self.threatened)
        });
        needed.min()
    }

    /// Brings `threatened` and `hopes` up to date for a small board that is still open.
    fn survey(&mut self, board: usize, other_marks: Places) {
        let is_threatened = grid::completing(self.marks(board)) & !other_marks != 0;
        let is_hopeless = !grid::has_line(!other_marks);
        self.threatened &= !(1 << board);
        self.threatened |= Places::from(is_threatened) << board;
        self.hopes &= !(Places::from(is_hopeless) << board);
    }

    fn close(&mut self, board: usize, is_winner: bool) {
        self.marks &= !(u128::from(ALL) << (9 * board));
        self.won |= Places::from(is_winner) << board;
        self.threatened &= !(1 << board);
        self.hopes &= !(Places::from(!is_winner) << board);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub mover: Side,
    pub waiter: Side,
    open: Places,
    /// The boards where the mover may play.
    allowed: Places,
    plies: u8,
}

impl Board {
    pub const EMPTY: Self = {
        let side = Side {
            marks: 0,
            won: 0,
            threatened: 0,
            hopes: ALL,
        };
        Self {
            mover: side,
            waiter: side,
            open: ALL,
            allowed: ALL,
            plies: 0,
        }
    };

    pub fn replay(moves: impl IntoIterator<Item = Move>) -> Self {
        let play = |board: Self, next| board.after(next);
        moves.into_iter().fold(Self::EMPTY, play)
    }

    #[inline(always)]
    pub fn after(&self, play: Move) -> Self {
        let board = usize::from(play.board);
        let mut player = self.mover;
        let mut other = self.waiter;
        let mut open = self.open;
        player.marks |= 1 << (9 * play.board + play.place);

        let (own_marks, other_marks) = (player.marks(board), other.marks(board));
        let is_won = grid::has_line(own_marks);
        if is_won || own_marks | other_marks == ALL {
            player.close(board, is_won);
            other.close(board, false);
            open &= !(1 << board);
        } else {
            player.survey(board, other_marks);
            other.survey(board, own_marks);
        }

        let named = open & (1 << play.place);
        Self {
            mover: other,
            waiter: player,
            open,
            allowed: if named == 0 { open } else { named },
            plies: self.plies + 1,
        }
    }

    /// The same marks, with the other player to move.
    pub fn passed(&self) -> Self {
        Self {
            mover: self.waiter,
            waiter: self.mover,
            ..*self
        }
    }

    /// The legal moves, as long as nobody has won.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        bits::each(self.allowed).flat_map(|board| {
            bits::each(self.free(board)).map(move |place| Move {
                board: board as u8,
                place: place as u8,
            })
        })
    }

    pub fn plies(&self) -> u8 {
        self.plies
    }

    /// The most plies that the game can still last.
    pub fn free_cells(&self) -> u8 {
        let boards = bits::each(self.open);
        boards.map(|board| grid::count(self.free(board))).sum()
    }

    /// The one board where the mover may play, unless there is a choice.
    pub fn required(&self) -> Option<usize> {
        let is_single = self.allowed.is_power_of_two();
        is_single.then(|| self.allowed.trailing_zeros() as usize)
    }

    pub fn is_lost(&self) -> bool {
        grid::has_line(self.waiter.won)
    }

    pub fn has_winning_move(&self) -> bool {
        self.mover.decisive() & self.allowed != 0
    }

    /// A hash of all that bears on the rest of the game, and of its length so far.
    pub fn key(&self) -> u64 {
        let mover =
            self.mover.marks << 32 | u128::from(self.mover.won) << 16 | u128::from(self.allowed);
        let waiter =
            self.waiter.marks << 32 | u128::from(self.waiter.won) << 16 | u128::from(self.open);
        let words = [mover, mover >> 64, waiter, waiter >> 64].map(|word| word as u64);
        let start = scramble(self.plies.into());
        words.iter().fold(start, |key, word| scramble(key ^ word))
    }

    fn free(&self, board: usize) -> Places {
        ALL & !(self.mover.marks(board) | self.waiter.marks(board))
    }
}

/// Spreads each bit over the whole word, and never gives two words the same result.
fn scramble(word: u64) -> u64 {
    let stir = |word: u64| (word ^ word >> 32).wrapping_mul(GOLDEN_RATIO);
    stir(stir(word)).rotate_left(32)
}
