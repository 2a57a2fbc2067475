//! Leaving the file when it fails, and getting back to it.

use std::{fs, rc::Rc};

use rusqlite::{Connection, config::DbConfig};

use super::Store;
use crate::{
    play::{PlayState, unix_now},
    storage::{
        backup,
        error::{Result, StorageError, StorageWarning},
        file, folder, json, schema, tables,
    },
};

impl Store {
    /// Tries to get back to the file, if saving has failed. On success it returns the state, which
    /// has gained whatever could not be read at the start.
    pub fn retry(&mut self) -> Option<PlayState> {
        // If the first attempt finds the file damaged, the second sets it aside.
        for _ in 0..2 {
            let earlier = self.failure.take()?;
            match self.connect(&earlier) {
                Ok(state) => return Some(state),
                Err(problem) => self.failure = Some(problem),
            }
        }
        None
    }

    /// Closes the file and opens it again. If that fails too, play goes on in memory.
    pub(super) fn recover(&mut self, problem: StorageError) {
        problem.log(&self.home);
        if self.failure.is_some() {
            return;
        }
        let Ok(blank) = file::in_memory() else {
            return;
        };
        if problem == StorageError::Replaced {
            // Our log must not be mixed into the other file.
            let keep_apart = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
            self.connection.set_db_config(keep_apart, true).ok();
            fs::remove_file(folder::log_of(&folder::database(&self.home))).ok();
            self.is_replaced = true;
        }
        let rescued = file::copy_to_memory(&self.connection).and_then(file::checked);
        self.has_copy = rescued.is_ok();
        self.connection = Rc::new(rescued.unwrap_or(blank));
        self.failure = Some(problem);
        // An empty change forces a commit, so that the file counts as working only once a write has
        // succeeded.
        self.journal.push(|_| Ok(()));
        if self.retry().is_none()
            && let Err(problem) = self.play_in_memory()
        {
            problem.log(&self.home);
        }
    }

    /// Begins a run on a copy. The file may hold more than that, so new players and games get
    /// ids from the clock, which are far above any that the file has.
    pub(super) fn start_without_file(&mut self) -> Result<PlayState> {
        let mut state = self.play_in_memory()?;
        state.number_new_players_from(unix_now() as u32);
        self.journal.last_game = self.journal.last_game.max(unix_now());
        self.journal.state = state.parts().clone();
        self.journal.start_without_file = Some(state.parts().clone());
        Ok(state)
    }

    /// Checks that the files have not been deleted or replaced. SQLite would go on writing to them
    /// with no error, and the writes would be lost.
    pub(super) fn check_in_place(&self) -> Result<()> {
        if self.failure.is_some() {
            return Ok(());
        }
        match folder::fingerprints(&self.home)? {
            found if found == self.fingerprints => Ok(()),
            [database @ Some(_), _] if database != self.fingerprints[0] => {
                Err(StorageError::Replaced)
            }
            _ => Err(StorageError::Unavailable("it has been deleted".into())),
        }
    }

    fn connect(&mut self, earlier: &StorageError) -> Result<PlayState> {
        self.lock = None;
        self.lock = Some(folder::Lock::take(&self.home)?);
        let path = folder::database(&self.home);
        let is_suspect = earlier.is_damage() || matches!(earlier, StorageError::Statement(_));
        if self.is_replaced && path.try_exists()? {
            self.warnings
                .push(StorageWarning::Replaced(folder::set_aside(
                    &path, "replaced",
                )?));
        } else if is_suspect && path.try_exists()? && file::is_damaged(&path)? {
            self.warnings
                .push(StorageWarning::Damaged(folder::set_aside(
                    &path, "damaged",
                )?));
        }
        self.is_replaced = false;

        let mut connection = file::open(&path)?;
        if schema::is_blank(&connection)? {
            self.find_copy()?;
            connection = file::copy(&self.connection, connection)?;
        }
        schema::migrate(&mut connection)?;
        let state = self.journal.catch_up(&connection)?;
        self.fingerprints = folder::fingerprints(&self.home)?;
        self.connection = Rc::new(connection);
        self.journal.state = state.parts().clone();
        self.journal.start_without_file = None;
        Ok(state)
    }

    fn play_in_memory(&mut self) -> Result<PlayState> {
        if !self.has_copy
            && let Ok(copy) = file::read(&folder::database(&self.home)).and_then(file::checked)
        {
            self.connection = Rc::new(copy);
            self.has_copy = true;
        }
        if self.find_copy().is_err() {
            self.connection = Rc::new(self.new_database(&json::Contents::default())?);
        }
        self.journal.catch_up(&self.connection)
    }

    /// Makes sure that there is a copy in memory: the newest good backup, or else one made from the
    /// first release's files.
    fn find_copy(&mut self) -> Result<()> {
        if !self.has_copy {
            let copy = match backup::newest_good(&self.home, &mut self.warnings)? {
                Some(copy) => copy,
                None => json::read(&self.home, &mut self.warnings)
                    .and_then(|old| self.new_database(&old))?,
            };
            self.journal.catch_up(&copy)?;
            self.connection = Rc::new(copy);
            self.has_copy = true;
        }
        Ok(())
    }

    fn new_database(&self, old: &json::Contents) -> Result<Connection> {
        let mut memory = file::in_memory()?;
        schema::migrate(&mut memory)?;
        tables::import(&memory, &self.journal.state, old)?;
        Ok(memory)
    }
}
