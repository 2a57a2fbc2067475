use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;
use strum::IntoEnumIterator;
use xo_core::play::{MatchLength, PlayerId};

use crate::ui::{
    board::variant_list,
    compat,
    models::{Crown, List, ModelExt, Plan, Portrait, Roster},
    widgets::{Picker, TileGrid, length_chooser, person_tile},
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
        pub(super) tiles: TemplateChild<TileGrid>,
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
            class.bind_template_instance_callbacks();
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

#[gtk::template_callbacks]
impl PlanPanel {
    pub fn set_up(&self, crown: &Crown, roster: &Roster) {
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
        imp.tiles.bind_model(&roster.people(), move |item| {
            let tile = compat::checkable_button(gtk::AccessibleRole::Checkbox);
            let portrait: Portrait = List::value(item);
            person_tile(&tile, &portrait);
            if let Some(id) = portrait.contender.person() {
                bind_tick(&tile, &plan, id);
            }
            tile.upcast()
        });
    }

    pub fn first_step(&self) -> gtk::Widget {
        self.imp().class_list.get().upcast()
    }

    #[template_callback]
    fn on_tick_all(&self) {
        if let Some(plan) = self.plan() {
            plan.tick_all_or_none();
        }
    }
}

fn bind_tick(tile: &gtk::ToggleButton, plan: &Plan, id: PlayerId) {
    tile.set_active(plan.is_ticked(id));
    let weak = plan.downgrade();
    plan.connect_changed(tile, move |tile| {
        tile.set_active(weak.upgrade().is_some_and(|plan| plan.is_ticked(id)));
    });
    tile.connect_toggled(clone!(
        #[weak]
        plan,
        move |tile| plan.set_ticked(id, tile.is_active())
    ));
}
