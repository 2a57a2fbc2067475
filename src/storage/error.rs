use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, StorageError>;

/// Why saved data cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is from a newer version")]
    Newer,
    #[error("another program has it open")]
    InUse,
    /// The data may be sound, but the disk is full, read-only or failing.
    #[error("{0}")]
    Unavailable(String),
}

impl StorageError {
    pub fn damaged(reason: impl Display) -> Self {
        Self::Damaged(reason.to_string())
    }

    /// Unlike `eprintln!`, this does not panic when the log is on the full disk too.
    pub fn log(&self, file: &Path) {
        writeln!(io::stderr(), "{}: {self}", file.display()).ok();
    }
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<rusqlite::Error> for StorageError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // No code means a value that makes no sense, and `Unknown` a table that is missing.
            None
            | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::damaged(error)
            }
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            Some(_) => Self::Unavailable(error.to_string()),
        }
    }
}
