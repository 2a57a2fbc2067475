//! The error of every enum whose variants have names, as on the command line and in saved files.

use strum::IntoEnumIterator;

/// A word that names no variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{given:?} is not one of {}", .known.join(", "))]
pub struct UnknownName {
    pub given: String,
    pub known: Vec<&'static str>,
}

impl UnknownName {
    pub fn among<T: IntoEnumIterator + Into<&'static str>>(given: &str) -> Self {
        Self {
            given: given.to_owned(),
            known: T::iter().map(Into::into).collect(),
        }
    }
}
