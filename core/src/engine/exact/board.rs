use crate::{
    engine::Value,
    rules::{
        Cell, Position, Variant,
        places::{ALL, LINES, Places, has_line},
    },
};

const SIDE: u8 = 3;

/// Three Marks keeps the last six moves on the board.
const KEPT_MOVES: u32 = 6;
const MOVE_BITS: u32 = 4;
const RECENT_BITS: u32 = KEPT_MOVES * MOVE_BITS;

/// A position of a 3×3 game, without the moves that led to it.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    variant: Variant,
    mover: Places,
    opponent: Places,
    /// The last moves, each as its index plus one, with the newest in the lowest bits.
    recent: u32,
    is_second_to_move: bool,
}

impl Board {
    pub fn empty(variant: Variant) -> Self {
        Self {
            variant,
            mover: 0,
            opponent: 0,
            recent: 0,
            is_second_to_move: false,
        }
    }

    pub fn of(position: &Position) -> Self {
        let moves = position.moves().iter().copied();
        moves.fold(Self::empty(position.variant()), Self::after)
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    /// Equal for two boards that the rules count as the same position.
    pub fn key(self) -> u32 {
        if self.variant == Variant::ThreeMarks {
            self.recent | u32::from(self.is_second_to_move) << RECENT_BITS
        } else {
            u32::from(self.mover) | u32::from(self.opponent) << Places::BITS
        }
    }

    pub fn free_cells(self) -> impl Iterator<Item = Cell> {
        let taken = self.mover | self.opponent;
        let free = (0..9).filter(move |index| taken >> index & 1 == 0);
        free.map(|index| Cell::from_index(index, SIDE))
    }

    pub fn after(self, cell: Cell) -> Self {
        let number = cell.index(SIDE) as u32 + 1;
        Self {
            variant: self.variant,
            mover: self.opponent,
            opponent: self.mover & !self.vanishing(0) | bit(cell),
            recent: (self.recent << MOVE_BITS | number) % (1 << RECENT_BITS),
            is_second_to_move: !self.is_second_to_move,
        }
    }

    /// The mover's result, if a line or a full board has ended the game.
    pub fn result(self) -> Option<Value> {
        if !has_line(self.opponent) {
            (self.mover | self.opponent == ALL).then_some(Value::Draw)
        } else if self.variant == Variant::Reverse {
            Some(Value::Win(0))
        } else {
            Some(Value::Loss(0))
        }
    }

    /// Whether the opponent's next move would make a line at `cell`.
    pub fn is_threatened(self, cell: Cell) -> bool {
        has_line(self.opponent & !self.vanishing(1) | bit(cell))
    }

    /// The total weight of the lines through `cell` that the mover could still make. A line weighs
    /// 1, doubled for each of the mover's marks in it.
    pub fn promise(self, cell: Cell) -> u32 {
        let open = LINES
            .iter()
            .filter(|&line| line & bit(cell) != 0 && line & self.opponent == 0);
        open.map(|line| 1 << (line & self.mover).count_ones()).sum()
    }

    /// The mark that leaves the board with the move after `plies` others, if any does.
    fn vanishing(self, plies: u32) -> Places {
        let age = KEPT_MOVES - 1 - plies;
        match (self.recent >> (age * MOVE_BITS)) % (1 << MOVE_BITS) {
            number @ 1.. if self.variant == Variant::ThreeMarks => 1 << (number - 1),
            _ => 0,
        }
    }
}

fn bit(cell: Cell) -> Places {
    1 << cell.index(SIDE)
}
