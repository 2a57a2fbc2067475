use std::{cell::OnceCell, marker::PhantomData};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::play::{Contender, Face, ListedName, PeopleRefusal, PlayState, PlayerId, name};

use crate::{
    platform::i18n::{gettext, gettext_f, isolate, pgettext},
    ui::{
        models::{Feedback, Model, ModelExt, ModelImpl, Portrait, SharedState, Toast, trace},
        text,
    },
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Roster)]
    pub struct Roster {
        #[property(get, construct_only)]
        pub(super) shared: OnceCell<SharedState>,
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get = |this: &Self| this.obj().classes().len() > 1)]
        has_classes: PhantomData<bool>,
        #[property(get = |this: &Self| this.obj().title_of(this.obj().class()))]
        class_title: PhantomData<String>,
        #[property(get = |this: &Self| text::crown::players(this.obj().members().len()))]
        count: PhantomData<String>,
        #[property(get = |this: &Self| this.undo_removal().unwrap_or_default())]
        undo_label: PhantomData<String>,
        #[property(get = |this: &Self| this.undo_removal().is_some())]
        can_undo_removal: PhantomData<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Roster {
        const NAME: &str = "XoRoster";
        type Type = super::Roster;
        type ParentType = Model;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Roster {}
    impl ModelImpl for Roster {}

    impl Roster {
        fn undo_removal(&self) -> Option<String> {
            let last_removed = |state: &PlayState| {
                let people = state.people();
                Some(text::name_of(people.last_removed()?, people))
            };
            let name = isolate(&self.obj().shared().read(last_removed)?);
            // Translators: a button that undoes the removal of a player.
            Some(gettext_f("Bring back: {name}", &[("name", &name)]))
        }
    }
}

glib::wrapper! {
    /// The players and their classes, and the ways to edit them.
    pub struct Roster(ObjectSubclass<imp::Roster>) @extends Model;
}

impl Roster {
    pub fn new(shared: &SharedState, feedback: &Feedback) -> Self {
        let roster = glib::Object::builder()
            .property("shared", shared)
            .property("feedback", feedback)
            .build();
        shared.follow(&roster, Self::publish);
        roster
    }

    pub fn portrait(&self, id: PlayerId) -> Portrait {
        self.shared().read(|state| Portrait::of_person(id, state))
    }

    /// The player of this name in the class in view, new or not.
    pub fn add_player(&self, typed: &str) -> Result<PlayerId, PeopleRefusal> {
        self.shared().edit(|state| {
            let id = state.add_player(typed)?;
            trace::step(format_args!("Adding {id:?}"));
            Ok(id)
        })
    }

    /// Adds someone to the class in view as a list would, so that a namesake is told apart.
    pub fn add_latecomer(&self, typed: &str) -> Option<PlayerId> {
        let name = Some(name::clean(name::SHORT, typed)).filter(|name| !name.is_empty())?;
        let listed = ListedName {
            full: name.clone(),
            short: name,
            number: None,
        };
        self.enrol(&[listed], &self.name_of(self.class())).pop()
    }

    /// Adds a list to the class of this name, and returns its players, new or not.
    pub(super) fn enrol(&self, names: &[ListedName], class_name: &str) -> Vec<PlayerId> {
        let outcome = self.shared().edit(|state| {
            let mut ids = state.enrol(names, class_name)?;
            ids.retain(|&id| state.people().is_present(id));
            trace::step(format_args!("Adding {ids:?}"));
            Ok(ids)
        });
        self.unless_refused(outcome).unwrap_or_default()
    }

    /// Who is to take the place of `seated` under the name `typed`: the player of that name, who is
    /// added if need be. If `seated` has no name, they take the name instead, and keep their face and wins.
    pub fn successor_of(&self, seated: PlayerId, typed: &str) -> Option<PlayerId> {
        if name::clean(name::SHORT, typed).is_empty() {
            return None;
        }
        let is_name_free_for_seated = self.shared().read(|state| {
            let is_unnamed = state
                .people()
                .get(seated)
                .is_some_and(|player| player.name.is_empty());
            is_unnamed
                && state.class_in_view().is_none()
                && state.people().find(typed, None).is_none()
        });
        let is_certain = self
            .shared()
            .storage()
            .with_store(|store| store.knows_players());
        let found = if is_name_free_for_seated && is_certain {
            self.rename(Contender::Person(seated), typed)
                .map(|()| seated)
        } else {
            self.add_player(typed)
        };
        self.unless_refused(found)
    }

    pub fn rename(&self, contender: Contender, typed: &str) -> Result<(), PeopleRefusal> {
        match contender {
            Contender::Person(id) => self.shared().edit(|state| state.rename(id, typed))?,
            Contender::Computer(_) => self.shared().preferences().rename_computer(typed),
        }
        Ok(())
    }

    /// What was typed for `contender`, which may be nothing.
    pub fn typed_name(&self, contender: Contender) -> String {
        match contender {
            Contender::Person(id) => {
                let name = |state: &PlayState| Some(state.people().get(id)?.name.clone());
                self.shared().read(name).unwrap_or_default()
            }
            Contender::Computer(_) => self.shared().preferences().typed_computer_name(),
        }
    }

    pub fn set_full_name(&self, id: PlayerId, typed: &str) {
        self.shared().edit(|state| state.set_full_name(id, typed));
    }

    pub fn set_face(&self, id: PlayerId, face: Face) {
        self.shared().edit(|state| state.set_face(id, face));
    }

    pub fn set_shows_threats(&self, id: PlayerId, is_on: bool) {
        self.shared()
            .edit(|state| state.set_shows_threats(id, is_on));
    }

    pub fn remove_player(&self, id: PlayerId) -> Result<(), PeopleRefusal> {
        trace::step(format_args!("Removing {id:?}"));
        let setup = self.shared().setup();
        self.shared().edit(|state| state.remove_player(id, setup))
    }

    pub fn offer_to_undo_removal(&self) {
        let message = gettext("Player removed");
        let toast = Toast::offering(
            message,
            pgettext("removal", "_Undo"),
            self,
            Self::undo_removal,
        );
        self.feedback().show_toast(toast);
    }

    pub fn undo_removal(&self) {
        self.feedback().withdraw_toast();
        let outcome = self.shared().edit(|state| {
            state.undo_removal()?;
            trace::step("Returning the last removed");
            Ok(())
        });
        self.unless_refused(outcome);
    }

    /// Tells the player of a refusal.
    pub(super) fn unless_refused<T>(&self, outcome: Result<T, PeopleRefusal>) -> Option<T> {
        let tell = |refusal| self.feedback().show_toast(text::people::refusal(&refusal));
        outcome.map_err(tell).ok()
    }
}
