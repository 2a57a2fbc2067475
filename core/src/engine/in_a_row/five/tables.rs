//! Look-up tables, worked out once for all searches.

use std::sync::LazyLock;

use super::{
    pattern::{self, Pattern, Threat},
    points::{Point, Points, SIDE},
    shape::{self, REACH, Shape, Window},
    view::{self, Outlook, View},
};
use crate::rules::{Cell, Line};

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let (outlooks, views) = view::outlooks();
    Tables {
        shapes: whole(shape::shapes_by_window()),
        threats: whole(pattern::threats_by_pattern()),
        outlooks: whole(outlooks),
        views,
        stars: around_each_point(|cell| star(cell, REACH).collect()),
        surroundings: around_each_point(|cell| {
            let square = (-2..=2).flat_map(|rows| (-2..=2).map(move |columns| (columns, rows)));
            let close = square.filter_map(|step| cell.step(step, SIDE));
            close.map(Point::from).chain(star(cell, 3)).collect()
        }),
    }
});

/// An entry for every 16-bit index, so that a look-up needs no bounds check.
type Whole<T> = Box<[T; 1 << 16]>;

pub struct Tables {
    shapes: Whole<[Shape; 2]>,
    threats: Whole<Threat>,
    outlooks: Whole<Outlook>,
    /// The views of both sides, indexed by outlook.
    pub views: Vec<[View; 2]>,
    stars: [Points; Point::COUNT],
    surroundings: [Points; Point::COUNT],
}

impl Tables {
    pub fn shapes(&self, window: Window) -> [Shape; 2] {
        self.shapes[usize::from(window)]
    }

    pub fn outlook(&self, window: Window) -> Outlook {
        self.outlooks[usize::from(window)]
    }

    pub fn threat(&self, pattern: Pattern) -> Threat {
        self.threats[pattern.index()]
    }

    /// The points that can share a five with `point`, itself included.
    pub const fn star(&self, point: Point) -> Points {
        self.stars[point.index()]
    }

    /// The points close enough to a mark at `point` to be natural moves.
    pub const fn surroundings(&self, point: Point) -> Points {
        self.surroundings[point.index()]
    }
}

#[expect(clippy::unnecessary_box_returns, reason = "too large for the stack")]
fn whole<T>(entries: Box<[T]>) -> Whole<T> {
    let sized = entries.try_into().ok();
    sized.expect("a table has an entry for every u16")
}

fn around_each_point(points: impl Fn(Cell) -> Points) -> [Points; Point::COUNT] {
    let mut table = [Points::default(); Point::COUNT];
    for cell in Cell::square(SIDE) {
        table[Point::from(cell).index()] = points(cell);
    }
    table
}

fn star(cell: Cell, reach: u32) -> impl Iterator<Item = Point> {
    let reach = reach as i8;
    let steps = Line::DIRECTIONS
        .into_iter()
        .flat_map(move |(columns, rows)| {
            (-reach..=reach).map(move |places| (columns * places, rows * places))
        });
    steps.filter_map(move |step| cell.step(step, SIDE).map(Point::from))
}
