use std::{
    cell::{OnceCell, RefCell},
    collections::HashMap,
    time::Duration,
};

use glib::{BoxedAnyObject, WeakRef};
use gtk::{gio, prelude::*, subclass::prelude::*};
use xo_core::{
    play::{Contender, Seat},
    storage::{GameId, PastGame},
};

use crate::ui::{
    models::{Portrait, SharedState, Task},
    text::{self, Players},
};

/// A list view makes this many rows as soon as it has the items, whether they are in view or not.
const ROWS_KEPT: usize = 200;
const FIRST_ROWS: usize = 8;
const ROWS_PER_FRAME: usize = 4;
const FRAME: Duration = Duration::from_millis(16);

/// A past game, ready to be shown.
pub struct HistoryEntry {
    pub game: PastGame,
    pub players: Players,
    pub portraits: [Portrait; 2],
    /// Only the first game in the list of each day has it.
    pub day: Option<String>,
    /// Whether the row above is a later game of the same match.
    pub is_continued: bool,
}

impl HistoryEntry {
    /// The name to show for `seat`. A computer is shown by its level, which says more than its
    /// name.
    pub fn name(&self, seat: Seat) -> String {
        match self.portraits[seat as usize].contender {
            Contender::Person(_) => self.players.name(seat),
            Contender::Computer(computer) => text::title(computer),
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::GameList)]
    pub struct GameList {
        #[property(get, construct_only)]
        pub(super) shared: OnceCell<SharedState>,
        pub(super) ids: RefCell<Vec<GameId>>,
        /// A list model must give the same object for an item for as long as that object lives.
        pub(super) items: RefCell<HashMap<GameId, WeakRef<BoxedAnyObject>>>,
        pub(super) filler: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameList {
        const NAME: &str = "XoGameList";
        type Type = super::GameList;
        type Interfaces = (gio::ListModel,);
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameList {}

    impl ListModelImpl for GameList {
        fn item_type(&self) -> glib::Type {
            BoxedAnyObject::static_type()
        }

        fn n_items(&self) -> u32 {
            self.ids.borrow().len() as u32
        }

        fn item(&self, index: u32) -> Option<glib::Object> {
            let id = *self.ids.borrow().get(index as usize)?;
            let mut items = self.items.borrow_mut();
            let item = items
                .get(&id)
                .and_then(WeakRef::upgrade)
                .unwrap_or_else(|| {
                    items.retain(|_, item| item.upgrade().is_some());
                    BoxedAnyObject::new(id)
                });
            items.insert(id, item.downgrade());
            Some(item.upcast())
        }
    }
}

glib::wrapper! {
    /// A list model of past games. It holds only their ids, and reads a game when its row is shown.
    pub struct GameList(ObjectSubclass<imp::GameList>)
        @implements gio::ListModel;
}

impl GameList {
    pub(super) fn new(shared: &SharedState) -> Self {
        glib::Object::builder().property("shared", shared).build()
    }

    /// Replaces the games. Many new ones are added a few per frame, to keep the window responsive.
    pub(super) fn replace(&self, ids: Vec<GameId>) {
        let known = self.imp().ids.borrow().clone();
        // Both run from the newest to the oldest.
        let is_new = |id: &&GameId| known.binary_search_by(|other| id.cmp(&other)).is_err();
        if ids.iter().take(ROWS_KEPT).filter(is_new).count() <= FIRST_ROWS {
            self.imp().filler.take();
            return self.change_to(ids);
        }
        self.change_to(ids[..FIRST_ROWS].to_vec());
        let weak = self.downgrade();
        self.imp().filler.replace(Some(Task::spawn(async move {
            let steps = (FIRST_ROWS..ids.len().min(ROWS_KEPT))
                .step_by(ROWS_PER_FRAME)
                .skip(1);
            for count in steps.chain([ids.len()]) {
                glib::timeout_future_with_priority(glib::Priority::LOW, FRAME).await;
                if let Some(list) = weak.upgrade() {
                    list.change_to(ids[..count].to_vec());
                }
            }
        })));
    }

    /// Reports only the part that differs, so that the list keeps its place.
    fn change_to(&self, ids: Vec<GameId>) {
        let before = self.imp().ids.take();
        let same_start = before
            .iter()
            .zip(&ids)
            .take_while(|(old, new)| old == new)
            .count();
        let ends = before[same_start..]
            .iter()
            .rev()
            .zip(ids[same_start..].iter().rev());
        let same = same_start + ends.take_while(|(old, new)| old == new).count();
        let (removed, added) = (before.len() - same, ids.len() - same);
        // The game after them may have become the first of its day or its match, or ceased to be.
        let next = usize::from(same > same_start);
        self.imp().ids.replace(ids);
        if removed + added > 0 {
            let (removed, added) = (removed + next, added + next);
            // A list view would keep the row of an object that it knows, with its old heading.
            let changed = &before[same_start..][..removed];
            let is_kept = |id: &GameId| changed.binary_search_by(|other| id.cmp(other)).is_err();
            self.imp().items.borrow_mut().retain(|id, _| is_kept(id));
            self.items_changed(same_start as u32, removed as u32, added as u32);
        }
    }

    pub fn id(&self, index: u32) -> Option<GameId> {
        self.imp().ids.borrow().get(index as usize).copied()
    }

    pub fn entry(&self, index: u32) -> Option<HistoryEntry> {
        let shared = self.shared();
        let id = self.id(index)?;
        let game = shared
            .storage()
            .with_store(|store| store.past_game(id))
            .ok()??;
        let above = index.checked_sub(1).and_then(|above| self.id(above));
        let above = above.and_then(|id| {
            shared
                .storage()
                .with_store(|store| store.past_game(id))
                .ok()?
        });
        let time_above = above.as_ref().map(|above| above.finished_at);
        let day = text::history::day(game.finished_at);
        Some(HistoryEntry {
            players: shared.players_in(game.seating),
            portraits: shared.read(|state| {
                game.seating
                    .lineup
                    .contenders()
                    .map(|contender| Portrait::of(contender, state))
            }),
            day: (time_above.map(text::history::day).as_ref() != Some(&day)).then_some(day),
            is_continued: above.is_some_and(|above| above.continues(&game)),
            game,
        })
    }
}
