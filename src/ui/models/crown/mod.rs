//! The Battle for the Crown.

mod bracket;
mod plan;

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::play::{PlayState, Seat, Tournament};

use super::{Feedback, Model, ModelExt, ModelImpl, Roster, SharedState, trace};
use crate::{
    platform::i18n::gettext,
    ui::text::{self, crown},
};

pub use self::{
    bracket::{BracketMatch, BracketValue},
    plan::Plan,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Crown)]
    pub struct Crown {
        #[property(get, construct_only)]
        pub(super) shared: OnceCell<SharedState>,
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get, construct_only)]
        pub(super) plan: OnceCell<Plan>,
        #[property(get)]
        pub(super) bracket: RefCell<BracketValue>,
        #[property(get = |this: &Self| this.shown.get().is_none())]
        is_planning: PhantomData<bool>,
        #[property(get = Self::details)]
        details: PhantomData<String>,
        #[property(get = |this: &Self| this.bracket.borrow().next().is_some())]
        is_under_way: PhantomData<bool>,
        #[property(get = |this: &Self| this.bracket.borrow().next().map(|next| crown::pairing(&next.names())).unwrap_or_default())]
        next_pairing: PhantomData<String>,
        #[property(get = |this: &Self| this.count.get() > 0 && this.shown.get() == Some(this.count.get() - 1))]
        is_latest: PhantomData<bool>,
        #[property(get = |this: &Self| this.count.get() > usize::from(this.obj().is_latest()))]
        has_others: PhantomData<bool>,
        #[property(get = |this: &Self| !this.obj().is_planning() && this.obj().shared().read(PlayState::next_pairing).is_none())]
        can_plan: PhantomData<bool>,
        /// An index into the tournaments, or `None` for the plan.
        pub(super) shown: Cell<Option<usize>>,
        pub(super) count: Cell<usize>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Crown {
        const NAME: &str = "XoCrown";
        type Type = super::Crown;
        type ParentType = Model;
    }

    impl ModelImpl for Crown {}

    #[glib::derived_properties]
    impl ObjectImpl for Crown {}

    impl Crown {
        fn details(&self) -> String {
            let details = |state: &PlayState| {
                let tournament = state.tournaments().get(self.shown.get()?)?;
                let mut parts = vec![crown::terms(tournament)];
                parts.extend(tournament.is_given_up.then(super::given_up));
                Some(parts.join(" · "))
            };
            self.obj()
                .shared()
                .read(details)
                .unwrap_or_else(|| gettext("A knock-out: the winner of each match goes through."))
        }
    }
}

glib::wrapper! {
    /// The tournament in view, which is the latest unless another is chosen, or the plan for the next.
    pub struct Crown(ObjectSubclass<imp::Crown>) @extends Model;
}

impl Crown {
    pub(super) fn new(roster: &Roster) -> Self {
        let shared = &roster.shared();
        let crown = glib::Object::builder()
            .property("shared", shared)
            .property("feedback", roster.feedback())
            .property("plan", Plan::new(roster))
            .build();
        shared.follow(&crown, Self::refresh);
        crown
    }

    pub fn shown(&self) -> Option<usize> {
        self.imp().shown.get()
    }

    /// Shows the tournament at `index`, or with `None` the plan for a new one.
    pub fn show(&self, index: Option<usize>) {
        self.imp().shown.set(index);
        self.refresh();
    }

    pub fn show_latest(&self) {
        self.show(self.imp().count.get().checked_sub(1));
    }

    /// How each tournament has ended and when it began, the oldest first.
    pub fn summaries(&self) -> Vec<(String, String)> {
        self.shared().read(|state| {
            let summary = |tournament: &Tournament| {
                let outcome = match tournament.champion() {
                    Some(champion) => crown::crowned(&text::name_of(champion, state.people())),
                    None if tournament.is_given_up => given_up(),
                    // Translators: said of a tournament.
                    None => gettext("Under way"),
                };
                let day = text::history::day(tournament.started_at);
                (outcome, format!("{day} · {}", crown::terms(tournament)))
            };
            state.tournaments().iter().map(summary).collect()
        })
    }

    pub fn make_draw(&self) {
        if let Some(tournament) = self.plan().draw() {
            trace::step(format_args!("Drawing {:?}", tournament.entrants));
            self.shared()
                .edit(|state| state.begin_tournament(tournament));
        }
    }

    /// Puts the match that is due on the board.
    pub fn seat_next_pairing(&self) {
        self.shared().edit(PlayState::seat_next_pairing);
    }

    /// Clears a decided match off the board.
    pub fn close_match(&self) {
        let setup = self.shared().setup();
        self.shared().edit(|state| state.new_game(setup));
    }

    pub fn award_match(&self, winner: Seat) {
        trace::step(format_args!("Awarding {winner}"));
        self.shared().edit(|state| state.award_match(winner));
        let bracket = self.bracket();
        if let Some(awarded) = bracket
            .matches
            .iter()
            .rfind(|pairing| pairing.winner.is_some())
        {
            self.feedback().announce(&awarded.spoken());
        }
    }

    pub fn replay_last_match(&self) {
        trace::step("Replaying the last match");
        self.shared().edit(PlayState::replay_last_match);
    }

    pub fn give_up(&self) {
        trace::step("Giving up the tournament");
        self.shared().edit(PlayState::give_up_tournament);
    }

    fn refresh(&self) {
        let imp = self.imp();
        self.shared().read(|state| {
            let count = state.tournaments().len();
            // A final that is replayed reopens its tournament, and no other can then be drawn.
            let is_plan_in_the_way = self.is_planning() && state.next_pairing().is_some();
            if imp.count.replace(count) != count || is_plan_in_the_way {
                imp.shown.set(count.checked_sub(1));
            }
            let tournament = self
                .shown()
                .and_then(|index| state.tournaments().get(index));
            let bracket = tournament.map(|tournament| BracketValue::of(tournament, state));
            imp.bracket.replace(bracket.unwrap_or_default());
        });
        self.publish();
    }
}

fn given_up() -> String {
    // Translators: said of a tournament that was stopped before its final.
    gettext("Given up")
}
