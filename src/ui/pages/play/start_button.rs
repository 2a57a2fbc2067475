use std::cell::Cell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    platform::i18n::gettext,
    ui::{
        compat,
        tree::set_class,
        widgets::{Animation, ButtonCaption},
    },
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::StartButton)]
    #[template(file = "start_button.ui")]
    pub struct StartButton {
        #[template_child]
        pub(super) caption: TemplateChild<ButtonCaption>,
        /// Whether a person has just beaten the computer.
        #[property(get, set = Self::set_is_celebrating, construct)]
        pub(super) is_celebrating: Cell<bool>,
        pub(super) nudge: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StartButton {
        const NAME: &str = "XoStartButton";
        type Type = super::StartButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for StartButton {}

    impl WidgetImpl for StartButton {
        fn state_flags_changed(&self, before: &gtk::StateFlags) {
            self.parent_state_flags_changed(before);
            // An announcement may have taken the description's place.
            if (self.obj().state_flags() - *before).contains(gtk::StateFlags::FOCUSED) {
                self.describe();
            }
        }
    }

    impl ButtonImpl for StartButton {}

    impl StartButton {
        fn set_is_celebrating(&self, is_celebrating: bool) {
            if self.is_celebrating.replace(is_celebrating) == is_celebrating
                && !self.caption.text().is_empty()
            {
                return;
            }
            self.caption.set_text(if is_celebrating {
                // Translators: the Start button, after a person has beaten the computer.
                gettext("Congratulation_s!")
            } else {
                // Translators: the button that begins the next game.
                gettext("_Start")
            });
            let button = &*self.obj();
            set_class(button, "congratulations", is_celebrating);
            set_class(button, "leading", !is_celebrating);
            self.describe();
        }

        fn describe(&self) {
            compat::set_description(&*self.obj(), &gettext("Starts the next game"));
        }
    }
}

glib::wrapper! {
    /// Starts the next game.
    pub struct StartButton(ObjectSubclass<imp::StartButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Actionable;
}

impl StartButton {
    /// Draws the eye, as when someone clicks on a finished board.
    pub fn nudge(&self) {
        self.imp().nudge.nudge(self);
    }
}
