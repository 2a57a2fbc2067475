//! A column around a [`Square`]: the square is as large as fits, and the rows above and below it
//! stay close to it and about as wide.

use gtk::{Orientation, prelude::*, subclass::prelude::*};

use super::{Square, children, unparent_children};

const SPACING: i32 = 6;
/// The rows may be this wide even where the square is smaller.
const COMFORTABLE_WIDTH: i32 = 336;
const NATURAL_WIDTH: i32 = 420;
/// The rows stop growing with the square at this width.
const WIDEST_ROW: i32 = 640;
/// A stage that is taller than this gives some of the rest to margins.
const CRAMPED_HEIGHT: i32 = 460;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Stage;

    #[glib::object_subclass]
    impl ObjectSubclass for Stage {
        const NAME: &str = "XoStage";
        type Type = super::Stage;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("stage");
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Stage {
        fn dispose(&self) {
            unparent_children(&*self.obj());
        }
    }

    impl Stage {
        fn parts(&self) -> impl Iterator<Item = gtk::Widget> {
            children(&*self.obj()).filter(WidgetExt::should_layout)
        }

        fn narrowest(&self) -> i32 {
            let widths = self
                .parts()
                .map(|part| part.measure(Orientation::Horizontal, -1).0);
            widths.max().unwrap_or_default()
        }

        /// The height of all but the square, with the rows `width` wide.
        fn rows_height(&self, width: i32) -> i32 {
            let rows = self.parts().filter(|part| !part.is::<Square>());
            rows.map(|row| row.measure(Orientation::Vertical, width).0 + SPACING)
                .sum()
        }

        fn snug_width(&self, room: i32) -> i32 {
            room.min(COMFORTABLE_WIDTH).max(self.narrowest())
        }
    }

    impl WidgetImpl for Stage {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::ConstantSize
        }

        fn measure(&self, orientation: Orientation, _: i32) -> (i32, i32, i32, i32) {
            if orientation == Orientation::Horizontal {
                return (
                    self.narrowest(),
                    self.narrowest().max(NATURAL_WIDTH),
                    -1,
                    -1,
                );
            }
            let rows = self.rows_height(self.snug_width(COMFORTABLE_WIDTH));
            let square = self.parts().find(ObjectExt::is::<Square>);
            let (least, natural, ..) = square
                .map(|it| it.measure(orientation, -1))
                .unwrap_or_default();
            (rows + least, rows + natural, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let snug = self.snug_width(width);
            let margins = (height - CRAMPED_HEIGHT).max(0) / 9;
            let edge = width.min(height - margins - self.rows_height(snug)).max(1);
            let row_width = edge.min(WIDEST_ROW).max(snug);
            let mut top = (height - self.rows_height(row_width) - edge) / 2;
            for part in self.parts() {
                let (part_width, part_height) = if part.is::<Square>() {
                    (edge, edge)
                } else {
                    (row_width, part.measure(Orientation::Vertical, row_width).0)
                };
                let left = (width - part_width) / 2;
                part.size_allocate(
                    &gtk::Allocation::new(left, top, part_width, part_height),
                    -1,
                );
                top += part_height + SPACING;
            }
        }
    }
}

glib::wrapper! {
    pub struct Stage(ObjectSubclass<imp::Stage>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
