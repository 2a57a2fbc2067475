//! Everyone who plays here.

mod classes;
mod enrolment;

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

pub use self::{
    classes::ClassId,
    enrolment::{ListedName, Listing},
};
use super::{Offer, Pace, name};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Present,
    /// With their place in the order of removals. A removed player is kept for the sake of their
    /// old games, and can be brought back.
    Removed(u32),
    /// Their class has been deleted. Only the id is kept, which another class's tournament may hold.
    Erased,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The short name, for cards, tables and brackets. It is empty for an erased player, and for one
    /// of the two original players who has not been given one.
    pub name: String,
    /// This is empty where the short name is the whole name.
    pub full_name: String,
    pub class: Option<ClassId>,
    /// Their place in the order of their class.
    pub place: u32,
    pub listing: Option<Listing>,
    pub face: Face,
    pub shows_threats: bool,
    /// Rival's pace with this player, in each variant that they have played against it.
    pub paces: BTreeMap<Variant, Pace>,
    pub offers_made: BTreeSet<Offer>,
    pub presence: Presence,
}

impl Player {
    const fn new(name: String, face: Face) -> Self {
        Self {
            name,
            full_name: String::new(),
            class: None,
            place: 0,
            listing: None,
            face,
            shows_threats: false,
            paces: BTreeMap::new(),
            offers_made: BTreeSet::new(),
            presence: Presence::Present,
        }
    }

    pub fn full_name(&self) -> &str {
        if self.full_name.is_empty() {
            &self.name
        } else {
            &self.full_name
        }
    }

    fn listed_name(&self) -> &str {
        self.listing.as_ref().map_or("", |listing| &listing.name)
    }

    pub fn is_present(&self) -> bool {
        self.presence == Presence::Present
    }

    /// Their place in the order of removals, if they have been removed.
    pub fn removal(&self) -> Option<u32> {
        match self.presence {
            Presence::Removed(place) => Some(place),
            Presence::Present | Presence::Erased => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PeopleRefusal {
    #[error("a player needs a name")]
    NoName,
    #[error("the name that starts with {0} is too long")]
    NameTooLong(String),
    #[error("there is no room for more players")]
    Full,
    #[error("two players must stay")]
    LastTwo,
    #[error("a class needs a name")]
    NoClassName,
    #[error("there is already a class called {0}")]
    ClassNameTaken(String),
    #[error("there is no room for more classes")]
    TooManyClasses,
}

/// Everyone who has ever been added, and their classes. At least two are present.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct People {
    players: BTreeMap<PlayerId, Player>,
    classes: BTreeMap<ClassId, String>,
    pub(super) lowest_new_id: u32,
}

impl Default for People {
    fn default() -> Self {
        let unnamed = Face::iter().map(|face| Player::new(String::new(), face));
        Self {
            players: PlayerId::ORIGINAL.into_iter().zip(unnamed).collect(),
            classes: BTreeMap::new(),
            lowest_new_id: 0,
        }
    }
}

impl People {
    pub const MOST: usize = 2000;

    pub fn resumed(
        players: BTreeMap<PlayerId, Player>,
        classes: BTreeMap<ClassId, String>,
    ) -> Option<Self> {
        let people = Self {
            players,
            classes,
            lowest_new_id: 0,
        };
        let has_originals = PlayerId::ORIGINAL
            .iter()
            .all(|&id| people.get(id).is_some());
        let has_classes = people
            .all()
            .all(|(_, player)| people.has_class(player.class));
        (has_originals && has_classes && people.present().count() >= 2).then_some(people)
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&id)
    }

    /// Every player, including those who have been removed or erased.
    pub fn all(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.players.iter().map(|(&id, player)| (id, player))
    }

    pub fn present(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.all().filter(|(_, player)| player.is_present())
    }

    pub fn is_present(&self, id: PlayerId) -> bool {
        self.get(id).is_some_and(Player::is_present)
    }

    pub(super) fn has_class(&self, class: Option<ClassId>) -> bool {
        class.is_none_or(|class| self.classes.contains_key(&class))
    }

    /// The first player in `class` with this short or full name, in any letter case.
    pub fn find(&self, typed: &str, class: Option<ClassId>) -> Option<PlayerId> {
        let wanted = Some(name::key(typed)).filter(|key| !key.is_empty())?;
        self.members(class).into_iter().find(|id| {
            let player = &self.players[id];
            name::key(&player.name) == wanted || name::key(&player.full_name) == wanted
        })
    }

    pub fn last_removed(&self) -> Option<PlayerId> {
        let removals = self
            .all()
            .filter_map(|(id, player)| Some((player.removal()?, id)));
        removals.max().map(|(_, id)| id)
    }

    /// Adds a new player at the end of `class`.
    pub(super) fn add(
        &mut self,
        typed: &str,
        class: Option<ClassId>,
    ) -> Result<PlayerId, PeopleRefusal> {
        let name = name::clean(name::SHORT, typed);
        if name.is_empty() {
            return Err(PeopleRefusal::NoName);
        }
        let newest = self.players.keys().last().map_or(0, |id| id.0);
        let unused = self.id_after(newest).filter(|_| self.has_room());
        let id = PlayerId(unused.ok_or(PeopleRefusal::Full)?);
        self.players
            .insert(id, Player::new(name, self.rarest_face(class)));
        self.append(id, class);
        Ok(id)
    }

    pub(super) fn rename(&mut self, id: PlayerId, typed: &str) -> Result<(), PeopleRefusal> {
        let name = name::clean(name::SHORT, typed);
        if name.is_empty() && !PlayerId::ORIGINAL.contains(&id) {
            return Err(PeopleRefusal::NoName);
        }
        self.change(id, |player| player.name = name);
        Ok(())
    }

    /// Nothing can be added to a player who has been erased.
    pub(super) fn change(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) {
        if let Some(player) = self.players.get_mut(&id)
            && player.presence != Presence::Erased
        {
            change(player);
        }
    }

    pub(super) fn remove(&mut self, id: PlayerId) -> Result<(), PeopleRefusal> {
        if self.present().count() <= 2 {
            return Err(PeopleRefusal::LastTwo);
        }
        let last = self.players.values().filter_map(Player::removal).max();
        let next = last.map_or(0, |last| last.saturating_add(1));
        if self.is_present(id) {
            self.change(id, |player| player.presence = Presence::Removed(next));
        }
        Ok(())
    }

    pub(super) fn undo_removal(&mut self) -> Result<(), PeopleRefusal> {
        if !self.has_room() {
            return Err(PeopleRefusal::Full);
        }
        if let Some(id) = self.last_removed() {
            self.change(id, |player| player.presence = Presence::Present);
        }
        Ok(())
    }

    /// Takes on what has been added or changed between `start` and `now`, except in a player or a
    /// class that has changed here.
    pub(super) fn merge(&mut self, start: &Self, now: &Self) {
        merge_into(&mut self.players, &start.players, &now.players);
        merge_into(&mut self.classes, &start.classes, &now.classes);
        for player in self.players.values_mut() {
            player
                .class
                .take_if(|class| !self.classes.contains_key(class));
        }
        self.keep_two_present();
    }

    /// Brings the original two back if fewer than two players are left.
    fn keep_two_present(&mut self) {
        if self.present().count() < 2 {
            for id in PlayerId::ORIGINAL {
                self.change(id, |player| player.presence = Presence::Present);
            }
        }
    }

    fn has_room(&self) -> bool {
        self.present().count() < Self::MOST
    }

    /// The id for something new, where the newest of its kind has `newest`.
    pub(super) fn id_after(&self, newest: u32) -> Option<u32> {
        Some(newest.checked_add(1)?.max(self.lowest_new_id))
    }

    fn rarest_face(&self, class: Option<ClassId>) -> Face {
        let classmates = self.present().filter(|(_, player)| player.class == class);
        let faces: Vec<_> = classmates.map(|(_, player)| player.face).collect();
        let wearers = |face: &Face| faces.iter().filter(|&worn| worn == face).count();
        Face::iter().min_by_key(wearers).unwrap_or(Face::Fox)
    }
}

fn merge_into<K: Ord + Copy, V: Clone + PartialEq>(
    found: &mut BTreeMap<K, V>,
    start: &BTreeMap<K, V>,
    now: &BTreeMap<K, V>,
) {
    for (id, value) in now {
        if !found.contains_key(id) || found.get(id) == start.get(id) {
            found.insert(*id, value.clone());
        }
    }
}
