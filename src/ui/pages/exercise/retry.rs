use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::ui::{
    board::Board,
    models::ExerciseModel,
    pages::{Page, PageImpl, layout::PanelLayout},
    widgets::PhraseLabel,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::RetryPage)]
    #[template(file = "retry.ui")]
    pub struct RetryPage {
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[property(get, construct_only)]
        pub(super) exercise: RefCell<Option<ExerciseModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RetryPage {
        const NAME: &str = "XoRetryPage";
        type Type = super::RetryPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            PanelLayout::ensure_type();
            PhraseLabel::ensure_type();
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for RetryPage {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for RetryPage {}
    impl PageImpl for RetryPage {}
}

glib::wrapper! {
    /// The position before a mistake, to play again.
    pub struct RetryPage(ObjectSubclass<imp::RetryPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl RetryPage {
    pub fn new(exercise: &ExerciseModel) -> Self {
        let page: Self = glib::Object::builder()
            .property("exercise", exercise)
            .build();
        super::board::connect(&page, &page.imp().board, exercise);
        page
    }
}
