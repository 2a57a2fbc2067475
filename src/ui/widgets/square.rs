//! A square of equal cells that the arrow keys move over and Tab leaves in one step.

use std::cell::{Cell as StdCell, RefCell};

use gtk::{DirectionType, prelude::*, subclass::prelude::*};

use crate::rules::Cell;

/// The smallest edge of the whole square, in pixels.
const MINIMUM_EDGE: i32 = 180;
const NATURAL_EDGE: i32 = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    /// The number of cells along an edge.
    pub side: u8,
    /// Sets every three rows and columns apart from the next.
    pub in_thirds: bool,
    /// Leaves room above and to the left for coordinates.
    pub has_gutter: bool,
}

/// A [`Shape`] at a size, in whole pixels so that all cells are alike and sharp.
#[derive(Clone, Copy)]
struct Grid {
    cell: i32,
    gap: i32,
    third_gap: i32,
    left: i32,
    top: i32,
}

impl Grid {
    fn new(shape: Shape, width: i32, height: i32) -> Self {
        let (edge, side) = (width.min(height), i32::from(shape.side).max(1));
        let gap = (edge / side / 13).max(1);
        let third_gap = if shape.in_thirds {
            (edge / 48).max(8)
        } else {
            0
        };
        let gutter = if shape.has_gutter { edge / 20 } else { 0 };
        let spacing = gutter + gap * (side - 1) + 2 * third_gap;
        let cell = ((edge - spacing) / side).max(1);
        let start = |room: i32| (room - spacing - cell * side) / 2 + gutter;
        Self {
            cell,
            gap,
            third_gap,
            left: start(width),
            top: start(height),
        }
    }

    /// The rectangle that covers two cells and all between them.
    fn span(self, one: Cell, other: Cell) -> gtk::Allocation {
        let offset = |index: u8| {
            i32::from(index) * (self.cell + self.gap) + i32::from(index / 3) * self.third_gap
        };
        let area = |cell: Cell| {
            gtk::Allocation::new(
                self.left + offset(cell.column),
                self.top + offset(cell.row),
                self.cell,
                self.cell,
            )
        };
        area(one).union(&area(other))
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Square {
        pub(super) shape: StdCell<Shape>,
        pub(super) cells: RefCell<Vec<gtk::Widget>>,
        pub(super) overlays: RefCell<Vec<(gtk::Widget, Cell, Cell)>>,
        /// Where the focus is, or will be when it returns.
        pub(super) cursor: StdCell<Cell>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Square {
        const NAME: &str = "XoSquare";
        const ABSTRACT: bool = true;
        type Type = super::Square;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Square {
        fn dispose(&self) {
            self.obj().clear();
        }
    }

    impl WidgetImpl for Square {
        fn measure(&self, _: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            (MINIMUM_EDGE, NATURAL_EDGE, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let shape = self.shape.get();
            let grid = Grid::new(shape, width, height);
            let place = |widget: &gtk::Widget, from, to| {
                // GTK wants every child measured before it is placed.
                widget.measure(gtk::Orientation::Horizontal, -1);
                widget.size_allocate(&grid.span(from, to), -1);
            };
            for (widget, cell) in self.cells.borrow().iter().zip(Cell::square(shape.side)) {
                place(widget, cell, cell);
            }
            for (widget, from, to) in self.overlays.borrow().iter() {
                place(widget, *from, *to);
            }
        }

        fn focus(&self, direction: DirectionType) -> bool {
            let square = self.obj();
            if square.focus_child().is_none() {
                return square.grab_focus();
            }
            let step = match direction {
                DirectionType::Left => (-1, 0),
                DirectionType::Right => (1, 0),
                DirectionType::Up => (0, -1),
                DirectionType::Down => (0, 1),
                _ => return false,
            };
            if let Some(next) = self.cursor.get().step(step, self.shape.get().side) {
                square.focus_cell(next);
            }
            true
        }

        fn grab_focus(&self) -> bool {
            self.obj().focus_cell(self.cursor.get())
        }

        fn set_focus_child(&self, child: Option<&gtk::Widget>) {
            let index = self
                .cells
                .borrow()
                .iter()
                .position(|cell| Some(cell) == child);
            if let Some(index) = index {
                self.cursor
                    .set(Cell::from_index(index, self.shape.get().side));
            }
            self.parent_set_focus_child(child);
        }
    }
}

glib::wrapper! {
    pub struct Square(ObjectSubclass<imp::Square>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

pub trait SquareImpl: WidgetImpl + ObjectSubclass<Type: IsA<Square>> {}

// SAFETY: `Square` adds nothing to its parent's class struct.
unsafe impl<T: SquareImpl> IsSubclassable<T> for Square {}

impl Square {
    /// Replaces everything in the square with a new widget for each cell.
    pub fn fill<W: IsA<gtk::Widget>>(&self, shape: Shape, make: impl Fn(Cell) -> W) {
        let imp = self.imp();
        let had_focus = self.focus_child().is_some();
        self.clear();
        let cells: Vec<gtk::Widget> = Cell::square(shape.side)
            .map(|at| make(at).upcast())
            .collect();
        for cell in &cells {
            cell.set_parent(self);
        }
        imp.cells.replace(cells);
        imp.shape.set(shape);
        imp.cursor.set(Cell::new(shape.side / 2, shape.side / 2));
        if had_focus {
            self.grab_focus();
        }
    }

    pub fn shape(&self) -> Shape {
        self.imp().shape.get()
    }

    pub fn cell<W: IsA<gtk::Widget>>(&self, at: Cell) -> Option<W> {
        let side = self.shape().side;
        let cell = self.imp().cells.borrow().get(at.index(side)).cloned();
        cell.filter(|_| at.is_within(side)).and_downcast()
    }

    pub fn area(&self, cell: Cell) -> gtk::Allocation {
        Grid::new(self.shape(), self.width(), self.height()).span(cell, cell)
    }

    pub fn cursor(&self) -> Cell {
        self.imp().cursor.get()
    }

    fn focus_cell(&self, at: Cell) -> bool {
        self.cell::<gtk::Widget>(at)
            .is_some_and(|cell| cell.grab_focus())
    }

    /// Lays `widget` over the cells between two corners. Clicks pass through it.
    pub fn add_overlay(&self, widget: &impl IsA<gtk::Widget>, from: Cell, to: Cell) {
        widget.set_can_target(false);
        widget.set_parent(self);
        self.imp()
            .overlays
            .borrow_mut()
            .push((widget.clone().upcast(), from, to));
    }

    pub fn overlays<W: IsA<gtk::Widget>>(&self) -> Vec<W> {
        let overlays = self.imp().overlays.borrow();
        overlays
            .iter()
            .filter_map(|(widget, ..)| widget.clone().downcast().ok())
            .collect()
    }

    pub fn remove_overlays<W: IsA<gtk::Widget>>(&self) {
        self.imp().overlays.borrow_mut().retain(|(widget, ..)| {
            if widget.is::<W>() {
                widget.unparent();
            }
            !widget.is::<W>()
        });
    }

    fn clear(&self) {
        self.imp().cells.take();
        self.imp().overlays.take();
        super::unparent_children(self);
    }
}
