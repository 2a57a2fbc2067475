//! The chapters of lessons, set side by side where they fit.

use std::cell::RefCell;

use gtk::{Orientation, prelude::*, subclass::prelude::*};

use crate::ui::tree::{self, unparent_children};

/// The longest chapter has so many lessons.
const MOST_COLUMNS: i32 = 7;
/// The space between cards, in em.
const GAP: f32 = 0.6;

struct Chapter {
    heading: gtk::Widget,
    cards: Vec<gtk::Widget>,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct LessonMap {
        pub(super) chapters: RefCell<Vec<Chapter>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LessonMap {
        const NAME: &str = "XoLessonMap";
        type Type = super::LessonMap;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for LessonMap {
        fn dispose(&self) {
            self.chapters.take();
            unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for LessonMap {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: Orientation, for_size: i32) -> (i32, i32, i32, i32) {
            let map = self.obj();
            let size = match (orientation, for_size) {
                (Orientation::Horizontal, _) => map.least_width(),
                (_, ..0) => map.arrange(i16::MAX.into(), |_, _| ()),
                _ => map.arrange(for_size, |_, _| ()),
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, _: i32, _: i32) {
            self.obj()
                .arrange(width, |child, place| child.size_allocate(&place, -1));
        }
    }
}

glib::wrapper! {
    /// Cards of one size in columns, with a heading over each chapter's. Short chapters share a row.
    pub struct LessonMap(ObjectSubclass<imp::LessonMap>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LessonMap {
    pub fn add_chapter(&self, heading: gtk::Widget, cards: Vec<gtk::Widget>) {
        for child in [&heading].into_iter().chain(&cards) {
            child.set_parent(self);
        }
        self.imp()
            .chapters
            .borrow_mut()
            .push(Chapter { heading, cards });
    }

    fn least_width(&self) -> i32 {
        let widths = tree::children(self).map(|child| least_width(&child));
        widths.max().unwrap_or_default()
    }

    fn largest_card(&self, size: impl Fn(&gtk::Widget) -> i32) -> i32 {
        let chapters = self.imp().chapters.borrow();
        let cards = chapters.iter().flat_map(|chapter| &chapter.cards);
        cards.map(size).max().unwrap_or_default()
    }

    /// Calls `place` for each child, and returns the height of the whole.
    fn arrange(&self, width: i32, place: impl Fn(&gtk::Widget, gtk::Allocation)) -> i32 {
        let gap = (GAP * tree::em(self)) as i32;
        let least_pitch = (self.largest_card(least_width) + gap).max(1);
        let columns = ((width + gap) / least_pitch).clamp(1, MOST_COLUMNS);
        let pitch = ((width + gap) / columns).max(least_pitch);
        let card_height = self.largest_card(|card| height(card, pitch - gap));
        let span = |chapter: &Chapter| {
            let for_heading = (least_width(&chapter.heading) + gap + pitch - 1) / pitch;
            (chapter.cards.len() as i32).max(for_heading).min(columns)
        };
        let heading_width =
            |chapter: &Chapter| (span(chapter) * pitch - gap).max(least_width(&chapter.heading));

        let chapters = self.imp().chapters.borrow();
        let mut left_over = &chapters[..];
        let mut top = 0;
        while !left_over.is_empty() {
            let mut used = 0;
            let fitting = left_over.iter().take_while(|chapter| {
                used += span(chapter);
                used <= columns
            });
            let band;
            (band, left_over) = left_over.split_at(fitting.count());

            let headings = band
                .iter()
                .map(|chapter| height(&chapter.heading, heading_width(chapter)));
            let heading_height = headings.max().unwrap_or_default();
            let mut left = 0;
            let mut bottom = top;
            for chapter in band {
                let heading =
                    gtk::Allocation::new(left, top, heading_width(chapter), heading_height);
                place(&chapter.heading, heading);
                for (index, card) in (0..).zip(&chapter.cards) {
                    let x = left + index % columns * pitch;
                    let y = top + heading_height + index / columns * (card_height + gap);
                    place(card, gtk::Allocation::new(x, y, pitch - gap, card_height));
                    bottom = y + card_height;
                }
                left += span(chapter) * pitch;
            }
            top = bottom;
        }
        top
    }
}

fn least_width(widget: &gtk::Widget) -> i32 {
    widget.measure(Orientation::Horizontal, -1).0
}

fn height(widget: &gtk::Widget, width: i32) -> i32 {
    widget.measure(Orientation::Vertical, width).0
}
