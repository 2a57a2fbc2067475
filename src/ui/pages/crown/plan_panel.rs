use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;
use strum::IntoEnumIterator;
use xo_core::play::MatchLength;

use crate::ui::{
    board::variant_list,
    models::{Crown, Plan},
    pages::PlayerGrid,
    widgets::{Picker, length_chooser},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PlanPanel)]
    #[template(file = "plan_panel.ui")]
    pub struct PlanPanel {
        #[template_child]
        pub(super) game: TemplateChild<Picker>,
        #[template_child]
        pub(super) lengths: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) grid: TemplateChild<PlayerGrid>,
        #[template_child]
        pub(super) class_list: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) draw: TemplateChild<gtk::Button>,
        #[property(get, set, nullable)]
        pub(super) plan: RefCell<Option<Plan>>,
        #[property(get, set)]
        pub(super) is_narrow: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlanPanel {
        const NAME: &str = "XoPlanPanel";
        type Type = super::PlanPanel;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlanPanel {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for PlanPanel {}
    impl BoxImpl for PlanPanel {}
}

glib::wrapper! {
    /// Who is to play, which game, and to how many wins.
    pub struct PlanPanel(ObjectSubclass<imp::PlanPanel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PlanPanel {
    pub fn set_up(&self, crown: &Crown) {
        let imp = self.imp();
        let plan = crown.plan();
        self.set_plan(Some(&plan));
        imp.game.set_up(
            variant_list::wording,
            clone!(
                #[strong]
                plan,
                move || {
                    let list = variant_list::empty(gtk::Align::Start);
                    variant_list::add_variants(
                        &list,
                        Some(plan.variant()),
                        clone!(
                            #[weak]
                            plan,
                            move |_, variant| plan.set_variant(variant)
                        ),
                    );
                    list
                }
            ),
        );
        let choose = clone!(
            #[weak]
            plan,
            move |length: Option<MatchLength>| plan.set_length(length.unwrap_or_default())
        );
        imp.lengths.set_child(Some(&length_chooser(
            MatchLength::iter().map(Some),
            Some(plan.length()),
            choose,
        )));
        imp.draw.connect_clicked(clone!(
            #[weak]
            crown,
            move |_| crown.make_draw()
        ));
        imp.grid.set_up_ticks(&plan.entrants());
    }

    pub fn first_step(&self) -> gtk::Widget {
        self.imp().class_list.get().upcast()
    }
}
