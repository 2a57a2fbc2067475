//! What is in the tables. `migrations/` has their columns.

mod columns;
mod fifteen;
mod history;
mod lessons;
mod mistakes;
mod people;
mod puzzles;
mod scores;
mod slots;
mod tournaments;

use std::collections::BTreeMap;

pub(super) use fifteen::{read_fifteen, write_fifteen};
pub use history::{GameFilter, GameId, PastGame};
pub(super) use history::{fill_in_verdicts, last_game};
pub use mistakes::OwnMistake;
use rusqlite::{Connection, Params, Row};
pub use scores::ScoreLine;

use super::{
    error::{Result, StorageError},
    json,
};
use crate::play::{Game, Parts, PlayState, PlayerId};

pub(super) fn read_state(connection: &Connection) -> Result<PlayState> {
    let tournaments = tournaments::read(connection)?;
    let (variant, is_in_tournament, class_in_view) = connection.query_row(
        "SELECT variant, is_in_tournament, class FROM board",
        [],
        |row| row.try_into(),
    )?;
    let mut other_slots = slots::read_free(connection)?;
    let parts = Parts {
        people: people::read(connection)?,
        class_in_view,
        slot: other_slots
            .remove(&variant)
            .ok_or_else(|| StorageError::invalid("the game in view is missing"))?,
        other_slots,
        crown_matches: slots::read_crown(connection, &tournaments)?,
        tournaments,
        is_in_tournament,
    };
    PlayState::resumed(parts)
        .ok_or_else(|| StorageError::invalid("its games and players do not fit together"))
}

/// Writes what differs from `before`, or with `None` everything.
pub(super) fn write_state(
    connection: &Connection,
    parts: &Parts,
    before: Option<&Parts>,
) -> Result<()> {
    people::write(connection, &parts.people, before.map(|parts| &parts.people))?;
    slots::write(connection, parts, before)?;
    tournaments::write(
        connection,
        &parts.tournaments,
        before.map_or(&BTreeMap::new(), |parts| &parts.tournaments),
    )?;
    let board = |parts: &Parts| {
        (
            parts.slot.variant,
            parts.is_in_tournament,
            parts.class_in_view,
        )
    };
    if before.map(board) != Some(board(parts)) {
        execute(connection, "DELETE FROM board", [])?;
        execute(
            connection,
            "INSERT INTO board (variant, is_in_tournament, class) VALUES (?, ?, ?)",
            board(parts),
        )?;
    }
    Ok(())
}

/// Adds a finished game to its score and to the history.
pub(super) fn record(
    connection: &Connection,
    id: GameId,
    game: &Game,
    finished_at: i64,
) -> Result<()> {
    scores::record(connection, game)?;
    history::insert(connection, id, &PastGame::of(game, finished_at))
}

/// Fills a new database with `first_state`, and with whatever the first release has left.
pub(super) fn import(
    connection: &Connection,
    first_state: &Parts,
    old: &json::Contents,
) -> Result<()> {
    let games = old.state.as_ref().map_or(first_state, PlayState::parts);
    let parts = Parts {
        people: first_state.people.clone(),
        class_in_view: first_state.class_in_view,
        ..games.clone()
    };
    write_state(connection, &parts, None)?;
    for (reset, lines) in [(0, &old.scores), (1, &old.cleared_scores)] {
        for line in lines {
            scores::write(connection, line, reset)?;
        }
    }
    if let Some(place) = old.practice {
        lessons::write_practice(connection, PlayerId::ORIGINAL[0], place)?;
    }
    if let Some(fifteen) = &old.fifteen {
        write_fifteen(connection, fifteen)?;
    }
    Ok(())
}

pub(super) fn execute(connection: &Connection, statement: &str, values: impl Params) -> Result<()> {
    connection.prepare_cached(statement)?.execute(values)?;
    Ok(())
}

pub(super) fn select<T>(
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
