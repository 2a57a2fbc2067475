//! Opening, copying and setting aside database files.

use std::{
    fs::{self, File},
    io,
    os::unix::{ffi::OsStrExt, fs::OpenOptionsExt},
    path::{Path, PathBuf},
};

use rusqlite::{
    Connection, OpenFlags,
    backup::{Backup, StepResult},
    config::DbConfig,
};

use super::{
    error::{Result, StorageError},
    folder::{Identity, is_empty},
};

/// Whether something may be at `path`. Only a plain "no" lets a new file take its place.
pub fn may_exist(path: &Path) -> bool {
    !matches!(Identity::at(path), Ok(None))
}

/// Opens the file for this process alone. Nothing that is done through it waits for the disk.
pub fn connect(path: &Path) -> Result<Connection> {
    if !may_exist(path) {
        // It will hold children's names.
        File::options()
            .create(true)
            .append(true)
            .mode(0o600)
            .open(path)?;
    }
    // This keeps the log's index in memory. The usual shared one does not work over NFS.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags_and_vfs(path, flags, "unix-excl")?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.busy_timeout(std::time::Duration::from_millis(200))?;
    // The keeper flushes instead. Even `normal` would flush here whenever the log starts afresh.
    connection.execute_batch(
        "PRAGMA synchronous = off; PRAGMA journal_mode = wal;
         PRAGMA wal_autocheckpoint = 0; PRAGMA foreign_keys = on;",
    )?;
    Ok(connection)
}

/// Opens the file without writing to it or beside it, as a read-only folder needs.
pub fn inspect(path: &Path) -> Result<Connection> {
    let escaped = path
        .as_os_str()
        .as_bytes()
        .iter()
        .map(|byte| format!("%{byte:02X}"));
    let has_log = !is_empty(&log_of(path));
    let options = if has_log {
        "vfs=unix-none"
    } else {
        "immutable=1"
    };
    let address = format!("file:{}?{options}", escaped.collect::<Vec<_>>().concat());
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(address, flags)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.execute_batch("PRAGMA locking_mode = exclusive")?;
    Ok(connection)
}

/// An empty database. Saving relies on cascading deletes here as it does in the file.
pub fn in_memory() -> Result<Connection> {
    let memory = Connection::open_in_memory()?;
    memory.execute_batch("PRAGMA foreign_keys = on")?;
    Ok(memory)
}

pub fn copy_to_memory(source: &Connection) -> Result<Connection> {
    let mut memory = in_memory()?;
    overwrite(&mut memory, source)?;
    Ok(memory)
}

/// It is one transaction: `target` is replaced whole, or stays as it was.
pub fn overwrite(target: &mut Connection, source: &Connection) -> Result<()> {
    match Backup::new(source, target)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(StorageError::InUse),
    }
}

/// Reads every page, so it takes time.
pub fn check(connection: &Connection) -> Result<()> {
    let finding: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if finding == "ok" {
        Ok(())
    } else {
        Err(StorageError::Damaged(finding))
    }
}

/// Keeps a damaged file under a name that no earlier one has. The original is emptied and not
/// moved, so that a link to it and its permissions last.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..=u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.db")));
    let unused = names
        .find(|name| !name.exists())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    let keep = || {
        fs::copy(path, &unused)?;
        if log_of(path).exists() {
            fs::rename(log_of(path), log_of(&unused))?;
        }
        File::create(path)
    };
    keep().inspect_err(|_| drop(fs::remove_file(&unused)))?;
    Ok(unused)
}

fn log_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}
