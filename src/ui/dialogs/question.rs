//! libadwaita's own is deprecated on the newest version, and its successor is not on the oldest.

use adw::{prelude::*, subclass::prelude::*};

use crate::ui::{compat, widgets::wrapping_label};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "question.ui")]
    pub struct Question {
        #[template_child]
        pub(super) body: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) answers: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) cancel: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Question {
        const NAME: &str = "XoQuestion";
        type Type = super::Question;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for Question {}
    impl WidgetImpl for Question {}
    impl WindowImpl for Question {}
    impl AdwWindowImpl for Question {}
}

glib::wrapper! {
    /// A small question, with Cancel and one or more answers.
    pub struct Question(ObjectSubclass<imp::Question>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl Question {
    pub fn new(heading: &str, body: &str) -> Self {
        let question: Self = glib::Object::builder().property("title", heading).build();
        let imp = question.imp();
        imp.body.set_text(body);
        compat::set_description(&*imp.cancel, body);
        GtkWindowExt::set_focus(&question, Some(&*imp.cancel));
        question
    }

    /// Sets the answers in red, since they lose something.
    pub fn destructive(self) -> Self {
        self.imp().answers.add_css_class("destructive");
        self
    }

    /// Adds a button. `text` may be a player's name, so it has no mnemonic.
    pub fn with_answer(self, text: &str, respond: impl Fn() + 'static) -> Self {
        let label = wrapping_label(text).build();
        let button = gtk::Button::builder()
            .child(&label)
            .css_classes(["lozenge", "leading"])
            .build();
        compat::set_name(&button, text);
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = question)]
            self,
            move |_| {
                question.close();
                respond();
            }
        ));
        self.imp().answers.append(&button);
        self
    }
}
