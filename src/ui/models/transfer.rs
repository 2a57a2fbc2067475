//! Carrying the bytes of a game record, a class list or a PDF from and to files and the clipboard.

use glib::Priority;
use gtk::{gdk, gio, prelude::*};

use super::Storage;
use crate::{
    platform::i18n::{gettext, gettext_f},
    ui::text::records::unreadable,
};

const TEXT_TYPES: [&str; 2] = ["text/plain;charset=utf-8", "text/plain"];

pub enum TransferError {
    NothingToPaste,
    /// A web address, which is refused since the game never uses the network.
    NotLocal,
    IsDatabase,
    /// With the system's reason.
    Failed(String),
}

impl TransferError {
    pub fn for_game(&self) -> String {
        match self {
            Self::NothingToPaste => gettext("There is no game to paste. Copy one first."),
            Self::NotLocal => gettext("Only a file on this computer can be used."),
            Self::IsDatabase => {
                gettext("XO Duel keeps all your games in this file. Choose another one.")
            }
            Self::Failed(reason) => unreadable(reason),
        }
    }

    /// The cause alone, for the end of a sentence.
    pub fn reason(&self) -> String {
        match self {
            Self::Failed(reason) => reason.clone(),
            _ => self.for_game(),
        }
    }

    pub fn for_class_list(&self) -> String {
        match self {
            Self::NothingToPaste => gettext("There are no names to paste. Copy them first."),
            Self::Failed(reason) => gettext_f(
                "The list could not be opened: {reason}",
                &[("reason", reason)],
            ),
            Self::NotLocal | Self::IsDatabase => self.for_game(),
        }
    }
}

impl From<glib::Error> for TransferError {
    fn from(error: glib::Error) -> Self {
        Self::Failed(error.message().to_owned())
    }
}

/// Takes text, or a file that was copied in a file manager.
pub async fn read_clipboard(
    clipboard: gdk::Clipboard,
    storage: Storage,
    limit: usize,
) -> Result<Vec<u8>, TransferError> {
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
        return read_file(file, storage, limit).await;
    }
    let text = clipboard.read_future(&TEXT_TYPES, Priority::DEFAULT).await;
    let (stream, _) = text.map_err(|_| TransferError::NothingToPaste)?;
    read(stream, limit).await
}

pub async fn read_file(
    file: gio::File,
    storage: Storage,
    limit: usize,
) -> Result<Vec<u8>, TransferError> {
    let stream = local(&file, &storage)?
        .read_future(Priority::DEFAULT)
        .await?;
    read(stream.upcast(), limit).await
}

pub async fn write_file(
    file: gio::File,
    bytes: Vec<u8>,
    storage: Storage,
) -> Result<(), TransferError> {
    let written = local(&file, &storage)?.replace_contents_future(
        bytes,
        None,
        false,
        gio::FileCreateFlags::NONE,
    );
    written.await.map(drop).map_err(|(_, error)| error.into())
}

/// A file in a mounted folder has a path, and so counts as local.
fn local(file: &gio::File, storage: &Storage) -> Result<gio::File, TransferError> {
    match file.path() {
        None => Err(TransferError::NotLocal),
        Some(path) if storage.holds(&path) => Err(TransferError::IsDatabase),
        Some(path) => Ok(gio::File::for_path(path)),
    }
}

/// Stops one byte past `limit`, so that a huge input is refused at once.
async fn read(stream: gio::InputStream, limit: usize) -> Result<Vec<u8>, TransferError> {
    match stream
        .read_all_future(vec![0; limit + 1], Priority::DEFAULT)
        .await
    {
        Ok((bytes, length, None)) => Ok(bytes[..length].to_vec()),
        Ok((.., Some(error))) | Err((_, error)) => Err(error.into()),
    }
}
