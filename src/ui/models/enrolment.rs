use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeSet,
    marker::PhantomData,
};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};
use xo_core::play::{
    People, PeopleRefusal, PlayerId,
    class_list::{self, ClassList},
};

use super::{List, Model, ModelExt, ModelImpl, Roster};
use crate::{
    platform::i18n::{gettext, gettext_f, isolate, ngettext_f},
    ui::text,
};

/// A name in the list, and whether that player is already there.
pub type ListedName = (String, bool);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Enrolment)]
    pub struct Enrolment {
        #[property(get, construct_only)]
        pub(super) roster: OnceCell<Roster>,
        #[property(get = |this: &Self| this.listed.model())]
        lines: PhantomData<gio::ListModel>,
        /// What is wrong with the list, or worth a second look.
        #[property(get = |this: &Self| this.obstacle().or_else(|| this.repeat()).unwrap_or_default())]
        remark: PhantomData<String>,
        #[property(get = |this: &Self| this.obstacle().is_none() && !this.chosen().is_empty())]
        can_add: PhantomData<bool>,
        #[property(get = Self::button_label)]
        button_label: PhantomData<String>,
        pub(super) list: RefCell<ClassList>,
        pub(super) is_too_long: std::cell::Cell<bool>,
        pub(super) left_out: RefCell<BTreeSet<String>>,
        pub(super) listed: List<ListedName>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Enrolment {
        const NAME: &str = "XoEnrolment";
        type Type = super::Enrolment;
        type ParentType = Model;
    }

    impl ModelImpl for Enrolment {}

    #[glib::derived_properties]
    impl ObjectImpl for Enrolment {}

    impl Enrolment {
        pub(super) fn chosen(&self) -> Vec<String> {
            let list = self.list.borrow();
            let left_out = self.left_out.borrow();
            list.names
                .iter()
                .filter(|&name| !left_out.contains(name))
                .cloned()
                .collect()
        }

        fn obstacle(&self) -> Option<String> {
            if self.is_too_long.get() {
                return Some(gettext(
                    "This text is too long for a class list. Copy only the names.",
                ));
            }
            let chosen = self.chosen();
            let fits = |people: &People| {
                chosen.len() <= People::MOST
                    && chosen
                        .iter()
                        .filter(|name| people.find(name).is_none())
                        .count()
                        <= people.room()
            };
            (!self
                .obj()
                .roster()
                .shared()
                .read(|state| fits(state.people())))
            .then(|| text::people::refusal(&PeopleRefusal::Full))
        }

        fn repeat(&self) -> Option<String> {
            let name = isolate(self.list.borrow().repeated.first()?);
            Some(gettext_f(
                "{name} is in the list more than once. If these are different people, add a letter to tell them apart.",
                &[("name", &name)],
            ))
        }

        fn button_label(&self) -> String {
            match self.chosen().len() as u32 {
                0 => gettext("_Add Players"),
                count => ngettext_f("_Add {count} Player", "_Add {count} Players", count, &[]),
            }
        }
    }
}

glib::wrapper! {
    /// A class list that is being imported. Its names are shown for a check before they are added.
    pub struct Enrolment(ObjectSubclass<imp::Enrolment>) @extends Model;
}

impl Enrolment {
    pub fn new(roster: &Roster) -> Self {
        glib::Object::builder().property("roster", roster).build()
    }

    pub fn read(&self, text: &str) {
        let Some(list) = class_list::read(text) else {
            return self.refuse_as_too_long();
        };
        let imp = self.imp();
        let lines: Vec<ListedName> = self.roster().shared().read(|state| {
            let shown = list.names.iter().take(People::MOST);
            shown
                .map(|name| (name.clone(), state.people().find(name).is_some()))
                .collect()
        });
        imp.is_too_long.set(false);
        imp.list.replace(list);
        imp.listed.replace(lines);
        self.publish();
    }

    pub fn refuse_as_too_long(&self) {
        self.imp().is_too_long.set(true);
        self.publish();
        self.roster().feedback().announce(&self.remark());
    }

    pub fn is_chosen(&self, name: &str) -> bool {
        !self.imp().left_out.borrow().contains(name)
    }

    pub fn set_chosen(&self, name: &str, is_chosen: bool) {
        if is_chosen {
            self.imp().left_out.borrow_mut().remove(name);
        } else {
            self.imp().left_out.borrow_mut().insert(name.to_owned());
        }
        self.publish();
    }

    /// Adds the chosen names, and returns all their players, new or not.
    pub fn add(&self) -> Vec<PlayerId> {
        self.roster()
            .add_players(&self.imp().chosen())
            .unwrap_or_default()
    }
}
