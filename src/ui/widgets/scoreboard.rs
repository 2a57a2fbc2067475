use std::cell::Cell;

use gtk::{Orientation, prelude::*, subclass::prelude::*};

use super::{player_card::PlayerCard, set_mark_class, unparent_children};
use crate::{
    platform::{Preferences, i18n::gettext},
    play::{Score, Seat},
    ui::{
        accessible,
        animation::Animation,
        text::{self, Players},
    },
};

const SPACING: i32 = 10;
const SLIDE_MILLISECONDS: u32 = 260;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Scoreboard {
        pub(super) highlight: adw::Bin,
        pub(super) cards: [PlayerCard; 2],
        pub(super) middle: gtk::Box,
        pub(super) draws: gtk::Label,
        pub(super) turn: Cell<Option<Seat>>,
        /// Where the highlight is, from 0 at the first card to 1 at the second.
        pub(super) place: Cell<f64>,
        pub(super) slide: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Scoreboard {
        const NAME: &str = "XoScoreboard";
        type Type = super::Scoreboard;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Scoreboard {
        fn constructed(&self) {
            self.parent_constructed();
            let scoreboard = &*self.obj();
            let caption = gtk::Label::builder()
                .label(gettext("Draws"))
                .css_classes(["quiet"])
                .margin_top(3)
                .build();
            self.draws.set_css_classes(&["score", "quiet"]);
            self.middle.set_orientation(Orientation::Vertical);
            self.middle.set_margin_top(4);
            self.middle.append(&self.draws);
            self.middle.append(&caption);
            self.highlight.add_css_class("turn");
            self.highlight.set_parent(scoreboard);
            self.cards[0].set_parent(scoreboard);
            self.middle.set_parent(scoreboard);
            self.cards[1].set_parent(scoreboard);
        }

        fn dispose(&self) {
            unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for Scoreboard {
        fn measure(&self, orientation: Orientation, _: i32) -> (i32, i32, i32, i32) {
            let [first, second] = self
                .cards
                .each_ref()
                .map(|card| card.measure(orientation, -1).0);
            let (card, middle) = (first.max(second), self.middle.measure(orientation, -1).0);
            let size = match orientation {
                Orientation::Horizontal => 2 * (card + SPACING) + middle,
                _ => card.max(middle),
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let middle = self.middle.measure(Orientation::Horizontal, -1).0;
            let card = (width - middle) / 2 - SPACING;
            let column = |left, width| gtk::Allocation::new(left, 0, width, height);
            let card_at =
                |place: f64| column((f64::from(width - card) * place).round() as i32, card);
            self.highlight.measure(Orientation::Horizontal, -1);
            self.highlight.size_allocate(&card_at(self.place.get()), -1);
            self.cards[0].size_allocate(&card_at(0.0), -1);
            self.middle
                .size_allocate(&column(card + SPACING, middle), -1);
            self.cards[1].size_allocate(&card_at(1.0), -1);
        }
    }
}

glib::wrapper! {
    /// The two players' cards, the draws between them, and a highlight that slides to the mover.
    pub struct Scoreboard(ObjectSubclass<imp::Scoreboard>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Scoreboard {
    pub fn edit_names_in(&self, preferences: &Preferences) {
        for card in &self.imp().cards {
            card.edit_name_in(preferences);
        }
    }

    pub fn show_score(&self, players: &Players, score: Score) {
        let imp = self.imp();
        for (card, seat) in imp.cards.iter().zip(Seat::ALL) {
            card.show_player(players, seat, score);
        }
        imp.draws.set_text(&score.draws.to_string());
        accessible::set_name(&imp.draws, &text::draws(score.draws));
    }

    /// Highlights the player to move, or nobody.
    pub fn show_turn(&self, players: &Players, turn: Option<Seat>) {
        let imp = self.imp();
        imp.highlight.set_child_visible(turn.is_some());
        set_mark_class(
            &imp.highlight,
            turn.map(|seat| players.seating.mark_of(seat)),
        );
        let before = imp.turn.replace(turn);
        if let Some(seat) = turn.filter(|_| turn != before) {
            let to = f64::from(seat as u8);
            let from = if before.is_some() {
                imp.place.get()
            } else {
                to
            };
            imp.slide
                .play(self, SLIDE_MILLISECONDS, move |scoreboard, progress| {
                    scoreboard.imp().place.set(from + (to - from) * progress);
                    scoreboard.queue_allocate();
                });
        }
    }
}
