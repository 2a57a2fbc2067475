use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::ui::{compat, tree::children};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::Notice)]
    #[template(file = "notice.ui")]
    pub struct Notice {
        #[template_child]
        pub(super) label: TemplateChild<gtk::Label>,
        #[property(get, set)]
        pub(super) message: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Notice {
        const NAME: &str = "XoNotice";
        type Type = super::Notice;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Notice {}

    impl WidgetImpl for Notice {
        fn map(&self) {
            self.parent_map();
            compat::announce(&*self.obj(), &self.message.borrow());
            // Describe the buttons with the message, for a screen reader that missed the
            // announcement.
            for button in children(&*self.obj()).skip(1) {
                compat::describe_by(&button, &[self.label.upcast_ref()]);
            }
        }
    }

    impl BoxImpl for Notice {}
}

glib::wrapper! {
    /// A bar with a message, which is spoken when it appears. Append the button that deals with it.
    pub struct Notice(ObjectSubclass<imp::Notice>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}
