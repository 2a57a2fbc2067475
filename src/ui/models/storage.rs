use std::{
    cell::{Cell, OnceCell, RefCell, RefMut},
    mem,
    path::{Path, PathBuf},
    sync::LazyLock,
    time::Duration,
};

use glib::{
    BoxedAnyObject, Priority,
    prelude::*,
    subclass::{Signal, prelude::*},
};
use gtk::gio;
use xo_core::{
    play::PlayState,
    storage::{self, Store, write_backup},
};

use super::{Feedback, Task, argument, connect_weakly};
use crate::{config::PACKAGE, ui::text};

/// While saving fails it is tried this often.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);
/// The first backup waits until the window has been drawn.
const FIRST_BACKUP_DELAY: Duration = Duration::from_secs(1);
/// The time between backups, which protect a player who switches off without ever quitting.
const BACKUP_INTERVAL: Duration = Duration::from_secs(10 * 60);

fn home() -> PathBuf {
    glib::user_data_dir().join(PACKAGE)
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Storage)]
    pub struct Storage {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        pub(super) store: RefCell<Option<Store>>,
        /// The notice that saving fails and the timer that tries again, for as long as it does.
        pub(super) failure: RefCell<Option<(String, Task)>>,
        pub(super) backups: RefCell<Option<Task>>,
        pub(super) is_backed_up: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Storage {
        const NAME: &str = "XoStorage";
        type Type = super::Storage;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Storage {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("recovered")
                    .param_types([BoxedAnyObject::static_type()])
                    .build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// The database that all models share. It times the backups and the retries, and tells the player
    /// of any trouble.
    pub struct Storage(ObjectSubclass<imp::Storage>);
}

impl Storage {
    /// Returns what is saved, which is `first_state` on a first launch.
    pub(super) fn open(
        feedback: &Feedback,
        first_state: &PlayState,
    ) -> storage::Result<(Self, PlayState)> {
        let (store, state) = Store::open(&home(), first_state)?;
        let storage: Self = glib::Object::builder()
            .property("feedback", feedback)
            .build();
        storage.imp().store.replace(Some(store));
        storage.keep_backing_up(FIRST_BACKUP_DELAY);
        storage.report();
        Ok((storage, state))
    }

    /// `respond` gets the state whenever saving has resumed, since the file may have added to it.
    pub(super) fn connect_recovered<F: IsA<glib::Object>>(
        &self,
        follower: &F,
        respond: fn(&F, PlayState),
    ) {
        connect_weakly(self, "recovered", follower, move |follower, arguments| {
            let state = argument::<BoxedAnyObject>(arguments)
                .borrow::<PlayState>()
                .clone();
            respond(follower, state);
        });
    }

    /// Runs `query`. If that fails, it shows a notice and returns `None`.
    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&mut Store) -> storage::Result<T>,
    ) -> Option<T> {
        let tell = |problem| {
            self.feedback()
                .add_notice(&text::storage::unreadable(&problem));
        };
        self.with_store(query).map_err(tell).ok()
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut Store)) {
        self.imp().is_backed_up.set(false);
        self.with_store(change);
    }

    /// Runs `work` on the store, and leaves any error that it returns to the caller.
    pub(super) fn with_store<T>(&self, work: impl FnOnce(&mut Store) -> T) -> T {
        let result = work(&mut self.store());
        self.report();
        result
    }

    /// Whether `path` is the database, which nothing else in this process may open or replace.
    pub fn holds(&self, path: &Path) -> bool {
        self.store().holds(path)
    }

    /// Whether everything is on the disk, after one more try if it was not.
    pub fn make_sure(&self) -> bool {
        self.with_store(Store::check);
        self.retry();
        self.store().failure.is_none()
    }

    /// Makes a backup at once, which is what erases a deleted class from the files.
    pub(super) fn back_up_now(&self) {
        self.keep_backing_up(Duration::ZERO);
    }

    /// This is the last thing that the program does with its models.
    pub(super) fn close(&self) {
        self.imp().backups.take();
        self.imp().failure.take();
        if let Some(store) = self.imp().store.take() {
            store.close();
        }
    }

    fn store(&self) -> RefMut<'_, Store> {
        RefMut::map(self.imp().store.borrow_mut(), |store| {
            store.as_mut().expect("it is open until the program ends")
        })
    }

    fn retry(&self) {
        if let Some(state) = self.with_store(Store::retry) {
            self.emit_by_name::<()>("recovered", &[&BoxedAnyObject::new(state)]);
        }
    }

    fn keep_retrying(&self) -> Task {
        let weak = self.downgrade();
        Task::spawn(async move {
            loop {
                glib::timeout_future(RETRY_INTERVAL).await;
                if let Some(storage) = weak.upgrade() {
                    storage.retry();
                }
            }
        })
    }

    fn keep_backing_up(&self, first_delay: Duration) {
        let weak = self.downgrade();
        let task = Task::spawn(async move {
            glib::timeout_future_with_priority(Priority::LOW, first_delay).await;
            loop {
                if let Some(storage) = weak.upgrade()
                    && !storage.imp().is_backed_up.replace(true)
                {
                    storage.back_up().await;
                }
                glib::timeout_future_with_priority(Priority::LOW, BACKUP_INTERVAL).await;
            }
        });
        self.imp().backups.replace(Some(task));
    }

    /// Copies the database in the main loop's spare time, and leaves the rest to another thread.
    async fn back_up(&self) {
        self.with_store(Store::touch);
        if self.store().failure.is_some() {
            return;
        }
        let pause =
            async || glib::timeout_future_with_priority(Priority::LOW, Duration::ZERO).await;
        let copying = self.store().copy_in_steps(pause);
        let copy = copying.await;
        if let Ok(outcome) = gio::spawn_blocking(|| write_backup(&home(), copy?)).await {
            self.with_store(|store| store.finish_backup(outcome));
        }
    }

    /// Brings the notices into line with the store.
    fn report(&self) {
        let imp = self.imp();
        let feedback = self.feedback();
        let warnings = mem::take(&mut self.store().warnings);
        if !warnings.is_empty() {
            feedback.add_notice(&text::storage::warnings(&warnings));
        }

        let notice = self.store().failure.as_ref().map(text::storage::failure);
        let shown = imp
            .failure
            .borrow()
            .as_ref()
            .map(|(notice, _)| notice.clone());
        if notice != shown {
            imp.failure
                .replace(notice.clone().map(|notice| (notice, self.keep_retrying())));
            feedback.replace_notice(shown.as_deref(), notice.as_deref());
        }
    }
}
