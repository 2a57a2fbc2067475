//! All that this run has saved, so that any earlier copy of the database can be brought up to date.

use rand::RngExt;
use rusqlite::{Connection, OptionalExtension};

use super::{
    error::{Result, StorageError},
    tables::{self, GameId},
};
use crate::{
    fifteen::Fifteen,
    play::{Parts, PlayState},
    random,
};

type Change = Box<dyn Fn(&Connection) -> Result<()>>;

pub struct Journal {
    /// The people, the games in hand and the tournaments, as they were last saved.
    pub state: Parts,
    pub fifteen: Option<Fifteen>,
    pub last_game: GameId,
    /// The state that the run began with, for as long as it has not been able to open the file.
    pub start_without_file: Option<Parts>,
    /// The changes that must be made exactly once, such as counting a game.
    changes: Vec<Change>,
    /// A random id of this run. The table `last_change` holds it, with the number of `changes` that
    /// the database already has.
    run: i64,
}

impl Journal {
    pub fn new(state: &Parts) -> Self {
        Self {
            state: state.clone(),
            fifteen: None,
            last_game: 0,
            start_without_file: Some(state.clone()),
            changes: Vec::new(),
            run: random::unrepeatable().random(),
        }
    }

    pub fn push(&mut self, change: impl Fn(&Connection) -> Result<()> + 'static) {
        self.changes.push(Box::new(change));
    }

    /// Makes the changes that the database lacks. A commit that was reported as failed may have
    /// reached the disk all the same, so only the database can say which those are.
    pub fn write_changes(&self, connection: &Connection) -> Result<()> {
        let query = "SELECT number FROM last_change WHERE run = ?";
        let held: Option<u32> = connection
            .query_row(query, [self.run], |row| row.get(0))
            .optional()?;
        for change in self.changes.iter().skip(held.unwrap_or(0) as usize) {
            change(connection)?;
        }
        if !self.changes.is_empty() {
            let note = "REPLACE INTO last_change (id, run, number) VALUES (1, ?, ?)";
            connection.execute(note, (self.run, self.changes.len() as u32))?;
        }
        Ok(())
    }

    /// Brings a database up to date, and takes on whatever it holds that this run has not seen.
    pub fn catch_up(&mut self, connection: &Connection) -> Result<PlayState> {
        let transaction = connection.unchecked_transaction()?;
        let found = tables::read_state(connection)?;
        let parts = match &self.start_without_file {
            Some(start) => found.parts().merged(start, &self.state),
            None => self.state.clone(),
        };
        let state = PlayState::resumed(parts)
            .ok_or_else(|| StorageError::Statement("the games do not fit together".into()))?;
        tables::write_state(connection, state.parts(), Some(found.parts()))?;
        self.write_changes(connection)?;
        if let Some(fifteen) = &self.fifteen {
            tables::write_fifteen(connection, fifteen)?;
        }
        self.last_game = self.last_game.max(tables::last_game(connection)?);
        transaction.commit()?;
        Ok(state)
    }
}
