//! A tray of equal cells that the arrow keys move over and Tab leaves in one step.

use std::cell::{Cell as StdCell, RefCell};

use gtk::{DirectionType, prelude::*, subclass::prelude::*};
use xo_core::rules::Cell;

use super::{
    coordinates::Coordinates,
    geometry::{Geometry, Shape},
};
use crate::{
    platform::i18n::gettext,
    ui::{
        compat,
        tree::{self, set_class},
    },
};

/// The smallest edge of the whole grid, in pixels.
const MINIMUM_EDGE: i32 = 170;

/// What a layer covers. It lies under the cells unless it says otherwise.
#[derive(Clone, Copy)]
pub enum Extent {
    /// The whole widget, with the room for coordinates.
    Whole,
    /// The same, but in front of the cells.
    OverCells,
    Tray,
    /// The nine cells of a small board, and a little around them.
    SmallBoard(Cell),
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct CellGrid {
        pub(super) shape: StdCell<Shape>,
        pub(super) cells: RefCell<Vec<gtk::Widget>>,
        pub(super) layers: RefCell<Vec<(gtk::Widget, Extent)>>,
        /// Where the focus is, or will be when it returns.
        pub(super) cursor: StdCell<Cell>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CellGrid {
        const NAME: &str = "XoCellGrid";
        const ABSTRACT: bool = true;
        type Type = super::CellGrid;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for CellGrid {
        fn dispose(&self) {
            self.obj().clear();
        }
    }

    impl WidgetImpl for CellGrid {
        fn measure(&self, _: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            (MINIMUM_EDGE, MINIMUM_EDGE, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let geometry = self.obj().geometry();
            let place = |widget: &gtk::Widget, area: gtk::Allocation| {
                // GTK wants every child measured before it is placed.
                widget.measure(gtk::Orientation::Horizontal, -1);
                widget.size_allocate(&area, -1);
            };
            let cells = Cell::square(self.shape.get().side);
            for (widget, cell) in self.cells.borrow().iter().zip(cells) {
                place(widget, geometry.cell(cell));
            }
            for (widget, extent) in self.layers.borrow().iter() {
                let area = match *extent {
                    Extent::Whole | Extent::OverCells => gtk::Allocation::new(0, 0, width, height),
                    Extent::Tray => geometry.tray(),
                    Extent::SmallBoard(place) => geometry.small_board(place),
                };
                place(widget, area);
            }
        }

        fn focus(&self, direction: DirectionType) -> bool {
            let grid = self.obj();
            if grid.focus_child().is_none() {
                return grid.grab_focus();
            }
            let step = match direction {
                DirectionType::Left => (-1, 0),
                DirectionType::Right => (1, 0),
                DirectionType::Up => (0, -1),
                DirectionType::Down => (0, 1),
                _ => return false,
            };
            if let Some(next) = self.cursor.get().step(step, self.shape.get().side) {
                grid.focus_cell(next);
            } else {
                // Translators: spoken only. An arrow key has met the edge of the board.
                compat::announce(&*grid, &gettext("Edge"));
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
    pub struct CellGrid(ObjectSubclass<imp::CellGrid>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

pub trait CellGridImpl: WidgetImpl + ObjectSubclass<Type: IsA<CellGrid>> {}

// SAFETY: `CellGrid` adds nothing to its parent's class struct.
unsafe impl<T: CellGridImpl> IsSubclassable<T> for CellGrid {}

impl CellGrid {
    /// Replaces everything with a tray and its coordinates, then `layers`, then a widget for each cell.
    pub fn fill<W: IsA<gtk::Widget>>(
        &self,
        shape: Shape,
        layers: Vec<(gtk::Widget, Extent)>,
        make: impl Fn(Cell) -> W,
    ) {
        let imp = self.imp();
        let had_focus = self.focus_child().is_some();
        self.clear();
        let tray = adw::Bin::builder()
            .css_name("tray")
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        let coordinates = Coordinates::new(shape);
        let base = vec![
            (tray.upcast(), Extent::Tray),
            (coordinates.upcast(), Extent::Whole),
        ];
        let layers = [base, layers].concat();
        for (layer, _) in &layers {
            layer.set_can_target(false);
            layer.set_parent(self);
        }
        imp.layers.replace(layers);
        set_class(self, "coarse", shape.side < 5);
        set_class(self, "medium", shape.side == 5);
        set_class(self, "fine", shape.side > 5);
        let cells: Vec<gtk::Widget> = Cell::square(shape.side)
            .map(|at| make(at).upcast())
            .collect();
        for cell in &cells {
            cell.set_parent(self);
        }
        for (layer, extent) in imp.layers.borrow().iter() {
            if matches!(extent, Extent::OverCells) {
                layer.insert_before(self, gtk::Widget::NONE);
            }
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

    pub fn geometry(&self) -> Geometry {
        Geometry::of(self, self.shape())
    }

    pub fn cursor(&self) -> Cell {
        self.imp().cursor.get()
    }

    fn focus_cell(&self, at: Cell) -> bool {
        self.cell::<gtk::Widget>(at)
            .is_some_and(|cell| cell.grab_focus())
    }

    pub fn layers<W: IsA<gtk::Widget>>(&self) -> Vec<W> {
        let layers = self.imp().layers.borrow();
        layers
            .iter()
            .filter_map(|(widget, _)| widget.clone().downcast().ok())
            .collect()
    }

    fn clear(&self) {
        self.imp().cells.take();
        self.imp().layers.take();
        tree::unparent_children(self);
    }
}
