use gtk::{prelude::*, subclass::prelude::*};

use super::paint;
use crate::{
    rules::Cell,
    ui::{look::Palette, widgets::Square},
};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Coordinates;

    #[glib::object_subclass]
    impl ObjectSubclass for Coordinates {
        const NAME: &str = "XoCoordinates";
        type Type = super::Coordinates;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Coordinates {}

    impl WidgetImpl for Coordinates {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let widget = &*self.obj();
            let Some(square) = widget.parent().and_downcast::<Square>() else {
                return;
            };
            let side = square.shape().side;
            let pitch = widget.width() as f32 / f32::from(side);
            let (pixels, gutter) = ((0.42 * pitch).max(9.0), -0.45 * pitch);
            let write = |text: String, centre| {
                paint::text(
                    widget,
                    snapshot,
                    &text,
                    centre,
                    pixels,
                    Palette::current().quiet,
                );
            };
            for index in 0..side {
                let along = (f32::from(index) + 0.5) * pitch;
                write(
                    Cell::new(index, 0).column_letter().to_string(),
                    (along, gutter),
                );
                write((index + 1).to_string(), (gutter, along));
            }
        }
    }
}

glib::wrapper! {
    /// Covers all the cells, and writes their letters and numbers in the gutter just outside.
    pub struct Coordinates(ObjectSubclass<imp::Coordinates>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for Coordinates {
    fn default() -> Self {
        glib::Object::new()
    }
}
