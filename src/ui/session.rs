//! The live match: every change goes through here, is saved, and only then is shown.

use std::{
    cell::{OnceCell, Ref, RefCell},
    sync::LazyLock,
    time::Duration,
};

use glib::{
    prelude::*,
    subclass::{Signal, prelude::*},
};
use rand::{SeedableRng, rngs::StdRng};

use super::task::Task;
use crate::{
    config::PACKAGE,
    engine::{self, Limit},
    platform::Preferences,
    play::{PlayState, Refusal},
    random,
    rules::{Cell, Level, Position},
    storage::{Folder, Saved, StorageWarning, Store},
};

/// An instant answer would feel like a slap.
const NATURAL_PAUSE: Duration = Duration::from_millis(300);
/// How long Master and the coach may search.
pub const THINKING_TIME: Duration = Duration::from_secs(1);

/// Has the computer find its move off the main thread, and gives it to `play` after a pause.
pub fn think(
    position: Position,
    level: Level,
    mut rng: StdRng,
    play: impl FnOnce(Cell) + 'static,
) -> Task {
    Task::background(
        NATURAL_PAUSE,
        move |cancel| {
            engine::choose(
                &position,
                level,
                &Limit::new(THINKING_TIME, cancel),
                &mut rng,
            )
        },
        |cell| {
            if let Some(cell) = cell {
                play(cell);
            }
        },
    )
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Session {
        pub(super) state: RefCell<PlayState>,
        pub(super) store: RefCell<Option<Store<PlayState>>>,
        pub(super) preferences: OnceCell<Preferences>,
        pub(super) rng: RefCell<Option<StdRng>>,
        pub(super) search: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &str = "XoSession";
        type Type = super::Session;
    }

    impl ObjectImpl for Session {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> =
                LazyLock::new(|| ["moved", "changed"].map(|name| Signal::builder(name).build()));
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct Session(ObjectSubclass<imp::Session>);
}

impl Session {
    /// The saved match, or a new one. It waits for [`Self::resume`].
    pub fn open(folder: &Folder, preferences: &Preferences) -> Self {
        let session: Self = glib::Object::new();
        let imp = session.imp();
        let (store, saved) = Store::open(folder);
        imp.state
            .replace(saved.unwrap_or_else(|| PlayState::new(preferences.setup())));
        imp.store.replace(Some(store));
        imp.preferences.get_or_init(|| preferences.clone());
        session
    }

    pub fn state(&self) -> Ref<'_, PlayState> {
        self.imp().state.borrow()
    }

    pub fn preferences(&self) -> &Preferences {
        self.imp().preferences.get_or_init(Preferences::load)
    }

    pub fn take_warning(&self) -> Option<StorageWarning> {
        self.imp().store.borrow_mut().as_mut()?.take_warning()
    }

    /// A move has just been played, by a person or the computer.
    pub fn connect_moved(&self, handler: impl Fn() + 'static) -> glib::SignalHandlerId {
        self.connect_closure(
            "moved",
            false,
            glib::closure_local!(move |_: Self| handler()),
        )
    }

    /// Anything other than a move has changed the match.
    pub fn connect_changed(&self, handler: impl Fn() + 'static) -> glib::SignalHandlerId {
        self.connect_closure(
            "changed",
            false,
            glib::closure_local!(move |_: Self| handler()),
        )
    }

    pub fn play_for_person(&self, cell: Cell) -> Result<(), Refusal> {
        self.imp().state.borrow_mut().play_for_person(cell)?;
        self.publish("moved");
        Ok(())
    }

    /// Changes the match in any way but by a move.
    pub fn edit<T>(&self, change: impl FnOnce(&mut PlayState) -> T) -> T {
        let result = change(&mut self.imp().state.borrow_mut());
        self.publish("changed");
        result
    }

    /// Records that the coach has helped. Nothing that is shown changes by it.
    pub fn note_assistance(&self) {
        if !self.state().game().is_assisted() {
            self.imp().state.borrow_mut().note_assistance();
            self.save();
        }
    }

    /// Lets the clock run and the computer move.
    pub fn resume(&self) {
        self.imp().state.borrow_mut().run_clock(true);
        self.emit_by_name::<()>("changed", &[]);
        self.restart_search();
    }

    /// Stops the clock and the computer, while the game is out of view.
    pub fn pause(&self) {
        self.imp().search.take();
        self.imp().state.borrow_mut().run_clock(false);
        self.save();
    }

    fn publish(&self, signal: &str) {
        self.save();
        self.restart_search();
        self.emit_by_name::<()>(signal, &[]);
    }

    fn save(&self) {
        if std::env::var_os("G_MESSAGES_DEBUG").is_some()
            && let Ok(line) = serde_json::to_string(&self.state().to_record())
        {
            // For bug reports and the monkey test, which need every step and not only the last.
            glib::g_debug!(PACKAGE, "Saving {line}");
        }
        if let Some(store) = &mut *self.imp().store.borrow_mut() {
            store.save(&self.state());
        }
    }

    /// Dropping the old search is what keeps its move from landing in a changed game.
    fn restart_search(&self) {
        let imp = self.imp();
        let game = self.state().game().clone();
        let search = game.computer_to_move().map(|level| {
            let rng = StdRng::from_rng(imp.rng.borrow_mut().get_or_insert_with(random::generator));
            let play = glib::clone!(
                #[weak(rename_to = session)]
                self,
                move |cell| session.play_for_computer(cell)
            );
            think(game.position().clone(), level, rng, play)
        });
        imp.search.replace(search);
    }

    fn play_for_computer(&self, cell: Cell) {
        let played = self.imp().state.borrow_mut().play_for_computer(cell);
        match played {
            Ok(()) => self.publish("moved"),
            Err(refusal) => {
                glib::g_critical!(PACKAGE, "The computer's move was refused: {refusal}");
            }
        }
    }
}
