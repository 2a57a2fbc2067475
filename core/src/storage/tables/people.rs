use std::collections::BTreeMap;

use rusqlite::Connection;

use super::{columns::Count, execute, select};
use crate::{
    play::{Pace, People, Player, PlayerId, name},
    storage::error::{Result, StorageError},
};

pub fn read(connection: &Connection) -> Result<People> {
    let players = select(connection, "SELECT * FROM players", [], |row| {
        let player = Player {
            name: name::clean(&row.get::<_, String>("name")?),
            face: row.get("face")?,
            shows_threats: row.get("shows_threats")?,
            paces: BTreeMap::new(),
            was_offered_rival: row.get("was_offered_rival")?,
            removal: row.get("removal")?,
        };
        Ok((row.get("id")?, player))
    })?;
    let mut players: BTreeMap<PlayerId, _> = players.into_iter().collect();
    select(connection, "SELECT * FROM paces", [], |row| {
        let pace = Pace {
            tenths: row
                .get::<_, Count>("tenths")?
                .0
                .try_into()
                .unwrap_or(u16::MAX),
            games: row.get::<_, Count>("games")?.small(),
        };
        if let Some(player) = players.get_mut(&row.get("player")?) {
            player.paces.insert(row.get("variant")?, pace);
        }
        Ok(())
    })?;
    People::resumed(players).ok_or_else(|| StorageError::invalid("players are missing"))
}

pub fn write(connection: &Connection, people: &People, before: Option<&People>) -> Result<()> {
    let is_changed = |&(id, player): &_| before.and_then(|people| people.get(id)) != Some(player);
    for (id, player) in people.all().filter(is_changed) {
        execute(
            connection,
            "INSERT INTO players (id, name, face, shows_threats, removal, was_offered_rival)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
             SET name = ?2, face = ?3, shows_threats = ?4, removal = ?5, was_offered_rival = ?6",
            (
                id,
                &player.name,
                player.face,
                player.shows_threats,
                player.removal,
                player.was_offered_rival,
            ),
        )?;
        for (variant, pace) in &player.paces {
            execute(
                connection,
                "REPLACE INTO paces (player, variant, tenths, games) VALUES (?, ?, ?, ?)",
                (id, variant, pace.tenths, pace.games),
            )?;
        }
    }
    Ok(())
}
