//! ```text
//!  board     panel        board
//! controls                panel
//!                        controls
//!      wide
//! ```

use std::cell::{Cell, RefCell};

use gtk::{Orientation, prelude::*, subclass::prelude::*};

use super::{Placed, ems, measured};
use crate::ui::board::gutter;

// In em.
const GAP: f32 = 0.6;
const CRAMPED_PAGE: f32 = 34.0;
const NARROWEST_PANEL: f32 = 16.0;
const WIDEST_PANEL: f32 = 23.0;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PanelLayout)]
    pub struct PanelLayout {
        #[property(get, set)]
        pub(super) is_narrow: Cell<bool>,
        #[property(get, set, nullable)]
        pub(super) board: RefCell<Option<gtk::Widget>>,
        #[property(get, set, nullable)]
        pub(super) panel: RefCell<Option<gtk::Widget>>,
        #[property(get, set, nullable)]
        pub(super) controls: RefCell<Option<gtk::Widget>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PanelLayout {
        const NAME: &str = "XoPanelLayout";
        type Type = super::PanelLayout;
        type ParentType = gtk::LayoutManager;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PanelLayout {}

    impl LayoutManagerImpl for PanelLayout {
        fn request_mode(&self, _: &gtk::Widget) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(
            &self,
            page: &gtk::Widget,
            orientation: Orientation,
            for_size: i32,
        ) -> (i32, i32, i32, i32) {
            measured(orientation, for_size, self.least_width(page), |width| {
                self.least_height(page, width)
            })
        }

        fn allocate(&self, page: &gtk::Widget, width: i32, height: i32, _: i32) {
            if self.is_narrow.get() {
                self.allocate_narrow(page, width, height);
            } else {
                self.allocate_wide(page, width, height);
            }
        }
    }

    impl PanelLayout {
        fn panel_width(&self, page: &gtk::Widget) -> i32 {
            self.panel.least_width().max(if self.is_narrow.get() {
                0
            } else {
                ems(page, NARROWEST_PANEL)
            })
        }

        fn least_width(&self, page: &gtk::Widget) -> i32 {
            let column = self.board.least_width().max(self.controls.least_width());
            if self.is_narrow.get() {
                column.max(self.panel_width(page))
            } else {
                column + 3 * ems(page, GAP) + self.panel_width(page)
            }
        }

        fn least_height(&self, page: &gtk::Widget, width: i32) -> i32 {
            let column = self.board.height(width) + ems(page, GAP) + self.controls.height(width);
            if self.is_narrow.get() {
                column + ems(page, GAP) + self.panel.height(width)
            } else {
                column.max(gutter(page) + self.panel.height(self.panel_width(page)))
            }
        }

        fn allocate_wide(&self, page: &gtk::Widget, width: i32, height: i32) {
            let gap = ems(page, GAP);
            let gutter = gutter(page);
            let controls = self.controls.height(width);
            let below = if height > ems(page, CRAMPED_PAGE) {
                2 * gap
            } else {
                gap
            };
            let edge = (height - controls - below).min(width - self.panel_width(page) - 3 * gap);
            let panel = (width - edge - 3 * gap)
                .min(ems(page, WIDEST_PANEL))
                .max(self.panel_width(page));
            let column = (edge + below + controls).max(gutter + self.panel.height(panel));
            let (left, top) = ((width - edge - 3 * gap - panel) / 2, (height - column) / 2);
            self.board.place(left, top, edge, edge);
            self.controls
                .place(left + gutter, top + edge + below, edge - gutter, controls);
            self.panel
                .place(left + edge + 3 * gap, top + gutter, panel, column - gutter);
        }

        fn allocate_narrow(&self, page: &gtk::Widget, width: i32, height: i32) {
            let gap = ems(page, GAP);
            let controls = self.controls.height(width);
            let room = height - controls - 2 * gap;
            let edge = width.min(room - self.panel.height(width));
            let board_width = (edge + gutter(page)).min(width);
            self.board
                .place((width - board_width) / 2, 0, board_width, edge);
            self.panel.place(0, edge + gap, width, room - edge);
            self.controls.place(0, height - controls, width, controls);
        }
    }
}

glib::wrapper! {
    /// A board with a panel beside it, or under it in a narrow window.
    pub struct PanelLayout(ObjectSubclass<imp::PanelLayout>)
        @extends gtk::LayoutManager;
}
