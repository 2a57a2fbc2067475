use std::cell::Cell;

use gtk::{Orientation, prelude::*, subclass::prelude::*};

use super::scale::{self, SCALES};
use crate::ui::tree::{self, children, unparent_children};

/// The space between cards, in em.
const GAP: f32 = 0.55;
/// How much wider and higher than its least size a card may become.
const STRETCH: (f32, f32) = (1.7, 1.25);

/// How the cards stand, in pixels.
struct Grid {
    scale: f32,
    columns: usize,
    gap: f32,
    width: f32,
    height: f32,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Wall)]
    pub struct Wall {
        /// In a narrow window the cards keep their size, and scroll.
        #[property(get, set = Self::set_is_narrow)]
        pub(super) is_narrow: Cell<bool>,
        /// The least width and height of a card, in em.
        pub(super) card: Cell<(f32, f32)>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Wall {
        const NAME: &str = "XoWall";
        type Type = super::Wall;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("wall");
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Wall {
        fn dispose(&self) {
            unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for Wall {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: Orientation, for_size: i32) -> (i32, i32, i32, i32) {
            let width = if for_size < 0 {
                f32::from(i16::MAX)
            } else {
                for_size as f32
            };
            let size = match orientation {
                Orientation::Horizontal => 0.0,
                _ => self.height_of(&self.grid(width, 0.0)),
            };
            (size as i32, size as i32, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let grid = self.grid(width as f32, height as f32);
            scale::apply(&*self.obj(), grid.scale);
            let margin =
                (width as f32 + grid.gap - grid.columns as f32 * (grid.width + grid.gap)) / 2.0;
            for (index, card) in children(&*self.obj()).enumerate() {
                let left = margin + (index % grid.columns) as f32 * (grid.width + grid.gap);
                let top = (index / grid.columns) as f32 * (grid.height + grid.gap);
                scale::place(&card, left, top, grid.width, grid.height);
            }
        }

        fn focus(&self, direction: gtk::DirectionType) -> bool {
            tree::tab_in_order(&*self.obj(), direction)
                .unwrap_or_else(|| self.parent_focus(direction))
        }
    }

    impl Wall {
        fn set_is_narrow(&self, is_narrow: bool) {
            self.is_narrow.set(is_narrow);
            self.obj().queue_resize();
        }

        fn count(&self) -> usize {
            children(&*self.obj()).count().max(1)
        }

        fn height_of(&self, grid: &Grid) -> f32 {
            self.count().div_ceil(grid.columns) as f32 * (grid.height + grid.gap) - grid.gap
        }

        /// The largest type in which all cards fit, in as few columns as that allows. If none does,
        /// it is the smallest type in as many columns as fit.
        fn grid(&self, width: f32, height: f32) -> Grid {
            let (card_width, card_height) = self.card.get();
            let count = self.count();
            let at = |scale: f32| {
                let em = scale * tree::em(&*self.obj());
                let gap = GAP * em;
                let most_columns =
                    (((width + gap) / (card_width * em + gap)) as usize).clamp(1, count);
                let most_rows = (((height + gap) / (card_height * em + gap)) as usize).max(1);
                let widest = STRETCH.0 * card_width * em;
                let filling = ((width + gap) / (widest + gap)).ceil() as usize;
                let columns = count.div_ceil(most_rows).max(filling).min(most_columns);
                let rows = count.div_ceil(columns) as f32;
                Grid {
                    scale,
                    columns,
                    gap,
                    width: ((width + gap) / columns as f32 - gap).min(widest),
                    height: ((height + gap) / rows - gap)
                        .clamp(card_height * em, STRETCH.1 * card_height * em),
                }
            };
            let scales: &[f32] = if self.is_narrow.get() {
                &[1.0]
            } else {
                &SCALES
            };
            let fits = |grid: &Grid| {
                self.height_of(grid) <= height + 0.5
                    && grid.width >= card_width * grid.scale * tree::em(&*self.obj())
            };
            let fitting = scales.iter().map(|&scale| at(scale)).find(fits);
            fitting.unwrap_or_else(|| at(scales[scales.len() - 1]))
        }
    }
}

glib::wrapper! {
    /// Cards of one size that are all to be seen at once, as on a projector. Their type grows or shrinks
    /// to fill the room.
    pub struct Wall(ObjectSubclass<imp::Wall>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Wall {
    /// Shows `cards`, each of which needs at least `size` in em.
    pub fn fill(&self, size: (f32, f32), cards: impl IntoIterator<Item = gtk::Widget>) {
        unparent_children(self);
        self.imp().card.set(size);
        for card in cards {
            card.set_parent(self);
        }
    }
}
