//! Opening, copying and checking databases.

use std::{fs::File, os::unix::fs::OpenOptionsExt, path::Path, time::Duration};

use rusqlite::{
    Connection, OpenFlags,
    backup::{Backup, StepResult},
    config::DbConfig,
};

use super::{
    error::{Result, StorageError},
    folder::log_of,
    schema, tables,
};

/// Makes an empty file that only its owner may read, since it will hold children's names.
pub fn create(path: &Path) -> Result<File> {
    Ok(File::options()
        .append(true)
        .create(true)
        .mode(0o600)
        .open(path)?)
}

/// Opens the database for this process alone, and makes an empty one if there is none.
pub fn open(path: &Path) -> Result<Connection> {
    if !path.try_exists()? {
        create(path)?;
    }
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(Duration::ZERO)?;
    // The locking mode comes first, or the log would need shared memory, which NFS lacks.
    connection.execute_batch(
        "PRAGMA locking_mode = exclusive; PRAGMA journal_mode = wal; PRAGMA synchronous = full;
         PRAGMA secure_delete = on; PRAGMA foreign_keys = on;",
    )?;
    Ok(connection)
}

pub fn in_memory() -> Result<Connection> {
    let memory = Connection::open_in_memory()?;
    memory.execute_batch("PRAGMA foreign_keys = on")?;
    Ok(memory)
}

/// Copies a file to memory without locking it. Here a failed read is never reported as damage.
pub fn read(path: &Path) -> Result<Connection> {
    // Unless it is told that the file will not change, SQLite makes a log even to read it.
    let has_log = log_of(path).try_exists()?;
    let options = if has_log {
        "vfs=unix-none"
    } else {
        "immutable=1"
    };
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: Vec<_> = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let source =
        Connection::open_with_flags(format!("file:{}?{options}", escaped.concat()), flags)?;
    source.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    source.execute_batch("PRAGMA locking_mode = exclusive")?;
    copy_to_memory(&source)
}

pub fn copy_to_memory(source: &Connection) -> Result<Connection> {
    copy(source, in_memory()?)
}

/// Copies `source` over `target` in one transaction, so `target` is replaced whole or stays as it
/// was.
pub fn copy(source: &Connection, mut target: Connection) -> Result<Connection> {
    let is_done = Backup::new(source, &mut target)?.step(-1)? == StepResult::Done;
    is_done.then_some(target).ok_or(StorageError::InUse)
}

/// Checks that a copy in memory is sound and that its games can be loaded, and returns it migrated
/// to the present version.
pub fn checked(mut copy: Connection) -> Result<Connection> {
    let finding = copy
        .query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))
        .unwrap_or_else(|error| error.to_string());
    if finding != "ok" {
        return Err(StorageError::Damaged(finding));
    }
    schema::check(&copy)?;
    schema::migrate(&mut copy)?;
    tables::read_state(&copy)?;
    tables::read_fifteen(&copy)?;
    Ok(copy)
}

/// Reads the file afresh to see whether it is damaged. An error means that this cannot be told.
pub fn is_damaged(path: &Path) -> Result<bool> {
    let verdict = read(path).and_then(|copy| match schema::is_blank(&copy) {
        Ok(true) => Ok(copy),
        _ => checked(copy),
    });
    match verdict {
        Err(problem) if problem.is_damage() => Ok(true),
        other => other.map(|_| false),
    }
}
