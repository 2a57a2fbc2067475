use gtk::subclass::prelude::*;

use crate::{
    platform::i18n::gettext_f,
    play::Seat,
    ui::{
        compat,
        models::{self, ScoreLine},
        tree::set_class,
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "tally_row.ui")]
    pub struct TallyRow {
        #[template_child]
        pub(super) face: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) streak: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) wins: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TallyRow {
        const NAME: &str = "XoTallyRow";
        type Type = super::TallyRow;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for TallyRow {}
    impl WidgetImpl for TallyRow {}
    impl BoxImpl for TallyRow {}
}

glib::wrapper! {
    /// One player's part of a score.
    pub struct TallyRow(ObjectSubclass<imp::TallyRow>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl TallyRow {
    pub fn new(ScoreLine { players, score, .. }: &ScoreLine, seat: Seat) -> Self {
        let row: Self = glib::Object::new();
        let (imp, tally) = (row.imp(), score.of(seat));
        imp.face
            .set_icon_name(Some(&models::face(seat, players.seating.opponent)));
        imp.name.set_text(&players.name(seat));
        imp.streak.set_text(&gettext_f(
            "Streak: {current} · Longest: {longest}",
            &[
                ("current", &tally.streak),
                ("longest", &tally.longest_streak),
            ],
        ));
        imp.wins.set_text(&tally.wins.to_string());
        compat::set_name(&*imp.wins, &players.wins(seat, tally.wins));
        for label in [&imp.name, &imp.wins] {
            set_class(&**label, "leader", score.leader() == Some(seat));
        }
        row
    }
}
