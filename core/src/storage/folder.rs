//! The folder of saved data, and the files that are in it.

use std::{
    fs::{self, File, Metadata, TryLockError},
    io::{self, ErrorKind},
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::error::{Result, StorageError};

/// Keeps a second copy of the game out. It is exclusive during play, and shared while quitting.
pub struct Lock(File);

impl Lock {
    /// Makes the folder if it is missing. A copy that is quitting is waited for.
    pub fn take(home: &Path) -> Result<Self> {
        fs::create_dir_all(home)?;
        let folder = File::open(home)?;
        // Where folders cannot be locked, SQLite's own lock still keeps a second copy out.
        while let Err(TryLockError::WouldBlock) = folder.try_lock() {
            if folder.try_lock_shared().is_err() {
                return Err(StorageError::AlreadyOpen);
            }
            folder.unlock()?;
            thread::sleep(Duration::from_millis(20));
        }
        Ok(Self(folder))
    }

    pub fn begin_quitting(&self) {
        self.0.try_lock_shared().ok();
    }
}

impl Drop for Lock {
    /// Unlocks the folder. Closing it is not enough, because a forked child shares the lock until
    /// it has started its own program.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

/// The database's path, with any symbolic link resolved, since SQLite keeps the log beside the real
/// file.
pub fn database(home: &Path) -> PathBuf {
    let path = home.join("xo-duel.db");
    path.canonicalize().unwrap_or(path)
}

pub fn log_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

/// A file's metadata, or `None` if there is no such file. Any other failure is an error.
pub fn metadata(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// A file's inode and time of last change, which differ once it is deleted, replaced or written to.
pub type Fingerprint = Option<(u64, i64, i64)>;

pub fn fingerprint(path: &Path) -> io::Result<Fingerprint> {
    Ok(metadata(path)?.map(|file| (file.ino(), file.mtime(), file.mtime_nsec())))
}

/// The fingerprints of the database and of its log.
pub fn fingerprints(home: &Path) -> io::Result<[Fingerprint; 2]> {
    let database = database(home);
    Ok([fingerprint(&database)?, fingerprint(&log_of(&database))?])
}

/// Moves a file and its log to a name such as `xo-duel.damaged-1.db`, which it returns.
pub fn set_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    let numbered = |number| path.with_extension(format!("{label}-{number}.db"));
    let mut number = 1;
    while numbered(number).try_exists()? {
        number += 1;
    }
    let kept = numbered(number);
    fs::rename(path, &kept)?;
    fs::rename(log_of(path), log_of(&kept)).ok();
    Ok(kept)
}

/// The files that [`set_aside`] has kept, with their logs.
pub fn files_set_aside(home: &Path) -> io::Result<Vec<PathBuf>> {
    let mut kept = Vec::new();
    for entry in fs::read_dir(home)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with("xo-duel.")
            && (name.contains(".damaged-") || name.contains(".replaced-"))
        {
            kept.push(home.join(name));
        }
    }
    Ok(kept)
}
