//! The board, with the patterns, threats and evaluation that each move brings up to date.

use super::{
    pattern::{Pattern, Threat},
    points::{Point, Points, SIDE},
    score::Score,
    shape::{REACH, Window},
    tables::{TABLES, Tables},
    weights,
};
use crate::{
    engine::bits::GOLDEN_RATIO,
    rules::{Cell, Position},
};

const DIRECTIONS: usize = 4;
/// Both bits of a cell in a line: either side can use it.
const FREE: u32 = 0b11;

/// One player's prospects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    patterns: [Pattern; Point::COUNT],
    threats: [Points; Threat::COUNT],
    /// The sum over all patterns, for when this side moves and for when it waits.
    value: [Score; 2],
}

impl Side {
    fn new() -> Self {
        let mut threats = [Points::default(); Threat::COUNT];
        threats[Threat::None as usize] = Cell::square(SIDE).map(Point::from).collect();
        Self {
            patterns: [Pattern::DEAD; Point::COUNT],
            threats,
            value: [0; 2],
        }
    }

    /// The free points where a mark would make exactly this threat.
    pub const fn makes(&self, threat: Threat) -> Points {
        self.threats[threat as usize]
    }

    /// The free points where a mark would make a four that one block can stop.
    pub fn fours(&self) -> Points {
        self.makes(Threat::BareFour) | self.makes(Threat::Four) | self.makes(Threat::FourThree)
    }

    fn set(&mut self, point: Point, pattern: Pattern, tables: &Tables) {
        let old = tables.worth(self.patterns[point.index()]);
        let new = tables.worth(pattern);
        self.patterns[point.index()] = pattern;
        if old.threat != new.threat {
            self.threats[old.threat as usize].toggle(point);
            self.threats[new.threat as usize].toggle(point);
        }
        for role in 0..2 {
            self.value[role] += Score::from(new.value[role] - old.value[role]);
        }
    }
}

/// A search copies the board for each move, which is cheaper than taking moves back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Every line in every direction, two bits a cell as in a [`Window`].
    lines: [[u32; 32]; DIRECTIONS],
    /// The player who moved first, and the other.
    sides: [Side; 2],
    free: Points,
    near_marks: Points,
    marks: u8,
    hash: u64,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let play = |board: Self, &cell: &Cell| board.after(cell.into());
        position.moves().iter().fold(Self::empty(), play)
    }

    fn empty() -> Self {
        let mut board = Self {
            lines: Default::default(),
            sides: [Side::new(), Side::new()],
            free: Cell::square(SIDE).map(Point::from).collect(),
            near_marks: Points::default(),
            marks: 0,
            hash: 0,
        };
        for point in board.free {
            for direction in 0..DIRECTIONS {
                let (line, place) = point.on_line(direction);
                board.lines[direction][line] |= FREE << (2 * place);
            }
        }
        board.read_afresh()
    }

    /// This board with every pattern read again from its lines.
    pub fn read_afresh(&self) -> Self {
        let mut board = self.clone();
        board.sides = [Side::new(), Side::new()];
        for point in self.free {
            for direction in 0..DIRECTIONS {
                let (line, place) = point.on_line(direction);
                let shapes = TABLES.shapes(window(self.lines[direction][line], place));
                for (side, shape) in board.sides.iter_mut().zip(shapes) {
                    side.set(
                        point,
                        side.patterns[point.index()].with(direction, shape),
                        &TABLES,
                    );
                }
            }
        }
        board
    }

    pub fn after(&self, point: Point) -> Self {
        let mut next = self.clone();
        next.play(point);
        next
    }

    pub fn play(&mut self, point: Point) {
        let tables = &*TABLES;
        let turn = self.turn();
        for side in &mut self.sides {
            side.set(point, Pattern::DEAD, tables);
        }
        for direction in 0..DIRECTIONS {
            let (line, place) = point.on_line(direction);
            self.lines[direction][line] &= !(0b10 >> turn << (2 * place));
            self.refresh(point, direction, tables);
        }
        self.free.toggle(point);
        self.near_marks = self.near_marks | tables.surroundings(point);
        self.hash ^= scatter((2 * point.index() + turn) as u64);
        self.marks += 1;
    }

    /// Reads again the shapes of the free points within reach of `point` along one line.
    fn refresh(&mut self, point: Point, direction: usize, tables: &Tables) {
        let (line, place) = point.on_line(direction);
        // The 17 cells that those shapes depend on, with `point` in the middle.
        let stretch = u64::from(self.lines[direction][line]) << (4 * REACH) >> (2 * place);
        let within_reach = stretch >> (2 * REACH);
        let mut free = within_reach & within_reach >> 1 & 0b01_0101_0101_0101_0101;
        while free != 0 {
            let shift = free.trailing_zeros();
            free &= free - 1;
            let neighbour = point.along(direction, (shift / 2) as i8 - REACH as i8);
            let shapes = tables.shapes(without_middle(stretch >> shift));
            for (side, shape) in self.sides.iter_mut().zip(shapes) {
                let pattern = side.patterns[neighbour.index()].with(direction, shape);
                side.set(neighbour, pattern, tables);
            }
        }
    }

    /// The waiter's threat at `point` if the mover first took `spoiler`, a free point of its star.
    pub fn spoiled(&self, point: Point, spoiler: Point) -> Threat {
        let mut pattern = self.waiter().patterns[point.index()];
        for direction in 0..DIRECTIONS {
            let (line, place) = point.on_line(direction);
            let (spoilers_line, spoilers_place) = spoiler.on_line(direction);
            if line == spoilers_line {
                let cells =
                    self.lines[direction][line] & !(0b10 >> self.turn() << (2 * spoilers_place));
                pattern = pattern.with(
                    direction,
                    TABLES.shapes(window(cells, place))[1 - self.turn()],
                );
            }
        }
        TABLES.worth(pattern).threat
    }

    /// 0 when the player who moved first is to move, else 1.
    pub const fn turn(&self) -> usize {
        self.marks as usize % 2
    }

    pub const fn mover(&self) -> &Side {
        &self.sides[self.turn()]
    }

    pub const fn waiter(&self) -> &Side {
        &self.sides[1 - self.turn()]
    }

    pub const fn marks(&self) -> u8 {
        self.marks
    }

    pub const fn hash(&self) -> u64 {
        self.hash
    }

    pub const fn free(&self) -> Points {
        self.free
    }

    pub fn free_near_marks(&self) -> Points {
        self.free & self.near_marks
    }

    /// The free points that could still be part of a five.
    pub fn live(&self) -> Points {
        let is_live = |point: &Point| {
            self.sides
                .iter()
                .any(|side| side.patterns[point.index()] != Pattern::DEAD)
        };
        self.free.into_iter().filter(is_live).collect()
    }

    /// How good a move looks before any search.
    pub fn appeal(&self, point: Point) -> i16 {
        let worth = |side: &Side| TABLES.worth(side.patterns[point.index()]);
        worth(self.mover()).appeal[0] + worth(self.waiter()).appeal[1]
    }

    /// A guess at the mover's prospects.
    pub fn evaluate(&self) -> Score {
        weights::TEMPO + self.mover().value[0] - self.waiter().value[1]
    }
}

fn window(line: u32, place: u32) -> Window {
    without_middle(u64::from(line) << (2 * REACH) >> (2 * place))
}

/// The window of the first nine cells of a line.
const fn without_middle(cells: u64) -> Window {
    (cells & 0x00ff | cells >> 2 & 0xff00) as Window
}

/// A fixed, random-looking number for each `seed`.
pub const fn scatter(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(1).wrapping_mul(GOLDEN_RATIO);
    bits = (bits ^ bits >> 31).wrapping_mul(GOLDEN_RATIO);
    bits = (bits ^ bits >> 29).wrapping_mul(GOLDEN_RATIO);
    bits ^ bits >> 32
}
