//! Merging two sets of games. If the saved games cannot be read at launch, play begins without
//! them, and the two are merged once they can be read.

use std::{collections::BTreeSet, mem};

use super::Parts;
use crate::play::{Slot, TournamentId};

impl Parts {
    /// These parts, together with what has been played between `start` and `now`.
    pub fn merged(&self, start: &Self, now: &Self) -> Self {
        let mut merged = self.clone();
        merged.people.merge(&start.people, &now.people);
        // The slot in view comes last, so that it stays in view.
        for slot in now.other_slots.values().chain([&now.slot]) {
            let at_start = start
                .free_slots()
                .find(|other| other.variant == slot.variant);
            let is_as_it_was =
                at_start.is_some_and(|earlier| earlier.game.position() == slot.game.position());
            if !is_as_it_was && !slot.game.is_untouched() {
                merged.put_in_view(slot.clone());
            }
        }
        if now.tournaments != start.tournaments || now.crown_matches != start.crown_matches {
            merged.take_on_tournaments(start, now);
        }
        if now.class_in_view != start.class_in_view {
            merged.class_in_view = now.class_in_view;
        }
        for &class in start.people.classes().keys() {
            if !now.people.has_class(Some(class)) {
                merged.delete_class(class);
            }
        }
        merged
    }

    /// Makes `slot` the one in view. An unfinished game that it displaces can be brought back.
    fn put_in_view(&mut self, slot: Slot) {
        let left = mem::replace(&mut self.slot, slot);
        self.other_slots.insert(left.variant, left);
        if let Some(displaced) = self.other_slots.remove(&self.slot.variant)
            && displaced.is_under_way()
            && !self
                .slot
                .game
                .position()
                .moves()
                .starts_with(displaced.game.position().moves())
        {
            self.slot.abandoned = Some(displaced.game);
        }
        self.is_in_tournament = false;
    }

    /// Adds the tournaments that were played between `start` and `now`. A class can have only one
    /// under way, so any other is given up.
    fn take_on_tournaments(&mut self, start: &Self, now: &Self) {
        let mut taken = Vec::new();
        for (&id, tournament) in &now.tournaments {
            let is_on_board = now
                .crown_matches
                .iter()
                .any(|seated| seated.tournament == id && !start.crown_matches.contains(seated));
            if (start.tournaments.get(&id) == Some(tournament) && !is_on_board)
                || !self.people.has_class(tournament.class)
            {
                continue;
            }
            let found = self.tournaments.insert(id, tournament.clone());
            // If both have played on in one tournament, the other's version is kept as an earlier one.
            let earlier = (0..id.0)
                .rev()
                .map(TournamentId)
                .find(|id| !self.tournaments.contains_key(id));
            let other = found
                .filter(|found| found != tournament && Some(found) != start.tournaments.get(&id));
            self.tournaments.extend(earlier.zip(other));
            taken.push(id);
        }
        let mut classes = BTreeSet::new();
        for tournament in self.tournaments.values_mut().rev() {
            tournament.is_given_up |=
                !classes.insert(tournament.class) && tournament.is_under_way();
        }
        self.crown_matches
            .retain(|seated| !taken.contains(&seated.tournament));
        let own = now
            .crown_matches
            .iter()
            .filter(|seated| taken.contains(&seated.tournament));
        self.crown_matches.extend(own.cloned());
        self.is_in_tournament =
            now.is_in_tournament && self.crown_matches.last() == now.crown_matches.last();
    }
}
