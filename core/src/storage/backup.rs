//! A backup for each of the last days of use.

use std::{
    fs::{self, File},
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    sync::Mutex,
};

use rusqlite::Connection;
use tempfile::TempPath;

use super::{
    erasure::{self, PendingErasure},
    error::{Result, StorageWarning},
    file, folder,
};

const DAYS_KEPT: usize = 3;
/// The start of a backup's name, which the date and `.db` follow. The one backup of release 0.2 has
/// no date.
const PREFIX: &str = "xo-duel.backup";

/// Checks a copy of the database, and makes it today's backup. Any thread may do this. After a class
/// has been deleted, it also deletes every older copy, and returns that erasure.
pub fn write_backup(home: &Path, copy: Connection) -> Result<PendingErasure> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let copy = file::checked(copy)?;
    let pending = erasure::pending(&copy)?;
    if let Some(number) = pending {
        erasure::finish(&copy, number)?;
    }
    // The draft is deleted if anything fails. One that a killed process left behind is emptied
    // first.
    let draft = TempPath::try_from_path(home.join(format!("{PREFIX}.draft")))?;
    let file = file::create(&draft)?;
    file.set_len(0)?;
    // SQLite takes the name as text, whatever its bytes are.
    let name = draft.as_os_str().as_encoded_bytes();
    copy.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
    file.sync_all()?;
    let newest = home.join(todays_name()?);
    fs::rename(&draft, &newest)?;
    File::open(home)?.sync_all()?;
    let mut outdated = newest_first(home)?;
    if pending.is_some() {
        outdated.retain(|path| *path != newest);
        outdated.extend(folder::files_set_aside(home)?);
    } else {
        outdated.drain(..DAYS_KEPT.min(outdated.len()));
    }
    for path in outdated {
        fs::remove_file(path)?;
    }
    Ok(pending)
}

/// A copy of the newest backup that is sound. Damaged ones are set aside on the way to it.
pub fn newest_good(home: &Path, warnings: &mut Vec<StorageWarning>) -> Result<Option<Connection>> {
    for path in newest_first(home)? {
        match file::read(&path).and_then(file::checked) {
            Ok(copy) => {
                warnings.push(StorageWarning::Restored(fs::metadata(path)?.mtime()));
                return Ok(Some(copy));
            }
            Err(problem) if problem.is_damage() => {
                let kept = folder::set_aside(&path, "damaged").unwrap_or(path);
                warnings.push(StorageWarning::Damaged(kept));
            }
            Err(problem) => return Err(problem),
        }
    }
    if matches!(warnings.last(), Some(StorageWarning::Damaged(_))) {
        warnings.push(StorageWarning::NoBackup);
    }
    Ok(None)
}

fn todays_name() -> Result<String> {
    let query = "SELECT date('now', 'localtime')";
    let today: String = file::in_memory()?.query_row(query, [], |row| row.get(0))?;
    Ok(format!("{PREFIX}-{today}.db"))
}

/// The backups, newest first. One that is dated in the future was made with a wrong clock, and
/// counts as old.
fn newest_first(home: &Path) -> Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(home)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let is_part_of_date = |letter| matches!(letter, '0'..='9' | '-');
        if name
            .strip_prefix(PREFIX)
            .is_some_and(|rest| rest.trim_start_matches(is_part_of_date) == ".db")
        {
            names.push(name);
        }
    }
    let today = todays_name()?;
    names.sort_by_key(|name| (*name <= today, name.clone()));
    Ok(names.iter().rev().map(|name| home.join(name)).collect())
}
