//! Seating, adding, editing and removing people.

use glib::subclass::prelude::*;

use super::Session;
use crate::{
    platform::NameKey,
    play::{Contender, Face, PeopleRefusal, PlayState, PlayerId, Seat, name},
    rules::{Cell, Mark},
    ui::{
        models::{ToastAction, trace},
        text,
    },
};

impl Session {
    pub fn seat(&self, seat: Seat, id: PlayerId) {
        self.begin(|state, setup| state.seat(seat, id, setup));
    }

    /// Seats whoever has this name, who is added if need be. If the seated player has no name and
    /// has never played, they take the name instead.
    pub fn seat_by_name(&self, seat: Seat, typed: &str) {
        if name::clean(typed).is_empty() {
            return;
        }
        let (present, is_unnamed, is_known) = self.with_state(|state| {
            let (present, people) = (state.free_lineup().people[seat as usize], state.people());
            (
                present,
                people.get(present).is_some_and(|it| it.name.is_empty()),
                people.find(typed).is_some(),
            )
        });
        let found = if is_unnamed && !is_known && !self.storage().read(|it| it.has_played(present))
        {
            self.rename(Contender::Person(present), typed)
                .map(|()| vec![present])
        } else {
            self.add_players(&[typed.to_owned()])
        };
        match found {
            Ok(ids) => ids.into_iter().for_each(|id| self.seat(seat, id)),
            Err(refusal) => self.feedback().add_notice(&text::people::refusal(&refusal)),
        }
    }

    pub fn add_players(&self, names: &[String]) -> Result<Vec<PlayerId>, PeopleRefusal> {
        self.edit(|state| {
            let added = state.add_players(names);
            added.inspect(|ids| trace::step(format_args!("Adding {ids:?}")))
        })
    }

    pub fn rename(&self, contender: Contender, typed: &str) -> Result<(), PeopleRefusal> {
        if let Contender::Person(id) = contender {
            self.edit(|state| state.rename(id, typed))?;
        }
        if let Some(key) = NameKey::of(contender) {
            self.feedback().preferences().rename(key, typed);
        }
        Ok(())
    }

    /// What was typed for `contender`, which may be nothing.
    pub fn typed_name(&self, contender: Contender) -> String {
        match contender {
            Contender::Person(id) => self.with_state(|state| {
                state
                    .people()
                    .get(id)
                    .map(|it| it.name.clone())
                    .unwrap_or_default()
            }),
            Contender::Computer(_) => self.feedback().preferences().name(NameKey::Computer),
        }
    }

    pub fn set_face(&self, id: PlayerId, face: Face) {
        self.edit(|state| state.set_face(id, face));
    }

    pub fn set_shows_threats(&self, id: PlayerId, is_on: bool) {
        self.edit(|state| state.set_shows_threats(id, is_on));
    }

    pub fn remove_player(&self, id: PlayerId) -> Result<(), PeopleRefusal> {
        trace::step(format_args!("Removing {id:?}"));
        self.edit(|state| state.remove_player(id, self.setup()))
    }

    pub fn undo_removal(&self) {
        self.feedback().set_offer(ToastAction::Nothing);
        let undo = |state: &mut PlayState| {
            state
                .undo_removal()
                .inspect(|()| trace::step("Returning the last removed"))
        };
        if let Err(refusal) = self.edit(undo) {
            self.feedback().add_notice(&text::people::refusal(&refusal));
        }
    }

    pub(super) fn threats(&self) -> Vec<(Cell, Mark)> {
        let state = self.imp().state.borrow();
        if state.shows_threats() {
            state.game().position().threats()
        } else {
            Vec::new()
        }
    }

    /// The settings name the original two. Where the settings are new, as when only the data has
    /// come to another machine, or cannot be read, they first take the names in the database.
    pub(super) fn agree_on_names(&self) {
        let preferences = self.feedback().preferences();
        if preferences.failure().is_some() || preferences.are_new() {
            let saved = PlayerId::ORIGINAL.map(|id| self.typed_name(Contender::Person(id)));
            for (key, name) in [NameKey::Player, NameKey::Friend].into_iter().zip(saved) {
                if preferences.name(key).is_empty() {
                    preferences.rename(key, &name);
                }
            }
        }
        self.take_names_from_settings();
    }

    pub(super) fn take_names_from_settings(&self) {
        let preferences = self.feedback().preferences();
        let [first, second] = [NameKey::Player, NameKey::Friend].map(|key| preferences.name(key));
        self.edit(|state| state.name_originals([&first, &second]));
    }
}
