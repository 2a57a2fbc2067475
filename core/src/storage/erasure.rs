//! Erasing a deleted class from every file.
//!
//! The deletion leaves a row in the table `erasures`. The next backup then takes the place of all
//! older copies, the database is rebuilt, and only after that does the row go. So if the game is
//! killed on the way, the next launch finishes the work.

use rusqlite::Connection;

use super::{error::Result, tables::execute};
use crate::play::{People, PlayerId};

/// The number of the last deletion whose names may be left in some file, if there is one.
pub type PendingErasure = Option<i64>;

/// The players of the classes that `before` has and `now` lacks, or `None` if it lacks none.
pub fn players_to_erase(before: &People, now: &People) -> Option<Vec<PlayerId>> {
    let is_deleted = |class| !now.classes().contains_key(&class);
    before.classes().keys().copied().any(is_deleted).then(|| {
        let players = before
            .all()
            .filter(|(_, player)| player.class.is_some_and(is_deleted));
        players.map(|(id, _)| id).collect()
    })
}

/// Deletes the scores, games, lessons and puzzles of `players`, and notes that the files must be cleaned.
pub fn begin(connection: &Connection, players: &[PlayerId]) -> Result<()> {
    let ids: Vec<_> = players.iter().map(|id| id.0.to_string()).collect();
    let ids = ids.join(", ");
    Ok(connection.execute_batch(&format!(
        "DELETE FROM scores WHERE first IN ({ids}) OR second IN ({ids});
         DELETE FROM history WHERE first IN ({ids}) OR second IN ({ids});
         DELETE FROM lessons WHERE player IN ({ids});
         DELETE FROM practice WHERE player IN ({ids});
         DELETE FROM puzzles WHERE player IN ({ids});
         DELETE FROM mistakes WHERE player IN ({ids});
         DELETE FROM searched_games WHERE player IN ({ids});
         INSERT INTO erasures DEFAULT VALUES;"
    ))?)
}

pub fn pending(connection: &Connection) -> Result<PendingErasure> {
    Ok(connection.query_row("SELECT max(number) FROM erasures", [], |row| row.get(0))?)
}

/// Rebuilds the database and empties its log. `secure_delete` is not enough, since a page may keep
/// a copy of a row that has moved, and release 0.2 wrote without it.
pub fn rebuild(connection: &Connection) -> Result<()> {
    Ok(connection
        .execute_batch("PRAGMA temp_store = memory; VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")?)
}

/// Notes that the deletions up to `number` have left nothing behind.
pub fn finish(connection: &Connection, number: i64) -> Result<()> {
    execute(
        connection,
        "DELETE FROM erasures WHERE number <= ?",
        [number],
    )
}
