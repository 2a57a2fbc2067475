use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};

use crate::ui::{
    board::{Board, Illustration, Subject},
    models::{ExerciseModel, Practice},
    pages::{Page, PageImpl, layout::PanelLayout},
    widgets::{Avatar, MarkIcon, PhraseLabel},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::LearnPage)]
    #[template(file = "learn.ui")]
    pub struct LearnPage {
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) rule: TemplateChild<PhraseLabel>,
        #[property(get, construct_only)]
        pub(super) exercise: RefCell<Option<ExerciseModel>>,
        #[property(get, construct_only)]
        pub(super) practice: RefCell<Option<Practice>>,
        pub(super) subject: Cell<Option<Subject>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LearnPage {
        const NAME: &str = "XoLearnPage";
        type Type = super::LearnPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            PanelLayout::ensure_type();
            Avatar::ensure_type();
            MarkIcon::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LearnPage {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for LearnPage {}
    impl PageImpl for LearnPage {}
}

glib::wrapper! {
    /// "Find the win" puzzles.
    pub struct LearnPage(ObjectSubclass<imp::LearnPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl LearnPage {
    pub fn new(practice: &Practice) -> Self {
        let page: Self = glib::Object::builder()
            .property("practice", practice)
            .property("exercise", practice.exercise())
            .build();
        super::board::connect(&page, &page.imp().board, &practice.exercise());
        page.follow(practice);
        practice.connect_can_go_on_notify(glib::clone!(
            #[weak]
            page,
            move |practice| page.follow(practice)
        ));
        page
    }

    #[template_callback]
    fn on_next(&self) {
        self.imp().board.grab_focus();
        self.practice().inspect(Practice::go_on);
    }

    /// Names the puzzle's game, and leads on to the next puzzle once this one is solved.
    fn follow(&self, practice: &Practice) {
        let imp = self.imp();
        let subject = Subject::Variant(practice.exercise().board().position.variant());
        if imp.subject.replace(Some(subject)) != Some(subject) {
            let words = subject.words();
            imp.picture.set_child(Some(&Illustration::new(subject)));
            imp.title.set_text(&words.title);
            imp.rule.set_phrase(words.tagline);
        }
        if practice.can_go_on() && self.is_mapped() {
            imp.next.grab_focus();
        }
    }
}
