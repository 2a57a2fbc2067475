use rusqlite::Connection;

use super::{execute, select};
use crate::{
    play::{MatchResult, Tournament},
    storage::error::Result,
};

pub fn read(connection: &Connection) -> Result<Vec<Tournament>> {
    select(
        connection,
        "SELECT * FROM tournaments ORDER BY id",
        [],
        |row| {
            let id: i64 = row.get("id")?;
            let entrants = "SELECT player FROM entrants WHERE tournament = ? ORDER BY place";
            let results = "SELECT * FROM results WHERE tournament = ? ORDER BY number";
            Ok(Tournament {
                variant: row.get("variant")?,
                length: row.get("match_length")?,
                started_at: row.get("started_at")?,
                is_given_up: row.get("is_given_up")?,
                entrants: select(connection, entrants, [id], |row| Ok(row.get(0)?))?,
                results: select(connection, results, [id], |row| {
                    Ok(MatchResult {
                        winner: row.get("winner")?,
                        wins: [row.get("first_wins")?, row.get("second_wins")?],
                    })
                })?,
            })
        },
    )
}

/// Writes the tournaments, from the first that differs from `before`. A tournament's id is its
/// place in the list, from 1.
pub fn write(
    connection: &Connection,
    tournaments: &[Tournament],
    before: &[Tournament],
) -> Result<()> {
    let unchanged = tournaments
        .iter()
        .zip(before)
        .take_while(|(new, old)| new == old)
        .count();
    for (id, tournament) in (1..=i64::MAX).zip(tournaments).skip(unchanged) {
        let Tournament {
            variant,
            length,
            started_at,
            is_given_up,
            entrants,
            results,
        } = tournament;
        execute(connection, "DELETE FROM tournaments WHERE id = ?", [id])?;
        execute(
            connection,
            "INSERT INTO tournaments (id, variant, match_length, started_at, is_given_up)
             VALUES (?, ?, ?, ?, ?)",
            (id, variant, length, started_at, is_given_up),
        )?;
        for (place, player) in (1..).zip(entrants) {
            execute(
                connection,
                "INSERT INTO entrants (tournament, place, player) VALUES (?, ?, ?)",
                (id, place, player),
            )?;
        }
        for (number, MatchResult { winner, wins }) in (1..).zip(results) {
            execute(
                connection,
                "INSERT INTO results (tournament, number, winner, first_wins, second_wins)
                 VALUES (?, ?, ?, ?, ?)",
                (id, number, winner, wins[0], wins[1]),
            )?;
        }
    }
    Ok(())
}
