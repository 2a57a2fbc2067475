use adw::{prelude::*, subclass::prelude::*};

use super::tally_row::TallyRow;
use crate::{
    play::Seat,
    ui::{
        board::{Illustration, Subject},
        compat,
        models::ScoreLine,
        text,
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "score_card.ui")]
    pub struct ScoreCard {
        #[template_child]
        pub(super) picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) opponent: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) draws: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ScoreCard {
        const NAME: &str = "XoScoreCard";
        type Type = super::ScoreCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_css_name("score-card");
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for ScoreCard {}
    impl WidgetImpl for ScoreCard {}
    impl BoxImpl for ScoreCard {}
}

glib::wrapper! {
    /// The score in one game against one opponent.
    pub struct ScoreCard(ObjectSubclass<imp::ScoreCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ScoreCard {
    /// A card as an item of a flow box, named for a screen reader.
    pub fn listed(line: &ScoreLine) -> gtk::FlowBoxChild {
        let card: Self = glib::Object::new();
        let imp = card.imp();
        let (title, opponent) = (
            text::variant(line.variant).title,
            text::opponent(line.players.seating.opponent),
        );
        imp.picture
            .set_child(Some(&Illustration::new(Subject::Variant(line.variant))));
        imp.title.set_text(&title);
        imp.opponent.set_text(&opponent);
        imp.draws.set_text(&text::draws(line.score.draws));
        for seat in Seat::ALL {
            card.append(&TallyRow::new(line, seat));
        }
        let item = gtk::FlowBoxChild::builder().child(&card).build();
        compat::set_name(
            &item,
            &[title, opponent, line.players.score(line.score)].join(", "),
        );
        item
    }
}
