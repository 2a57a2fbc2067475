use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::{learn::Lesson, record::Record};

use crate::ui::{
    action::{Action, BACK, HINT},
    board::Board,
    models::{LessonModel, ModelExt, Models},
    pages::{Page, PageExt, PageImpl, ShowsGame, layout::PanelLayout},
    text,
    widgets::{Animation, Avatar, ButtonCaption, Confetti, PhraseLabel, Stars},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::LessonPage)]
    #[template(file = "lesson.ui")]
    pub struct LessonPage {
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        #[template_child]
        pub(super) dots: TemplateChild<gtk::LevelBar>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<LessonModel>>,
        pub(super) nudge: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LessonPage {
        const NAME: &str = "XoLessonPage";
        type Type = super::LessonPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            PanelLayout::ensure_type();
            PhraseLabel::ensure_type();
            Avatar::ensure_type();
            ButtonCaption::ensure_type();
            Stars::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LessonPage {}

    impl WidgetImpl for LessonPage {}
    impl PageImpl for LessonPage {}
}

glib::wrapper! {
    /// A lesson: its example, its problems, and the stars that they earn.
    pub struct LessonPage(ObjectSubclass<imp::LessonPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl LessonPage {
    pub fn new(models: &Models, lesson: Lesson) -> Self {
        let lesson = LessonModel::new(models.course(), &models.feedback(), lesson);
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", &lesson)
            .property("title", text::lessons::title(lesson.lesson()))
            .build();
        page.imp().dots.set_max_value(Lesson::LENGTH.into());
        super::board::connect(&page, &page.imp().board, &lesson.exercise());
        page.add_actions([Action::new(HINT, |page: &Self| page.lesson().hint())
            .when(|page| page.lesson().is_solving())]);
        page.add_sharing();
        page.update_actions_with(&lesson);
        page.update_actions_with(&lesson.exercise());
        lesson.connect_changed(&page, Self::follow_stage);
        page.follow_stage();
        page
    }

    pub fn lesson(&self) -> LessonModel {
        self.model().expect("`new` gives the page its model")
    }

    /// Focuses the board while there is a puzzle to solve, and otherwise the Next button.
    fn follow_stage(&self) {
        let imp = self.imp();
        let page = self.upcast_ref::<Page>();
        let lesson = self.lesson();
        page.set_home(Some(if lesson.is_solving() {
            imp.board.upcast_ref::<gtk::Widget>()
        } else {
            imp.next.upcast_ref()
        }));
        imp.next.set_sensitive(!lesson.is_solving());
        if self.is_mapped() {
            page.grab_focus();
        }
        if lesson.is_finished() && lesson.stars() > 0 {
            imp.confetti.throw();
        } else {
            imp.confetti.sweep_away();
        }
    }

    #[template_callback]
    fn on_chosen(&self) {
        if !self.lesson().is_solving() {
            self.imp().nudge.nudge(&*self.imp().next);
        }
    }

    #[template_callback]
    fn on_next(&self) {
        if self.lesson().is_finished() {
            BACK.activate_from(self);
        } else {
            self.lesson().go_on();
        }
    }

    #[template_callback]
    fn on_skip(&self) {
        self.lesson().skip();
    }

    #[template_callback]
    fn on_again(&self) {
        self.lesson().begin();
    }
}

impl ShowsGame for LessonPage {
    fn record(&self) -> Record {
        Record::of(self.lesson().exercise().position())
    }
}
