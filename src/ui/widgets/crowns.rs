use std::cell::Cell;

use gtk::{Orientation, graphene::Point, prelude::*, subclass::prelude::*};

use super::paint;
use crate::ui::{compat, models::CrownCount, text, tree};

// From one crown to the next, in em. They shrink where a card is small.
const LEAST_PITCH: f32 = 0.6;
const USUAL_PITCH: f32 = 1.75;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Crowns)]
    pub struct Crowns {
        #[property(get, set = Self::set_count)]
        pub(super) count: Cell<CrownCount>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Crowns {
        const NAME: &str = "XoCrowns";
        type Type = super::Crowns;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("crowns");
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Crowns {}

    impl WidgetImpl for Crowns {
        fn measure(&self, orientation: Orientation, _: i32) -> (i32, i32, i32, i32) {
            let em = tree::em(&*self.obj());
            let crowns = self.numbers().1 as f32;
            let [least, natural] = match orientation {
                Orientation::Horizontal => [LEAST_PITCH * crowns, USUAL_PITCH * crowns],
                _ => [USUAL_PITCH; 2],
            };
            ((least * em) as i32, (natural * em) as i32, -1, -1)
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let widget = &*self.obj();
            let (wins, crowns) = self.numbers();
            let pitch = widget.width() as f32 / crowns as f32;
            let edge = 0.88 * pitch.min(widget.height() as f32);
            for index in 0..crowns {
                let colour =
                    compat::named_color(widget, if index < wins { "gold" } else { "unwon" });
                snapshot.save();
                snapshot.translate(&Point::new(
                    pitch * index as f32 + (pitch - edge) / 2.0,
                    (widget.height() as f32 - edge) / 2.0,
                ));
                paint::in_square(snapshot, edge, |cairo| paint::crown(cairo, colour));
                snapshot.restore();
            }
        }
    }

    impl Crowns {
        fn numbers(&self) -> (u32, u32) {
            self.count
                .get()
                .0
                .map_or((0, 0), |(wins, length)| (wins, length.wins()))
        }

        fn set_count(&self, count: CrownCount) {
            let crowns = self.obj();
            crowns.set_visible(count.0.is_some());
            if self.count.replace(count) != count
                && let Some((wins, length)) = count.0
            {
                compat::set_name(&*crowns, &text::crown::crowns(wins, length));
                crowns.queue_resize();
            }
        }
    }
}

glib::wrapper! {
    /// A crown for each win that a match takes, in gold once it is won. It is hidden in free play.
    pub struct Crowns(ObjectSubclass<imp::Crowns>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
