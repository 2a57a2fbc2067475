use std::collections::BTreeMap;

use rusqlite::{Connection, Row, params};
use strum::IntoEnumIterator;

use super::{
    columns::{self, Count, Moves},
    execute, select,
};
use crate::{
    play::{
        Clock, CrownMatch, Game, Help, Lineup, Match, Parts, Seating, Slot, Tournament,
        TournamentId,
    },
    rules::{Cell, Strength, Variant},
    storage::error::{Result, StorageError},
};

pub fn read_free(connection: &Connection) -> Result<BTreeMap<Variant, Slot>> {
    let mut slots = BTreeMap::new();
    for variant in Variant::iter() {
        slots.extend(read(connection, variant.into_str(), variant)?.map(|slot| (variant, slot)));
    }
    Ok(slots)
}

pub fn read_crown(
    connection: &Connection,
    tournaments: &BTreeMap<TournamentId, Tournament>,
) -> Result<Vec<CrownMatch>> {
    // The slots are named "crown 1", "crown 2" and so on, so a longer name comes later.
    let query = "SELECT * FROM games_in_hand WHERE tournament IS NOT NULL AND NOT is_abandoned
                 ORDER BY length(slot), slot";
    select(connection, query, [], |row| {
        let id = row.get("tournament")?;
        let tournament = tournaments
            .get(&id)
            .ok_or_else(|| StorageError::invalid("a match has no tournament"))?;
        Ok(CrownMatch {
            tournament: id,
            slot: Slot {
                variant: tournament.variant,
                game: game(row)?,
                abandoned: None,
            },
        })
    })
}

pub fn write(connection: &Connection, parts: &Parts, before: Option<&Parts>) -> Result<()> {
    for variant in Variant::iter() {
        let name = variant.into_str();
        let slot = parts.free_slots().find(|slot| slot.variant == variant);
        if before
            .is_none_or(|before| before.free_slots().find(|slot| slot.variant == variant) != slot)
        {
            execute(
                connection,
                "DELETE FROM games_in_hand WHERE slot = ?",
                [name],
            )?;
            if let Some(slot) = slot {
                insert(connection, name, None, false, &slot.game)?;
                if let Some(abandoned) = &slot.abandoned {
                    insert(connection, name, None, true, abandoned)?;
                }
            }
        }
    }
    if before.is_none_or(|before| before.crown_matches != parts.crown_matches) {
        execute(
            connection,
            "DELETE FROM games_in_hand WHERE slot LIKE 'crown%'",
            [],
        )?;
        for (number, seated) in (1..).zip(&parts.crown_matches) {
            insert(
                connection,
                &format!("crown {number}"),
                Some(seated.tournament),
                false,
                &seated.slot.game,
            )?;
        }
    }
    Ok(())
}

fn read(connection: &Connection, name: &str, variant: Variant) -> Result<Option<Slot>> {
    let query = "SELECT * FROM games_in_hand WHERE slot = ? ORDER BY is_abandoned";
    let mut games = select(connection, query, [name], game)?.into_iter();
    Ok(games.next().map(|game| Slot {
        variant,
        game,
        abandoned: games.next(),
    }))
}

fn game(row: &Row) -> Result<Game> {
    let seating = Seating {
        lineup: Lineup {
            people: [row.get("first")?, row.get("friend")?],
            opponent: row.get("opponent")?,
        },
        mark: row.get("mark")?,
        starter: row.get("starter")?,
        first_move: row.get("first_move")?,
    };
    let help = Help {
        is_assisted: row.get("is_assisted")?,
        saw_threats: [
            row.get("first_saw_threats")?,
            row.get("second_saw_threats")?,
        ],
    };
    let draws_running = row.get("draws_running")?;
    let standing = columns::standing(row)?.map(|standing| Match {
        draws_running,
        ..standing
    });
    let Moves(moves) = row.get("moves")?;
    let Moves(undone) = row.get("undone")?;
    let Count(milliseconds) = row.get("milliseconds")?;
    let notes = columns::notes(row)?;
    let repeats_opening = row.get("repeats_opening")?;
    Game::new(row.get("variant")?, seating, standing)
        .resumed(&moves, &undone, help, Clock::stopped_at(milliseconds))
        .and_then(|game| game.annotated(notes, repeats_opening))
        .map_err(StorageError::invalid)
}

fn insert(
    connection: &Connection,
    slot: &str,
    tournament: Option<TournamentId>,
    is_abandoned: bool,
    game: &Game,
) -> Result<()> {
    let seating = game.seating();
    let help = game.help();
    let notes = game.notes();
    let standing = game.standing();
    let wins = standing.map(|standing| standing.wins).unwrap_or_default();
    execute(
        connection,
        "INSERT INTO games_in_hand
         (slot, is_abandoned, variant, first, friend, opponent, mark, starter, first_move, moves,
          undone, milliseconds, is_assisted, first_saw_threats, second_saw_threats, match_length,
          first_wins, second_wins, draws_running, strength, opening, early_end, repeats_opening,
          tournament, draws)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            slot,
            is_abandoned,
            game.position().variant(),
            seating.lineup.people[0],
            seating.lineup.people[1],
            seating.lineup.opponent,
            seating.mark,
            seating.starter,
            seating.first_move,
            Cell::join(game.position().moves(), " "),
            Cell::join(game.undone(), " "),
            Count(game.clock().milliseconds()),
            help.is_assisted,
            help.saw_threats[0],
            help.saw_threats[1],
            standing.map(|standing| standing.length),
            wins[0],
            wins[1],
            standing.map_or(0, |standing| standing.draws_running),
            notes.strength.map(Strength::points),
            Count(notes.opening as u64),
            notes.early_end,
            game.repeats_opening(),
            tournament,
            standing.map_or(0, |standing| standing.draws),
        ],
    )
}
