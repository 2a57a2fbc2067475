//! Past games, and a player's statistics.

mod games;
mod statistics;

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
    time::Duration,
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::{
    play::{Contender, People, PlayerId, Presence},
    rules::Variant,
    storage::{GameFilter, GameId, PastGame, Store},
};

use super::{Feedback, Model, ModelExt, ModelImpl, SharedState, Task, Toast, trace};
use crate::{
    platform::i18n::{gettext, pgettext},
    ui::text,
};

pub use self::{
    games::{GameList, HistoryEntry},
    statistics::StatisticsRow,
};

/// What the rows of games depend on, besides the games. They are made again when it changes.
#[derive(Clone, PartialEq, Eq)]
struct Wording {
    people: People,
    computer_name: String,
    today: Option<(i32, i32, i32)>,
}

impl Wording {
    fn of(shared: &SharedState) -> Self {
        Self {
            people: shared.read(|state| state.people().clone()),
            computer_name: shared.preferences().computer_name(),
            today: glib::DateTime::now_local().ok().map(|now| now.ymd()),
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::History)]
    pub struct History {
        #[property(get, construct_only)]
        pub(super) shared: OnceCell<SharedState>,
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get, construct_only)]
        pub(super) games: OnceCell<GameList>,
        #[property(get, set = |this: &Self, is_on| this.set(&this.in_view, is_on))]
        pub(super) in_view: Cell<bool>,
        #[property(get, set = |this: &Self, is_on| this.set(&this.shows_statistics, is_on))]
        pub(super) shows_statistics: Cell<bool>,
        #[property(get, set = |this: &Self, is_on| this.set(&this.only_losses, is_on))]
        only_losses: Cell<bool>,
        #[property(get = Self::player_title)]
        player_title: PhantomData<String>,
        /// What stands in place of an empty list.
        #[property(get = Self::empty_title)]
        empty_title: PhantomData<String>,
        #[property(get = Self::variant_title)]
        variant_title: PhantomData<String>,
        #[property(get = |this: &Self| this.obj().games().id(0).is_some())]
        has_games: PhantomData<bool>,
        #[property(get = |this: &Self| this.statistics.borrow().iter().any(|row| row.scores.iter().any(Option::is_some)))]
        has_scores: PhantomData<bool>,
        #[property(get = |this: &Self| !this.deleted.borrow().is_empty() && !this.shows_statistics.get())]
        can_restore_game: PhantomData<bool>,
        #[property(get = Self::has_cleared_scores)]
        has_cleared_scores: PhantomData<bool>,
        pub(super) filter: Cell<GameFilter>,
        pub(super) wording: RefCell<Option<Wording>>,
        pub(super) statistics: RefCell<Vec<StatisticsRow>>,
        /// The games that can be brought back, the last deleted last.
        pub(super) deleted: RefCell<Vec<(GameId, PastGame)>>,
        /// The wait for the next day, which renames "Today".
        pub(super) midnight: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for History {
        const NAME: &str = "XoHistory";
        type Type = super::History;
        type ParentType = Model;
    }

    impl ModelImpl for History {}

    #[glib::derived_properties]
    impl ObjectImpl for History {}

    impl History {
        fn set(&self, switch: &Cell<bool>, is_on: bool) {
            if switch.replace(is_on) != is_on {
                self.obj().refresh();
            }
        }

        fn has_cleared_scores(&self) -> bool {
            let player = self.obj().player();
            let storage = self.obj().shared().storage();
            player
                .is_some_and(|id| storage.read(|store| store.has_cleared_scores(id)) == Some(true))
        }

        fn player_title(&self) -> String {
            let name = |id| {
                self.obj()
                    .shared()
                    .read(|state| text::name_of(id, state.people()))
            };
            self.obj()
                .player()
                .map_or_else(|| gettext("All Players"), name)
        }

        fn empty_title(&self) -> String {
            if self.only_losses.get() {
                gettext("No Losses")
            } else {
                gettext("No Games Yet")
            }
        }

        fn variant_title(&self) -> String {
            self.filter.get().variant.map_or_else(
                || gettext("All Games"),
                |variant| text::variant(variant).title,
            )
        }
    }
}

glib::wrapper! {
    /// What the History page shows. It reads the database only while that is in view.
    pub struct History(ObjectSubclass<imp::History>) @extends Model;
}

impl History {
    pub(super) fn new(shared: &SharedState, feedback: &Feedback) -> Self {
        let history = glib::Object::builder()
            .property("shared", shared)
            .property("feedback", feedback)
            .property("games", GameList::new(shared))
            .build();
        shared.follow(&history, Self::refresh);
        history
    }

    /// The chosen player. Statistics needs one, and takes whoever has the first seat.
    pub fn player(&self) -> Option<PlayerId> {
        self.shared().read(|state| {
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
        self.imp()
            .filter
            .update(|filter| GameFilter { player, ..filter });
        self.refresh();
    }

    pub fn choose_variant(&self, variant: Option<Variant>) {
        self.imp()
            .filter
            .update(|filter| GameFilter { variant, ..filter });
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
            trace::step(format_args!("Resetting {player:?}"));
            self.change(|store| store.reset_scores(player));
            self.feedback().announce(&gettext("Scores reset"));
        }
    }

    pub fn restore_scores(&self) {
        if let Some(player) = self.player() {
            trace::step(format_args!("Restoring {player:?}"));
            self.change(|store| store.restore_scores(player));
        }
    }

    /// A game that cannot be read can still be deleted, but not brought back.
    pub fn delete_game(&self, id: GameId) {
        let storage = self.shared().storage();
        let game = storage.with_store(|store| store.past_game(id));
        let game = game.ok().flatten();
        let can_be_undone = game.is_some();
        self.imp()
            .deleted
            .borrow_mut()
            .extend(game.map(|game| (id, game)));
        self.change(|store| store.delete_game(id));
        let message = gettext("Game deleted");
        if can_be_undone {
            let undo = pgettext("removal", "_Undo");
            let toast = Toast::offering(message, undo, self, Self::restore_game);
            self.feedback().show_toast(toast);
        } else {
            self.feedback().show_toast(message);
        }
    }

    /// Brings back the game that was deleted last.
    pub fn restore_game(&self) {
        let last = self.imp().deleted.borrow_mut().pop();
        if let Some((id, game)) = last {
            self.feedback().withdraw_toast();
            self.change(|store| store.restore_game(id, game));
            self.feedback()
                .announce(&gettext("The game is back in the history."));
        }
    }

    pub fn clear(&self) {
        self.imp().deleted.take();
        self.feedback().withdraw_toast();
        self.change(Store::clear_history);
    }

    fn change(&self, change: impl FnOnce(&mut Store)) {
        self.shared().storage().change(change);
        self.shared().publish();
    }

    fn wait_for_midnight(&self) -> Task {
        let seconds_today = glib::DateTime::now_local().map_or(0, |now| {
            (now.hour() * 60 + now.minute()) * 60 + now.second()
        });
        let wait = Duration::from_secs((24 * 60 * 60 + 1 - seconds_today).unsigned_abs().into());
        let refresh = glib::clone!(
            #[weak(rename_to = history)]
            self,
            move || history.refresh()
        );
        Task::after(wait, refresh)
    }

    fn refresh(&self) {
        self.imp()
            .midnight
            .replace(self.in_view().then(|| self.wait_for_midnight()));
        if !self.in_view() {
            return;
        }
        let wording = Wording::of(&self.shared());
        // The games of a class that has been erased must not come back.
        let is_erased = |contender: Contender| {
            let player = contender.person().and_then(|id| wording.people.get(id));
            player.is_some_and(|player| player.presence == Presence::Erased)
        };
        let may_return =
            |game: &PastGame| !game.seating.lineup.contenders().into_iter().any(is_erased);
        self.imp()
            .deleted
            .borrow_mut()
            .retain(|(_, game)| may_return(game));
        if self.imp().wording.replace(Some(wording.clone())) != Some(wording) {
            self.games().replace(Vec::new());
        }
        let filter = GameFilter {
            player: self.player(),
            variant: self.variant(),
            only_losses: self.only_losses(),
        };
        if let Some(player) = filter.player.filter(|_| self.shows_statistics()) {
            let rows = StatisticsRow::all_of(&self.shared(), player);
            self.imp().statistics.replace(rows);
        } else {
            let ids = self.shared().storage().read(|store| store.game_ids(filter));
            self.games().replace(ids.unwrap_or_default());
        }
        self.publish();
    }
}
