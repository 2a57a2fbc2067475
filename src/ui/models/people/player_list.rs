use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};
use xo_core::play::{PlayerId, name};

use super::Roster;
use crate::{
    platform::i18n::{gettext, ngettext_f},
    ui::models::{List, Model, ModelExt, ModelImpl, Portrait},
};

/// A list with more players than this has a search.
const SHORT: usize = 12;
/// More rows than this would be slow to open. The search reaches the others.
const MOST_SHOWN: usize = 100;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PlayerList)]
    pub struct PlayerList {
        #[property(get, construct_only)]
        pub(super) roster: OnceCell<Roster>,
        /// Only the players with this in their short or full name are listed.
        #[property(get, set = Self::set_query)]
        pub(super) query: RefCell<String>,
        #[property(get = |this: &Self| this.listed.model())]
        people: PhantomData<gio::ListModel>,
        #[property(get)]
        pub(super) is_long: Cell<bool>,
        /// Says that nobody was found, or how many more there are.
        #[property(get)]
        pub(super) remark: RefCell<String>,
        pub(super) guests: RefCell<Vec<PlayerId>>,
        pub(super) listed: List<Portrait>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerList {
        const NAME: &str = "XoPlayerList";
        type Type = super::PlayerList;
        type ParentType = Model;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayerList {}
    impl ModelImpl for PlayerList {}

    impl PlayerList {
        fn set_query(&self, query: String) {
            self.query.replace(query);
            self.obj().refresh();
        }
    }
}

glib::wrapper! {
    /// The players of the class in view, as a list of [`Portrait`]s that can be searched.
    pub struct PlayerList(ObjectSubclass<imp::PlayerList>) @extends Model;
}

impl PlayerList {
    pub fn new(roster: &Roster) -> Self {
        Self::with_guests(roster, Vec::new())
    }

    /// A list that also has `guests`, whichever class they are in.
    pub fn with_guests(roster: &Roster, guests: Vec<PlayerId>) -> Self {
        let list: Self = glib::Object::builder().property("roster", roster).build();
        list.imp().guests.replace(guests);
        roster.shared().follow(&list, Self::refresh);
        list
    }

    /// Everyone on the list, whatever is being searched for.
    pub fn players(&self) -> Vec<PlayerId> {
        let members = self.roster().members();
        let mut guests = self.imp().guests.borrow().clone();
        let is_present = |id| {
            self.roster()
                .shared()
                .read(|state| state.people().is_present(id))
        };
        guests.retain(|&id| is_present(id) && !members.contains(&id));
        [members, guests].concat()
    }

    pub fn portraits(&self) -> Vec<Portrait> {
        self.people().snapshot().iter().map(List::value).collect()
    }

    fn refresh(&self) {
        let imp = self.imp();
        let mut members = self.players();
        imp.is_long.set(members.len() > SHORT);
        let query = name::key(&self.query());
        let portrait = |&id: &PlayerId| self.roster().portrait(id);
        if self.is_long() && !query.is_empty() {
            members.retain(|id| {
                let Portrait {
                    name, full_name, ..
                } = portrait(id);
                name::key(&format!("{name} {full_name}")).contains(&query)
            });
        }
        imp.remark.replace(match members.len() {
            0 if self.is_long() => gettext("Nobody here has this name."),
            0..=MOST_SHOWN => String::new(),
            count => ngettext_f(
                "Search to find {count} more player.",
                "Search to find {count} more players.",
                (count - MOST_SHOWN) as u32,
                &[],
            ),
        });
        imp.listed
            .replace(members.iter().take(MOST_SHOWN).map(portrait));
        self.publish();
    }
}
