//! Saving that goes on, whatever the disk does.
//!
//! While the file cannot be written, the store works on a copy in memory, and
//! [`Store::mend`] tries to put that back.

mod opening;

use std::path::PathBuf;

use rusqlite::Connection;

use super::{
    error::{Result, StorageError},
    file,
    folder::{Folder, Identity},
    keeper::{Alarm, Keeper},
    tables,
};
use crate::play::{Parts, PlayState, unix_now};

/// Something about the saved data that the player should be told, once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageWarning {
    /// A file was damaged. `recovered` if the backup took its place.
    Damaged { kept_as: PathBuf, recovered: bool },
    /// The data is from a newer version, so it is left alone and nothing is saved.
    Newer,
    /// Another running copy has the usual folder, so this one saves in a spare.
    SecondCopy,
}

struct OpenFile {
    /// First, so that it has finished before the connection closes.
    keeper: Keeper,
    connection: Connection,
}

pub struct Store {
    folder: Folder,
    alarm: Alarm,
    file: Option<OpenFile>,
    /// The one database that this run may overwrite: that which it found at the start, or made.
    own: Option<Identity>,
    /// Everything, while the file lacks some of it.
    memory: Option<Connection>,
    /// Why the file must not be written to in this run.
    read_only_reason: Option<StorageError>,
    /// Files that must be set aside before anything takes their place.
    damaged: Vec<PathBuf>,
    /// What the tables hold, so that a save writes only the difference.
    saved: Parts,
    warnings: Vec<StorageWarning>,
}

impl Store {
    /// Saves what has changed in `state`, and counts the games that it has finished, in one
    /// transaction. A kill loses none of it once this returns.
    pub fn save(&mut self, state: &mut PlayState) {
        let finished = state.take_finished();
        if finished.is_empty() && *state.parts() == self.saved {
            return;
        }
        let before = std::mem::replace(&mut self.saved, state.parts().clone());
        let now = unix_now();
        self.write(|connection| {
            tables::write_state(connection, state.parts(), Some(&before))?;
            finished
                .iter()
                .try_for_each(|game| tables::record(connection, game, now))
        });
    }

    /// Whether something that has been played is not safe on the disk.
    pub fn is_failing(&self) -> bool {
        let is_unflushed = self
            .file
            .as_ref()
            .is_some_and(|it| it.keeper.problem().is_some());
        self.read_only_reason != Some(StorageError::Newer)
            && (self.memory.is_some() || is_unflushed)
    }

    /// What has gone wrong since this was last asked.
    pub fn take_warnings(&mut self) -> Vec<StorageWarning> {
        std::mem::take(&mut self.warnings)
    }

    /// Deals with what the keeper has found, and tries again if saving has failed. That copies the whole
    /// database on the caller's thread, though it waits for no flush.
    pub fn mend(&mut self) {
        match self.file.as_ref().and_then(|it| it.keeper.problem()) {
            Some(damage @ StorageError::Damaged(_)) => self.leave_file(&damage),
            Some(problem) => {
                self.log(&problem);
                self.file.iter().for_each(|it| it.keeper.notify());
            }
            None => (),
        }
        self.notice_deletion();
        self.return_to_file();
    }

    /// Waits until everything is on the disk and in the backup. Nothing is saved afterwards.
    pub fn close(&mut self) {
        self.mend();
        self.file = None;
        self.memory = None;
        self.folder.release();
    }

    pub(super) fn write(&mut self, change: impl Fn(&Connection) -> Result<()>) {
        let in_transaction = |connection: &Connection| {
            let transaction = connection.unchecked_transaction()?;
            change(&transaction)?;
            Ok(transaction.commit()?)
        };
        let was_failing = self.memory.is_some();
        self.notice_deletion();
        if let (None, Some(file)) = (&self.memory, &self.file) {
            match in_transaction(&file.connection) {
                Ok(()) => return file.keeper.notify(),
                Err(problem) => self.leave_file(&problem),
            }
        }
        if let Some(Err(problem)) = self.memory.as_ref().map(in_transaction) {
            self.log(&problem);
        }
        if !was_failing {
            self.return_to_file();
        }
    }

    /// What cannot be read counts as nothing. The keeper's next check decides if it is damage.
    pub(super) fn read<T: Default>(&self, query: impl FnOnce(&Connection) -> Result<T>) -> T {
        let connection = self
            .memory
            .as_ref()
            .or(self.file.as_ref().map(|it| &it.connection));
        let answer = connection.map_or(Ok(T::default()), query);
        answer.unwrap_or_else(|problem| {
            self.log(&problem);
            self.file.iter().for_each(|it| it.keeper.notify());
            T::default()
        })
    }

    /// An open file can still be read once it is deleted, so everything moves to a new one.
    fn notice_deletion(&mut self) {
        if self
            .file
            .as_ref()
            .is_some_and(|it| !it.keeper.is_in_place())
        {
            self.leave_file(&StorageError::Unavailable(
                "it has been deleted or replaced".into(),
            ));
            self.file = None;
            self.own = None;
        }
    }

    fn leave_file(&mut self, problem: &StorageError) {
        self.log(problem);
        let is_damaged = matches!(problem, StorageError::Damaged(_));
        let copy = match (self.memory.take(), &self.file) {
            (Some(memory), _) => file::check(&memory).map(|()| memory),
            (None, Some(file)) if !is_damaged => file::copy_to_memory(&file.connection),
            (None, _) => Err(problem.clone()),
        };
        match copy {
            Ok(memory) => {
                self.memory = Some(memory);
                if is_damaged {
                    self.file = None;
                    self.note_damage(true);
                }
            }
            Err(problem) => {
                self.file = None;
                self.fall_back(problem);
                // The games in hand are newer than any backup.
                let rewritten = self
                    .memory
                    .as_ref()
                    .map(|it| tables::write_state(it, &self.saved, None));
                rewritten.and_then(Result::err).inspect(|it| self.log(it));
            }
        }
    }

    fn return_to_file(&mut self) {
        if self.memory.is_some() && self.read_only_reason.is_none() {
            match self.overwrite_file() {
                Ok(()) => self.memory = None,
                Err(problem) => self.log(&problem),
            }
        }
    }

    fn overwrite_file(&mut self) -> Result<()> {
        if self.file.is_none() {
            let before = self.folder.path().to_owned();
            self.folder.secure(self.own)?;
            if self.folder.path() != before {
                self.damaged.clear();
                self.warnings
                    .extend(self.folder.is_spare().then_some(StorageWarning::SecondCopy));
            }
            self.set_damaged_aside()?;
            let connected = self.connect();
            self.own = Identity::at(&self.folder.database())?;
            self.file = Some(connected?);
        }
        if let (Some(file), Some(memory)) = (&mut self.file, &self.memory) {
            file::overwrite(&mut file.connection, memory)?;
            file.keeper.notify();
        }
        Ok(())
    }

    fn set_damaged_aside(&mut self) -> Result<()> {
        self.damaged.retain(|path| file::may_exist(path));
        while let Some(path) = self.damaged.last().cloned() {
            let new_name = file::set_aside(&path)?;
            self.damaged.pop();
            for warning in &mut self.warnings {
                if let StorageWarning::Damaged { kept_as, .. } = warning
                    && *kept_as == path
                {
                    kept_as.clone_from(&new_name);
                }
            }
        }
        Ok(())
    }

    fn connect(&self) -> Result<OpenFile> {
        let connection = file::connect(&self.folder.database())?;
        let keeper = Keeper::start(&self.folder, self.alarm.clone())?;
        Ok(OpenFile { keeper, connection })
    }

    fn log(&self, problem: &StorageError) {
        problem.log(&self.folder.database());
    }
}
