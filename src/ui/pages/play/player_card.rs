use std::cell::{Cell, RefCell};

use glib::clone;
use gtk::{prelude::*, subclass::prelude::*};

use super::seat_list;
use crate::ui::{
    compat,
    models::{List, ListedMove, ModelExt, Occupant},
    pages::{Page, PageExt},
    text,
    tree::{set_class, set_mark_class},
    widgets::{Animation, Avatar, Crowns, Gauge, MarkIcon, PhraseLabel},
};

const TICK_MILLISECONDS: u32 = 440;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PlayerCard)]
    #[template(file = "player_card.ui")]
    pub struct PlayerCard {
        #[template_child]
        pub(super) card: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) gauge: TemplateChild<Gauge>,
        #[template_child]
        pub(super) button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) figures: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) wins: TemplateChild<PhraseLabel>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) chips: TemplateChild<gtk::FlowBox>,
        #[property(get, set = Self::set_occupant, nullable)]
        pub(super) occupant: RefCell<Option<Occupant>>,
        #[property(get, set = Self::set_is_narrow)]
        pub(super) is_narrow: Cell<bool>,
        pub(super) tick: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerCard {
        const NAME: &str = "XoPlayerCard";
        type Type = super::PlayerCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            Avatar::ensure_type();
            Crowns::ensure_type();
            MarkIcon::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayerCard {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for PlayerCard {}
    impl BoxImpl for PlayerCard {}

    impl PlayerCard {
        fn set_occupant(&self, occupant: Option<Occupant>) {
            if self.occupant.replace(occupant.clone()) != occupant
                && let Some(occupant) = occupant
            {
                self.obj().follow(&occupant);
            }
        }

        fn set_is_narrow(&self, is_narrow: bool) {
            self.is_narrow.set(is_narrow);
            let (orientation, alignment) = if is_narrow {
                (gtk::Orientation::Horizontal, gtk::Align::Start)
            } else {
                (gtk::Orientation::Vertical, gtk::Align::Center)
            };
            self.card.set_orientation(orientation);
            self.card.set_vexpand(is_narrow);
            self.button.set_halign(alignment);
            self.figures.set_orientation(orientation);
            self.figures.set_halign(alignment);
        }
    }
}

glib::wrapper! {
    /// A player's face, name and wins, with their moves underneath. It opens the choice of who sits there.
    pub struct PlayerCard(ObjectSubclass<imp::PlayerCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl PlayerCard {
    #[template_callback]
    fn on_clicked(&self) {
        self.imp().button.popup();
    }

    /// Connects what a template cannot bind.
    fn follow(&self, occupant: &Occupant) {
        let imp = self.imp();
        imp.chips.bind_model(Some(&occupant.moves()), |item| {
            chip(List::value(item)).upcast()
        });
        // The newest move stays in view.
        imp.scroller.vadjustment().connect_changed(|scroll| {
            glib::idle_add_local_once(clone!(
                #[weak]
                scroll,
                move || scroll.set_value(scroll.upper())
            ));
        });
        imp.button.set_create_popup_func(clone!(
            #[weak(rename_to = card)]
            self,
            #[weak]
            occupant,
            move |button| {
                if let Some(page) = card.ancestor(Page::static_type()).and_downcast::<Page>() {
                    button.set_popover(Some(&seat_list::new(&page.models(), occupant.seat())));
                }
            }
        ));
        self.restyle(occupant);
        occupant.connect_changed(self, |card| {
            if let Some(occupant) = card.occupant() {
                card.restyle(&occupant);
            }
        });
        occupant.connect_scored(self, |card| {
            card.imp()
                .tick
                .flash(&*card.imp().wins, "counted", TICK_MILLISECONDS);
        });
    }

    fn restyle(&self, occupant: &Occupant) {
        let imp = self.imp();
        set_mark_class(&*imp.card, occupant.mark().mark());
        set_class(&*imp.card, "active", occupant.is_active());
        set_class(&*imp.card, "leader", occupant.is_leader());
        set_class(&*imp.card, "victor", occupant.has_won_match());
        imp.gauge.show_strength(occupant.strength());
        let name = occupant.choice();
        let seated = occupant.seated();
        compat::set_name(&*imp.button, &name);
        let details = [
            (name != seated).then_some(seated),
            occupant.strength().map(text::strength),
            occupant.wears_crown().then(text::crown::champion),
        ];
        compat::set_description(
            &*imp.button,
            &details.into_iter().flatten().collect::<Vec<_>>().join(", "),
        );
    }
}

fn chip(listed: ListedMove) -> gtk::FlowBoxChild {
    let label = gtk::Label::new(Some(&listed.cell.to_string()));
    let chip = gtk::FlowBoxChild::builder().child(&label).build();
    compat::set_name(
        &chip,
        &text::listed_move(listed.number, listed.mark, listed.cell, None),
    );
    chip
}
