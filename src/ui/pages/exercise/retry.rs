use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::{record::Record, rules::Cell};

use super::reminder::Reminder;
use crate::ui::{
    action::{Action, HINT, UNDO},
    board::Board,
    models::{ExerciseModel, Models},
    pages::{Page, PageExt, PageImpl, ShowsGame, layout::PanelLayout},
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
        #[template_child]
        pub(super) reminder: TemplateChild<Reminder>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<ExerciseModel>>,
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
    impl ObjectImpl for RetryPage {}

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
    pub fn new(models: &Models, exercise: &ExerciseModel) -> Self {
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", exercise)
            .build();
        super::board::connect(&page, &page.imp().board, exercise);
        page.imp().reminder.show_rule(exercise.position().variant());
        page.add_actions([
            Action::new(UNDO, |page: &Self| page.exercise().undo())
                .when(|page| page.exercise().can_undo()),
            Action::new(HINT, |page: &Self| page.exercise().hint())
                .when(|page| page.exercise().is_pupils_turn()),
        ]);
        page.add_sharing();
        page.update_actions_with(exercise);
        page
    }

    /// Plays `cell` as if the player had picked it here, if it is a legal move.
    pub fn try_move(&self, cell: Cell) {
        if self.exercise().position().check(cell).is_ok() {
            let board = &self.imp().board;
            board.focus_cell(cell);
            board.shake_if_refused(cell, self.exercise().consider(cell));
        }
    }

    fn exercise(&self) -> ExerciseModel {
        self.model().expect("`new` gives the page its model")
    }
}

impl ShowsGame for RetryPage {
    fn record(&self) -> Record {
        Record::of(self.exercise().position())
    }
}
