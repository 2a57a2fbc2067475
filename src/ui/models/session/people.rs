//! Seating, adding, editing and removing people.

use glib::subclass::prelude::*;
use xo_core::{
    play::{Contender, Face, PeopleRefusal, PlayState, PlayerId, Seat, name},
    rules::{Cell, Mark},
};

use super::Session;
use crate::ui::{
    models::{ToastAction, trace},
    text,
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
        let may_have_played = || {
            self.storage()
                .with_store(|store| store.may_have_played(present))
        };
        let found = if is_unnamed && !is_known && !may_have_played() {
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
        match contender {
            Contender::Person(id) => self.edit(|state| state.rename(id, typed))?,
            Contender::Computer(_) => self.feedback().preferences().rename_computer(typed),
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
            Contender::Computer(_) => self.feedback().preferences().typed_computer_name(),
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
}
