//! What a new mark would make along one line.

use std::array;

/// How far from a mark a five through it can reach.
pub const REACH: u32 = 4;

/// A shape is named by what one more mark makes of it: a three becomes a four, and an open three
/// an open four, which has two ways to five. A wide shape has several ways to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No room for five.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Self; 12] = [
        Self::Dead,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    /// The least shape that a new mark makes in a five where its side already has so many `marks`.
    pub const fn joining(marks: u16) -> Self {
        match marks {
            0 => Self::One,
            1 => Self::Two,
            2 => Self::Three,
            3 => Self::Four,
            _ => Self::Five,
        }
    }

    /// The shape that can grow into each of `next` with one more mark.
    fn before(next: &[Self]) -> Self {
        let best = next.iter().copied().max().unwrap_or(Self::Dead);
        let ways = next.iter().filter(|&&shape| shape == best).count();
        match (best, ways) {
            (Self::Five, 1) => Self::Four,
            (Self::Five, _) => Self::OpenFour,
            (Self::OpenFour, 1) => Self::OpenThree,
            (Self::OpenFour, _) => Self::WideThree,
            (Self::Four, _) => Self::Three,
            (Self::WideThree, 2..) => Self::WideTwo,
            (Self::WideThree | Self::OpenThree, _) => Self::OpenTwo,
            (Self::Three, _) => Self::Two,
            (Self::WideTwo | Self::OpenTwo, _) => Self::OpenOne,
            (Self::Two, _) => Self::One,
            _ => Self::Dead,
        }
    }
}

/// The eight neighbours of a free cell along a line, two bits each. A bit is set while its side
/// can use the cell: both for a free cell, one for a mark, and neither beyond the edge.
pub type Window = u16;

/// For every window, the shape that each side would make in the middle of it.
pub fn shapes_by_window() -> Box<[[Shape; 2]]> {
    let shapes = shapes_by_neighbours();
    // The neighbours, out of four, that each side can use.
    let halves: [[usize; 2]; 256] = array::from_fn(|half| {
        [0, 1].map(|side| (0..4).map(|at| (half >> (2 * at + side) & 1) << at).sum())
    });
    let of_window = |window: Window| {
        let [low, high] = window.to_le_bytes().map(|half| halves[usize::from(half)]);
        let [first, second] = [0, 1].map(|side| high[side] << 4 | low[side]);
        [
            shapes[first][first & !second],
            shapes[second][second & !first],
        ]
    };
    (0..=Window::MAX).map(of_window).collect()
}

/// Shapes by the neighbours that a side can use and those that it holds, one bit each.
fn shapes_by_neighbours() -> Vec<[Shape; 256]> {
    let mut shapes = vec![[Shape::Dead; 256]; 256];
    for (usable, shapes) in shapes.iter_mut().enumerate() {
        // Fuller lines come first, since a shape follows from those that it can grow into.
        for held in (0..=usable).rev().filter(|held| held & !usable == 0) {
            let makes_five = (0..=REACH).any(|start| held >> start & 0b1111 == 0b1111);
            shapes[held] = if makes_five {
                Shape::Five
            } else {
                Shape::before(&array::from_fn::<_, 8, _>(|at| {
                    let is_free = (usable & !held) >> at & 1 != 0;
                    if is_free {
                        shapes[held | 1 << at]
                    } else {
                        Shape::Dead
                    }
                }))
            };
        }
    }
    shapes
}
