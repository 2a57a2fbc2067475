//! Finding the best data that there is: the database, its backup, or the first release's files.

use std::{path::Path, sync::Arc};

use rusqlite::Connection;

use super::{StorageWarning, Store};
use crate::{
    play::{GameSetup, PlayState},
    storage::{
        error::{Result, StorageError},
        file,
        folder::{Folder, Identity, is_empty},
        json, schema, tables,
    },
};

impl Store {
    /// The store in `home`, and what it holds; `setup` is for a first game. After `alarm` has been
    /// called, on any thread, [`Self::mend`] is due.
    pub fn open(
        home: &Path,
        setup: GameSetup,
        alarm: impl Fn() + Send + Sync + 'static,
    ) -> (Self, PlayState) {
        let (folder, first_game) = (Folder::claim(home), PlayState::new(setup));
        let mut store = Self {
            warnings: folder
                .is_spare()
                .then_some(StorageWarning::SecondCopy)
                .into_iter()
                .collect(),
            own: Identity::at(&folder.database()).ok().flatten(),
            folder,
            alarm: Arc::new(alarm),
            file: None,
            memory: None,
            read_only_reason: None,
            damaged: Vec::new(),
            saved: first_game.parts().clone(),
        };
        let state = match store.load_database() {
            Ok(Some(state)) => Some(state),
            Ok(None) => store.load_earlier(),
            Err(problem) => {
                store.log(&problem);
                store.fall_back(problem)
            }
        };
        let state = state.unwrap_or(first_game);
        store.saved = state.parts().clone();
        store.return_to_file();
        (store, state)
    }

    /// `None` if nothing has been saved there.
    fn load_database(&mut self) -> Result<Option<PlayState>> {
        let path = self.folder.database();
        if !file::may_exist(&path) {
            return Ok(None);
        }
        if schema::version(&file::inspect(&path)?)? == 0 {
            let was_used = !is_empty(&self.folder.backup());
            return if was_used {
                Err(StorageError::damaged("it is empty"))
            } else {
                Ok(None)
            };
        }
        let loaded = self
            .connect()
            .and_then(|mut file| Ok((load(&mut file.connection)?, file)));
        match loaded {
            Ok((state, file)) => {
                self.file = Some(file);
                Ok(Some(state))
            }
            Err(StorageError::Unavailable(_)) => self.load_copy(&path).map(Some),
            Err(problem) => Err(problem),
        }
    }

    /// Fills the memory with the next best thing to a database that has `problem`.
    pub(super) fn fall_back(&mut self, problem: StorageError) -> Option<PlayState> {
        match problem {
            StorageError::Damaged(_) => {
                let state = self.load_earlier();
                self.note_damage(state.is_some());
                state
            }
            StorageError::Newer => {
                self.make_read_only(problem);
                self.load_nothing()
            }
            StorageError::InUse | StorageError::Unavailable(_) => {
                self.make_read_only(problem);
                self.load_earlier()
            }
        }
    }

    pub(super) fn note_damage(&mut self, recovered: bool) {
        let kept_as = self.folder.database();
        self.damaged.push(kept_as.clone());
        self.warnings
            .push(StorageWarning::Damaged { kept_as, recovered });
    }

    fn load_earlier(&mut self) -> Option<PlayState> {
        let backup = self.folder.backup();
        if !is_empty(&backup) {
            match self.load_copy(&backup) {
                Ok(state) => return Some(state),
                Err(StorageError::Damaged(_)) => self.damaged.push(backup),
                Err(problem) => self.make_read_only(problem),
            }
        }
        match json::read(self.folder.path(), &mut self.warnings).and_then(|old| self.import(&old)) {
            Ok(state) => state,
            Err(problem) => {
                // With no database made, the files are tried again the next time.
                self.log(&problem);
                self.make_read_only(problem);
                self.load_nothing()
            }
        }
    }

    fn load_copy(&mut self, path: &Path) -> Result<PlayState> {
        let mut memory = file::copy_to_memory(&file::inspect(path)?)?;
        file::check(&memory)?;
        let state = load(&mut memory)?;
        self.memory = Some(memory);
        Ok(state)
    }

    fn load_nothing(&mut self) -> Option<PlayState> {
        self.import(&json::Contents::default()).ok()?
    }

    fn import(&mut self, old: &json::Contents) -> Result<Option<PlayState>> {
        let mut memory = file::in_memory()?;
        schema::migrate(&mut memory)?;
        tables::write_state(
            &memory,
            old.state.as_ref().map_or(&self.saved, PlayState::parts),
            None,
        )?;
        tables::import(&memory, old)?;
        self.memory = Some(memory);
        Ok(old.state.clone())
    }

    fn make_read_only(&mut self, problem: StorageError) {
        if problem == StorageError::Newer {
            self.warnings.push(StorageWarning::Newer);
        }
        self.read_only_reason = Some(problem);
    }
}

fn load(connection: &mut Connection) -> Result<PlayState> {
    schema::migrate(connection)?;
    // Only to find damage now, while the backup can still take the file's place unnoticed.
    tables::read_fifteen(connection)?;
    tables::read_state(connection)
}
