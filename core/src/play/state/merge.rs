//! Merging two sets of games. If the saved games cannot be read at launch, play begins without
//! them, and the two are merged once they can be read.

use std::mem;

use super::Parts;
use crate::play::{Slot, Tournament};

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
        if now.tournaments != start.tournaments || now.crown_slot != start.crown_slot {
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

    /// Adds the tournaments that were played between `start` and `now`. Only the last tournament
    /// can be under way, so an earlier unfinished one is given up.
    fn take_on_tournaments(&mut self, start: &Self, now: &Self) {
        for tournament in &now.tournaments {
            if start.tournaments.contains(tournament) && Some(tournament) != now.tournaments.last()
            {
                continue;
            }
            let is_earlier_stage = |found: &Tournament| {
                (found.started_at, &found.entrants) == (tournament.started_at, &tournament.entrants)
                    && (tournament.results.starts_with(&found.results)
                        || start.tournaments.contains(found))
            };
            self.tournaments.retain(|found| !is_earlier_stage(found));
            if let Some(last) = self.tournaments.last_mut() {
                last.is_given_up |= last.next_pairing().is_some();
            }
            self.tournaments.push(tournament.clone());
        }
        self.crown_slot.clone_from(&now.crown_slot);
        self.is_in_tournament = now.is_in_tournament;
    }
}
