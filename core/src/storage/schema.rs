//! The versions of the database.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::{
    error::{Result, StorageError},
    tables,
};

/// The first migration leads to `user_version` 1, the second to 2, and so on. A released one never
/// changes, and has a sample database in `tests/fixtures`.
pub const MIGRATIONS: [&str; 8] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
    include_str!("migrations/6.sql"),
    include_str!("migrations/7.sql"),
    include_str!("migrations/8.sql"),
];
/// The first version whose history has verdicts.
const WITH_VERDICTS: usize = 7;

/// Whether nothing has been saved in it yet.
pub fn is_blank(connection: &Connection) -> Result<bool> {
    Ok(version(connection)? == 0 && columns(connection)?.is_empty())
}

/// Makes sure that the tables are those of its version. After that, a statement that fails is a bug.
pub fn check(connection: &Connection) -> Result<()> {
    let version = version(connection)?;
    let model = Connection::open_in_memory()?;
    model.execute_batch(&MIGRATIONS[..version].concat())?;
    if version > 0 && columns(&model)?.is_subset(&columns(connection)?) {
        Ok(())
    } else {
        Err(StorageError::invalid(
            "its tables are not those of its version",
        ))
    }
}

/// Every table's and index's name, each with the names of the table's columns.
fn columns(connection: &Connection) -> Result<BTreeSet<String>> {
    let query = "SELECT entry.name || '.' || field.name
                 FROM sqlite_schema AS entry, pragma_table_info(entry.tbl_name) AS field";
    let names = tables::select(connection, query, [], |row| Ok(row.get(0)?))?;
    Ok(names.into_iter().collect())
}

fn version(connection: &Connection) -> Result<usize> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let known = usize::try_from(version)
        .ok()
        .filter(|&version| version <= MIGRATIONS.len());
    known.ok_or(StorageError::Newer)
}

pub fn migrate(connection: &mut Connection) -> Result<()> {
    let version = version(connection)?;
    if version < MIGRATIONS.len() {
        let transaction = connection.transaction()?;
        for migration in &MIGRATIONS[version..] {
            transaction.execute_batch(migration)?;
        }
        if version < WITH_VERDICTS {
            tables::fill_in_verdicts(&transaction)?;
        }
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
        transaction.commit()?;
    }
    Ok(())
}
