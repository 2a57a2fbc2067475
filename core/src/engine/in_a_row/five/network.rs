//! The evaluation and the order of moves, from one small neural network.
//!
//! Each free point has a few units for each side, fed by what both sides see along its four lines.
//! A move changes at most 33 points, so the units' totals over the board are kept up to date. The
//! totals feed a hidden layer, which gives the score and says which units make a good move just now.

use std::{array, sync::LazyLock};

use super::{
    board::{Board, DIRECTIONS},
    points::{DIAGONAL, Point},
    score::Score,
    tables::{TABLES, Tables},
    view::{Outlook, View},
};

/// The units of a point, for one side.
pub const WIDTH: usize = 16;
/// The numbers in a row of weights: a point's units for both sides, or the hidden layer.
pub const ROW: usize = 2 * WIDTH;
/// The whole number that stands for 1 in a weight. Eight weights under 1 add up within 16 bits.
pub const ONE: i16 = 4096;
/// The whole number that stands for 1 in a unit. The units of a whole board add up within 16 bits.
pub const FULL: f32 = 256.0;
/// How much a score, and an appeal, rise when the odds become e times better.
pub const SCORE_SCALE: f32 = 200.0;
pub(super) const APPEAL_SCALE: f32 = 32.0;
/// Lets small weights tell good moves from bad ones sharply.
pub const TASTE_GAIN: f32 = 4.0;

// The rows of weights, in the order of the file.
/// One row for each view along a row or a column, then one for each view along a diagonal. The
/// viewer's half of a row comes first.
pub const VIEW_ROWS: usize = 2 * View::COUNT;
pub const HIDDEN_LAYER: usize = VIEW_ROWS;
pub const TASTE_LAYER: usize = HIDDEN_LAYER + LAYER_ROWS;
pub const SCORE_ROW: usize = TASTE_LAYER + LAYER_ROWS;
pub const ROWS: usize = SCORE_ROW + 1;
/// A row for each input, and one of biases.
const LAYER_ROWS: usize = ROW + 1;

/// A number for each unit of a point: the first player's half, then the second's.
pub type Halves<T> = [[T; WIDTH]; 2];
pub type Row = [f32; ROW];

/// The weights that `examples/train` wrote.
pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

pub struct Network {
    /// What each outlook adds to a point's sums: along a row or a column, and along a diagonal.
    lines: Box<[[Aligned; 2]; Outlook::ROOM]>,
    /// The rows from [`HIDDEN_LAYER`] on.
    upper: Box<[Row]>,
    tables: &'static Tables,
}

/// A row that lies in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Aligned(Halves<i16>);

/// A board, with what the network has read of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub board: Board,
    outlooks: [[Outlook; DIRECTIONS]; Point::COUNT],
    /// The totals of the free points' units.
    totals: Halves<u16>,
}

/// What each unit of a point adds to the appeal of a move there.
pub struct Taste(Halves<i16>);

impl Network {
    /// Reads the rows in order, as little-endian 16-bit numbers.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (pairs, _) = bytes.as_chunks();
        let weights: Vec<_> = pairs.iter().copied().map(i16::from_le_bytes).collect();
        let (rows, _) = weights.as_chunks::<ROW>();
        let line = |views, direction| {
            let [first, second] = view_rows(views, direction).map(|row| &rows[row]);
            let sum = |at: usize| first[at] + second[at ^ WIDTH];
            Aligned(array::from_fn(|side| {
                array::from_fn(|unit| sum(side * WIDTH + unit))
            }))
        };
        let both_kinds = |&views| [line(views, 0), line(views, DIAGONAL)];
        let mut lines: Vec<_> = TABLES.views.iter().map(both_kinds).collect();
        lines.resize(Outlook::ROOM, Default::default());
        let fractions = |row: &[i16; ROW]| row.map(|weight| f32::from(weight) / f32::from(ONE));
        Self {
            lines: lines
                .try_into()
                .ok()
                .expect("the lines were resized to fit"),
            upper: rows[VIEW_ROWS..ROWS].iter().map(fractions).collect(),
            tables: &TABLES,
        }
    }

    pub fn node(&self, board: &Board) -> Node {
        let mut node = Node {
            board: *board,
            outlooks: [Default::default(); Point::COUNT],
            totals: Halves::default(),
        };
        for point in board.free() {
            node.outlooks[point.index()] =
                array::from_fn(|direction| self.tables.outlook(board.window(point, direction)));
            let units = units(&self.sums(&node, point));
            exchange(&mut node.totals, &Halves::default(), &units);
        }
        node
    }

    /// Brings up to date a node whose board has just got a mark at `point`.
    pub fn catch_up(&self, node: &mut Node, point: Point) {
        let mut totals = node.totals;
        exchange(
            &mut totals,
            &units(&self.sums(node, point)),
            &Halves::default(),
        );
        node.outlooks[point.index()] = Default::default();
        // Written out, so that the compiler works out each direction's arithmetic beforehand.
        self.catch_up_along(node, &mut totals, point, 0);
        self.catch_up_along(node, &mut totals, point, 1);
        self.catch_up_along(node, &mut totals, point, 2);
        self.catch_up_along(node, &mut totals, point, 3);
        node.totals = totals;
    }

    #[inline(always)]
    fn catch_up_along(
        &self,
        node: &mut Node,
        totals: &mut Halves<u16>,
        point: Point,
        direction: usize,
    ) {
        for (neighbour, window) in node.board.free_neighbours(point, direction) {
            let outlooks = &mut node.outlooks[neighbour.index()];
            let fresh = self.tables.outlook(window);
            let mut old = Halves::default();
            for across in (1..DIRECTIONS).map(|turns| (direction + turns) % DIRECTIONS) {
                self.add_line(&mut old, outlooks[across], across);
            }
            let mut new = old;
            self.add_line(&mut old, outlooks[direction], direction);
            self.add_line(&mut new, fresh, direction);
            outlooks[direction] = fresh;
            exchange(totals, &units(&old), &units(&new));
        }
    }

    /// A guess at the mover's prospects.
    pub fn estimate(&self, node: &Node) -> Score {
        (self.log_odds(&self.hidden(&node.inputs())) * SCORE_SCALE) as Score
    }

    pub fn taste(&self, node: &Node) -> Taste {
        let taste = self.layer(TASTE_LAYER, &self.hidden(&node.inputs()));
        let whole = |at: usize| (taste[at] * TASTE_GAIN * APPEAL_SCALE) as i16;
        let half = |side| array::from_fn(|unit| whole((side ^ node.board.turn()) * WIDTH + unit));
        Taste([half(0), half(1)])
    }

    /// How good a move looks before any search.
    #[inline(always)]
    pub fn appeal(&self, taste: &Taste, node: &Node, point: Point) -> i32 {
        taste.weigh(&units(&self.sums(node, point)))
    }

    /// What feeds the units of a free point.
    #[inline(always)]
    pub fn sums(&self, node: &Node, point: Point) -> Halves<i16> {
        let mut sums = Halves::default();
        for (direction, outlook) in node.outlooks[point.index()].into_iter().enumerate() {
            self.add_line(&mut sums, outlook, direction);
        }
        sums
    }

    #[inline(always)]
    fn add_line(&self, sums: &mut Halves<i16>, outlook: Outlook, direction: usize) {
        let line = &self.lines[outlook.index()][usize::from(direction >= DIAGONAL)].0;
        for (sum, term) in sums.as_flattened_mut().iter_mut().zip(line.as_flattened()) {
            *sum = sum.wrapping_add(*term);
        }
    }

    pub fn hidden(&self, inputs: &Row) -> Row {
        self.layer(HIDDEN_LAYER, inputs).map(|sum| sum.max(0.0))
    }

    pub fn log_odds(&self, hidden: &Row) -> f32 {
        dot(hidden, self.row(SCORE_ROW))
    }

    /// The outputs of the layer whose rows begin at `start`.
    pub fn layer(&self, start: usize, inputs: &Row) -> Row {
        let mut sums = *self.row(start + ROW);
        for (at, &input) in inputs.iter().enumerate() {
            add_scaled(&mut sums, self.row(start + at), input);
        }
        sums
    }

    pub fn row(&self, row: usize) -> &Row {
        &self.upper[row - VIEW_ROWS]
    }
}

impl Taste {
    /// The compiler takes eight units at a time only if this stays a function of its own.
    #[inline(never)]
    fn weigh(&self, units: &Halves<i16>) -> i32 {
        let pairs = units.as_flattened().iter().zip(self.0.as_flattened());
        let terms = pairs.map(|(&unit, &worth)| i32::from(unit) * i32::from(worth));
        terms.sum::<i32>() / FULL as i32
    }
}

impl Node {
    pub fn views(&self, point: Point, direction: usize) -> [View; 2] {
        TABLES.views[self.outlooks[point.index()][direction].index()]
    }

    /// The totals as the hidden layer takes them, with the mover's half first.
    pub fn inputs(&self) -> Row {
        let halves = [0, 1].map(|role| self.totals[role ^ self.board.turn()]);
        array::from_fn(|at| f32::from(halves.as_flattened()[at]) / FULL)
    }
}

/// The row of each side's view along a line.
pub fn view_rows(views: [View; 2], direction: usize) -> [usize; 2] {
    views.map(|view| usize::from(direction >= DIAGONAL) * View::COUNT + view.index())
}

/// Each sum clipped to between 0 and 1, and squared.
#[inline(always)]
pub fn units(sums: &Halves<i16>) -> Halves<i16> {
    let mut units = *sums;
    for unit in units.as_flattened_mut() {
        let clipped = i32::from((*unit).clamp(0, ONE - 1));
        *unit = ((clipped * clipped) >> 16) as i16;
    }
    units
}

#[inline(always)]
fn exchange(totals: &mut Halves<u16>, old: &Halves<i16>, new: &Halves<i16>) {
    let changes = old.as_flattened().iter().zip(new.as_flattened());
    for (total, (old, new)) in totals.as_flattened_mut().iter_mut().zip(changes) {
        *total = total.wrapping_add_signed(new.wrapping_sub(*old));
    }
}

pub fn dot(one: &Row, other: &Row) -> f32 {
    // Four sums side by side, since the compiler may not reorder a single one.
    let mut sums = [0.0; 4];
    for at in 0..ROW {
        sums[at % 4] += one[at] * other[at];
    }
    sums.into_iter().sum()
}

#[inline(always)]
pub fn add_scaled(sums: &mut Row, row: &Row, scale: f32) {
    for (sum, term) in sums.iter_mut().zip(row) {
        *sum += term * scale;
    }
}
