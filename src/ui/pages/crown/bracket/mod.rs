mod layout;

use std::cell::RefCell;

use gtk::{Orientation, graphene::Rect, prelude::*, subclass::prelude::*};

pub use self::layout::CARD_HEIGHT;
use self::layout::Shape;
use crate::ui::{
    compat,
    tree::{self, children, unparent_children},
    widgets::{
        Emblem, EmblemShape,
        scale::{self, SCALES},
    },
};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct BracketTree {
        /// Whether each match is a bye.
        pub(super) byes: RefCell<Vec<bool>>,
        pub(super) lines: RefCell<Vec<Rect>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BracketTree {
        const NAME: &str = "XoBracketTree";
        type Type = super::BracketTree;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("bracket");
            class.set_accessible_role(gtk::AccessibleRole::Region);
        }
    }

    impl ObjectImpl for BracketTree {
        fn dispose(&self) {
            unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for BracketTree {
        fn measure(&self, orientation: Orientation, _: i32) -> (i32, i32, i32, i32) {
            let (width, height) = self.shape().least_size();
            let ems = if orientation == Orientation::Horizontal {
                width
            } else {
                height
            };
            let size = (ems * SCALES[SCALES.len() - 1] * tree::em(&*self.obj())).ceil() as i32;
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let tree = &*self.obj();
            let shape = self.shape();
            let (least_width, least_height) = shape.least_size();
            let room =
                (width as f32 / least_width).min(height as f32 / least_height) / tree::em(tree);
            let scale = SCALES
                .into_iter()
                .find(|&scale| scale <= room)
                .unwrap_or(SCALES[SCALES.len() - 1]);
            scale::apply(tree, scale);

            let em = scale * tree::em(tree);
            let layout = shape.layout(width as f32 / em, height as f32 / em);
            for (child, place) in children(tree).zip(layout.cards.iter().chain(&layout.crown)) {
                let place = place.scale(em, em);
                scale::place(&child, place.x(), place.y(), place.width(), place.height());
            }
            let in_pixels = |line: &Rect| {
                let line = line.scale(em, em);
                Rect::new(
                    line.x().round(),
                    line.y().round(),
                    line.width().round(),
                    line.height().round(),
                )
            };
            self.lines
                .replace(layout.lines.iter().map(in_pixels).collect());
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let colour = compat::foreground(&*self.obj());
            for line in self.lines.borrow().iter() {
                snapshot.append_color(&colour, line);
            }
            self.parent_snapshot(snapshot);
        }

        /// Tab goes round by round, wherever the cards stand.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            tree::tab_in_order(&*self.obj(), direction)
                .unwrap_or_else(|| self.parent_focus(direction))
        }
    }

    impl BracketTree {
        fn shape(&self) -> Shape {
            Shape(self.byes.borrow().clone())
        }
    }
}

glib::wrapper! {
    /// A whole bracket, in two halves that meet at the crown.
    pub struct BracketTree(ObjectSubclass<imp::BracketTree>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BracketTree {
    /// Shows a card for each match in the order of their numbers, each with whether it is a bye.
    pub fn fill(&self, cards: impl IntoIterator<Item = (gtk::Widget, bool)>) {
        unparent_children(self);
        let mut byes = Vec::new();
        for (card, is_bye) in cards {
            card.set_parent(self);
            byes.push(is_bye);
        }
        if !byes.is_empty() {
            let disc = adw::Bin::builder().css_classes(["disc"]);
            disc.child(&Emblem::new(EmblemShape::Crown))
                .build()
                .set_parent(self);
        }
        self.imp().byes.replace(byes);
    }
}
