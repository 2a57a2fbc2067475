//! Classes, and the players in them.

use std::collections::BTreeMap;

use super::{People, PeopleRefusal, Player, PlayerId, Presence};
use crate::play::name;

/// Which class is meant, whatever it is called. Where one is optional, `None` stands for the
/// players who are in no class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassId(pub u32);

impl People {
    pub const MOST_CLASSES: usize = 50;

    /// The name of each class, in the order that they were made.
    pub fn classes(&self) -> &BTreeMap<ClassId, String> {
        &self.classes
    }

    /// The class of this name, in any letter case.
    pub fn find_class(&self, typed: &str) -> Option<ClassId> {
        let wanted = name::key(&name::clean(name::SHORT, typed));
        let mut classes = self.classes.iter();
        classes.find_map(|(&id, name)| (name::key(name) == wanted).then_some(id))
    }

    /// The present players of a class in the order of its list, or of no class in the order that
    /// they came.
    pub fn members(&self, class: Option<ClassId>) -> Vec<PlayerId> {
        let members = self.present().filter(|(_, player)| player.class == class);
        let mut members: Vec<_> = members.map(|(id, player)| (player.place, id)).collect();
        members.sort_unstable();
        members.into_iter().map(|(_, id)| id).collect()
    }

    /// The class of this name, which is made if there is none. An empty name means no class.
    pub(super) fn class_called(&mut self, typed: &str) -> Result<Option<ClassId>, PeopleRefusal> {
        let name = name::clean(name::SHORT, typed);
        let found = self.find_class(&name);
        if name.is_empty() || found.is_some() {
            return Ok(found);
        }
        let newest = self.classes.keys().last().map_or(0, |id| id.0);
        let has_room = self.classes.len() < Self::MOST_CLASSES;
        let id = self.id_after(newest).filter(|_| has_room).map(ClassId);
        self.classes
            .insert(id.ok_or(PeopleRefusal::TooManyClasses)?, name);
        Ok(id)
    }

    pub(in crate::play) fn rename_class(
        &mut self,
        class: ClassId,
        typed: &str,
    ) -> Result<(), PeopleRefusal> {
        let name = name::clean(name::SHORT, typed);
        if name.is_empty() {
            return Err(PeopleRefusal::NoClassName);
        }
        if self.find_class(&name).is_some_and(|other| other != class) {
            return Err(PeopleRefusal::ClassNameTaken(name));
        }
        self.classes.entry(class).and_modify(|old| *old = name);
        Ok(())
    }

    /// Puts players at the end of the class of this name.
    pub(in crate::play) fn move_to_class(
        &mut self,
        ids: &[PlayerId],
        typed: &str,
    ) -> Result<(), PeopleRefusal> {
        let class = self.class_called(typed)?;
        let mut listed = Vec::new();
        for &id in ids {
            if let Some(player) = self.get(id).filter(|player| player.class != class) {
                // A name that was typed for someone stays as it is.
                listed.extend(player.listing.is_some().then_some((id, None)));
                self.append(id, class);
            }
        }
        self.tell_apart(class, &listed);
        Ok(())
    }

    pub(super) fn append(&mut self, id: PlayerId, class: Option<ClassId>) {
        let classmates = self.players.values().filter(|player| player.class == class);
        let last = classmates.map(|player| player.place).max();
        self.change(id, |player| {
            player.class = class;
            player.place = class.map_or(0, |_| last.unwrap_or(0).saturating_add(1));
        });
    }

    /// Deletes a class and erases its players, also those who have been removed. One of the two
    /// original players becomes unnamed again.
    pub(in crate::play) fn delete_class(&mut self, class: ClassId) {
        self.classes.remove(&class);
        for (id, player) in &mut self.players {
            if player.class == Some(class) {
                *player = Player::new(String::new(), player.face);
                if !PlayerId::ORIGINAL.contains(id) {
                    player.presence = Presence::Erased;
                }
            }
            if let Some(listing) = &mut player.listing {
                listing.class.take_if(|listed| *listed == class);
            }
        }
        self.keep_two_present();
    }
}
