//! Words about trouble with the saved data.

use std::path::Path;

use xo_core::storage::{StorageError, StorageWarning};

use super::{Form, history};
use crate::platform::i18n::{gettext, gettext_f};

pub fn warnings(warnings: &[StorageWarning]) -> String {
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    Form::Shown.sentences(warnings.iter().map(|warning| match warning {
        StorageWarning::Damaged(kept) => gettext_f(
            "A saved file was damaged, and is kept as {file}.",
            &[("file", &name(kept))],
        ),
        StorageWarning::Replaced(kept) => gettext_f(
            "Another file replaced your saved games during play. Your games are back, and that file is kept as {file}.",
            &[("file", &name(kept))],
        ),
        StorageWarning::Restored(time) => gettext_f(
            "The backup from {date}, {hour} is in use.",
            &[("date", &history::date(*time)), ("hour", &history::time_of_day(*time))],
        ),
        StorageWarning::NoBackup => gettext("There is no good backup to take its place."),
    }))
}

pub fn failure(problem: &StorageError) -> String {
    Form::Shown.sentences([
        gettext("Saving failed."),
        cause(problem),
        gettext("You can play on, and XO Duel will keep trying."),
    ])
}

pub fn unreadable(problem: &StorageError) -> String {
    Form::Shown.sentences([
        gettext("Some of your saved games could not be read."),
        cause(problem),
    ])
}

pub fn cause(problem: &StorageError) -> String {
    match problem {
        StorageError::Full => gettext("The disk is full."),
        StorageError::AlreadyOpen => gettext("XO Duel is already open."),
        StorageError::InUse => gettext("Another program is using the saved games."),
        StorageError::NoLocks => gettext(
            "Files cannot be locked on this disk, as on a network drive with no lock service.",
        ),
        StorageError::Newer => {
            gettext("The saved games are from a newer XO Duel, and are left as they are.")
        }
        StorageError::Damaged(_)
        | StorageError::Invalid(_)
        | StorageError::Statement(_)
        | StorageError::Replaced
        | StorageError::Unavailable(_) => gettext_f("The cause: {reason}.", &[("reason", problem)]),
    }
}

pub fn preferences_failure(file: &Path, reason: &str) -> String {
    gettext_f(
        "Preferences cannot be saved, so changes last only until you quit. The problem is with {file}: {reason}",
        &[("file", &file.display()), ("reason", &reason)],
    )
}
