use std::cell::{Cell as StdCell, RefCell};

use gtk::{graphene::Rect, prelude::*, subclass::prelude::*};
use xo_core::rules::Line;

use super::geometry::{Geometry, Shape};
use crate::ui::{compat, widgets::Animation};

const JOIN_MILLISECONDS: u32 = 420;
/// The width of a band, as a fraction of a cell, or in Ultimate of a small board.
const THICKNESS: f32 = 0.32;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Joins {
        pub(super) shape: StdCell<Shape>,
        pub(super) lines: RefCell<Vec<Line>>,
        pub(super) growth: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Joins {
        const NAME: &str = "XoJoins";
        type Type = super::Joins;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("joins");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Joins {}

    impl WidgetImpl for Joins {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let geometry = Geometry::of(&*self.obj(), self.shape.get());
            for line in self.lines.borrow().iter() {
                let (from, to) = (geometry.centre(line.from), geometry.centre(line.to));
                let (across, down) = (to.x() - from.x(), to.y() - from.y());
                // A diagonal band must pass between the corners of two other cells.
                let is_diagonal =
                    line.from.row != line.to.row && line.from.column != line.to.column;
                let unit = geometry.cell(line.from).width() as f32
                    * if self.shape.get().in_thirds { 3.0 } else { 1.0 };
                let thickness = unit * THICKNESS * if is_diagonal { 0.65 } else { 1.0 };
                let length = across.hypot(down) * self.growth.progress() as f32;
                snapshot.save();
                snapshot.translate(&from);
                snapshot.rotate(down.atan2(across).to_degrees());
                snapshot.append_color(
                    &compat::foreground(&*self.obj()),
                    &Rect::new(0.0, -thickness / 2.0, length, thickness),
                );
                snapshot.restore();
            }
        }
    }
}

glib::wrapper! {
    /// Bands that join the cells of the winning lines. They lie under the cells, so they cross no mark.
    pub struct Joins(ObjectSubclass<imp::Joins>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Joins {
    pub fn new(shape: Shape) -> Self {
        let joins: Self = glib::Object::new();
        joins.imp().shape.set(shape);
        joins
    }

    pub fn set_lines(&self, lines: &[Line]) {
        if self.imp().lines.replace(lines.to_vec()) != lines {
            self.queue_draw();
            if !lines.is_empty() {
                self.imp()
                    .growth
                    .play(self, JOIN_MILLISECONDS, |joins, _| joins.queue_draw());
            }
        }
    }
}
