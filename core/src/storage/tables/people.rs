use std::collections::BTreeMap;

use rusqlite::{Connection, Row, params};

use super::{columns::Count, execute, select};
use crate::{
    play::{Listing, Offer, Pace, People, Player, PlayerId, Presence, name},
    storage::error::{Result, StorageError},
};

pub fn read(connection: &Connection) -> Result<People> {
    let classes = select(connection, "SELECT id, name FROM classes", [], |row| {
        Ok((
            row.get(0)?,
            name::clean(name::SHORT, &row.get::<_, String>(1)?),
        ))
    })?;
    let query = "SELECT id, name, full_name, class, place, listed_name, listed_class, face,
                 shows_threats, was_offered_rival, was_offered_opening, was_offered_threats, removal, is_erased
                 FROM players";
    let players = select(connection, query, [], player)?;
    let mut players: BTreeMap<PlayerId, _> = players.into_iter().collect();
    select(connection, "SELECT * FROM paces", [], |row| {
        let pace = Pace {
            tenths: row
                .get::<_, Count>("tenths")?
                .0
                .try_into()
                .unwrap_or(u16::MAX),
            games: row.get::<_, Count>("games")?.small(),
            last_step: row.get::<_, i64>("last_step")?.try_into().unwrap_or(0),
            losses_at_zero: row.get::<_, Count>("losses_at_zero")?.small(),
        };
        if let Some(player) = players.get_mut(&row.get("player")?) {
            player.paces.insert(row.get("variant")?, pace);
        }
        Ok(())
    })?;
    People::resumed(players, classes.into_iter().collect())
        .ok_or_else(|| StorageError::invalid("players or classes are missing"))
}

/// The columns are taken by their place, since finding them by name would slow down the start.
fn player(row: &Row) -> Result<(PlayerId, Player)> {
    let (
        id,
        short_name,
        full_name,
        class,
        place,
        listed_name,
        listed_class,
        face,
        shows_threats,
        was_offered_rival,
        was_offered_opening,
        was_offered_threats,
        removal,
        is_erased,
    ): (
        _,
        String,
        String,
        _,
        _,
        Option<_>,
        _,
        _,
        _,
        _,
        _,
        _,
        Option<_>,
        bool,
    ) = row.try_into()?;
    let offers = [
        bool::then_some(was_offered_rival, Offer::Rival),
        bool::then_some(was_offered_opening, Offer::EvenOpening),
        bool::then_some(was_offered_threats, Offer::ShowThreats),
    ];
    let player = Player {
        name: name::clean(name::SHORT, &short_name),
        full_name: name::clean(name::FULL, &full_name),
        class,
        place,
        listing: listed_name.map(|name| Listing {
            name,
            class: listed_class,
        }),
        face,
        shows_threats,
        paces: BTreeMap::new(),
        offers_made: offers.into_iter().flatten().collect(),
        presence: if is_erased {
            Presence::Erased
        } else {
            removal.map_or(Presence::Present, Presence::Removed)
        },
    };
    Ok((id, player))
}

pub fn write(connection: &Connection, people: &People, before: Option<&People>) -> Result<()> {
    if before.map(People::classes) != Some(people.classes()) {
        execute(connection, "DELETE FROM classes", [])?;
        for class in people.classes() {
            execute(
                connection,
                "INSERT INTO classes (id, name) VALUES (?, ?)",
                class,
            )?;
        }
    }
    let is_changed = |&(id, player): &_| before.and_then(|people| people.get(id)) != Some(player);
    for (id, player) in people.all().filter(is_changed) {
        let listing = player.listing.as_ref();
        execute(
            connection,
            "INSERT INTO players (id, name, full_name, class, place, listed_name, listed_class, face,
                                  shows_threats, was_offered_rival, removal, is_erased, was_offered_opening,
                                  was_offered_threats)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14) ON CONFLICT DO UPDATE
             SET name = ?2, full_name = ?3, class = ?4, place = ?5, listed_name = ?6, listed_class = ?7,
                 face = ?8, shows_threats = ?9, was_offered_rival = ?10, removal = ?11, is_erased = ?12,
                 was_offered_opening = ?13, was_offered_threats = ?14",
            params![
                id,
                player.name,
                player.full_name,
                player.class,
                player.place,
                listing.map(|listing| &listing.name),
                listing.and_then(|listing| listing.class),
                player.face,
                player.shows_threats,
                player.offers_made.contains(&Offer::Rival),
                player.removal(),
                player.presence == Presence::Erased,
                player.offers_made.contains(&Offer::EvenOpening),
                player.offers_made.contains(&Offer::ShowThreats),
            ],
        )?;
        execute(connection, "DELETE FROM paces WHERE player = ?", [id])?;
        for (variant, pace) in &player.paces {
            execute(
                connection,
                "INSERT INTO paces (player, variant, tenths, games, last_step, losses_at_zero)
                 VALUES (?, ?, ?, ?, ?, ?)",
                (
                    id,
                    variant,
                    pace.tenths,
                    pace.games,
                    pace.last_step,
                    pace.losses_at_zero,
                ),
            )?;
        }
    }
    Ok(())
}
