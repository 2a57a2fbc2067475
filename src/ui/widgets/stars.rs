use std::cell::Cell;

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::learn::Progress;

use super::{Emblem, EmblemShape};
use crate::ui::{
    compat, text,
    tree::{children, set_class},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Stars)]
    pub struct Stars {
        #[property(get, set = Self::set_count)]
        pub(super) count: Cell<u8>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Stars {
        const NAME: &str = "XoStars";
        type Type = super::Stars;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("stars");
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Stars {
        fn constructed(&self) {
            self.parent_constructed();
            for _ in 0..Progress::MOST_STARS {
                self.obj().append(&Emblem::new(EmblemShape::Star));
            }
            self.set_count(0);
        }
    }

    impl WidgetImpl for Stars {}
    impl BoxImpl for Stars {}

    impl Stars {
        fn set_count(&self, count: u8) {
            self.count.set(count);
            for (index, star) in (0..).zip(children(&*self.obj())) {
                set_class(&star, "won", index < count);
            }
            let name = text::lessons::stars(count.into(), Progress::MOST_STARS.into());
            compat::set_name(&*self.obj(), &name);
        }
    }
}

glib::wrapper! {
    /// A lesson's three stars, in gold once they are won.
    pub struct Stars(ObjectSubclass<imp::Stars>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}
