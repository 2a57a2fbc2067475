//! The versions of the database.

use rusqlite::Connection;

use super::error::{Result, StorageError};

/// Each leads to the `user_version` that is its place in the list, from 1. A released one never
/// changes, and has a sample in `tests/fixtures`.
pub const MIGRATIONS: [&str; 3] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
];

/// 0 means that nothing has been saved yet.
pub fn version(connection: &Connection) -> Result<usize> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let known = usize::try_from(version)
        .ok()
        .filter(|&it| it <= MIGRATIONS.len());
    known.ok_or(StorageError::Newer)
}

pub fn migrate(connection: &mut Connection) -> Result<()> {
    let version = version(connection)?;
    if version < MIGRATIONS.len() {
        let transaction = connection.transaction()?;
        for migration in &MIGRATIONS[version..] {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
        transaction.commit()?;
    }
    Ok(())
}
