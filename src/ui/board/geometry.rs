//! Where the tray and its cells lie, in whole pixels so that all cells are alike and sharp.

use gtk::{Allocation, graphene::Point, prelude::*};
use xo_core::rules::{Cell, ultimate};

use crate::ui::tree;

/// The room for coordinates above the tray and to its left, in em.
const GUTTER: f32 = 1.35;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    /// The number of cells along an edge.
    pub side: u8,
    /// Sets every three rows and columns apart from the next.
    pub in_thirds: bool,
}

/// The room that a grid in `widget`'s font keeps for its coordinates.
pub fn gutter(widget: &impl IsA<gtk::Widget>) -> i32 {
    (GUTTER * tree::em(widget)) as i32
}

/// A [`Shape`] at a size.
#[derive(Clone, Copy)]
pub struct Geometry {
    cell: i32,
    gap: i32,
    third_gap: i32,
    /// Between the cells and the edge of the tray.
    rim: i32,
    edge: i32,
    left: i32,
    top: i32,
}

impl Geometry {
    /// The geometry that fills `widget`. The tray is in the middle where there is room for that.
    pub fn of(widget: &impl IsA<gtk::Widget>, shape: Shape) -> Self {
        let width = widget.width();
        let height = widget.height();
        let gutter = gutter(widget);
        let room = width.min(height) - gutter;
        let side = i32::from(shape.side).max(1);
        let gap = (room / side / 14).max(1);
        let third_gap = if shape.in_thirds {
            (room / 34).max(7)
        } else {
            0
        };
        let rim = (room / if side > 9 { 64 } else { 40 })
            .max(third_gap * 3 / 4 + gap)
            .min(room / 28);
        let spacing = gap * (side - 1) + 2 * (third_gap + rim);
        let cell = ((room - spacing) / side).max(1);
        let edge = cell * side + spacing;
        Self {
            cell,
            gap,
            third_gap,
            rim,
            edge,
            left: ((width - edge) / 2).max(gutter),
            top: gutter + (height - gutter - edge) / 2,
        }
    }

    pub fn tray(self) -> Allocation {
        // The tray is a little taller than it is wide, for the lip under the last row.
        Allocation::new(self.left, self.top, self.edge, self.edge + self.gap / 4)
    }

    pub fn cell(self, cell: Cell) -> Allocation {
        let offset = |index: u8| {
            self.rim
                + i32::from(index) * (self.cell + self.gap)
                + i32::from(index / 3) * self.third_gap
        };
        Allocation::new(
            self.left + offset(cell.column),
            self.top + offset(cell.row),
            self.cell,
            self.cell,
        )
    }

    pub fn centre(self, cell: Cell) -> Point {
        let area = self.cell(cell);
        let half = self.cell as f32 / 2.0;
        Point::new(area.x() as f32 + half, area.y() as f32 + half)
    }

    pub fn small_board(self, place: Cell) -> Allocation {
        let first = self.cell(ultimate::cell_at(place, Cell::default()));
        let border = (self.third_gap + self.gap) / 4;
        let edge = 3 * self.cell + 2 * (self.gap + border);
        Allocation::new(first.x() - border, first.y() - border, edge, edge)
    }
}
