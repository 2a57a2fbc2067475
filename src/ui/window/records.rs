//! Passing games on: Copy, Paste, Open, Save As and a dropped file.

use adw::{prelude::*, subclass::prelude::*};
use glib::Priority;
use gtk::{
    gdk::{self, Key, ModifierType},
    gio,
};

use super::{Place, Window};
use crate::{
    platform::i18n::gettext,
    record::{MAX_BYTES, Record},
    ui::{
        action::{Command, ShellAction},
        compat,
        models::{Review, Task},
        text::records,
    },
};

const TEXT_TYPES: [&str; 2] = ["text/plain;charset=utf-8", "text/plain"];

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
            self.models().feedback().tell(&gettext("Game copied"));
        }
    }

    /// Takes a record, or a file that was copied in a file manager.
    pub(super) fn paste_game(&self) {
        let clipboard = self.clipboard();
        self.review_record(async move {
            let file_type = gio::File::static_type();
            if clipboard
                .formats()
                .union_deserialize_types()
                .contains_type(file_type)
                && let Ok(file) = clipboard
                    .read_value_future(file_type, Priority::DEFAULT)
                    .await
                && let Ok(file) = file.get()
            {
                return read_file(file).await;
            }
            let text = clipboard.read_future(&TEXT_TYPES, Priority::DEFAULT).await;
            read(
                text.map_err(|_| gettext("There is no game to paste. Copy one first."))?
                    .0,
            )
            .await
        });
    }

    pub fn open_game(&self, file: gio::File) {
        self.review_record(read_file(file));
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
                glib::spawn_future_local(async move {
                    match file
                        .replace_contents_future(
                            record.to_string(),
                            None,
                            false,
                            gio::FileCreateFlags::NONE,
                        )
                        .await
                    {
                        Ok(_) => feedback.tell(&gettext("Game saved")),
                        Err((_, error)) => feedback.complain(&records::unwritable(error.message())),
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

    /// `bytes` come to a record, or to a message for the player.
    fn review_record(&self, bytes: impl Future<Output = Result<Vec<u8>, String>> + 'static) {
        let (weak, in_view) = (self.downgrade(), self.variant_in_view());
        self.imp()
            .record_reader
            .replace(Some(Task::spawn(async move {
                let record = bytes
                    .await
                    .and_then(|it| Record::read(&it, in_view).map_err(|it| records::refusal(&it)));
                let Some(window) = weak.upgrade() else { return };
                match record {
                    Ok(record) => {
                        window.models().feedback().withdraw_complaint();
                        let review = Review::of_record(window.models().session(), record);
                        window.open_page(Place::Review, &window.new_review_page(&review));
                    }
                    Err(message) => window.models().feedback().complain(&message),
                }
            })));
    }
}

/// An address on the web is refused, since the game never uses the network.
async fn read_file(file: gio::File) -> Result<Vec<u8>, String> {
    let path = file
        .path()
        .ok_or_else(|| gettext("Only a file on this computer can be opened."))?;
    let stream = gio::File::for_path(path)
        .read_future(Priority::DEFAULT)
        .await;
    read(
        stream
            .map_err(|it| records::unreadable(it.message()))?
            .upcast(),
    )
    .await
}

/// Stops one byte past the limit, so that a huge input is refused at once.
async fn read(stream: gio::InputStream) -> Result<Vec<u8>, String> {
    match stream
        .read_all_future(vec![0; MAX_BYTES + 1], Priority::DEFAULT)
        .await
    {
        Ok((bytes, length, None)) => Ok(bytes[..length].to_vec()),
        Ok((.., Some(error))) | Err((_, error)) => Err(records::unreadable(error.message())),
    }
}
