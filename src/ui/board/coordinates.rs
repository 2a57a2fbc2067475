use std::cell::Cell as StdCell;

use gtk::subclass::prelude::*;
use xo_core::rules::Cell;

use super::geometry::{self, Geometry, Shape};
use crate::ui::{compat, tree, widgets::paint};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Coordinates {
        pub(super) shape: StdCell<Shape>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Coordinates {
        const NAME: &str = "XoCoordinates";
        type Type = super::Coordinates;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("coordinates");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Coordinates {}

    impl WidgetImpl for Coordinates {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let widget = &*self.obj();
            let shape = self.shape.get();
            let geometry = Geometry::of(widget, shape);
            let tray = geometry.tray();
            let cell = geometry.cell(Cell::default());
            let pixels = (0.88 * tree::em(widget))
                .min(0.62 * cell.width() as f32)
                .max(9.0);
            let inset = geometry::gutter(widget) as f32 / 2.0;
            let colour = compat::foreground(widget);
            let write = |text: String, centre| {
                paint::text(widget, snapshot, &text, centre, pixels, colour);
            };
            for index in 0..shape.side {
                let cell = Cell::new(index, index);
                let centre = geometry.centre(cell);
                write(
                    cell.column_letter().to_string(),
                    (centre.x(), tray.y() as f32 - inset),
                );
                write(
                    (index + 1).to_string(),
                    (tray.x() as f32 - inset, centre.y()),
                );
            }
        }
    }
}

glib::wrapper! {
    /// Covers a whole grid, and writes its letters and numbers beside the tray.
    pub struct Coordinates(ObjectSubclass<imp::Coordinates>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Coordinates {
    pub fn new(shape: Shape) -> Self {
        let coordinates: Self = glib::Object::new();
        coordinates.imp().shape.set(shape);
        coordinates
    }
}
