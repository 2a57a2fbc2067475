use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::BTreeSet,
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::{
    play::{MatchLength, PlayerId, Tournament, unix_now},
    random,
    rules::Variant,
};

use crate::{
    platform::i18n::gettext,
    ui::{
        models::{Model, ModelExt, ModelImpl, SharedState},
        text,
    },
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Plan)]
    pub struct Plan {
        #[property(get, construct_only)]
        pub(super) shared: OnceCell<SharedState>,
        #[property(get = |this: &Self| text::variant(this.variant.get()).title)]
        title: PhantomData<String>,
        #[property(get = |this: &Self| Tournament::ENTRANTS.contains(&this.entrants.borrow().len()))]
        is_complete: PhantomData<bool>,
        #[property(get = Self::summary)]
        summary: PhantomData<String>,
        #[property(get = Self::tick_label)]
        tick_label: PhantomData<String>,
        pub(super) entrants: RefCell<BTreeSet<PlayerId>>,
        pub(super) variant: Cell<Variant>,
        pub(super) length: Cell<MatchLength>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Plan {
        const NAME: &str = "XoPlan";
        type Type = super::Plan;
        type ParentType = Model;
    }

    impl ModelImpl for Plan {}

    #[glib::derived_properties]
    impl ObjectImpl for Plan {}

    impl Plan {
        fn summary(&self) -> String {
            let count = self.entrants.borrow().len();
            let advice = (!self.obj().is_complete()).then(|| gettext("Select 2 to 64 players"));
            let parts = (count > 0)
                .then(|| text::crown::players(count))
                .into_iter()
                .chain(advice);
            parts.collect::<Vec<_>>().join(" · ")
        }

        fn tick_label(&self) -> String {
            if self.entrants.borrow().is_empty() {
                gettext("Selec_t All")
            } else {
                gettext("Selec_t None")
            }
        }
    }
}

glib::wrapper! {
    /// The choices for the next tournament: who plays, which game, and to how many wins.
    pub struct Plan(ObjectSubclass<imp::Plan>) @extends Model;
}

impl Plan {
    pub(super) fn new(shared: &SharedState) -> Self {
        let plan = glib::Object::builder().property("shared", shared).build();
        shared.follow(&plan, Self::drop_the_removed);
        plan
    }

    pub fn variant(&self) -> Variant {
        self.imp().variant.get()
    }

    pub fn set_variant(&self, variant: Variant) {
        self.imp().variant.set(variant);
        self.publish();
    }

    pub fn length(&self) -> MatchLength {
        self.imp().length.get()
    }

    pub fn set_length(&self, length: MatchLength) {
        self.imp().length.set(length);
    }

    pub fn is_ticked(&self, id: PlayerId) -> bool {
        self.imp().entrants.borrow().contains(&id)
    }

    pub fn set_ticked(&self, id: PlayerId, is_ticked: bool) {
        if self.is_ticked(id) != is_ticked {
            let entrants = self.imp().entrants.take();
            self.tick_only(&entrants ^ &BTreeSet::from([id]));
        }
    }

    pub fn tick_only(&self, ids: impl IntoIterator<Item = PlayerId>) {
        self.imp().entrants.replace(ids.into_iter().collect());
        self.publish();
    }

    pub fn tick_all_or_none(&self) {
        let mut all: Vec<_> = self
            .shared()
            .read(|state| state.people().present().map(|(id, _)| id).collect());
        if !self.imp().entrants.borrow().is_empty() {
            all.clear();
        }
        self.tick_only(all);
    }

    pub(super) fn draw(&self) -> Option<Tournament> {
        let entrants = self.imp().entrants.borrow();
        Tournament::draw(
            self.variant(),
            self.length(),
            &entrants,
            unix_now(),
            &mut random::generator(),
        )
    }

    fn drop_the_removed(&self) {
        let mut entrants = self.imp().entrants.take();
        self.shared()
            .read(|state| entrants.retain(|&id| state.people().is_present(id)));
        self.tick_only(entrants);
    }
}
