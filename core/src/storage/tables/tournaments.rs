use std::collections::BTreeMap;

use rusqlite::{Connection, Row, params};

use super::{execute, select};
use crate::{
    play::{
        Absence, Bracket, MatchResult, PlayerId, Round, Rounds, RoundsPlan, Table, Tournament,
        TournamentId,
    },
    storage::error::{Result, StorageError},
};

type Tournaments = BTreeMap<TournamentId, Tournament>;

pub fn read(connection: &Connection) -> Result<Tournaments> {
    let tournaments = select(connection, "SELECT * FROM tournaments", [], |row| {
        let id = row.get("id")?;
        let query = "SELECT player, absence FROM entrants WHERE tournament = ? ORDER BY place";
        let entrants: Vec<(PlayerId, Option<Absence>)> =
            select(connection, query, [id], |row| Ok(row.try_into()?))?;
        let tournament = Tournament {
            class: row.get("class")?,
            variant: row.get("variant")?,
            length: row.get("match_length")?,
            started_at: row.get("started_at")?,
            entrants: entrants.iter().map(|&(player, _)| player).collect(),
            absent: entrants
                .iter()
                .filter_map(|&(player, absence)| Some((player, absence?)))
                .collect(),
            rounds: read_rounds(connection, id, row)?,
            bracket: read_bracket(connection, id, row.get("bracket_size")?)?,
            is_given_up: row.get("is_given_up")?,
        };
        Ok((id, tournament))
    })?;
    Ok(tournaments.into_iter().collect())
}

fn read_bracket(
    connection: &Connection,
    id: TournamentId,
    size: Option<u8>,
) -> Result<Option<Bracket>> {
    let Some(size) = size else {
        return Ok(None);
    };
    let mut places = vec![None; size.into()];
    let query = "SELECT seat, player FROM entrants WHERE tournament = ? AND seat IS NOT NULL";
    select(connection, query, [id], |row| {
        let place = places.get_mut(usize::from(row.get::<_, u8>(0)?));
        *place.ok_or_else(|| StorageError::invalid("a seat is outside its bracket"))? =
            row.get(1)?;
        Ok(())
    })?;
    let query = "SELECT number, winner, first_wins, second_wins, is_forfeit FROM results WHERE tournament = ?";
    let results = select(connection, query, [id], |row| {
        let (number, winner, first_wins, second_wins, is_forfeit): (u8, _, _, _, _) =
            row.try_into()?;
        let result = MatchResult {
            winner,
            wins: [first_wins, second_wins],
            is_forfeit,
        };
        Ok((number.into(), result))
    })?;
    Ok(Some(Bracket {
        places,
        results: results.into_iter().collect(),
    }))
}

fn read_rounds(connection: &Connection, id: TournamentId, row: &Row) -> Result<Option<Rounds>> {
    let Some(rounds) = row.get("planned_rounds")? else {
        return Ok(None);
    };
    let mut played: BTreeMap<u32, Round> = BTreeMap::new();
    let query = "SELECT round, first, second, result, is_forfeit FROM tables WHERE tournament = ? ORDER BY round, number";
    select(connection, query, [id], |row| {
        let (round, first, second, result, is_forfeit) = row.try_into()?;
        let round = played.entry(round).or_default();
        match second {
            Some(second) => round.tables.push(Table {
                players: [first, second],
                result,
                is_forfeit,
            }),
            None => round.resting.push(first),
        }
        Ok(())
    })?;
    let query = "SELECT winner, loser FROM play_offs WHERE tournament = ? ORDER BY number";
    Ok(Some(Rounds {
        plan: RoundsPlan {
            rounds,
            minutes: row.get("minutes")?,
            finalists: row.get("finalists")?,
        },
        played: played.into_values().collect(),
        is_closed: row.get("are_rounds_closed")?,
        play_offs: select(connection, query, [id], |row| {
            Ok([row.get(0)?, row.get(1)?])
        })?,
    }))
}

/// Deletes each tournament that has changed since `before`, and writes it anew if it is still there.
pub fn write(
    connection: &Connection,
    tournaments: &Tournaments,
    before: &Tournaments,
) -> Result<()> {
    for (id, old) in before {
        if tournaments.get(id) != Some(old) {
            execute(connection, "DELETE FROM tournaments WHERE id = ?", [id])?;
        }
    }
    for (&id, tournament) in tournaments {
        if before.get(&id) != Some(tournament) {
            insert(connection, id, tournament)?;
        }
    }
    Ok(())
}

fn insert(connection: &Connection, id: TournamentId, tournament: &Tournament) -> Result<()> {
    let rounds = tournament.rounds.as_ref();
    let bracket = tournament.bracket.as_ref();
    execute(
        connection,
        "INSERT INTO tournaments (id, class, variant, match_length, started_at, is_given_up, bracket_size,
                                  planned_rounds, minutes, finalists, are_rounds_closed)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            tournament.class,
            tournament.variant,
            tournament.length,
            tournament.started_at,
            tournament.is_given_up,
            bracket.map(|bracket| bracket.places.len() as u32),
            rounds.map(|rounds| rounds.plan.rounds),
            rounds.map(|rounds| rounds.plan.minutes),
            rounds.map(|rounds| rounds.plan.finalists),
            rounds.is_some_and(|rounds| rounds.is_closed),
        ],
    )?;
    for (place, &player) in (1..).zip(&tournament.entrants) {
        let seat = bracket.and_then(|bracket| {
            bracket
                .places
                .iter()
                .position(|&place| place == Some(player))
        });
        execute(
            connection,
            "INSERT INTO entrants (tournament, place, player, absence, seat) VALUES (?, ?, ?, ?, ?)",
            (
                id,
                place,
                player,
                tournament.absent.get(&player),
                seat.map(|seat| seat as u32),
            ),
        )?;
    }
    for (&number, result) in bracket.iter().flat_map(|bracket| &bracket.results) {
        execute(
            connection,
            "INSERT INTO results (tournament, number, winner, first_wins, second_wins, is_forfeit)
             VALUES (?, ?, ?, ?, ?, ?)",
            (
                id,
                number as u32,
                result.winner,
                result.wins[0],
                result.wins[1],
                result.is_forfeit,
            ),
        )?;
    }
    rounds.map_or(Ok(()), |rounds| insert_rounds(connection, id, rounds))
}

fn insert_rounds(connection: &Connection, id: TournamentId, rounds: &Rounds) -> Result<()> {
    for (round_number, round) in (1..).zip(&rounds.played) {
        let tables = round.tables.iter().map(|table| {
            (
                table.players[0],
                Some(table.players[1]),
                table.result,
                table.is_forfeit,
            )
        });
        let rests = round
            .resting
            .iter()
            .map(|&player| (player, None, None, false));
        for (number, (first, second, result, is_forfeit)) in (1..).zip(tables.chain(rests)) {
            execute(
                connection,
                "INSERT INTO tables (tournament, round, number, first, second, result, is_forfeit)
                 VALUES (?, ?, ?, ?, ?, ?, ?)",
                (id, round_number, number, first, second, result, is_forfeit),
            )?;
        }
    }
    for (number, [winner, loser]) in (1..).zip(&rounds.play_offs) {
        execute(
            connection,
            "INSERT INTO play_offs (tournament, number, winner, loser) VALUES (?, ?, ?, ?)",
            (id, number, winner, loser),
        )?;
    }
    Ok(())
}
