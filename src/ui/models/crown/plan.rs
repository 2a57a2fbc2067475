use std::{
    cell::{Cell, OnceCell},
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::{
    play::{Format, MatchLength, RoundsPlan, Terms, Tournament, unix_now},
    random,
    rules::Variant,
};

use crate::{
    platform::i18n::{gettext_f, ngettext_f},
    ui::{
        models::{Model, ModelExt, ModelImpl, Roster, Selection},
        text,
    },
};

/// For more players than this, Everyone Plays is offered first.
const LARGEST_KNOCK_OUT: usize = 8;
/// A longer time is rounded up to a multiple of this.
const ROUND_MINUTES: u32 = 5;

/// What the organizer has chosen. It is kept as it is while the number of players changes.
#[derive(Clone, Copy)]
pub struct Choices {
    /// `None` until a format is chosen.
    pub everyone_plays: Option<bool>,
    pub variant: Variant,
    pub length: MatchLength,
    pub rounds: RoundsPlan,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            everyone_plays: None,
            variant: Variant::default(),
            length: MatchLength::default(),
            rounds: RoundsPlan {
                rounds: 3,
                minutes: 4,
                finalists: 4,
            },
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Plan)]
    pub struct Plan {
        #[property(get, construct_only)]
        pub(super) entrants: OnceCell<Selection>,
        #[property(get = |this: &Self| this.obj().terms().format.entrants().contains(&this.obj().count()))]
        is_complete: PhantomData<bool>,
        #[property(get = |this: &Self| text::crown::attendance(this.obj().count(), this.obj().entrants().roster().members().len()))]
        summary: PhantomData<String>,
        /// About how long it will take, or else how many players it needs.
        #[property(get = Self::outlook)]
        outlook: PhantomData<String>,
        pub(super) choices: Cell<Choices>,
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
        fn outlook(&self) -> String {
            let plan = self.obj();
            if !plan.is_complete() {
                let range = plan.terms().format.entrants();
                return gettext_f(
                    "Select {number} to {total} players",
                    &[("number", range.start()), ("total", range.end())],
                );
            }
            let minutes = match plan.terms().minutes(plan.count()) {
                short @ ..ROUND_MINUTES => short,
                long => long.next_multiple_of(ROUND_MINUTES),
            };
            ngettext_f(
                "About {count} minute",
                "About {count} minutes",
                minutes,
                &[],
            )
        }
    }
}

glib::wrapper! {
    /// The choices for the next tournament: who plays, in which format, and which game.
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

    pub fn count(&self) -> usize {
        self.entrants().ticked().len()
    }

    pub fn choose(&self, change: impl FnOnce(&mut Choices)) {
        let mut choices = self.imp().choices.get();
        change(&mut choices);
        self.imp().choices.set(choices);
        self.publish();
    }

    /// The numbers of finalists that leave someone out of the finals.
    pub fn possible_finalists(&self) -> Vec<u32> {
        let count = self.count().max(3);
        RoundsPlan::FINALISTS
            .into_iter()
            .filter(|&finalists| (finalists as usize) < count)
            .collect()
    }

    /// The choices for Everyone Plays, cut down to what the players who are ticked can play.
    pub fn rounds(&self) -> RoundsPlan {
        let chosen = self.imp().choices.get().rounds;
        let most_finalists = self.possible_finalists().pop().unwrap_or(1);
        RoundsPlan {
            rounds: chosen
                .rounds
                .min(*RoundsPlan::possible_rounds(self.count()).end()),
            finalists: chosen.finalists.min(most_finalists),
            ..chosen
        }
    }

    pub fn terms(&self) -> Terms {
        let choices = self.imp().choices.get();
        let everyone_plays = choices
            .everyone_plays
            .unwrap_or(self.count() > LARGEST_KNOCK_OUT);
        Terms {
            class: self.entrants().roster().class(),
            variant: choices.variant,
            length: choices.length,
            format: if everyone_plays {
                Format::EveryonePlays(self.rounds())
            } else {
                Format::KnockOut
            },
        }
    }

    pub(super) fn draw(&self) -> Option<Tournament> {
        Tournament::draw(
            self.terms(),
            &self.entrants().ticked(),
            unix_now(),
            &mut random::generator(),
        )
    }
}
