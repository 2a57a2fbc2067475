//! Opening a game from outside: Paste, Open and a dropped file.

use adw::{prelude::*, subclass::prelude::*};
use gtk::{
    gdk::{self, Key, ModifierType},
    gio,
};
use xo_core::{
    record::{MAX_BYTES, Record},
    rules::Variant,
};

use super::Window;
use crate::{
    platform::i18n::gettext,
    ui::{
        action::{COPY_GAME, Command},
        board::Subject,
        compat,
        models::{
            Task,
            transfer::{self, TransferError},
        },
        pages::{ClassListPage, ReviewPage},
        text,
    },
};

pub const PASTE_GAME: Command = Command::new("win.paste-game");
pub const OPEN_GAME: Command =
    Command::new("win.open-game").with_key("<Control>o", || gettext("Open a Game"));

impl Window {
    pub(super) fn accept_records(&self) {
        let target = gtk::DropTarget::new(
            gio::File::static_type(),
            gdk::DragAction::COPY | gdk::DragAction::MOVE,
        );
        target.connect_drop(|target, file, _, _| {
            let (Some(window), Ok(file)) = (target.widget().and_downcast::<Self>(), file.get())
            else {
                return false;
            };
            window.open_file(file);
            // A program that offers only a move would delete its file if the drop were accepted.
            target
                .current_drop()
                .is_none_or(|drop| drop.actions().contains(gdk::DragAction::COPY))
        });
        self.add_controller(target);

        // These are not accelerators, which would take Ctrl+C and Ctrl+V away from text fields.
        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(|keys, key, keycode, modifiers| {
            let is_control =
                modifiers & gtk::accelerator_get_default_mod_mask() == ModifierType::CONTROL_MASK;
            let command = match compat::keyboard::as_latin(key, keycode) {
                Key::c if is_control => COPY_GAME,
                Key::v if is_control => PASTE_GAME,
                _ => return glib::Propagation::Proceed,
            };
            match keys.widget().and_downcast::<Self>() {
                Some(window) if !window.is_typing() => {
                    command.activate_from(&window);
                    glib::Propagation::Stop
                }
                _ => glib::Propagation::Proceed,
            }
        });
        self.add_controller(keys);
    }

    fn is_typing(&self) -> bool {
        GtkWindowExt::focus(self).is_some_and(|focus| focus.is::<gtk::Editable>())
    }

    pub(super) fn paste_game(&self) {
        self.review_record(transfer::read_clipboard(
            self.clipboard(),
            self.models().storage(),
            MAX_BYTES,
        ));
    }

    /// Opens a class list or a game.
    pub fn open_file(&self, file: gio::File) {
        if !ClassListPage::take_file(&self.models(), self.navigator(), &file) {
            self.review_record(transfer::read_file(
                file,
                self.models().storage(),
                MAX_BYTES,
            ));
        }
    }

    pub(super) fn choose_game_to_open(&self) {
        let open = glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |file| window.open_file(file)
        );
        self.navigator()
            .choose_file(&gettext("Open a Game"), None, open);
    }

    /// Waits for `bytes`, and opens them in Review or says why that failed.
    fn review_record(&self, bytes: impl Future<Output = Result<Vec<u8>, TransferError>> + 'static) {
        let in_view = match self.subject() {
            Subject::Variant(variant) => variant,
            Subject::Fifteen => Variant::default(),
        };
        let weak = self.downgrade();
        self.imp()
            .record_reader
            .replace(Some(Task::spawn(async move {
                let bytes = bytes.await.map_err(|error| error.for_game());
                let reading = bytes.and_then(|bytes| {
                    Record::read(&bytes, in_view).map_err(|fault| text::records::refusal(&fault))
                });
                let Some(window) = weak.upgrade() else { return };
                let models = window.models();
                match reading {
                    Ok(reading) => ReviewPage::open_reading(&models, window.navigator(), reading),
                    Err(message) => models.feedback().show_toast(message),
                }
            })));
    }
}
