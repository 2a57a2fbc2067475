//! Passing games on: Copy, Paste, Open, Save As and a dropped file.

use adw::{prelude::*, subclass::prelude::*};
use gtk::{
    gdk::{self, Key, ModifierType},
    gio,
};
use xo_core::record::{Reading, Record};

use super::{Place, Window};
use crate::{
    platform::i18n::gettext,
    ui::{
        action::{Command, ShellAction},
        compat,
        models::{Review, Task, records},
        text,
    },
};

impl Window {
    pub(super) fn accept_records(&self) {
        let target = gtk::DropTarget::new(gio::File::static_type(), gdk::DragAction::COPY);
        target.connect_drop(|target, file, _, _| {
            let window = target.widget().and_downcast::<Self>();
            window
                .zip(file.get().ok())
                .map(|(window, file)| window.open_game(file))
                .is_some()
        });
        self.add_controller(target);
        // As accelerators, these keys would be taken from text fields.
        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(|keys, key, keycode, modifiers| {
            let action = match compat::keyboard::as_latin(key, keycode) {
                _ if modifiers & gtk::accelerator_get_default_mod_mask()
                    != ModifierType::CONTROL_MASK =>
                {
                    None
                }
                Key::c => Some(ShellAction::CopyGame),
                Key::v => Some(ShellAction::PasteGame),
                _ => None,
            };
            let is_typing = |window: &Self| {
                GtkWindowExt::focus(window).is_some_and(|it| it.is::<gtk::Editable>())
            };
            let window = keys.widget().and_downcast().filter(|it| !is_typing(it));
            action
                .zip(window)
                .map(|(action, window)| action.activate_from(&window))
                .is_some()
                .into()
        });
        self.add_controller(keys);
    }

    pub(super) fn copy_game(&self) {
        if let Some(study) = self.study() {
            self.clipboard().set_text(&study.record().to_string());
            self.models().feedback().show_toast(&gettext("Game copied"));
        }
    }

    pub(super) fn paste_game(&self) {
        let storage = self.models().session().storage();
        self.review_record(records::read_clipboard(self.clipboard(), storage));
    }

    pub fn open_game(&self, file: gio::File) {
        self.review_record(records::read_file(file, self.models().session().storage()));
    }

    pub(super) fn choose_game_to_open(&self) {
        self.choose_file(&gettext("Open a Game"), None, Self::open_game);
    }

    pub(super) fn save_game(&self) {
        let Some(record) = self.study().map(|it| it.record()) else {
            return;
        };
        self.choose_file(
            &gettext("Save the Game"),
            Some(&record.file_name()),
            move |window, file| {
                // The program does not end while the file is half written.
                let hold = window.application().map(|it| it.hold());
                let feedback = window.models().feedback();
                let storage = window.models().session().storage();
                glib::spawn_future_local(async move {
                    match records::write_file(file, record, storage).await {
                        Ok(()) => feedback.show_toast(&gettext("Game saved")),
                        Err(message) => feedback.add_notice(&message),
                    }
                    drop(hold);
                });
            },
        );
    }

    /// The page is out of view meanwhile. With a `name` it asks where to save.
    fn choose_file(
        &self,
        title: &str,
        name: Option<&str>,
        then: impl FnOnce(&Self, gio::File) + 'static,
    ) {
        let answer = compat::choose_file(self.upcast_ref(), title, name);
        let weak = self.downgrade();
        self.imp()
            .file_chooser
            .replace(Some(Task::spawn(async move {
                let file = answer.await;
                let Some(window) = weak.upgrade() else { return };
                window.imp().file_chooser.take();
                window.update_in_view();
                if let Some(file) = file {
                    then(&window, file);
                }
            })));
        self.update_in_view();
    }

    /// The remarks on it stay for as long as its review does.
    fn open_reading(&self, Reading { record, remarks }: Reading) {
        let page = self.new_review_page(&Review::of_record(self.models().session(), record));
        self.open_page(Place::Review, &page);
        if !remarks.is_empty() {
            let (feedback, notice) = (self.models().feedback(), text::records::remarks(&remarks));
            feedback.add_notice(&notice);
            page.connect_parent_notify(move |_| feedback.dismiss(&notice));
        }
    }

    /// Waits for `bytes`, and opens them in Review or says why that failed.
    fn review_record(&self, bytes: impl Future<Output = Result<Vec<u8>, String>> + 'static) {
        let (weak, in_view) = (self.downgrade(), self.variant_in_view());
        self.imp()
            .record_reader
            .replace(Some(Task::spawn(async move {
                let record = bytes.await.and_then(|it| {
                    Record::read(&it, in_view).map_err(|it| text::records::refusal(&it))
                });
                let Some(window) = weak.upgrade() else { return };
                match record {
                    Ok(reading) => window.open_reading(reading),
                    Err(message) => window.models().feedback().show_toast(&message),
                }
            })));
    }
}
