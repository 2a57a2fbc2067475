use std::cell::Cell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    rules::Mark,
    ui::{board::paint, look::Palette},
};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct MarkIcon {
        pub(super) mark: Cell<Mark>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MarkIcon {
        const NAME: &str = "XoMarkIcon";
        type Type = super::MarkIcon;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for MarkIcon {}

    impl WidgetImpl for MarkIcon {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let mark = self.mark.get();
            paint::in_unit_square(&*self.obj(), snapshot, |cairo| {
                paint::zoom(cairo, 1.4);
                paint::mark(cairo, mark, Palette::current().of(mark), 1.0)
            });
        }
    }
}

glib::wrapper! {
    /// A mark beside some text.
    pub struct MarkIcon(ObjectSubclass<imp::MarkIcon>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl MarkIcon {
    pub fn new(mark: Mark, pixels: i32) -> Self {
        let icon: Self = glib::Object::new();
        icon.set_size_request(pixels, pixels);
        icon.set_mark(mark);
        icon
    }

    pub fn set_mark(&self, mark: Mark) {
        self.imp().mark.set(mark);
        self.queue_draw();
    }
}
