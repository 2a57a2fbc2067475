use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
};

use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, StorageError>;

/// Why the saved data cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    /// SQLite also reports one failed read like this, so it is only a suspicion until it is checked.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// A row was read, but makes no sense.
    #[error("it is damaged: {0}")]
    Invalid(String),
    /// This is a bug, unless a check finds that the tables are damaged.
    #[error("a statement failed: {0}")]
    Statement(String),
    #[error("it is from a newer version")]
    Newer,
    #[error("another file has taken its place")]
    Replaced,
    #[error("another copy of the game has its folder")]
    AlreadyOpen,
    #[error("another program has it locked")]
    InUse,
    #[error("its file system cannot lock files")]
    NoLocks,
    #[error("the disk is full")]
    Full,
    #[error("{0}")]
    Unavailable(String),
}

/// Something that has happened to the saved data, which the player should be told once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageWarning {
    /// A damaged file is kept at this path.
    Damaged(PathBuf),
    /// A file that took the database's place during play is kept at this path.
    Replaced(PathBuf),
    /// A backup is in use. It was made at this time, in seconds since 1970.
    Restored(i64),
    NoBackup,
}

impl StorageError {
    pub fn invalid(reason: impl Display) -> Self {
        Self::Invalid(reason.to_string())
    }

    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged(_) | Self::Invalid(_))
    }

    /// Writes the error to standard error. Unlike `eprintln!`, this does not panic if that is on
    /// the full disk too.
    pub fn log(&self, home: &Path) {
        writeln!(io::stderr(), "{}: {self}", home.display()).ok();
    }
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        match error.raw_os_error() {
            Some(libc::ENOSPC | libc::EDQUOT | libc::EFBIG) => Self::Full,
            Some(libc::ENOLCK) => Self::NoLocks,
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for StorageError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{InvalidColumnName, InvalidParameterCount};
        // SQLite's error code is the same for a held lock and for a file system with no locks, and
        // the same for a quota and a bad disk. The system's last error tells them apart.
        let cause = Self::from(io::Error::last_os_error());
        let reason = error.to_string();
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(reason),
            Some(ErrorCode::DatabaseBusy) if cause == Self::NoLocks => cause,
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            Some(ErrorCode::SystemIoFailure) if cause == Self::Full => cause,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::Unknown | ErrorCode::ConstraintViolation) => Self::Statement(reason),
            Some(_) => Self::Unavailable(reason),
            None if matches!(error, InvalidColumnName(_) | InvalidParameterCount(..)) => {
                Self::Statement(reason)
            }
            None => Self::Invalid(reason),
        }
    }
}
