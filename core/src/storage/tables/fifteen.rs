use rusqlite::Connection;

use super::{
    columns::{Count, Moves},
    execute, select,
};
use crate::{
    fifteen::{Attempt, Best, Fifteen},
    play::Clock,
    rules::Cell,
    storage::{
        Store,
        error::{Result, StorageError},
    },
};

impl Store {
    pub fn fifteen(&mut self) -> Result<Option<Fifteen>> {
        self.read(read_fifteen)
    }

    pub fn save_fifteen(&mut self, fifteen: &Fifteen) {
        if self.journal.fifteen.replace(fifteen.clone()).as_ref() != Some(fifteen) {
            self.commit(|_, connection| write_fifteen(connection, fifteen));
        }
    }
}

pub fn read_fifteen(connection: &Connection) -> Result<Option<Fifteen>> {
    let attempts = select(
        connection,
        "SELECT * FROM fifteen_attempts ORDER BY is_abandoned",
        [],
        |row| {
            let Moves(moves) = row.get("moves")?;
            let Count(milliseconds) = row.get("milliseconds")?;
            Attempt::resumed(row.get("start")?, moves, Clock::stopped_at(milliseconds))
                .ok_or_else(|| StorageError::invalid("its Fifteen puzzle is impossible"))
        },
    )?;
    let best = select(connection, "SELECT * FROM fifteen_record", [], |row| {
        let Count(seconds) = row.get("seconds")?;
        let Count(moves) = row.get("moves")?;
        Ok(Best {
            seconds,
            moves: moves as usize,
        })
    })?
    .pop();
    let mut attempts = attempts.into_iter();
    Ok(attempts.next().map(|attempt| Fifteen {
        attempt,
        abandoned: attempts.next(),
        best,
    }))
}

pub fn write_fifteen(connection: &Connection, fifteen: &Fifteen) -> Result<()> {
    execute(connection, "DELETE FROM fifteen_attempts", [])?;
    for (is_abandoned, attempt) in [
        (false, Some(&fifteen.attempt)),
        (true, fifteen.abandoned.as_ref()),
    ] {
        if let Some(attempt) = attempt {
            let moves = Cell::join(attempt.moves(), " ");
            let milliseconds = Count(attempt.clock().milliseconds());
            execute(
                connection,
                "INSERT INTO fifteen_attempts (is_abandoned, start, moves, milliseconds) VALUES (?, ?, ?, ?)",
                (is_abandoned, attempt.start().numbers(), moves, milliseconds),
            )?;
        }
    }
    if let Some(best) = fifteen.best {
        execute(
            connection,
            "INSERT INTO fifteen_record (rowid, seconds, moves) VALUES (1, ?1, ?2)
             ON CONFLICT DO UPDATE SET seconds = min(seconds, ?1), moves = min(moves, ?2)",
            (Count(best.seconds), Count(best.moves as u64)),
        )?;
    }
    Ok(())
}
