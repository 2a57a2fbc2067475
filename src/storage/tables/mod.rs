//! What is in the tables. `migrations/` has their columns.

mod columns;
mod fifteen;
mod history;
mod lessons;
mod people;
mod scores;
mod slots;
mod tournaments;

pub(super) use fifteen::read_fifteen;
pub use history::{GameFilter, GameId, PastGame};
use rusqlite::{Connection, Params, Row};
pub use scores::{ChosenScores, ScoreLine};

use super::{
    error::{Result, StorageError},
    json,
};
use crate::play::{Game, Parts, PlayState, PlayerId};

pub(super) fn read_state(connection: &Connection) -> Result<PlayState> {
    let tournaments = tournaments::read(connection)?;
    let (variant, is_in_tournament) =
        connection.query_row("SELECT variant, is_in_tournament FROM board", [], |row| {
            row.try_into()
        })?;
    let mut other_slots = slots::read_free(connection)?;
    let parts = Parts {
        people: people::read(connection)?,
        slot: other_slots
            .remove(&variant)
            .ok_or_else(|| StorageError::damaged("the game in view is missing"))?,
        other_slots,
        crown_slot: slots::read_crown(connection, tournaments.last())?,
        tournaments,
        is_in_tournament,
    };
    PlayState::resumed(parts)
        .ok_or_else(|| StorageError::damaged("its games and players do not fit together"))
}

/// Writes what differs from `before`, or with `None` everything.
pub(super) fn write_state(
    connection: &Connection,
    parts: &Parts,
    before: Option<&Parts>,
) -> Result<()> {
    people::write(connection, &parts.people, before.map(|it| &it.people))?;
    slots::write(connection, parts, before)?;
    tournaments::write(
        connection,
        &parts.tournaments,
        before.map_or(&[], |it| &it.tournaments),
    )?;
    let board = |parts: &Parts| (parts.slot.variant, parts.is_in_tournament);
    if before.map(board) != Some(board(parts)) {
        execute(connection, "DELETE FROM board", [])?;
        execute(connection, "INSERT INTO board VALUES (?, ?)", board(parts))?;
    }
    Ok(())
}

/// Adds a finished game to its score and to the history.
pub(super) fn record(connection: &Connection, game: &Game, finished_at: i64) -> Result<()> {
    scores::record(connection, game)?;
    history::insert(connection, None, &PastGame::of(game, finished_at))
}

/// Adds what the first release kept besides the games in hand.
pub(super) fn import(connection: &Connection, old: &json::Contents) -> Result<()> {
    for (lines, is_cleared) in [(&old.scores, false), (&old.cleared_scores, true)] {
        lines
            .iter()
            .try_for_each(|line| scores::write(connection, line, is_cleared))?;
    }
    if let Some(place) = old.practice {
        lessons::write_practice(connection, PlayerId::ORIGINAL[0], place)?;
    }
    old.fifteen
        .iter()
        .try_for_each(|it| fifteen::write_fifteen(connection, it))
}

fn execute(connection: &Connection, statement: &str, values: impl Params) -> Result<()> {
    connection.prepare_cached(statement)?.execute(values)?;
    Ok(())
}

fn select<T>(
    connection: &Connection,
    query: &str,
    values: impl Params,
    convert: impl FnMut(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    connection
        .prepare_cached(query)?
        .query_and_then(values, convert)?
        .collect()
}
