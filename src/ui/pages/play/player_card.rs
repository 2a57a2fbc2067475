use std::cell::{Cell, RefCell};

use glib::clone;
use gtk::{prelude::*, subclass::prelude::*};

use super::seat_popover::SeatPopover;
use crate::ui::{
    compat,
    models::{List, ListedMove, Player},
    text,
    tree::{set_class, set_mark_class},
    widgets::{Animation, MarkIcon, PhraseLabel},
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
        pub(super) button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) figures: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) wins: TemplateChild<PhraseLabel>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) chips: TemplateChild<gtk::FlowBox>,
        #[property(get, set = Self::set_player, nullable)]
        pub(super) player: RefCell<Option<Player>>,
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
        fn set_player(&self, player: Option<Player>) {
            if self.player.replace(player.clone()) != player
                && let Some(player) = player
            {
                self.obj().follow(&player);
            }
        }

        fn set_is_narrow(&self, is_narrow: bool) {
            self.is_narrow.set(is_narrow);
            let (orientation, alignment, justification) = if is_narrow {
                (
                    gtk::Orientation::Horizontal,
                    gtk::Align::Start,
                    gtk::Justification::Left,
                )
            } else {
                (
                    gtk::Orientation::Vertical,
                    gtk::Align::Center,
                    gtk::Justification::Center,
                )
            };
            self.card.set_orientation(orientation);
            self.card.set_vexpand(is_narrow);
            self.button.set_halign(alignment);
            self.figures.set_halign(alignment);
            self.name.set_justify(justification);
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
    fn follow(&self, player: &Player) {
        let imp = self.imp();
        imp.chips.bind_model(Some(&player.moves()), |item| {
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
            #[weak]
            player,
            move |button| button.set_popover(Some(&SeatPopover::new(&player)))
        ));
        self.restyle(player);
        // A player's properties all notify together, so one stands for them all.
        player.connect_is_active_notify(clone!(
            #[weak(rename_to = card)]
            self,
            move |player| card.restyle(player)
        ));
        player.connect_closure(
            "scored",
            false,
            glib::closure_local!(
                #[watch(rename_to = card)]
                self,
                move |_: Player| card.imp().tick.flash(
                    &*card.imp().wins,
                    "counted",
                    TICK_MILLISECONDS
                )
            ),
        );
    }

    fn restyle(&self, player: &Player) {
        let imp = self.imp();
        set_mark_class(&*imp.card, player.mark().mark());
        set_class(&*imp.card, "active", player.is_active());
        set_class(&*imp.card, "leader", player.is_leader());
        compat::set_name(&*imp.button, &player.choice());
        if player.opponent().is_some() {
            compat::set_description(&*imp.button, &player.renaming());
        }
    }
}

fn chip(listed: ListedMove) -> gtk::FlowBoxChild {
    let label = gtk::Label::new(Some(&listed.cell.to_string()));
    let chip = gtk::FlowBoxChild::builder().child(&label).build();
    compat::set_name(
        &chip,
        &text::listed_move(listed.number, listed.mark, listed.cell, false),
    );
    chip
}
