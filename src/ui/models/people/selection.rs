use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::play::PlayerId;

use super::Roster;
use crate::{
    platform::i18n::gettext,
    ui::models::{Model, ModelExt, ModelImpl},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Selection)]
    pub struct Selection {
        #[property(get, construct_only)]
        pub(super) roster: OnceCell<Roster>,
        /// Whether the players of a class count as ticked until they are unticked. Those of no class
        /// never do.
        #[property(get, construct_only)]
        pub(super) takes_whole_class: OnceCell<bool>,
        #[property(get = Self::tick_label)]
        tick_label: PhantomData<String>,
        /// The ticks that have been set or cleared.
        pub(super) chosen: RefCell<BTreeMap<PlayerId, bool>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Selection {
        const NAME: &str = "XoSelection";
        type Type = super::Selection;
        type ParentType = Model;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Selection {}
    impl ModelImpl for Selection {}

    impl Selection {
        fn tick_label(&self) -> String {
            if self.obj().ticked().is_empty() {
                gettext("Selec_t All")
            } else {
                gettext("Selec_t None")
            }
        }
    }
}

glib::wrapper! {
    /// The ticked players of the class in view.
    pub struct Selection(ObjectSubclass<imp::Selection>) @extends Model;
}

impl Selection {
    pub fn new(roster: &Roster, takes_whole_class: bool) -> Self {
        let selection = glib::Object::builder()
            .property("roster", roster)
            .property("takes-whole-class", takes_whole_class)
            .build();
        roster.shared().follow(&selection, Self::publish);
        selection
    }

    /// In the order of the class.
    pub fn ticked(&self) -> Vec<PlayerId> {
        let mut members = self.roster().members();
        members.retain(|&id| self.is_ticked(id));
        members
    }

    pub fn is_ticked(&self, id: PlayerId) -> bool {
        let begins_ticked = self.takes_whole_class() && self.roster().class().is_some();
        self.imp()
            .chosen
            .borrow()
            .get(&id)
            .copied()
            .unwrap_or(begins_ticked)
    }

    pub fn set_ticked(&self, id: PlayerId, is_ticked: bool) {
        if self.is_ticked(id) != is_ticked {
            self.imp().chosen.borrow_mut().insert(id, is_ticked);
            self.publish();
        }
    }

    pub fn tick_only(&self, ids: &[PlayerId]) {
        let ticks = self
            .roster()
            .members()
            .into_iter()
            .map(|id| (id, ids.contains(&id)));
        self.imp().chosen.borrow_mut().extend(ticks);
        self.publish();
    }

    pub fn tick_all_or_none(&self) {
        if self.ticked().is_empty() {
            self.tick_only(&self.roster().members());
        } else {
            self.tick_only(&[]);
        }
    }
}
