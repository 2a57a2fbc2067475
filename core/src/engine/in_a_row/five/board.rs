//! The board, with the patterns and threats that each move brings up to date.

use std::sync::LazyLock;

use super::{
    pattern::{Pattern, Threat},
    points::{Point, Points, SIDE},
    shape::{REACH, Shape, Window},
    tables::{TABLES, Tables},
};
use crate::{
    engine::bits::{self, GOLDEN_RATIO},
    rules::{Cell, Position},
};

pub const DIRECTIONS: usize = 4;
/// A free cell has both of its bits set, since either side can use it.
const FREE: u32 = 0b11;

/// One player's prospects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    patterns: [Pattern; Point::COUNT],
    threats: [Points; Threat::COUNT],
}

impl Side {
    fn new() -> Self {
        let mut threats = [Points::default(); Threat::COUNT];
        threats[Threat::None as usize] = Cell::square(SIDE).map(Point::from).collect();
        Self {
            patterns: [Pattern::DEAD; Point::COUNT],
            threats,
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

    /// The free points in a five that has at least so many of this side's `marks`, and no others.
    pub fn extending(&self, marks: u16) -> Points {
        let least = Shape::joining(marks);
        Points::from_flags(&self.patterns.map(|pattern| pattern.reaches(least)))
    }

    fn set(&mut self, point: Point, pattern: Pattern, tables: &Tables) {
        let old = tables.threat(self.patterns[point.index()]);
        let new = tables.threat(pattern);
        self.patterns[point.index()] = pattern;
        if old != new {
            self.threats[old as usize].toggle(point);
            self.threats[new as usize].toggle(point);
        }
    }
}

/// A search copies the board for each move, which is cheaper than taking moves back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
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
        let moves: Vec<_> = position.moves().iter().copied().map(Point::from).collect();
        Self::replay(&moves)
    }

    pub fn replay(moves: &[Point]) -> Self {
        static EMPTY: LazyLock<Board> = LazyLock::new(Board::empty);
        let mut board = *EMPTY;
        for &point in moves {
            board.play(point);
        }
        board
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
        let mut board = *self;
        board.sides = [Side::new(), Side::new()];
        for point in self.free {
            for direction in 0..DIRECTIONS {
                let shapes = TABLES.shapes(self.window(point, direction));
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

    #[inline(always)]
    pub fn after(&self, point: Point) -> Self {
        let mut next = *self;
        next.play(point);
        next
    }

    /// The same marks, with the other player to move.
    pub fn passed(&self) -> Self {
        Self {
            marks: self.marks + 1,
            ..*self
        }
    }

    pub fn play(&mut self, point: Point) {
        let tables = &*TABLES;
        let turn = self.turn();
        for side in &mut self.sides {
            side.set(point, Pattern::DEAD, tables);
        }
        // Written out, so that the compiler works out each direction's arithmetic beforehand.
        self.mark_line(point, 0, tables);
        self.mark_line(point, 1, tables);
        self.mark_line(point, 2, tables);
        self.mark_line(point, 3, tables);
        self.free.toggle(point);
        self.near_marks = self.near_marks | tables.surroundings(point);
        self.hash ^= scatter((2 * point.index() + turn) as u64);
        self.marks += 1;
    }

    /// Puts the mover's mark in one line, and reads again the shapes of the points in its reach.
    #[inline(always)]
    fn mark_line(&mut self, point: Point, direction: usize, tables: &Tables) {
        let (line, place) = point.on_line(direction);
        self.lines[direction][line] &= !(0b10 >> self.turn() << (2 * place));
        for (neighbour, window) in self.free_neighbours(point, direction) {
            let shapes = tables.shapes(window);
            for (side, shape) in self.sides.iter_mut().zip(shapes) {
                let pattern = side.patterns[neighbour.index()].with(direction, shape);
                side.set(neighbour, pattern, tables);
            }
        }
    }

    /// The free points within reach of the mark at `point` along one line, with their windows.
    #[inline(always)]
    pub fn free_neighbours(
        &self,
        point: Point,
        direction: usize,
    ) -> impl Iterator<Item = (Point, Window)> + use<> {
        let (line, place) = point.on_line(direction);
        // The 17 cells that those windows show, with `point` in the middle.
        let stretch = u64::from(self.lines[direction][line]) << (4 * REACH) >> (2 * place);
        let within_reach = stretch >> (2 * REACH);
        let free = within_reach & within_reach >> 1 & 0b01_0101_0101_0101_0101;
        bits::each(free).map(move |shift| {
            let neighbour = point.along(direction, (shift / 2) as i8 - REACH as i8);
            (neighbour, without_middle(stretch >> shift))
        })
    }

    pub fn window(&self, point: Point, direction: usize) -> Window {
        let (line, place) = point.on_line(direction);
        window(self.lines[direction][line], place)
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
        TABLES.threat(pattern)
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
}

fn window(line: u32, place: u32) -> Window {
    without_middle(u64::from(line) << (2 * REACH) >> (2 * place))
}

/// The window of the first nine cells of a line.
const fn without_middle(cells: u64) -> Window {
    (cells & 0x00ff | cells >> 2 & 0xff00) as Window
}

/// A fixed, random-looking number for each `seed`.
const fn scatter(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(1).wrapping_mul(GOLDEN_RATIO);
    bits = (bits ^ bits >> 31).wrapping_mul(GOLDEN_RATIO);
    bits = (bits ^ bits >> 29).wrapping_mul(GOLDEN_RATIO);
    bits ^ bits >> 32
}
