use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::ui::{
    models::{Course, SkillSummary},
    text,
    tree::{children, set_class},
    widgets::{Avatar, Emblem, EmblemShape, SkillGraph},
};

/// Today's results fill a grid of this size, and its oldest row goes when it is full.
const COLUMNS: usize = 7;
const ROWS: usize = 3;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::SkillPanel)]
    #[template(file = "skill_panel.ui")]
    pub struct SkillPanel {
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) change: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) graph: TemplateChild<SkillGraph>,
        #[template_child]
        pub(super) solved: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) results: TemplateChild<gtk::Grid>,
        #[property(get, set)]
        pub(super) course: RefCell<Option<Course>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SkillPanel {
        const NAME: &str = "XoSkillPanel";
        type Type = super::SkillPanel;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            Avatar::ensure_type();
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for SkillPanel {}

    impl WidgetImpl for SkillPanel {}
    impl BoxImpl for SkillPanel {}
}

glib::wrapper! {
    /// The learner's skill, its graph, and how today's puzzles went.
    pub struct SkillPanel(ObjectSubclass<imp::SkillPanel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl SkillPanel {
    pub fn show_skill(&self, summary: &SkillSummary) {
        let imp = self.imp();
        imp.title.set_text(&summary.title());
        imp.change.set_text(&text::puzzles::change(summary.change));
        set_class(&*imp.change, "gain", summary.change > 0);
        set_class(&*imp.change, "quiet", summary.change < 0);
        imp.graph.show_days(&summary.by_day);
        imp.solved
            .set_text(&text::puzzles::solved_today(&summary.today));
        self.show_results(&summary.today);
    }

    fn show_results(&self, today: &[bool]) {
        let grid = &self.imp().results;
        for tile in children(&**grid).collect::<Vec<_>>() {
            grid.remove(&tile);
        }
        let hidden_rows = today.len().div_ceil(COLUMNS).saturating_sub(ROWS);
        let shown = &today[hidden_rows * COLUMNS..];
        for place in 0..ROWS * COLUMNS {
            let (shape, class) = match shown.get(place) {
                Some(true) => (EmblemShape::Tick, "solved"),
                Some(false) => (EmblemShape::Dash, "missed"),
                None => (EmblemShape::Dash, "to-come"),
            };
            let tile = Emblem::new(shape);
            tile.add_css_class(class);
            grid.attach(
                &tile,
                (place % COLUMNS) as i32,
                (place / COLUMNS) as i32,
                1,
                1,
            );
        }
    }
}
