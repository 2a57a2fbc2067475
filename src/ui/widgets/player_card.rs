use std::cell::Cell;

use gtk::{prelude::*, subclass::prelude::*};

use super::{MarkIcon, name_entry, set_class};
use crate::{
    platform::{
        NameKey, Preferences,
        i18n::{gettext, gettext_f},
    },
    play::{Score, Seat},
    ui::{accessible, text::Players},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "player_card.ui")]
    pub struct PlayerCard {
        #[template_child]
        pub(super) icon: TemplateChild<MarkIcon>,
        #[template_child]
        pub(super) wins: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) name_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        pub(super) name_key: Cell<Option<NameKey>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerCard {
        const NAME: &str = "XoPlayerCard";
        type Type = super::PlayerCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_css_name("player-card");
        }

        fn instance_init(card: &glib::subclass::InitializingObject<Self>) {
            card.init_template();
        }
    }

    impl ObjectImpl for PlayerCard {}
    impl WidgetImpl for PlayerCard {}
    impl BoxImpl for PlayerCard {}
}

glib::wrapper! {
    /// One player's mark, wins and name.
    pub struct PlayerCard(ObjectSubclass<imp::PlayerCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Default for PlayerCard {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl PlayerCard {
    pub fn show_player(&self, players: &Players, seat: Seat, score: Score) {
        let imp = self.imp();
        let (name, mark) = (players.name(seat), players.seating.mark_of(seat));
        imp.name_key
            .set(Some(NameKey::of(seat, players.seating.opponent)));
        imp.icon.set_mark(mark);
        imp.name.set_text(&name);
        let wins = score.of(seat).wins;
        imp.wins.set_text(&wins.to_string());
        accessible::set_name(&*imp.wins, &players.wins(seat, wins));
        for label in [&imp.name, &imp.wins] {
            set_class(&**label, "leader", score.leader() == Some(seat));
        }
        accessible::set_name(&*imp.name_button, &players.renaming(seat));
        imp.name_button
            .set_tooltip_text(Some(&gettext_f("Change name: {name}", &[("name", &name)])));
    }

    /// Lets a click on the name change it in `preferences`.
    pub fn edit_name_in(&self, preferences: &Preferences) {
        self.imp().name_button.set_create_popup_func(glib::clone!(
            #[weak(rename_to = card)]
            self,
            #[weak]
            preferences,
            move |button| {
                let key = card.imp().name_key.get();
                button.set_popover(key.map(|key| name_popover(&preferences, key)).as_ref());
            }
        ));
    }
}

fn name_popover(preferences: &Preferences, key: NameKey) -> gtk::Popover {
    let entry = gtk::Entry::builder()
        .text(preferences.name(key))
        .placeholder_text(gettext("Name"))
        .build();
    accessible::set_name(&entry, &gettext("Name"));
    name_entry::attach(
        &entry,
        glib::clone!(
            #[weak]
            preferences,
            move |typed| preferences.rename(key, typed)
        ),
    );
    let popover = gtk::Popover::builder().child(&entry).build();
    entry.connect_activate(glib::clone!(
        #[weak]
        popover,
        move |_| popover.popdown()
    ));
    popover
}
