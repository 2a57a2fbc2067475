use std::cell::{Cell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::play::{Pair, PlayState, PlayerId, Table};

use super::{
    CrownPage, standings,
    table_card::{self, NAME_SIZE, TABLE_SIZE, TableCard},
};
use crate::ui::{
    models::{Crown, Portrait, View},
    widgets::Wall,
};

/// What the cards are made from. They are made anew only when this changes.
#[derive(Clone, Default, PartialEq, Eq)]
struct Seating {
    tables: Vec<(Pair, [Portrait; 2])>,
    resting: Vec<Portrait>,
    may_draw: bool,
    /// The players in the order of their class, if they are listed by name.
    order: Option<Vec<PlayerId>>,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::RoundPanel)]
    #[template(file = "round_panel.ui")]
    pub struct RoundPanel {
        #[template_child]
        pub(super) wall: TemplateChild<Wall>,
        #[template_child]
        pub(super) leaders: TemplateChild<gtk::Box>,
        #[property(get, set)]
        pub(super) is_narrow: Cell<bool>,
        pub(super) seating: RefCell<Seating>,
        pub(super) cards: RefCell<Vec<TableCard>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RoundPanel {
        const NAME: &str = "XoRoundPanel";
        type Type = super::RoundPanel;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for RoundPanel {
        fn dispose(&self) {
            self.cards.take();
            self.dispose_template();
        }
    }

    impl WidgetImpl for RoundPanel {}
    impl BoxImpl for RoundPanel {}
}

glib::wrapper! {
    /// Every table of a round or of a play-off, beside the top of the standings.
    pub struct RoundPanel(ObjectSubclass<imp::RoundPanel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl RoundPanel {
    /// Shows the tables in view, or with `is_by_name` each player with their table.
    pub fn follow(&self, page: &CrownPage, is_by_name: bool) {
        let imp = self.imp();
        let crown = page.crown();
        let tables = crown.tables();
        let seating = Seating::of(&crown, &tables, is_by_name);
        if *imp.seating.borrow() != seating {
            self.make_cards(page, &seating);
            imp.seating.replace(seating);
        }
        let is_play_off = crown.view() == View::PlayOff;
        let can_change =
            crown.allows(|tournament| !is_play_off || tournament.can_change_play_off());
        let can_play = can_change && crown.is_at_present();
        let begun = crown.shared().read(PlayState::begun_pairs);
        for (card, table) in imp.cards.borrow().iter().zip(&tables) {
            let can_play = can_play && table.result.is_none();
            card.follow(
                table,
                can_change,
                can_play,
                can_play && begun.contains(&table.players),
            );
        }
        standings::show_leaders(&imp.leaders, &crown);
    }

    /// The first name at the first table that has no result.
    pub fn first_open_table(&self, crown: &Crown) -> Option<gtk::Widget> {
        let index = crown
            .tables()
            .iter()
            .position(|table| table.result.is_none())?;
        self.imp()
            .cards
            .borrow()
            .get(index)
            .map(TableCard::first_name)
    }

    fn make_cards(&self, page: &CrownPage, seating: &Seating) {
        let imp = self.imp();
        if let Some(order) = &seating.order {
            let seated = (1..)
                .zip(&seating.tables)
                .flat_map(|(number, (_, players))| {
                    players.iter().map(move |portrait| (portrait, Some(number)))
                });
            let mut players: Vec<_> = seated
                .chain(seating.resting.iter().map(|portrait| (portrait, None)))
                .collect();
            let place = |portrait: &Portrait| {
                order
                    .iter()
                    .position(|&id| portrait.contender.person() == Some(id))
            };
            players.sort_by_key(|(portrait, _)| place(portrait).unwrap_or(usize::MAX));
            imp.cards.take();
            imp.wall.fill(
                NAME_SIZE,
                players
                    .into_iter()
                    .map(|(portrait, table)| table_card::name_card(portrait, table)),
            );
        } else {
            let cards: Vec<_> = (1..)
                .zip(&seating.tables)
                .map(|(number, (pair, players))| {
                    TableCard::new(page, number, *pair, players, seating.may_draw)
                })
                .collect();
            let tables = cards.iter().map(|card| card.widget.clone().upcast());
            imp.wall.fill(
                TABLE_SIZE,
                tables.chain(seating.resting.iter().map(table_card::rest_card)),
            );
            imp.cards.replace(cards);
        }
    }
}

impl Seating {
    fn of(crown: &Crown, tables: &[Table], is_by_name: bool) -> Self {
        let portrait = |id| crown.roster().portrait(id);
        let round = match (
            crown.view(),
            crown.tournament().and_then(|tournament| tournament.rounds),
        ) {
            (View::Tables(index), Some(rounds)) => rounds.played.get(index).cloned(),
            _ => None,
        };
        Self {
            tables: tables
                .iter()
                .map(|table| (table.players, table.players.map(portrait)))
                .collect(),
            may_draw: round.is_some(),
            order: (is_by_name && round.is_some()).then(|| crown.roster().members()),
            resting: round
                .into_iter()
                .flat_map(|round| round.resting)
                .map(portrait)
                .collect(),
        }
    }
}
