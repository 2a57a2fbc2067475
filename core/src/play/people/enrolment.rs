//! Adding the names of a list to a class, and giving them short names that differ.

use std::collections::HashMap;

use super::{ClassId, People, PeopleRefusal, Player, PlayerId};
use crate::play::name;

/// One child of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedName {
    pub full: String,
    /// The nickname or the first name, which a classmate may have too.
    pub short: String,
    /// The child's number, if the list has numbers.
    pub number: Option<String>,
}

/// How a player stood in the list that added them. By this the same list finds them again, even
/// after they have been renamed or moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub name: String,
    pub class: Option<ClassId>,
}

impl People {
    /// The class that already has most of `names`, if there is one.
    pub fn class_of_list(&self, names: &[ListedName]) -> Option<Option<ClassId>> {
        let classes = self.classes.keys().copied().map(Some).chain([None]);
        let counts =
            classes.map(|class| (self.recognize(names, class).iter().flatten().count(), class));
        let (count, class) = counts.max()?;
        (2 * count > names.len()).then_some(class)
    }

    /// Adds `names` to the class called `class_name`, and returns the player of each, new or not.
    /// On a refusal some may have been added.
    pub(in crate::play) fn enrol(
        &mut self,
        names: &[ListedName],
        class_name: &str,
    ) -> Result<Vec<PlayerId>, PeopleRefusal> {
        if let Some(long) = names
            .iter()
            .find(|listed| !name::is_within(name::FULL, &listed.full))
        {
            return Err(PeopleRefusal::NameTooLong(name::clean(
                name::SHORT,
                &long.full,
            )));
        }
        let class = self.class_called(class_name)?;
        let mut known = self.recognize(names, class);
        // A list that was first added with no class brings its players along.
        let unplaced = self.recognize(names, None);
        let count = |found: &[Option<PlayerId>]| found.iter().flatten().count();
        if count(&known) == 0 && 2 * count(&unplaced) > names.len().max(2) {
            known = unplaced;
            for &id in known.iter().flatten() {
                if self.players[&id].class.is_none() {
                    self.append(id, class);
                }
            }
        }

        let mut ids = Vec::new();
        let mut newcomers = Vec::new();
        for (listed, known) in names.iter().zip(known) {
            let id = match known {
                Some(id) => id,
                None => self.add(&listed.short, class)?,
            };
            if known.is_none() {
                newcomers.push((id, listed.number.as_deref()));
            }
            self.change(id, |player| {
                player.listing.get_or_insert(Listing {
                    name: listed.full.clone(),
                    class,
                });
                if known.is_none() {
                    player.full_name.clone_from(&listed.full);
                }
            });
            ids.push(id);
        }
        self.follow_order(class, &ids);
        self.tell_apart(class, &newcomers);
        for (id, _) in newcomers {
            self.change(id, |player| {
                if player.full_name == player.name {
                    player.full_name.clear();
                }
            });
        }
        Ok(ids)
    }

    /// The player that each of `names` already is, among those who are in `class` or were listed
    /// there. Nobody answers to two rows, so a name that stands twice is two children.
    fn recognize(&self, names: &[ListedName], class: Option<ClassId>) -> Vec<Option<PlayerId>> {
        let was_listed = |player: &Player| {
            player
                .listing
                .as_ref()
                .is_some_and(|listing| listing.class == class)
        };
        let candidates = self
            .all()
            .filter(|(_, player)| player.class == class || was_listed(player));
        let candidates: Vec<_> = candidates.collect();
        let keys: Vec<_> = names.iter().map(|listed| name::key(&listed.full)).collect();
        let mut known = vec![None; names.len()];
        for spelling in [Player::listed_name, Player::full_name] {
            let mut unclaimed: HashMap<_, Vec<_>> = HashMap::new();
            for &(id, player) in candidates.iter().rev() {
                if !known.contains(&Some(id)) {
                    unclaimed
                        .entry(name::key(spelling(player)))
                        .or_default()
                        .push(id);
                }
            }
            for (found, key) in known.iter_mut().zip(&keys) {
                *found = found.or_else(|| unclaimed.get_mut(key)?.pop());
            }
        }
        // Only on the class's own list is a removed player's name that player, and not a new child's.
        let present = known
            .iter()
            .flatten()
            .filter(|&&id| self.is_present(id))
            .count();
        if 2 * present <= names.len() {
            for found in &mut known {
                found.take_if(|&mut id| !self.is_present(id));
            }
        }
        known
    }

    /// Gives a class the order of a list that has most of its players. The others follow.
    fn follow_order(&mut self, class: Option<ClassId>, listed: &[PlayerId]) {
        let mut members = self.members(class);
        if class.is_some() && 2 * listed.len() > members.len() {
            members.sort_by_key(|id| {
                listed
                    .iter()
                    .position(|other| other == id)
                    .unwrap_or(usize::MAX)
            });
            for (place, id) in (1..).zip(members) {
                self.change(id, |player| player.place = place);
            }
        }
    }

    /// Lengthens each short name of `newcomers` that a classmate has too: by an initial if that
    /// tells them apart, and otherwise by a number, which is theirs in the list if they come with one.
    pub(super) fn tell_apart(
        &mut self,
        class: Option<ClassId>,
        newcomers: &[(PlayerId, Option<&str>)],
    ) {
        let members = self.members(class);
        let mut bearers: HashMap<String, usize> = HashMap::new();
        for player in members.iter().map(|id| &self.players[id]) {
            let mut forms = vec![player.name.clone()];
            forms.extend(with_initial(player));
            // An "Anna K." from an earlier list is an Anna too.
            forms.extend(without_ending(&player.name).map(String::from));
            for form in forms {
                *bearers.entry(name::key(&form)).or_default() += 1;
            }
        }
        let count = |bearers: &HashMap<_, _>, name: &str| {
            bearers.get(&name::key(name)).copied().unwrap_or(0)
        };
        for &(id, listed_number) in newcomers {
            let player = &self.players[&id];
            if count(&bearers, &player.name) < 2 {
                continue;
            }
            let place = members.iter().position(|&member| member == id).unwrap_or(0) + 1;
            let numbers = listed_number
                .map(String::from)
                .into_iter()
                .chain((place..).map(|number| number.to_string()));
            let mut numbered = numbers.map(|number| with_ending(&player.name, &number));
            let longer = with_initial(player)
                .filter(|name| count(&bearers, name) == 1)
                .or_else(|| numbered.find(|name| count(&bearers, name) == 0))
                .unwrap_or_default();
            bearers.insert(name::key(&longer), 1);
            self.change(id, |player| {
                player.full_name = player.full_name().to_owned();
                player.name = longer;
            });
        }
    }
}

/// The short name with the first letter of another word of the full name, as in "Anna K.".
fn with_initial(player: &Player) -> Option<String> {
    let mut words = player.full_name().split([' ', ',']);
    let other =
        words.find(|word| !word.is_empty() && !player.name.split(' ').any(|own| own == *word))?;
    // These Thai vowels are written before the consonant that they follow.
    let initial = other
        .chars()
        .find(|letter| letter.is_alphabetic() && !('เ'..='ไ').contains(letter))?;
    Some(with_ending(&player.name, &format!("{initial}.")))
}

/// The ending stays, even if the name has to be cut for it.
fn with_ending(short: &str, ending: &str) -> String {
    let room = name::SHORT.saturating_sub(ending.chars().count() + 1);
    format!("{} {ending}", name::clean(room, short))
}

fn without_ending(short: &str) -> Option<&str> {
    let (start, ending) = short.rsplit_once(' ')?;
    (ending.ends_with('.') || ending.chars().all(char::is_numeric)).then_some(start)
}
