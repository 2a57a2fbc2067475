//! Reading and saving, which go on whatever the disk does.

mod recovery;

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use rusqlite::{
    Connection,
    backup::{Backup, StepResult},
};

use super::{
    backup::write_backup,
    erasure::{self, PendingErasure},
    error::{Result, StorageError, StorageWarning},
    file,
    folder::{self, Fingerprint, Lock},
    journal::Journal,
    tables,
};
use crate::play::{PlayState, unix_now};

/// A backup copies so many pages at a time, which takes under a millisecond.
const PAGES_PER_STEP: i32 = 128;

/// The saved data in one folder. If the disk fails, it goes on with a copy in memory and sets
/// [`Self::failure`], so saving returns no error.
///
/// # Examples
///
/// ```
/// use xo_core::{play::PlayState, storage::Store};
///
/// let home = tempfile::tempdir()?;
/// let (mut store, mut state) = Store::open(home.path(), &PlayState::default())?;
/// state.play_for_person("b2".parse()?)?;
/// store.save(&mut state);
/// assert_eq!(store.failure, None);
/// store.close();
///
/// let (_store, resumed) = Store::open(home.path(), &PlayState::default())?;
/// assert_eq!(resumed.game().position(), state.game().position());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Store {
    home: PathBuf,
    /// The file or, during a failure, a copy in memory. A backup shares it while it copies.
    connection: Rc<Connection>,
    lock: Option<Lock>,
    /// Why the latest changes are not on the disk. While this is set, call [`Self::retry`] from
    /// time to time.
    pub failure: Option<StorageError>,
    /// The fingerprints of the database and its log after the last commit.
    fingerprints: [Fingerprint; 2],
    /// Whether the copy in memory is good enough to take the place of a file that is lost.
    has_copy: bool,
    /// Whether a file that is not ours has the database's name.
    is_replaced: bool,
    pub(super) journal: Journal,
    /// What the player has not yet been told.
    pub warnings: Vec<StorageWarning>,
}

impl Store {
    /// Opens the store in `home`, and returns what it holds. A new one holds `first_state`.
    pub fn open(home: &Path, first_state: &PlayState) -> Result<(Self, PlayState)> {
        let mut store = Self {
            home: home.to_owned(),
            connection: Rc::new(file::in_memory()?),
            lock: None,
            failure: Some(StorageError::Unavailable("it is not open".into())),
            fingerprints: [None; 2],
            has_copy: false,
            is_replaced: false,
            journal: Journal::new(first_state.parts()),
            warnings: Vec::new(),
        };
        let state = match store.retry() {
            Some(state) => state,
            None if store.failure == Some(StorageError::AlreadyOpen) => {
                return Err(StorageError::AlreadyOpen);
            }
            None => store.start_without_file()?,
        };
        Ok((store, state))
    }

    /// Saves what has changed in `state`, and counts the games that it has finished, in one
    /// transaction. It is on the disk when this returns, unless there is a failure.
    pub fn save(&mut self, state: &mut PlayState) {
        let finished = state.take_finished();
        if finished.is_empty() && *state.parts() == self.journal.state {
            return;
        }
        let before = std::mem::replace(&mut self.journal.state, state.parts().clone());
        for game in finished {
            self.journal.last_game = self.journal.last_game.saturating_add(1);
            let id = self.journal.last_game;
            let now = unix_now();
            self.journal
                .push(move |connection| tables::record(connection, id, &game, now));
        }
        if let Some(players) = erasure::players_to_erase(&before.people, state.people()) {
            self.journal
                .push(move |connection| erasure::begin(connection, &players));
        }
        self.commit(|journal, connection| {
            tables::write_state(connection, &journal.state, Some(&before))?;
            journal.write_changes(connection)
        });
    }

    /// Whether `path` is the database or its log. Nothing else in this process may open those,
    /// because closing any handle to a file drops SQLite's lock on it.
    pub fn holds(&self, path: &Path) -> bool {
        matches!(folder::fingerprint(path), Ok(file @ Some(_)) if self.fingerprints.contains(&file))
    }

    /// Whether the saved players are in hand. If not, one who seems to have no name may have one.
    pub const fn knows_players(&self) -> bool {
        self.journal.start_without_file.is_none()
    }

    /// Saves everything again if the file has been deleted or replaced.
    pub fn check(&mut self) {
        self.commit(|_, _| Ok(()));
    }

    /// Makes a commit that changes no saved data. That shows whether saving works, and spares the
    /// first move the extra flushes that start a log.
    pub fn touch(&mut self) {
        self.write(|_| Ok(()));
    }

    /// Copies the database for [`write_backup`], a few pages at a time with a `pause` between them.
    /// Moves can be saved meanwhile.
    pub fn copy_in_steps<P: AsyncFn()>(
        &self,
        pause: P,
    ) -> impl Future<Output = Result<Connection>> + use<P> {
        let source = self.connection.clone();
        async move {
            let mut copy = file::in_memory()?;
            let steps = Backup::new(&source, &mut copy)?;
            while steps.step(PAGES_PER_STEP)? != StepResult::Done {
                pause().await;
            }
            drop(steps);
            Ok(copy)
        }
    }

    /// Takes the outcome of [`write_backup`]. Damage starts a recovery. Any other failure loses no
    /// game, and is only logged.
    pub fn finish_backup(&mut self, outcome: Result<PendingErasure>) {
        match outcome {
            Err(problem) if problem.is_damage() => self.recover(problem),
            Err(problem) => problem.log(&self.home),
            Ok(Some(number)) => self.finish_erasure(number),
            Ok(None) => (),
        }
    }

    /// If this fails, the erasure stays pending, and the next backup tries again.
    fn finish_erasure(&mut self, number: i64) {
        if self.failure.is_some() || self.check_in_place().is_err() {
            return;
        }
        let outcome = erasure::rebuild(&self.connection);
        self.fingerprints = folder::fingerprints(&self.home).unwrap_or(self.fingerprints);
        match outcome {
            Ok(()) => self.write(move |connection| erasure::finish(connection, number)),
            Err(problem) => self.recover(problem),
        }
    }

    /// From now on another launch waits for this run to end, and is not refused.
    pub fn begin_quitting(&self) {
        if let Some(lock) = &self.lock {
            lock.begin_quitting();
        }
    }

    /// Makes a last try if saving has failed, renews the backup, and closes the file.
    pub fn close(mut self) {
        self.check();
        self.retry();
        if self.failure.is_none() {
            let copy = file::copy_to_memory(&self.connection);
            self.finish_backup(copy.and_then(|copy| write_backup(&self.home, copy)));
        }
    }

    /// Runs `query`. After a failure it runs once more, on the reopened file or on the copy in
    /// memory.
    pub(super) fn read<T>(&mut self, query: impl Fn(&Connection) -> Result<T>) -> Result<T> {
        match query(&self.connection) {
            Err(problem) if !matches!(problem, StorageError::Invalid(_)) => {
                self.recover(self.check_in_place().err().unwrap_or(problem));
                query(&self.connection)
            }
            answer => answer,
        }
    }

    /// Makes a change that must happen exactly once.
    pub(super) fn write(&mut self, change: impl Fn(&Connection) -> Result<()> + 'static) {
        self.journal.push(change);
        self.commit(Journal::write_changes);
    }

    /// Runs `write` in a transaction. It may write only what the journal also holds, because after
    /// a failure the changes are made again from the journal.
    pub(super) fn commit(&mut self, write: impl FnOnce(&Journal, &Connection) -> Result<()>) {
        let attempt = || {
            self.check_in_place()?;
            let transaction = self.connection.unchecked_transaction()?;
            write(&self.journal, &transaction)?;
            transaction.commit()?;
            self.fingerprints = folder::fingerprints(&self.home)?;
            Ok(())
        };
        if let Err(problem) = attempt() {
            self.recover(problem);
        }
    }
}
