use std::collections::BTreeMap;

use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::{Pace, name};
use crate::{named::UnknownName, rules::Variant};

/// Who someone is, whatever they are called. No id is ever used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub u32);

impl PlayerId {
    /// The two who are there from the first launch, and need no names.
    pub const ORIGINAL: [Self; 2] = [Self(1), Self(2)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Face {
    Fox,
    Panda,
    Cat,
    Frog,
    Owl,
    Bear,
    Rabbit,
    Lion,
    Penguin,
    Koala,
    Elephant,
    Chick,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The name is empty only for one of the two original players who has not been given one.
    pub name: String,
    pub face: Face,
    pub shows_threats: bool,
    /// Rival's pace with this player, in each variant that they have played against it.
    pub paces: BTreeMap<Variant, Pace>,
    pub was_offered_rival: bool,
    /// If the player has been removed, their place in the order of removals. A removed player is
    /// kept for the sake of their old games.
    pub removal: Option<u32>,
}

impl Player {
    const fn new(name: String, face: Face) -> Self {
        Self {
            name,
            face,
            shows_threats: false,
            paces: BTreeMap::new(),
            was_offered_rival: false,
            removal: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PeopleRefusal {
    #[error("a player needs a name")]
    NoName,
    #[error("there is already a player called {0}")]
    NameTaken(String),
    #[error("there is no room for more players")]
    Full,
    #[error("two players must stay")]
    LastTwo,
}

/// Everyone who has ever been added. At least two are present.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct People {
    players: BTreeMap<PlayerId, Player>,
    pub(super) lowest_new_id: u32,
}

impl Default for People {
    fn default() -> Self {
        let unnamed = Face::iter().map(|face| Player::new(String::new(), face));
        Self {
            players: PlayerId::ORIGINAL.into_iter().zip(unnamed).collect(),
            lowest_new_id: 0,
        }
    }
}

impl People {
    pub const MOST: usize = 200;

    pub fn resumed(players: BTreeMap<PlayerId, Player>) -> Option<Self> {
        let people = Self {
            players,
            lowest_new_id: 0,
        };
        let has_originals = PlayerId::ORIGINAL
            .iter()
            .all(|&id| people.get(id).is_some());
        (has_originals && people.present().count() >= 2).then_some(people)
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&id)
    }

    /// Every player, including those who have been removed.
    pub fn all(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.players.iter().map(|(&id, player)| (id, player))
    }

    pub fn present(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.all().filter(|(_, player)| player.removal.is_none())
    }

    pub fn is_present(&self, id: PlayerId) -> bool {
        self.get(id).is_some_and(|player| player.removal.is_none())
    }

    pub fn room(&self) -> usize {
        Self::MOST.saturating_sub(self.present().count())
    }

    /// The present player of this name, in any letter case.
    pub fn find(&self, typed: &str) -> Option<PlayerId> {
        let wanted = Some(name::key(typed)).filter(|key| !key.is_empty())?;
        self.present()
            .find_map(|(id, player)| (name::key(&player.name) == wanted).then_some(id))
    }

    pub fn last_removed(&self) -> Option<PlayerId> {
        let removals = self
            .all()
            .filter_map(|(id, player)| Some((player.removal?, id)));
        removals.max().map(|(_, id)| id)
    }

    /// The player of this name, who is added if there is none.
    pub(super) fn add(&mut self, typed: &str) -> Result<PlayerId, PeopleRefusal> {
        if let Some(id) = self.find(typed) {
            return Ok(id);
        }
        let name = name::clean(typed);
        if name.is_empty() {
            return Err(PeopleRefusal::NoName);
        }
        let newest = self.players.keys().last().map_or(0, |id| id.0);
        let unused = newest.checked_add(1).filter(|_| self.room() > 0);
        let id = PlayerId(unused.ok_or(PeopleRefusal::Full)?.max(self.lowest_new_id));
        self.players
            .insert(id, Player::new(name, self.rarest_face()));
        Ok(id)
    }

    pub(super) fn rename(&mut self, id: PlayerId, typed: &str) -> Result<(), PeopleRefusal> {
        let name = name::clean(typed);
        if name.is_empty() && !PlayerId::ORIGINAL.contains(&id) {
            return Err(PeopleRefusal::NoName);
        }
        if self.find(&name).is_some_and(|other| other != id) {
            return Err(PeopleRefusal::NameTaken(name));
        }
        self.change(id, |player| player.name = name);
        Ok(())
    }

    pub(super) fn change(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) {
        if let Some(player) = self.players.get_mut(&id) {
            change(player);
        }
    }

    pub(super) fn remove(&mut self, id: PlayerId) -> Result<(), PeopleRefusal> {
        if self.present().count() <= 2 {
            return Err(PeopleRefusal::LastTwo);
        }
        let last = self
            .players
            .values()
            .filter_map(|player| player.removal)
            .max();
        let next = last.map_or(0, |last| last.saturating_add(1));
        self.change(id, |player| player.removal = player.removal.or(Some(next)));
        Ok(())
    }

    pub(super) fn undo_removal(&mut self) -> Result<(), PeopleRefusal> {
        if self.room() == 0 {
            return Err(PeopleRefusal::Full);
        }
        if let Some(id) = self.last_removed() {
            let name = &self.players[&id].name;
            if self.find(name).is_some() {
                return Err(PeopleRefusal::NameTaken(name.clone()));
            }
            self.change(id, |player| player.removal = None);
        }
        Ok(())
    }

    /// Takes on what has changed between `start` and `now`, except in a player who has changed here.
    pub(super) fn merge(&mut self, start: &Self, now: &Self) {
        let mut merged = self.players.clone();
        for (id, player) in now.all() {
            if self.get(id).is_none() || self.get(id) == start.get(id) {
                merged.insert(id, player.clone());
            }
        }
        if merged
            .values()
            .filter(|player| player.removal.is_none())
            .count()
            < 2
        {
            // The two versions have removed different players, and fewer than two are left. The
            // original two come back.
            for id in PlayerId::ORIGINAL {
                merged.entry(id).and_modify(|player| player.removal = None);
            }
        }
        self.players = merged;
    }

    fn rarest_face(&self) -> Face {
        let wearers = |&face: &Face| {
            self.present()
                .filter(|(_, player)| player.face == face)
                .count()
        };
        Face::iter().min_by_key(wearers).unwrap_or(Face::Fox)
    }
}
