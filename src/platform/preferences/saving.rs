//! Keeping the preferences and their file in step, off the main thread.

use std::{
    cell::{Cell, RefCell},
    io,
};

use glib::{ParamFlags, ParamSpec, clone, subclass::prelude::*};
use gtk::{gio, prelude::*};

use super::{Preferences, spelling};
use crate::platform::settings::{SettingsFile, Values};

/// The most characters of an error to show. GLib's errors quote a whole line of the file.
const LONGEST_REASON: usize = 160;

#[derive(Default)]
pub struct Saving {
    file: SettingsFile,
    /// What each key was when the file was last read. A property that differs is not yet saved.
    stored: RefCell<Values>,
    monitor: RefCell<Option<gio::FileMonitor>>,
    is_running: Cell<bool>,
    is_due: Cell<bool>,
}

impl Preferences {
    /// The saved preferences. From now on a change is saved, and a change to the file is followed.
    pub fn load() -> Self {
        let preferences: Self = glib::Object::new();
        let saving = &preferences.imp().saving;
        let (values, outcome) = saving.file.read();
        preferences.adopt(&values, &preferences.values());
        preferences.report(outcome);

        preferences.connect_notify_local(None, |preferences, property| {
            if is_key(property) {
                preferences.synchronize();
            }
        });
        let monitor = gio::File::for_path(&saving.file.path)
            .monitor_file(gio::FileMonitorFlags::NONE, gio::Cancellable::NONE);
        if let Ok(monitor) = monitor {
            monitor.connect_changed(clone!(
                #[weak]
                preferences,
                move |_, _, _, event| {
                    use gio::FileMonitorEvent::{ChangesDoneHint, Deleted};
                    if matches!(event, ChangesDoneHint | Deleted) {
                        preferences.synchronize();
                    }
                }
            ));
            saving.monitor.replace(Some(monitor));
        }
        preferences
    }

    /// Waits until every change is saved, or has failed once more.
    pub fn finish_saving(&self) {
        self.synchronize();
        while self.imp().saving.is_running.get() {
            glib::MainContext::default().iteration(true);
        }
    }

    /// Exchanges values with the file, one exchange at a time.
    fn synchronize(&self) {
        self.imp().saving.is_due.set(true);
        if !self.imp().saving.is_running.replace(true) {
            let preferences = self.clone();
            glib::spawn_future_local(async move {
                while preferences.imp().saving.is_due.take() {
                    preferences.exchange().await;
                }
                preferences.imp().saving.is_running.set(false);
            });
        }
    }

    /// Writes what has changed here, then takes on what has changed in the file.
    async fn exchange(&self) {
        let saving = &self.imp().saving;
        let file = saving.file.clone();
        let before = self.values();
        let mut changes = before.clone();
        changes.retain(|key, value| saving.stored.borrow().get(key) != Some(value));
        let work = gio::spawn_blocking(move || {
            if !changes.is_empty() {
                file.write(&changes)?;
            }
            let (values, outcome) = file.read();
            outcome.map(|()| values)
        });
        if let Ok(outcome) = work.await {
            self.report(outcome.map(|values| self.adopt(&values, &before)));
        }
    }

    /// Applies `values`, except to keys that the player has changed since `before`.
    fn adopt(&self, values: &Values, before: &Values) {
        let _all_at_once = self.freeze_notify();
        let now = self.values();
        for property in self.keys() {
            let key = property.name();
            let read = values
                .get(key)
                .and_then(|text| spelling::from_text(text, &property));
            let value = read.unwrap_or_else(|| property.default_value().clone());
            let text = spelling::to_text(&value);
            if now[key] == before[key] && now[key] != text {
                self.set_property_from_value(key, &value);
            }
            self.imp()
                .saving
                .stored
                .borrow_mut()
                .insert(key.to_owned(), text);
        }
    }

    fn report(&self, outcome: io::Result<()>) {
        let failure = outcome.err().map(|error| {
            let reason: String = error.to_string().chars().take(LONGEST_REASON).collect();
            // A line of a damaged file may hold bytes that a label cannot.
            reason.replace(char::is_control, " ")
        });
        if self.imp().failure.replace(failure.clone()) != failure {
            self.notify_failure();
        }
    }

    pub fn file_path(&self) -> &std::path::Path {
        &self.imp().saving.file.path
    }

    pub(super) fn values(&self) -> Values {
        let spell = |key: &str| (key.to_owned(), spelling::to_text(&self.property_value(key)));
        self.keys().map(|property| spell(property.name())).collect()
    }

    fn keys(&self) -> impl Iterator<Item = ParamSpec> + use<> {
        self.list_properties().into_iter().filter(is_key)
    }
}

fn is_key(property: &ParamSpec) -> bool {
    property.flags().contains(ParamFlags::WRITABLE)
}
