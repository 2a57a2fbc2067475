use std::cell::{Cell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::{
    learn::{Lesson, Training},
    record::Record,
    storage::OwnMistake,
};

use super::{reminder::Reminder, skill_panel::SkillPanel};
use crate::ui::{
    action::{Action, BACK, HINT},
    board::Board,
    models::{Drill, ModelExt, Models, Stage},
    pages::{Page, PageExt, PageImpl, ShowsGame, layout::PanelLayout},
    text,
    widgets::{Animation, Avatar, ButtonCaption, Confetti, Emblem, PhraseLabel, Stars},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::DrillPage)]
    #[template(file = "drill.ui")]
    pub struct DrillPage {
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        #[template_child]
        pub(super) dots: TemplateChild<gtk::LevelBar>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) skill: TemplateChild<SkillPanel>,
        /// The skill in a window that is too narrow for its panel.
        #[template_child]
        pub(super) brief_skill: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) learner: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) reminder: TemplateChild<Reminder>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<Drill>>,
        pub(super) nudge: Animation,
        pub(super) shown_stage: Cell<Option<Stage>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DrillPage {
        const NAME: &str = "XoDrillPage";
        type Type = super::DrillPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            PanelLayout::ensure_type();
            PhraseLabel::ensure_type();
            Avatar::ensure_type();
            ButtonCaption::ensure_type();
            Emblem::ensure_type();
            Stars::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for DrillPage {}

    impl WidgetImpl for DrillPage {}
    impl PageImpl for DrillPage {}
}

glib::wrapper! {
    /// One problem after another, with the stars or the skill that they earn.
    pub struct DrillPage(ObjectSubclass<imp::DrillPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl DrillPage {
    pub fn of_lesson(models: &Models, lesson: Lesson) -> Self {
        let drill = Drill::of_lesson(models.course(), &models.feedback(), lesson);
        Self::new(models, &drill, "lesson", &text::lessons::title(lesson))
    }

    pub fn of_puzzles(models: &Models, training: Training) -> Self {
        let drill = Drill::of_puzzles(models.course(), &models.feedback(), training);
        Self::new(models, &drill, "puzzles", &text::puzzles::title())
    }

    pub fn of_mistakes(models: &Models, due: Vec<OwnMistake>) -> Self {
        let drill = Drill::of_mistakes(models.course(), &models.feedback(), due);
        Self::new(models, &drill, "mistakes", &text::puzzles::mistakes_title())
    }

    fn new(models: &Models, drill: &Drill, name: &str, title: &str) -> Self {
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", drill)
            .property("title", title)
            .build();
        page.set_widget_name(name);
        page.imp().dots.set_max_value(Lesson::LENGTH.into());
        page.imp().skill.set_course(drill.course());
        super::board::connect(&page, &page.imp().board, &drill.exercise());
        page.add_actions([Action::new(HINT, |page: &Self| page.drill().hint())
            .when(|page| page.drill().is_solving())]);
        page.add_sharing();
        page.update_actions_with(drill);
        page.update_actions_with(&drill.exercise());
        drill.connect_changed(&page, Self::follow_drill);
        page.connect_notify_local(Some("is-narrow"), |page, _| page.show_skill());
        page.follow_drill();
        page
    }

    fn drill(&self) -> Drill {
        self.model().expect("`new` gives the page its model")
    }

    fn follow_drill(&self) {
        let stage = self.drill().stage();
        self.show_skill();
        if self.imp().shown_stage.replace(Some(stage)) != Some(stage) {
            self.move_focus();
            self.show_reminder();
            self.celebrate();
        }
    }

    fn show_skill(&self) {
        let imp = self.imp();
        let is_narrow = self.upcast_ref::<Page>().is_narrow();
        let skill = self.drill().skill();
        imp.learner.set_visible(!is_narrow && skill.is_none());
        imp.skill.set_visible(!is_narrow && skill.is_some());
        imp.brief_skill.set_visible(is_narrow && skill.is_some());
        if let Some(skill) = skill {
            imp.brief_skill.set_text(&match skill.change {
                0 => skill.title(),
                points => format!("{} ({})", skill.title(), text::puzzles::change(points)),
            });
            imp.skill.show_skill(&skill);
        }
    }

    /// The focus is on the board while there is a problem to solve, and otherwise on Next. It starts on
    /// the last move, so that one Enter too many makes no move.
    fn move_focus(&self) {
        let imp = self.imp();
        let page = self.upcast_ref::<Page>();
        let drill = self.drill();
        let last_move = drill.exercise().position().last_move();
        let home: gtk::Widget = match last_move.and_then(|cell| imp.board.button(cell)) {
            _ if !drill.is_solving() => imp.next.get().upcast(),
            Some(cell) => cell.upcast(),
            None => imp.board.get().upcast(),
        };
        page.set_home(Some(&home));
        imp.next.set_sensitive(!drill.is_solving());
        if self.is_mapped() {
            page.grab_focus();
        }
    }

    /// Keeps a lesson's idea in view once its example has gone, and otherwise the game's rule.
    fn show_reminder(&self) {
        let imp = self.imp();
        let drill = self.drill();
        match drill.lesson().filter(|_| drill.stage() != Stage::Example) {
            Some(lesson) => imp.reminder.show_idea(lesson),
            None => imp
                .reminder
                .show_rule(drill.exercise().position().variant()),
        }
    }

    fn celebrate(&self) {
        let confetti = &self.imp().confetti;
        match self.drill().stage() {
            Stage::Solved => confetti.throw(),
            Stage::Finished if self.drill().stars() > 0 => confetti.throw_with_crowns(),
            Stage::Finished => (),
            _ => confetti.sweep_away(),
        }
    }

    #[template_callback]
    fn on_chosen(&self) {
        let drill = self.drill();
        if !drill.is_solving() && !drill.exercise().board().is_inviting {
            self.imp().nudge.nudge(&*self.imp().next);
        }
    }

    #[template_callback]
    fn on_next(&self) {
        if self.drill().stage() == Stage::Finished {
            BACK.activate_from(self);
        } else {
            self.drill().go_on();
        }
    }

    #[template_callback]
    fn on_skip(&self) {
        self.drill().skip();
    }

    #[template_callback]
    fn on_again(&self) {
        self.drill().start_over();
    }
}

impl ShowsGame for DrillPage {
    fn record(&self) -> Record {
        Record::of(self.drill().exercise().position())
    }
}
