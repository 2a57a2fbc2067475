use std::{cell::OnceCell, marker::PhantomData};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};
use xo_core::play::{Contender, Face, PeopleRefusal, PlayState, PlayerId, name};

use super::{Feedback, List, Model, ModelExt, ModelImpl, Portrait, SharedState, Toast, trace};
use crate::{
    platform::i18n::{gettext, gettext_f, isolate, pgettext},
    ui::text,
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
        #[property(get = |this: &Self| this.listed.model())]
        people: PhantomData<gio::ListModel>,
        #[property(get = |this: &Self| text::crown::players(this.listed.model().n_items() as usize))]
        count: PhantomData<String>,
        #[property(get = |this: &Self| this.undo_removal().unwrap_or_default())]
        undo_label: PhantomData<String>,
        #[property(get = |this: &Self| this.undo_removal().is_some())]
        can_undo_removal: PhantomData<bool>,
        pub(super) listed: List<Portrait>,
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
    /// Everyone who can be seated, as a list of [`Portrait`]s, and the ways to edit them.
    pub struct Roster(ObjectSubclass<imp::Roster>) @extends Model;
}

impl Roster {
    pub(super) fn new(shared: &SharedState, feedback: &Feedback) -> Self {
        let roster = glib::Object::builder()
            .property("shared", shared)
            .property("feedback", feedback)
            .build();
        shared.follow(&roster, Self::refresh);
        roster
    }

    /// Returns the players of these names, new or not.
    pub fn add_players(&self, names: &[String]) -> Result<Vec<PlayerId>, PeopleRefusal> {
        self.shared().edit(|state| {
            let ids = state.add_players(names)?;
            trace::step(format_args!("Adding {ids:?}"));
            Ok(ids)
        })
    }

    /// Who is to take the place of `seated` under the name `typed`: the player of that name, who is
    /// added if need be. If `seated` has no name and has never played, they take the name instead.
    pub fn successor_of(&self, seated: PlayerId, typed: &str) -> Option<PlayerId> {
        if name::clean(typed).is_empty() {
            return None;
        }
        let is_name_free_for_seated = self.shared().read(|state| {
            let is_unnamed = state
                .people()
                .get(seated)
                .is_some_and(|player| player.name.is_empty());
            is_unnamed && state.people().find(typed).is_none()
        });
        let may_have_played = || {
            self.shared()
                .storage()
                .with_store(|store| store.may_have_played(seated))
        };
        let found = if is_name_free_for_seated && !may_have_played() {
            self.rename(Contender::Person(seated), typed)
                .map(|()| Some(seated))
        } else {
            self.add_players(&[typed.to_owned()])
                .map(|mut ids| ids.pop())
        };
        found.unwrap_or_else(|refusal| {
            self.feedback().add_notice(&text::people::refusal(&refusal));
            None
        })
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
        if let Err(refusal) = outcome {
            self.feedback().add_notice(&text::people::refusal(&refusal));
        }
    }

    fn refresh(&self) {
        self.imp()
            .listed
            .replace(self.shared().read(Portrait::of_everyone));
        self.publish();
    }
}
