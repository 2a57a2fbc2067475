//! The Battle for the Crown.

mod commands;
mod plan;
mod timer;
mod view;
mod words;

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
    time::{Duration, Instant},
};

use glib::{prelude::*, subclass::prelude::*};
use xo_core::play::{Pair, PlayState, Table, Tournament, TournamentId, Verdict};

use self::timer::Timer;
use super::{Feedback, Model, ModelExt, ModelImpl, Roster, SharedState};

pub use self::{
    commands::Step,
    plan::{Choices, Plan},
    view::View,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Crown)]
    pub struct Crown {
        #[property(get, construct_only)]
        pub(super) roster: OnceCell<Roster>,
        #[property(get, construct_only)]
        pub(super) plan: OnceCell<Plan>,
        #[property(get, construct_only)]
        pub(super) timer: OnceCell<Timer>,
        /// A narrow window shows more brackets a round at a time.
        #[property(get, set = Self::set_is_narrow)]
        pub(super) is_narrow: Cell<bool>,
        #[property(get = |this: &Self| this.obj().heading())]
        title: PhantomData<String>,
        #[property(get = |this: &Self| this.obj().subheading())]
        details: PhantomData<String>,
        #[property(get = |this: &Self| this.obj().results_so_far())]
        progress: PhantomData<String>,
        #[property(get = |this: &Self| this.obj().label_of(this.obj().next_step()))]
        step_label: PhantomData<String>,
        /// The tournament in view. There is none in the plan.
        pub(super) shown: RefCell<Option<(TournamentId, Tournament)>>,
        pub(super) views: RefCell<Vec<View>>,
        /// Where the tournament in view stands now.
        pub(super) present: Cell<View>,
        /// An earlier or later view that the organizer has turned to.
        pub(super) chosen_view: Cell<Option<View>>,
        pub(super) chosen_tournament: Cell<Option<TournamentId>>,
        pub(super) wants_plan: Cell<bool>,
        /// The tournament and the number of the round that the timer is set for.
        pub(super) timed: Cell<Option<(TournamentId, usize)>>,
        pub(super) last_press: Cell<Option<(Pair, Verdict, Instant)>>,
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
        fn set_is_narrow(&self, is_narrow: bool) {
            if self.is_narrow.replace(is_narrow) != is_narrow {
                self.obj().refresh();
            }
        }
    }
}

glib::wrapper! {
    /// The tournament of the class in view, which is its latest unless another is chosen, or the plan
    /// for its next.
    pub struct Crown(ObjectSubclass<imp::Crown>) @extends Model;
}

impl Crown {
    pub(super) fn new(roster: &Roster) -> Self {
        let crown = glib::Object::builder()
            .property("roster", roster)
            .property("plan", Plan::new(roster))
            .property("timer", Timer::new(&roster.feedback()))
            .build();
        roster.shared().follow(&crown, Self::refresh);
        crown
    }

    pub fn shared(&self) -> SharedState {
        self.roster().shared()
    }

    fn feedback(&self) -> Feedback {
        self.roster().feedback()
    }

    pub fn tournament(&self) -> Option<Tournament> {
        self.imp()
            .shown
            .borrow()
            .as_ref()
            .map(|(_, tournament)| tournament.clone())
    }

    pub fn tournament_id(&self) -> Option<TournamentId> {
        self.imp().shown.borrow().as_ref().map(|&(id, _)| id)
    }

    /// Whether a tournament is in view that can be changed and passes `test`.
    pub fn allows(&self, test: impl FnOnce(&Tournament) -> bool) -> bool {
        let latest = self.shared().read(PlayState::tournament_id);
        let shown = self.imp().shown.borrow();
        shown.as_ref().is_some_and(|(id, tournament)| {
            Some(*id) == latest && !tournament.is_given_up && test(tournament)
        })
    }

    pub fn view(&self) -> View {
        self.imp()
            .chosen_view
            .get()
            .unwrap_or(self.imp().present.get())
    }

    pub fn is_at_present(&self) -> bool {
        self.view() == self.imp().present.get()
    }

    /// The view that lies `offset` after the one that is shown.
    pub fn view_beside(&self, offset: isize) -> Option<View> {
        let views = self.imp().views.borrow();
        let index = views.iter().position(|&view| view == self.view())?;
        views.get(index.checked_add_signed(offset)?).copied()
    }

    pub fn turn(&self, offset: isize) {
        if let Some(view) = self.view_beside(offset) {
            self.imp().chosen_view.set(Some(view));
            self.publish();
            self.feedback().announce(&self.title());
        }
    }

    /// The tables in view, of a round or of the play-off.
    pub fn tables(&self) -> Vec<Table> {
        let shown = self.imp().shown.borrow();
        let tables = shown
            .as_ref()
            .and_then(|(_, tournament)| match self.view() {
                View::Tables(index) => Some(
                    tournament
                        .rounds
                        .as_ref()?
                        .played
                        .get(index)?
                        .tables
                        .clone(),
                ),
                View::PlayOff => Some(tournament.play_off()),
                _ => None,
            });
        tables.unwrap_or_default()
    }

    /// Shows one of the class's tournaments where it stands, or with `None` its latest.
    pub fn show(&self, id: Option<TournamentId>) {
        let imp = self.imp();
        imp.wants_plan.set(false);
        imp.chosen_tournament.set(id);
        imp.chosen_view.take();
        self.refresh();
    }

    pub fn show_plan(&self) {
        self.imp().wants_plan.set(true);
        self.imp().chosen_tournament.take();
        self.refresh();
    }

    fn refresh(&self) {
        let imp = self.imp();
        let shown = self.shared().read(|state| {
            let is_of_class = |id: &TournamentId| {
                let tournament = state.tournaments().get(id);
                tournament.is_some_and(|tournament| tournament.class == state.class_in_view())
            };
            let is_planning =
                imp.wants_plan.get() && !state.tournament().is_some_and(Tournament::is_under_way);
            let latest = state.tournament_id().filter(|_| !is_planning);
            let id = imp.chosen_tournament.get().filter(is_of_class).or(latest)?;
            Some((id, state.tournaments().get(&id)?.clone()))
        });
        let tournament = shown.as_ref().map(|(_, tournament)| tournament);
        let views = tournament.map(|tournament| View::all_of(tournament, self.is_narrow()));
        let views = views.unwrap_or_default();
        let present = tournament.map_or(View::Plan, |tournament| View::present(tournament, &views));

        let is_same = self.tournament_id() == shown.as_ref().map(|&(id, _)| id)
            && imp.present.get() == present;
        imp.chosen_view
            .update(|chosen| chosen.filter(|view| is_same && views.contains(view)));
        imp.present.set(present);
        imp.views.replace(views);
        imp.shown.replace(shown);
        self.set_timer();
        self.publish();
    }

    /// Sets the timer afresh for each new round. A look at another tournament leaves it running.
    fn set_timer(&self) {
        if let Some((id, tournament)) = self.tournament_id().zip(self.tournament())
            && tournament.is_under_way()
            && let Some(rounds) = tournament.rounds
        {
            let round = (!rounds.is_closed).then_some((id, rounds.played.len()));
            let timed = self.imp().timed.get();
            let runs_for_other =
                self.timer().is_running() && timed.is_some_and(|(other, _)| other != id);
            if timed != round && !runs_for_other {
                self.imp().timed.set(round);
                self.timer()
                    .set(Duration::from_secs(60 * u64::from(rounds.plan.minutes)));
            }
        }
    }
}
