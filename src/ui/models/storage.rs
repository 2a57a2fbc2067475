use std::{
    cell::{OnceCell, RefCell},
    time::Duration,
};

use glib::{SendWeakRef, prelude::*, subclass::prelude::*};

use super::{Feedback, Task};
use crate::{config::PACKAGE, play::PlayState, storage::Store, ui::text};

/// While saving fails it is tried this often.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Storage)]
    pub struct Storage {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        pub(super) store: OnceCell<RefCell<Store>>,
        /// There for as long as saving fails.
        pub(super) retry: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Storage {
        const NAME: &str = "XoStorage";
        type Type = super::Storage;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Storage {}
}

glib::wrapper! {
    /// The database that all models share. It keeps the player told of what happens to that.
    pub struct Storage(ObjectSubclass<imp::Storage>);
}

impl Storage {
    pub(super) fn open(feedback: &Feedback) -> (Self, PlayState) {
        let storage: Self = glib::Object::builder()
            .property("feedback", feedback)
            .build();
        let weak = std::sync::Arc::new(SendWeakRef::from(storage.downgrade()));
        let alarm = move || {
            let weak = weak.clone();
            glib::idle_add_once(move || {
                weak.upgrade().inspect(|it: &Self| it.change(Store::mend));
            });
        };
        let (store, state) = Store::open(
            &glib::user_data_dir().join(PACKAGE),
            feedback.preferences().setup(),
            alarm,
        );
        storage.imp().store.get_or_init(|| RefCell::new(store));
        storage.report();
        (storage, state)
    }

    pub(super) fn read<T>(&self, query: impl FnOnce(&Store) -> T) -> T {
        query(&self.store().borrow())
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut Store) -> T) -> T {
        let result = change(&mut self.store().borrow_mut());
        self.report();
        result
    }

    pub(super) fn close(&self) {
        self.store().borrow_mut().close();
    }

    fn store(&self) -> &RefCell<Store> {
        self.imp()
            .store
            .get()
            .expect("`open` gives every storage its store")
    }

    fn report(&self) {
        let (imp, feedback) = (self.imp(), self.feedback());
        let warnings = self.store().borrow_mut().take_warnings();
        for warning in &warnings {
            feedback.add_notice(&text::warning(warning));
        }
        let is_failing = self.read(Store::is_failing);
        match (imp.retry.borrow().is_some(), is_failing) {
            (false, true) => feedback.add_notice(&text::saving_failure()),
            (true, false) => feedback.dismiss(&text::saving_failure()),
            _ => return,
        }
        let weak = self.downgrade();
        let keep_trying = async move {
            loop {
                glib::timeout_future(RETRY_INTERVAL).await;
                weak.upgrade().inspect(|it| it.change(Store::mend));
            }
        };
        imp.retry
            .replace(is_failing.then(|| Task::spawn(keep_trying)));
    }
}
