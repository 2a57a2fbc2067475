use std::{
    cell::{OnceCell, RefCell},
    sync::LazyLock,
    time::Instant,
};

use glib::{
    DateTime,
    prelude::*,
    subclass::{Signal, prelude::*},
};
use xo_core::{
    play::{GameSetup, PlayState, Seating},
    record::Record,
    rules::Mark,
    storage::{PastGame, StorageError},
};

use super::{Feedback, Model, ModelExt, ModelImpl, Portrait, Storage, connect_weakly, trace};
use crate::{platform::Preferences, ui::text::Players};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SharedState)]
    pub struct SharedState {
        #[property(get, construct_only)]
        pub(super) storage: OnceCell<Storage>,
        #[property(get, construct_only)]
        pub(super) preferences: OnceCell<Preferences>,
        pub(super) state: RefCell<PlayState>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SharedState {
        const NAME: &str = "XoSharedState";
        type Type = super::SharedState;
        type ParentType = Model;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SharedState {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("edited").build()]);
            &*SIGNALS
        }
    }

    impl ModelImpl for SharedState {}
}

glib::wrapper! {
    /// The one [`PlayState`] that the other models work on. It emits `changed` after every change
    /// of the people, the tournaments or the scores, but not after each move.
    pub struct SharedState(ObjectSubclass<imp::SharedState>) @extends Model;
}

impl SharedState {
    /// Loads the saved state, or sets up a first game if there is none.
    pub(super) fn open(
        preferences: &Preferences,
        feedback: &Feedback,
    ) -> Result<Self, StorageError> {
        let (storage, state) = Storage::open(feedback, &preferences.first_state())?;
        let shared: Self = glib::Object::builder()
            .property("storage", &storage)
            .property("preferences", preferences)
            .build();
        shared.imp().state.replace(state);
        storage.connect_recovered(&shared, |shared, found| shared.edit(|state| *state = found));
        // Advice on an unfinished game counts as help, on whichever page it is given.
        feedback.connect_advised(&shared, |shared, position| {
            shared.update(|state| state.note_advice_on(position));
            shared.save();
        });
        preferences.connect_computer_name_notify(glib::clone!(
            #[weak]
            shared,
            move |_| shared.publish()
        ));
        Ok(shared)
    }

    pub fn read<T>(&self, read: impl FnOnce(&PlayState) -> T) -> T {
        read(&self.imp().state.borrow())
    }

    /// Changes the state in any way but by a move, saves it, and emits `edited` and `changed`.
    pub(super) fn edit<T>(&self, change: impl FnOnce(&mut PlayState) -> T) -> T {
        let result = self.update(change);
        self.save();
        self.emit_by_name::<()>("edited", &[]);
        self.publish();
        result
    }

    /// Changes the state. The caller must save it and emit the signals.
    pub(super) fn update<T>(&self, change: impl FnOnce(&mut PlayState) -> T) -> T {
        change(&mut self.imp().state.borrow_mut())
    }

    pub(super) fn save(&self) {
        let start = Instant::now();
        self.storage()
            .change(|store| self.update(|state| store.save(state)));
        trace::step(format_args!("Saved in {} µs", start.elapsed().as_micros()));
    }

    pub(super) fn connect_edited<F: IsA<glib::Object>>(&self, follower: &F, respond: fn(&F)) {
        connect_weakly(self, "edited", follower, move |follower, _| {
            respond(follower);
        });
    }

    /// Calls `respond` for `follower` now, and again after each change.
    pub fn follow<F: IsA<glib::Object>>(&self, follower: &F, respond: fn(&F)) {
        respond(follower);
        self.connect_changed(follower, respond);
    }

    /// How a new game is to be set up.
    pub(super) fn setup(&self) -> GameSetup {
        self.preferences().setup()
    }

    pub(super) fn players_in(&self, seating: Seating) -> Players {
        let computer_name = self.preferences().typed_computer_name();
        self.read(|state| Players::new(seating, state.people(), &computer_name))
    }

    /// A game that was played here, as a record to pass on.
    pub(super) fn record_of(&self, game: &PastGame) -> Record {
        let name = |mark| {
            let contender = game.seating.lineup.contender(game.seating.seat_of(mark));
            Some(self.read(|state| Portrait::of(contender, state).name))
        };
        let date = DateTime::from_unix_local(game.finished_at).and_then(|time| time.format("%F"));
        Record {
            position: game.position.clone(),
            names: Mark::ALL.map(name),
            date: date.ok().map(Into::into),
            notes: game.notes,
        }
    }
}
