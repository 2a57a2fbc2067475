//! What all saved files share: JSON with a version.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

/// No real file comes near this size.
pub const MAX_BYTES: usize = 1 << 20;

/// Why a file holds nothing usable.
pub type Damage = Box<dyn std::error::Error>;

/// Something that is kept in a file of its own.
pub trait Saved: Sized {
    /// The file's name, without `.json`.
    const NAME: &str;
    const VERSION: u64;

    /// The fields of the file.
    type Record: Serialize + DeserializeOwned;

    fn to_record(&self) -> Self::Record;

    /// Checks everything that the types do not: a file can hold anything.
    fn from_record(record: Self::Record) -> Result<Self, Damage>;
}

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("it is in format {0}, from a newer version")]
    Newer(u64),
    #[error("{0}")]
    Damaged(#[from] Damage),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize)]
struct File<R> {
    version: u64,
    #[serde(flatten)]
    record: R,
}

pub fn encode<T: Saved>(value: &T) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec_pretty(&File {
        version: T::VERSION,
        record: value.to_record(),
    })
}

pub fn decode<T: Saved>(bytes: &[u8]) -> Result<T, Unusable> {
    if bytes.len() > MAX_BYTES {
        return Err(Damage::from("it is over 1 MiB").into());
    }
    let text = str::from_utf8(bytes).map_err(Damage::from)?;
    // Some editors put a byte-order mark in front.
    let text = text.trim_start_matches('\u{FEFF}');
    let Header { version } = serde_json::from_str(text).map_err(Damage::from)?;
    if version > T::VERSION {
        return Err(Unusable::Newer(version));
    }
    let record = serde_json::from_str(text).map_err(Damage::from)?;
    Ok(T::from_record(record)?)
}

/// A value that is saved as the word that it displays as.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word<T>(pub T);

impl<T: Display> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        word.parse().map(Self).map_err(serde::de::Error::custom)
    }
}
