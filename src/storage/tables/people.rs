use rusqlite::Connection;

use super::{execute, select};
use crate::{
    play::{People, Player, name},
    storage::problem::{Problem, Result},
};

pub fn read(connection: &Connection) -> Result<People> {
    let players = select(connection, "SELECT * FROM players", [], |row| {
        let player = Player {
            name: name::clean(&row.get::<_, String>("name")?),
            face: row.get("face")?,
            shows_threats: row.get("shows_threats")?,
            removal: row.get("removal")?,
        };
        Ok((row.get("id")?, player))
    })?;
    People::resumed(players.into_iter().collect())
        .ok_or_else(|| Problem::damaged("players are missing"))
}

pub fn write(connection: &Connection, people: &People, before: Option<&People>) -> Result<()> {
    for (id, player) in people.all() {
        if before.and_then(|it| it.get(id)) != Some(player) {
            execute(
                connection,
                "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT DO UPDATE SET name = ?2, face = ?3, shows_threats = ?4, removal = ?5",
                (
                    id,
                    &player.name,
                    player.face,
                    player.shows_threats,
                    player.removal,
                ),
            )?;
        }
    }
    Ok(())
}
