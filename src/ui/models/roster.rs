use std::{cell::OnceCell, marker::PhantomData};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};

use super::{List, Portrait, Session, notify::notify_derived};
use crate::{
    platform::i18n::{gettext_f, isolate},
    ui::text,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Roster)]
    pub struct Roster {
        #[property(get, construct_only)]
        pub(super) session: OnceCell<Session>,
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
    }

    #[glib::derived_properties]
    impl ObjectImpl for Roster {}

    impl Roster {
        fn undo_removal(&self) -> Option<String> {
            let name = self.obj().session().with_state(|state| {
                Some(text::name_of(
                    state.people().last_removed()?,
                    state.people(),
                ))
            })?;
            Some(gettext_f(
                // Translators: a button that undoes the removal of a player.
                "Bring back: {name}",
                &[("name", &isolate(&name))],
            ))
        }
    }
}

glib::wrapper! {
    /// Everyone who can be seated, as a list of [`Portrait`]s.
    pub struct Roster(ObjectSubclass<imp::Roster>);
}

impl Roster {
    pub(super) fn of(session: &Session) -> Self {
        let roster = glib::Object::builder().property("session", session).build();
        session.follow_recounts(&roster, Self::refresh);
        roster
    }

    fn refresh(&self) {
        self.imp()
            .listed
            .replace(self.session().with_state(Portrait::of_everyone));
        notify_derived(self);
    }
}
