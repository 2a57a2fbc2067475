use std::cell::Cell;

use gtk::{prelude::*, subclass::prelude::*};

use super::paint;
use crate::{
    rules::Line,
    ui::{animation::Animation, look::Palette},
};

const DRAW_MILLISECONDS: u32 = 450;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    Winning,
    /// A line that the coach speaks of.
    #[default]
    Advice,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Strike {
        pub(super) line: Cell<Option<Line>>,
        pub(super) ink: Cell<Ink>,
        pub(super) drawing: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Strike {
        const NAME: &str = "XoStrike";
        type Type = super::Strike;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Strike {}

    impl WidgetImpl for Strike {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let Some(line) = self.line.get() else { return };
            let (strike, palette) = (self.obj(), Palette::current());
            let (width, height) = (f64::from(strike.width()), f64::from(strike.height()));
            let cell = width.max(height) / line.cells().count() as f64;
            // From the middle of the widget, along one axis, to a little past a cell's centre.
            let reach = |from: u8, to: u8, size: f64| {
                f64::from(to.cmp(&from) as i8) * (size / 2.0 - 0.16 * cell)
            };
            let across = reach(line.from.column, line.to.column, width);
            let down = reach(line.from.row, line.to.row, height);
            let extent = 2.0 * self.drawing.progress();
            paint::in_pixels(&*strike, snapshot, |cairo| {
                let draw = |colour, thickness: f64| {
                    cairo.move_to(width / 2.0 - across, height / 2.0 - down);
                    cairo.rel_line_to(across * extent, down * extent);
                    paint::stroke(cairo, colour, thickness)
                };
                let thickness = (0.045 * cell).max(2.5);
                match self.ink.get() {
                    Ink::Winning => draw(palette.strike, thickness),
                    Ink::Advice => {
                        cairo.set_dash(&[1.5 * thickness, 2.0 * thickness], 0.0);
                        draw(palette.advice, 0.8 * thickness)
                    }
                }
            });
        }
    }
}

glib::wrapper! {
    /// A line through cells. It covers the rectangle between its ends.
    pub struct Strike(ObjectSubclass<imp::Strike>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Strike {
    pub fn new(line: Line, ink: Ink) -> Self {
        let strike: Self = glib::Object::new();
        strike.imp().line.set(Some(line));
        strike.imp().ink.set(ink);
        strike
    }

    pub fn draw_itself(&self) {
        self.imp()
            .drawing
            .play(self, DRAW_MILLISECONDS, |strike, _| strike.queue_draw());
    }
}
