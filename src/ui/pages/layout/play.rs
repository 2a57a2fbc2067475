//! ```text
//! title       status      details        title       details
//! first       board        second        first between second
//! caption    controls     footnote              board
//!                                               status
//!             wide                             controls
//! ```

use std::cell::{Cell, RefCell};

use gtk::{Orientation, prelude::*, subclass::prelude::*};

use super::{Placed, ems, measured};
use crate::ui::board::gutter;

// In em.
const GAP: f32 = 0.5;
const NARROWEST_CARD: f32 = 6.8;
const WIDEST_CARD: f32 = 12.0;
const CRAMPED_BOARD: f32 = 26.0;
const NARROWEST_STATUS: f32 = 12.0;
/// In a narrow window the rows may be this wide, even where the board is smaller.
const COMFORTABLE_ROW: f32 = 26.0;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PlayLayout)]
    pub struct PlayLayout {
        #[property(get, set)]
        pub(super) is_narrow: Cell<bool>,
        #[property(get, set, nullable)]
        pub(super) title: RefCell<Option<gtk::Widget>>,
        #[property(get, set, nullable)]
        pub(super) status: RefCell<Option<gtk::Widget>>,
        #[property(get, set, nullable)]
        pub(super) details: RefCell<Option<gtk::Widget>>,
        #[property(get, set, nullable)]
        pub(super) first: RefCell<Option<gtk::Widget>>,
        /// This part is shown only in a narrow window.
        #[property(get, set, nullable)]
        pub(super) between: RefCell<Option<gtk::Widget>>,
        #[property(get, set, nullable)]
        pub(super) second: RefCell<Option<gtk::Widget>>,
        #[property(get, set, nullable)]
        pub(super) board: RefCell<Option<gtk::Widget>>,
        #[property(get, set, nullable)]
        pub(super) controls: RefCell<Option<gtk::Widget>>,
        /// The caption and the footnote are shown only in a wide window.
        #[property(get, set, nullable)]
        pub(super) caption: RefCell<Option<gtk::Widget>>,
        #[property(get, set, nullable)]
        pub(super) footnote: RefCell<Option<gtk::Widget>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayLayout {
        const NAME: &str = "XoPlayLayout";
        type Type = super::PlayLayout;
        type ParentType = gtk::LayoutManager;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayLayout {}

    impl LayoutManagerImpl for PlayLayout {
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

    impl PlayLayout {
        fn card_width(&self, page: &gtk::Widget) -> i32 {
            let least = self.first.least_width().max(self.second.least_width());
            if self.is_narrow.get() {
                least
            } else {
                least.max(ems(page, NARROWEST_CARD))
            }
        }

        fn cards_height(&self, width: i32) -> i32 {
            self.first.height(width).max(self.second.height(width))
        }

        fn corner_width(&self) -> i32 {
            self.title.natural_width().max(self.details.natural_width())
        }

        fn top_height(&self, width: i32) -> i32 {
            let status = if self.is_narrow.get() {
                0
            } else {
                self.status.height(width - 2 * self.corner_width())
            };
            status
                .max(self.title.height(width))
                .max(self.details.height(width))
        }

        fn narrow_card_width(&self, page: &gtk::Widget, width: i32) -> i32 {
            (width - self.between.natural_width()) / 2 - ems(page, GAP)
        }

        fn least_width(&self, page: &gtk::Widget) -> i32 {
            let cards = 2 * (self.card_width(page) + ems(page, GAP));
            let controls = self.controls.least_width();
            let rows = if self.is_narrow.get() {
                [
                    self.title.least_width() + self.details.least_width(),
                    cards + self.between.natural_width(),
                    controls.max(self.status.least_width()),
                ]
            } else {
                [
                    2 * self.corner_width() + ems(page, NARROWEST_STATUS),
                    cards + self.board.least_width() + gutter(page),
                    controls
                        + 2 * self
                            .footnote
                            .natural_width()
                            .max(self.caption.least_width()),
                ]
            };
            rows.into_iter().max().unwrap_or_default()
        }

        /// The height of the rows above and below the board.
        fn rows_height(&self, page: &gtk::Widget, width: i32) -> i32 {
            let always = self.top_height(width) + self.controls.height(width) + ems(page, GAP);
            if self.is_narrow.get() {
                always
                    + self.cards_height(self.narrow_card_width(page, width))
                    + self.status.height(width)
            } else {
                always
            }
        }

        fn least_height(&self, page: &gtk::Widget, width: i32) -> i32 {
            let beside = if self.is_narrow.get() {
                0
            } else {
                self.cards_height(self.card_width(page))
            };
            self.rows_height(page, width) + self.board.height(width).max(beside)
        }

        fn allocate_wide(&self, page: &gtk::Widget, width: i32, height: i32) {
            let gap = ems(page, GAP);
            let gutter = gutter(page);
            let least_card = self.card_width(page);
            let room = height - self.rows_height(page, width);
            // A window that has the height sets the controls further from the board.
            let air = ((room - ems(page, CRAMPED_BOARD)) / 12).clamp(0, 2 * gap);
            let room = room - air;
            // The board has its gutter on both sides, so that its tray is in the middle.
            let edge = room.min(width - 2 * (least_card + gap) - gutter);
            let beside = (width - edge - gutter) / 2;
            let widest_card = self
                .first
                .widget()
                .map_or(0, |card| ems(&card, WIDEST_CARD));
            let card = (beside - gap).min(widest_card).max(least_card);
            let margin = (beside - card - 3 * gap)
                .max(0)
                .min((width - self.least_width(page)) / 2);
            let span = width - 2 * margin;

            let top_height = self.top_height(span);
            let corner = self.corner_width();
            let spare = (room - edge).max(0);
            let top = spare / 3;
            self.title.place(margin, top, corner, top_height);
            self.status
                .place(margin + corner, top, span - 2 * corner, top_height);
            self.details
                .place(width - margin - corner, top, corner, top_height);

            let board_top = top + top_height + spare / 9;
            self.board.place(beside, board_top, edge + gutter, edge);
            let drop = (gutter + edge / 10)
                .min((edge - self.cards_height(card)) / 2)
                .max(0);
            self.first
                .place(margin, board_top + drop, card, edge - drop);
            self.second
                .place(width - margin - card, board_top + drop, card, edge - drop);

            let bottom = board_top + edge + gap + air + spare / 6;
            let bottom_height = self.controls.height(span);
            let controls = self.controls.natural_width();
            let footnote = self.footnote.natural_width();
            let corner = (span - controls) / 2;
            self.caption.place(margin, bottom, corner, bottom_height);
            self.controls
                .place(margin + corner, bottom, controls, bottom_height);
            self.footnote
                .place(width - margin - footnote, bottom, footnote, bottom_height);
        }

        fn allocate_narrow(&self, page: &gtk::Widget, width: i32, height: i32) {
            let gap = ems(page, GAP);
            let gutter = gutter(page);
            let snug = ems(page, COMFORTABLE_ROW)
                .max(self.least_width(page))
                .min(width);
            let edge = width.min(height - self.rows_height(page, snug));
            let span = edge.max(snug);
            let left = (width - span) / 2;
            let spare = height - self.rows_height(page, span) - edge;
            let air = (spare / 6).clamp(0, 3 * gap);

            let mut top = (spare - 4 * air) / 3;
            let top_height = self.top_height(span);
            let details = self.details.natural_width();
            self.title.place(left, top, span - details, top_height);
            self.details
                .place(left + span - details, top, details, top_height);
            top += top_height + air / 2;

            let card = self.narrow_card_width(page, span);
            let cards_height = self.cards_height(card);
            self.first.place(left, top, card, cards_height);
            self.between
                .place(left + card, top, span - 2 * card, cards_height);
            self.second
                .place(left + span - card, top, card, cards_height);
            top += cards_height + gap / 2 + air;

            let board_width = (edge + gutter).min(width);
            self.board
                .place((width - board_width) / 2, top, board_width, edge);
            top += edge + gap / 2 + air;
            self.status.place(left, top, span, 0);
            self.controls
                .place(left, top + self.status.height(span) + air, span, 0);
        }
    }
}

glib::wrapper! {
    /// A board between two cards, or under them in a narrow window.
    pub struct PlayLayout(ObjectSubclass<imp::PlayLayout>)
        @extends gtk::LayoutManager;
}
