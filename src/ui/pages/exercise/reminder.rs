use gtk::subclass::prelude::*;
use xo_core::{learn::Lesson, rules::Variant};

use crate::ui::{board::Illustration, text};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "reminder.ui")]
    pub struct Reminder {
        #[template_child]
        pub(super) picture: TemplateChild<Illustration>,
        #[template_child]
        pub(super) caption: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Reminder {
        const NAME: &str = "XoReminder";
        type Type = super::Reminder;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for Reminder {}
    impl WidgetImpl for Reminder {}
    impl BoxImpl for Reminder {}
}

glib::wrapper! {
    /// A card beside the board with a picture of what the player is to keep in mind.
    pub struct Reminder(ObjectSubclass<imp::Reminder>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Reminder {
    pub fn show_idea(&self, lesson: Lesson) {
        let (position, idea) = lesson.picture();
        self.imp().picture.show_idea(position, idea);
        self.imp().caption.set_text(&text::lessons::idea(lesson));
    }

    pub fn show_rule(&self, variant: Variant) {
        self.imp().picture.show_example(variant);
        let rule = text::variant(variant).tagline;
        self.imp().caption.set_text(&rule.shown);
    }
}
