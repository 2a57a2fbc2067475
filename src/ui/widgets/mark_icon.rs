use std::cell::Cell;

use gtk::{prelude::*, subclass::prelude::*};

use super::paint;
use crate::ui::{compat, models::CellMark, tree::set_mark_class};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::MarkIcon)]
    pub struct MarkIcon {
        #[property(get, set = Self::set_mark, builder(CellMark::Empty))]
        pub(super) mark: Cell<CellMark>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MarkIcon {
        const NAME: &str = "XoMarkIcon";
        type Type = super::MarkIcon;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("mark-icon");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for MarkIcon {}

    impl WidgetImpl for MarkIcon {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(mark) = self.mark.get().mark() {
                paint::in_unit_square(&*self.obj(), snapshot, |cairo| {
                    paint::zoom(cairo, 1.68);
                    paint::mark(cairo, mark, compat::foreground(&*self.obj()), 1.0)
                });
            }
        }
    }

    impl MarkIcon {
        fn set_mark(&self, mark: CellMark) {
            self.mark.set(mark);
            set_mark_class(&*self.obj(), mark.mark());
        }
    }
}

glib::wrapper! {
    /// A mark beside some text.
    pub struct MarkIcon(ObjectSubclass<imp::MarkIcon>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
