//! Past games, and a player's statistics.

mod games;
mod statistics;

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::{
    play::{Contender, PlayerId},
    rules::Variant,
    storage::{GameFilter, GameId, PastGame, Store},
};

use super::{Portrait, Session, ToastAction, notify::notify_derived};
use crate::{platform::i18n::gettext, ui::text};

pub use games::{GameList, HistoryEntry};
pub use statistics::StatisticsRow;

/// What the rows of games depend on, besides the games. They are made again when it changes.
#[derive(Clone, PartialEq, Eq)]
struct Wording {
    people: Vec<Portrait>,
    computer_name: String,
    today: Option<(i32, i32, i32)>,
}

impl Wording {
    fn of(session: &Session) -> Self {
        Self {
            people: session.with_state(Portrait::of_everyone),
            computer_name: session.feedback().preferences().computer_name(),
            today: glib::DateTime::now_local().ok().map(|it| it.ymd()),
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::History)]
    pub struct History {
        #[property(get, construct_only)]
        pub(super) session: OnceCell<Session>,
        #[property(get, construct_only)]
        pub(super) games: OnceCell<GameList>,
        #[property(get, set = |this: &Self, is_on| this.set(&this.in_view, is_on))]
        pub(super) in_view: Cell<bool>,
        #[property(get, set = |this: &Self, is_on| this.set(&this.shows_statistics, is_on))]
        pub(super) shows_statistics: Cell<bool>,
        #[property(get = Self::player_title)]
        player_title: PhantomData<String>,
        #[property(get = Self::variant_title)]
        variant_title: PhantomData<String>,
        #[property(get = |this: &Self| this.obj().games().id(0).is_some())]
        has_games: PhantomData<bool>,
        #[property(get = |this: &Self| this.statistics.borrow().iter().any(|it| it.scores.iter().any(Option::is_some)))]
        has_scores: PhantomData<bool>,
        #[property(get = Self::has_cleared_scores)]
        has_cleared_scores: PhantomData<bool>,
        pub(super) filter: Cell<GameFilter>,
        pub(super) wording: RefCell<Option<Wording>>,
        pub(super) statistics: RefCell<Vec<StatisticsRow>>,
        pub(super) deleted: RefCell<Option<(GameId, PastGame)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for History {
        const NAME: &str = "XoHistory";
        type Type = super::History;
    }

    #[glib::derived_properties]
    impl ObjectImpl for History {}

    impl History {
        fn set(&self, switch: &Cell<bool>, is_on: bool) {
            if switch.replace(is_on) != is_on {
                self.obj().refresh();
            }
        }

        fn has_cleared_scores(&self) -> bool {
            let (player, storage) = (self.obj().player(), self.obj().session().storage());
            player
                .is_some_and(|id| storage.read(|store| store.has_cleared_scores(id)) == Some(true))
        }

        fn player_title(&self) -> String {
            let name = |id| {
                self.obj()
                    .session()
                    .with_state(|it| text::name_of(id, it.people()))
            };
            self.obj()
                .player()
                .map_or_else(|| gettext("All Players"), name)
        }

        fn variant_title(&self) -> String {
            self.filter
                .get()
                .variant
                .map_or_else(|| gettext("All Games"), |it| text::variant(it).title)
        }
    }
}

glib::wrapper! {
    /// What the History page shows. It reads the database only while that is in view.
    pub struct History(ObjectSubclass<imp::History>);
}

impl History {
    pub(super) fn of(session: &Session) -> Self {
        let history = glib::Object::builder()
            .property("session", session)
            .property("games", GameList::new(session))
            .build();
        session.follow_recounts(&history, Self::refresh);
        history
    }

    /// The chosen player. Statistics needs one, and takes whoever has the first seat.
    pub fn player(&self) -> Option<PlayerId> {
        self.session().with_state(|state| {
            let chosen = self
                .imp()
                .filter
                .get()
                .player
                .filter(|&id| state.people().is_present(id));
            chosen.or_else(|| {
                self.shows_statistics()
                    .then(|| state.game().lineup().people[0])
            })
        })
    }

    pub fn variant(&self) -> Option<Variant> {
        self.imp().filter.get().variant
    }

    pub fn choose_player(&self, player: Option<PlayerId>) {
        self.imp().filter.update(|it| GameFilter { player, ..it });
        self.refresh();
    }

    pub fn choose_variant(&self, variant: Option<Variant>) {
        self.imp().filter.update(|it| GameFilter { variant, ..it });
        self.refresh();
    }

    pub fn statistics(&self) -> Vec<StatisticsRow> {
        self.imp().statistics.borrow().clone()
    }

    /// Says whose scores [`Self::reset_scores`] would clear.
    pub fn reset_warning(&self) -> String {
        let friends = self.statistics().into_iter().map(|row| row.opponent);
        let friends = friends.filter(|opponent| matches!(opponent.contender, Contender::Person(_)));
        let names: Vec<_> = friends.map(|friend| friend.name).collect();
        text::history::reset_warning(&self.player_title(), &names)
    }

    pub fn reset_scores(&self) {
        if let Some(player) = self.player() {
            self.session().reset_scores(player);
            self.session().feedback().announce(&gettext("Scores reset"));
        }
    }

    pub fn restore_scores(&self) {
        if let Some(player) = self.player() {
            self.session().restore_scores(player);
        }
    }

    pub fn delete_game(&self, id: GameId) {
        let game = self
            .session()
            .storage()
            .with_store(|store| store.past_game(id))
            .ok()
            .flatten();
        self.imp().deleted.replace(game.map(|game| (id, game)));
        self.change(|store| store.delete_game(id));
        self.session()
            .feedback()
            .set_offer(ToastAction::RestoreGame);
    }

    pub fn restore_game(&self) {
        if let Some((id, game)) = self.imp().deleted.take() {
            self.change(|store| store.restore_game(id, game));
        }
    }

    pub fn clear(&self) {
        self.imp().deleted.take();
        self.session().feedback().set_offer(ToastAction::Nothing);
        self.change(Store::clear_history);
    }

    fn change(&self, change: impl FnOnce(&mut Store)) {
        self.session().storage().change(change);
        self.refresh();
    }

    fn refresh(&self) {
        if !self.in_view() {
            return;
        }
        let wording = Wording::of(&self.session());
        if self.imp().wording.replace(Some(wording.clone())) != Some(wording) {
            self.games().replace(Vec::new());
        }
        let filter = GameFilter {
            player: self.player(),
            variant: self.variant(),
        };
        match filter.player.filter(|_| self.shows_statistics()) {
            Some(player) => drop(
                self.imp()
                    .statistics
                    .replace(StatisticsRow::all_of(&self.session(), player)),
            ),
            None => self.games().replace(
                self.session()
                    .storage()
                    .read(|store| store.game_ids(filter))
                    .unwrap_or_default(),
            ),
        }
        notify_derived(self);
    }
}
