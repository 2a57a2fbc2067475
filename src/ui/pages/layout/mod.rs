//! Layout managers that make a board as large as fits, and keep the rest close to it.

mod panel;
mod play;

use std::cell::RefCell;

use gtk::{Orientation, prelude::*};

use crate::ui::tree;

pub use self::{panel::PanelLayout, play::PlayLayout};

/// A place in a layout. It may be empty, or hold a widget that is hidden.
type Part = RefCell<Option<gtk::Widget>>;

trait Placed {
    fn widget(&self) -> Option<gtk::Widget>;

    fn least_width(&self) -> i32 {
        self.widget()
            .map_or(0, |widget| widget.measure(Orientation::Horizontal, -1).0)
    }

    fn natural_width(&self) -> i32 {
        self.widget()
            .map_or(0, |widget| widget.measure(Orientation::Horizontal, -1).1)
    }

    /// The least height at `width`.
    fn height(&self, width: i32) -> i32 {
        let width = width.max(self.least_width());
        self.widget()
            .map_or(0, |widget| widget.measure(Orientation::Vertical, width).0)
    }

    fn place(&self, left: i32, top: i32, width: i32, height: i32) {
        let width = width.max(self.least_width());
        let area = gtk::Allocation::new(left, top, width, height.max(self.height(width)));
        if let Some(widget) = self.widget() {
            widget.size_allocate(&area, -1);
        }
    }
}

impl Placed for Part {
    fn widget(&self) -> Option<gtk::Widget> {
        self.borrow().clone().filter(WidgetExt::should_layout)
    }
}

/// Converts `count` em, in the page's font, to pixels.
fn ems(page: &gtk::Widget, count: f32) -> i32 {
    (count * tree::em(page)) as i32
}

/// The result of a layout's `measure`. `least_height` gets a width of at least `least_width`.
fn measured(
    orientation: Orientation,
    for_size: i32,
    least_width: i32,
    least_height: impl Fn(i32) -> i32,
) -> (i32, i32, i32, i32) {
    /// The width to assume when GTK gives none, so that the height is a minimum for every width.
    const AMPLE_WIDTH: i32 = 10_000;
    let least = match (orientation, for_size) {
        (Orientation::Horizontal, _) => least_width,
        (_, ..0) => least_height(AMPLE_WIDTH),
        (_, width) => least_height(width.max(least_width)),
    };
    (least, least, -1, -1)
}
