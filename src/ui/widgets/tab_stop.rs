use adw::{prelude::*, subclass::prelude::*};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct TabStop;

    #[glib::object_subclass]
    impl ObjectSubclass for TabStop {
        const NAME: &str = "XoTabStop";
        type Type = super::TabStop;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::ListItem);
        }
    }

    impl ObjectImpl for TabStop {}

    impl WidgetImpl for TabStop {
        /// In a new libadwaita, a plain bin offers the focus only to its child.
        fn focus(&self, _: gtk::DirectionType) -> bool {
            !self.obj().is_focus() && self.obj().grab_focus()
        }
    }

    impl BinImpl for TabStop {}
}

glib::wrapper! {
    /// Holds something that cannot be pressed, and takes the focus so that a screen reader says it.
    pub struct TabStop(ObjectSubclass<imp::TabStop>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl TabStop {
    pub fn new(content: &impl IsA<gtk::Widget>) -> Self {
        let stop: Self = glib::Object::new();
        stop.set_child(Some(content));
        stop.set_focusable(true);
        stop
    }
}
