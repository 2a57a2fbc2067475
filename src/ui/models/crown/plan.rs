use std::{
    cell::{Cell, OnceCell},
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::{
    play::{MatchLength, Tournament, unix_now},
    random,
    rules::Variant,
};

use crate::{
    platform::i18n::gettext,
    ui::{
        models::{Model, ModelExt, ModelImpl, Roster, Selection},
        text,
    },
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Plan)]
    pub struct Plan {
        #[property(get, construct_only)]
        pub(super) entrants: OnceCell<Selection>,
        #[property(get = |this: &Self| text::variant(this.variant.get()).title)]
        title: PhantomData<String>,
        #[property(get = |this: &Self| Tournament::ENTRANTS.contains(&this.obj().entrants().ticked().len()))]
        is_complete: PhantomData<bool>,
        #[property(get = Self::summary)]
        summary: PhantomData<String>,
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
            let count = self.obj().entrants().ticked().len();
            let advice = (!self.obj().is_complete()).then(|| gettext("Select 2 to 64 players"));
            let parts = (count > 0)
                .then(|| text::crown::players(count))
                .into_iter()
                .chain(advice);
            parts.collect::<Vec<_>>().join(" · ")
        }
    }
}

glib::wrapper! {
    /// The choices for the next tournament: who plays, which game, and to how many wins.
    pub struct Plan(ObjectSubclass<imp::Plan>) @extends Model;
}

impl Plan {
    pub(super) fn new(roster: &Roster) -> Self {
        let entrants = Selection::new(roster, true);
        let plan = glib::Object::builder()
            .property("entrants", &entrants)
            .build();
        entrants.connect_changed(&plan, Self::publish);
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

    pub(super) fn draw(&self) -> Option<Tournament> {
        let entrants = self.entrants().ticked().into_iter().collect();
        Tournament::draw(
            self.variant(),
            self.length(),
            &entrants,
            unix_now(),
            &mut random::generator(),
        )
    }
}
