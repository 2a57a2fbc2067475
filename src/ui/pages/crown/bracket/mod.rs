mod layout;

use std::cell::{Cell, RefCell};

use gtk::{Orientation, graphene::Rect, prelude::*, subclass::prelude::*};

use super::{match_card, podium};
use crate::ui::{compat, models::BracketValue, text, tree::unparent_children};

/// The children, by what they show.
#[derive(Default)]
struct Parts {
    headings: Vec<gtk::Widget>,
    cards: Vec<gtk::Widget>,
    podium: Option<gtk::Widget>,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Bracket)]
    pub struct Bracket {
        #[property(get, set = Self::set_value)]
        pub(super) value: RefCell<BracketValue>,
        #[property(get, set = Self::set_is_narrow)]
        pub(super) is_narrow: Cell<bool>,
        pub(super) parts: RefCell<Parts>,
        pub(super) lines: RefCell<Vec<Rect>>,
        /// Whether the view has yet to go to the next match, or the champion.
        pub(super) is_scroll_due: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Bracket {
        const NAME: &str = "XoBracket";
        type Type = super::Bracket;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("bracket");
            class.set_accessible_role(gtk::AccessibleRole::List);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Bracket {
        fn dispose(&self) {
            self.parts.take();
            unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for Bracket {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: Orientation, for_size: i32) -> (i32, i32, i32, i32) {
            let size = match (orientation, for_size) {
                (Orientation::Horizontal, _) => self.least_width(),
                (_, ..0) => self.layout(i16::MAX.into(), 0).height,
                (_, width) => self.layout(width.max(self.least_width()), 0).height,
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let layout = self.layout(width, height);
            for (child, place) in &layout.places {
                child.size_allocate(place, -1);
            }
            self.lines.replace(layout.lines);
            if self.is_scroll_due.take() {
                // A viewport may not scroll in mid-layout.
                glib::idle_add_local_once(glib::clone!(
                    #[weak(rename_to = this)]
                    self,
                    move || this.scroll_to_news()
                ));
            }
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let colour = compat::foreground(&*self.obj());
            for line in self.lines.borrow().iter() {
                snapshot.append_color(&colour, line);
            }
            self.parent_snapshot(snapshot);
        }
    }

    impl Bracket {
        fn set_value(&self, value: BracketValue) {
            if *self.value.borrow() == value {
                return;
            }
            let bracket = &*self.obj();
            let mut parts = Parts::default();
            unparent_children(bracket);
            for round in value.matches.chunk_by(|one, next| one.round == next.round) {
                let heading = gtk::Label::builder()
                    .label(text::crown::whole_round(round[0].round, round.len()))
                    .css_classes(["round-name"])
                    .build();
                heading.set_parent(bracket);
                parts.headings.push(heading.upcast());
                for card in round.iter().map(match_card::new) {
                    card.set_parent(bracket);
                    parts.cards.push(card);
                }
            }
            let podium = podium::new(value.champion.as_ref());
            podium.set_parent(bracket);
            parts.podium = Some(podium);
            self.parts.replace(parts);
            self.value.replace(value);
            self.is_scroll_due.set(true);
        }

        fn set_is_narrow(&self, is_narrow: bool) {
            self.is_narrow.set(is_narrow);
            self.is_scroll_due.set(true);
            self.obj().queue_resize();
        }

        pub(super) fn current_card(&self) -> Option<gtk::Widget> {
            let value = self.value.borrow();
            let parts = self.parts.borrow();
            let next = value.matches.iter().position(|pairing| pairing.is_next);
            let podium = parts.podium.as_ref().filter(|_| value.champion.is_some());
            podium
                .or(parts.cards.get(next.unwrap_or_default()))
                .cloned()
        }

        fn scroll_to_news(&self) {
            let viewport = self.obj().parent().and_downcast::<gtk::Viewport>();
            let Some((current_card, viewport)) = self.current_card().zip(viewport) else {
                return;
            };
            let place = current_card.allocation();
            let margin = self.ems(3.0);
            for (scroll, start, size) in [
                (viewport.hadjustment(), place.x(), place.width()),
                (viewport.vadjustment(), place.y(), place.height()),
            ] {
                if let Some(scroll) = scroll {
                    scroll.clamp_page((start - margin).into(), (start + size + margin).into());
                }
            }
        }
    }
}

glib::wrapper! {
    /// A tournament as a tree that leads to the crown, or in a narrow window as a list of rounds.
    pub struct Bracket(ObjectSubclass<imp::Bracket>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Bracket {
    /// The next match, or else the champion, or else the first match.
    pub fn current_card(&self) -> Option<gtk::Widget> {
        self.imp().current_card()
    }
}
