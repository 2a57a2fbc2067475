//! Carrying a record's bytes from and to files and the clipboard. An error is a message for the player.

use glib::Priority;
use gtk::{gdk, gio, prelude::*};
use xo_core::record::{MAX_BYTES, Record};

use super::Storage;
use crate::{
    platform::i18n::gettext,
    ui::text::records::{unreadable, unwritable},
};

const TEXT_TYPES: [&str; 2] = ["text/plain;charset=utf-8", "text/plain"];

/// Takes text, or a file that was copied in a file manager.
pub async fn read_clipboard(
    clipboard: gdk::Clipboard,
    storage: Storage,
) -> Result<Vec<u8>, String> {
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
        return read_file(file, storage).await;
    }
    let text = clipboard.read_future(&TEXT_TYPES, Priority::DEFAULT).await;
    let (stream, _) = text.map_err(|_| gettext("There is no game to paste. Copy one first."))?;
    read(stream).await
}

pub async fn read_file(file: gio::File, storage: Storage) -> Result<Vec<u8>, String> {
    let stream = local(&file, &storage)?.read_future(Priority::DEFAULT).await;
    read(
        stream
            .map_err(|error| unreadable(error.message()))?
            .upcast(),
    )
    .await
}

pub async fn write_file(file: gio::File, record: Record, storage: Storage) -> Result<(), String> {
    let flags = gio::FileCreateFlags::NONE;
    let written =
        local(&file, &storage)?.replace_contents_future(record.to_string(), None, false, flags);
    written
        .await
        .map(drop)
        .map_err(|(_, error)| unwritable(error.message()))
}

/// A web address is refused, since the game never uses the network. A mounted folder has a path.
fn local(file: &gio::File, storage: &Storage) -> Result<gio::File, String> {
    match file.path() {
        None => Err(gettext("Only a file on this computer can be used.")),
        Some(path) if storage.holds(&path) => Err(gettext(
            "XO Duel keeps all your games in this file. Choose another one.",
        )),
        Some(path) => Ok(gio::File::for_path(path)),
    }
}

/// Stops one byte past the limit, so that a huge input is refused at once.
async fn read(stream: gio::InputStream) -> Result<Vec<u8>, String> {
    match stream
        .read_all_future(vec![0; MAX_BYTES + 1], Priority::DEFAULT)
        .await
    {
        Ok((bytes, length, None)) => Ok(bytes[..length].to_vec()),
        Ok((.., Some(error))) | Err((_, error)) => Err(unreadable(error.message())),
    }
}
