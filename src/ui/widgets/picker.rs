use std::cell::{OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};

use super::ChoicePopover;
use crate::ui::compat;

/// Turns the title into the name for screen readers.
type Wording = Box<dyn Fn(&str) -> String>;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::Picker)]
    #[template(file = "picker.ui")]
    pub struct Picker {
        #[template_child]
        pub(super) button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) label: TemplateChild<gtk::Label>,
        #[property(get, set = Self::set_title)]
        pub(super) title: RefCell<String>,
        pub(super) wording: OnceCell<Wording>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Picker {
        const NAME: &str = "XoPicker";
        type Type = super::Picker;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Picker {}

    impl WidgetImpl for Picker {}
    impl BinImpl for Picker {}

    impl Picker {
        pub(super) fn set_title(&self, title: String) {
            let name = self
                .wording
                .get()
                .map_or_else(|| title.clone(), |word| word(&title));
            compat::set_name(&*self.button, &name);
            self.label.set_text(&title);
            self.title.replace(title);
        }
    }
}

glib::wrapper! {
    /// The name of what is chosen, which opens the list to choose from.
    pub struct Picker(ObjectSubclass<imp::Picker>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Picker {
    /// `list` makes the list each time that it is opened.
    pub fn set_up(
        &self,
        wording: impl Fn(&str) -> String + 'static,
        list: impl Fn() -> ChoicePopover + 'static,
    ) {
        let imp = self.imp();
        imp.wording.get_or_init(|| Box::new(wording));
        imp.set_title(self.title());
        imp.button
            .set_create_popup_func(move |button| button.set_popover(Some(&list())));
    }

    /// The part that has a name for screen readers.
    pub fn button(&self) -> &gtk::MenuButton {
        &self.imp().button
    }

    /// Lets the title be cut short, for when it is a player's name.
    pub fn let_shrink(&self) {
        self.imp()
            .label
            .set_ellipsize(gtk::pango::EllipsizeMode::End);
        self.imp().label.add_css_class("may-ellipsize");
    }
}
