use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::ui::compat;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ButtonCaption)]
    pub struct ButtonCaption {
        #[property(get, set)]
        pub(super) icon: RefCell<String>,
        /// An underscore marks the mnemonic.
        #[property(get, set)]
        pub(super) text: RefCell<String>,
        pub(super) label: gtk::Label,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ButtonCaption {
        const NAME: &str = "XoButtonCaption";
        type Type = super::ButtonCaption;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("caption");
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ButtonCaption {
        fn constructed(&self) {
            self.parent_constructed();
            let caption = self.obj();
            let image = gtk::Image::builder()
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build();
            caption.set_halign(gtk::Align::Center);
            caption.append(&image);
            caption.append(&self.label);
            self.label.set_use_underline(true);
            caption.bind_property("icon", &image, "icon-name").build();
            caption.bind_property("text", &self.label, "label").build();
            caption.connect_text_notify(|caption| caption.imp().name_button());
            caption.connect_root_notify(|caption| caption.imp().name_button());
        }
    }

    impl WidgetImpl for ButtonCaption {}
    impl BoxImpl for ButtonCaption {}

    impl ButtonCaption {
        /// Waits for a window: until then the button may be a floating reference, which a touch
        /// would free.
        fn name_button(&self) {
            if let Some(button) = self.obj().root().and_then(|_| self.obj().parent()) {
                compat::set_name(&button, &self.label.text());
            }
        }
    }
}

glib::wrapper! {
    /// An icon and words for a button, which takes its name from them. Unlike libadwaita's, it keeps
    /// the icon from screen readers.
    pub struct ButtonCaption(ObjectSubclass<imp::ButtonCaption>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}
