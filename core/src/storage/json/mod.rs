//! Reading the first release's files, to bring them across. They are never changed.

mod records;

use std::{
    fs::{self, Metadata},
    os::unix::fs::MetadataExt,
    path::Path,
};

use records::{FifteenRecord, PlayRecord, PracticeRecord};
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    ScoreLine, StorageWarning,
    error::{Result, StorageError},
    folder::metadata,
};
use crate::{fifteen::Fifteen, learn::PracticePlace, play::PlayState};

/// No real file comes near this size.
pub const MAX_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Contents {
    pub state: Option<PlayState>,
    pub scores: Vec<ScoreLine>,
    pub cleared_scores: Vec<ScoreLine>,
    pub practice: Option<PracticePlace>,
    pub fifteen: Option<Fifteen>,
}

pub fn read(folder: &Path, warnings: &mut Vec<StorageWarning>) -> Result<Contents> {
    let play = read_or_backup(&folder.join("match"), warnings, PlayRecord::into_contents)?;
    Ok(Contents {
        practice: read_or_backup(
            &folder.join("practice"),
            warnings,
            |record: PracticeRecord| Ok(record.into()),
        )?,
        fifteen: read_or_backup(
            &folder.join("fifteen"),
            warnings,
            FifteenRecord::into_fifteen,
        )?,
        ..play.unwrap_or_default()
    })
}

fn read_or_backup<R: DeserializeOwned, T>(
    stem: &Path,
    warnings: &mut Vec<StorageWarning>,
    convert: fn(R) -> Result<T>,
) -> Result<Option<T>> {
    let mut is_any_damaged = false;
    for path in [
        stem.with_extension("json"),
        stem.with_extension("backup.json"),
    ] {
        let Some(file) = metadata(&path)? else {
            continue;
        };
        match decode(&path, &file).and_then(convert) {
            Ok(value) => {
                warnings.extend(is_any_damaged.then(|| StorageWarning::Restored(file.mtime())));
                return Ok(Some(value));
            }
            Err(StorageError::Invalid(_)) => {
                warnings.push(StorageWarning::Damaged(path));
                is_any_damaged = true;
            }
            Err(problem) => return Err(problem),
        }
    }
    warnings.extend(is_any_damaged.then_some(StorageWarning::NoBackup));
    Ok(None)
}

fn decode<R: DeserializeOwned>(path: &Path, file: &Metadata) -> Result<R> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    // Opening a pipe would wait for ever.
    if !file.is_file() || file.len() > MAX_BYTES as u64 {
        return Err(StorageError::invalid("it is no file of a likely size"));
    }
    let bytes = fs::read(path)?;
    // Some editors put a byte-order mark in front.
    let text = str::from_utf8(&bytes)
        .map_err(StorageError::invalid)?
        .trim_start_matches('\u{FEFF}');
    let Header { version } = serde_json::from_str(text).map_err(StorageError::invalid)?;
    if version > 1 {
        return Err(StorageError::Newer);
    }
    serde_json::from_str(text).map_err(StorageError::invalid)
}
