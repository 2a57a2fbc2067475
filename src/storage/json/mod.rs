//! Reading the first release's files, to bring them across. They are never changed.

mod records;

use std::{fs, path::Path};

use records::{FifteenRecord, PlayRecord, PracticeRecord};
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    ScoreLine, StorageWarning,
    error::{Result, StorageError},
    file,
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

pub fn is_in(folder: &Path) -> bool {
    ["match", "practice", "fifteen"]
        .iter()
        .any(|name| folder.join(name).with_extension("json").exists())
}

pub fn read(folder: &Path, warnings: &mut Vec<StorageWarning>) -> Result<Contents> {
    let play = read_or_backup(&folder.join("match"), warnings, PlayRecord::into_contents)?;
    Ok(Contents {
        practice: read_or_backup(&folder.join("practice"), warnings, |it: PracticeRecord| {
            Ok(it.into())
        })?,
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
    let (mut value, mut damaged) = (None, None);
    for path in ["json", "backup.json"].map(|it| stem.with_extension(it)) {
        if value.is_none() && file::may_exist(&path) {
            match decode(&path).and_then(convert) {
                Ok(found) => value = Some(found),
                Err(StorageError::Damaged(_)) => damaged = damaged.or(Some(path)),
                Err(problem) => return Err(problem),
            }
        }
    }
    warnings.extend(damaged.map(|kept_as| StorageWarning::Damaged {
        kept_as,
        recovered: value.is_some(),
    }));
    Ok(value)
}

fn decode<R: DeserializeOwned>(path: &Path) -> Result<R> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    // Opening a pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_BYTES as u64 {
        return Err(StorageError::damaged("it is no file of a likely size"));
    }
    let bytes = fs::read(path)?;
    // Some editors put a byte-order mark in front.
    let text = str::from_utf8(&bytes)
        .map_err(StorageError::damaged)?
        .trim_start_matches('\u{FEFF}');
    let Header { version } = serde_json::from_str(text).map_err(StorageError::damaged)?;
    if version > 1 {
        return Err(StorageError::Newer);
    }
    serde_json::from_str(text).map_err(StorageError::damaged)
}
