//! A game to step through, with the coach's comment on each move.

mod analysis;
mod branches;
mod chart;
mod recent;
mod steps;

use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    collections::BTreeSet,
    marker::PhantomData,
};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};
use xo_core::{
    engine::{
        Outlook,
        coach::{Findings, Mistake, Proof},
    },
    play::{Seat, name, unix_now},
    record::Record,
    rules::{Mark, Outcome, Position},
    storage::{GameId, PastGame},
};

use super::{
    Blame, BoardState, Demonstration, Feedback, List, ListedMove, Model, ModelExt, ModelImpl,
    SharedState, Storage, Task,
};
use crate::{
    platform::i18n::gettext,
    ui::text::{self, Form, Phrase, Players},
};

pub use self::chart::Chart;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Review)]
    pub struct Review {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get, construct_only)]
        pub(super) storage: OnceCell<Storage>,
        #[property(get, construct_only)]
        pub(super) demonstration: OnceCell<Demonstration>,
        /// Show Me runs only while this is set. The search for mistakes goes on.
        #[property(get, set = Self::set_in_view)]
        in_view: StdCell<bool>,
        /// How many of the game's moves are on the board.
        #[property(get)]
        pub(super) plies: StdCell<u32>,
        /// The game and its players.
        #[property(get = |this: &Self| text::review::heading(&this.record.borrow()))]
        heading: PhantomData<String>,
        #[property(get = Self::summary)]
        summary: PhantomData<String>,
        #[property(get = Self::chart)]
        chart: PhantomData<Chart>,
        #[property(get = |this: &Self| this.search.borrow().is_some())]
        is_searching: PhantomData<bool>,
        /// Whether the search for mistakes has not been asked for, or was stopped.
        #[property(get = |this: &Self| !this.obj().is_searching() && !this.is_complete())]
        can_search: PhantomData<bool>,
        #[property(get = |this: &Self| this.obj().is_searching() || this.findings.borrow().is_some())]
        has_graph: PhantomData<bool>,
        #[property(get = |this: &Self| !this.chart().faults.is_empty())]
        has_mistakes: PhantomData<bool>,
        #[property(get = |this: &Self| this.mistake().is_some())]
        is_at_mistake: PhantomData<bool>,
        /// Whether the board is at a mistake whose answer the player has not yet found or asked for.
        #[property(get = Self::is_answer_hidden)]
        is_answer_hidden: PhantomData<bool>,
        /// Whether to say how Review is used, which is when nothing else is asked of the player.
        #[property(get = |this: &Self| this.mistake().is_none() && !this.obj().awaits_reply())]
        has_tip: PhantomData<bool>,
        /// The sign for what was wrong with the last move on the board.
        #[property(get = |this: &Self| this.mistake().map_or("", |mistake| Blame::of(mistake.kind).sign()).to_owned())]
        sign: PhantomData<String>,
        #[property(get = |this: &Self| this.proof().is_some() && !this.is_answer_hidden())]
        can_show: PhantomData<bool>,
        #[property(get = |this: &Self| format!("{} / {}", this.plies.get(), this.obj().game().moves().len()))]
        step: PhantomData<String>,
        #[property(get = |this: &Self| this.listed.model())]
        moves: PhantomData<gio::ListModel>,
        #[property(get = Self::board)]
        board: PhantomData<BoardState>,
        /// What happened in the last move on the board.
        #[property(get = |this: &Self| Phrase::new(|form| this.comment(form)))]
        comment: PhantomData<Phrase>,
        /// Why that was a mistake, or else how the game stands.
        #[property(get = Self::explanation)]
        explanation: PhantomData<Phrase>,
        pub(super) record: RefCell<Record>,
        /// Its entry in the history, if it has one.
        pub(super) id: StdCell<Option<GameId>>,
        pub(super) players: OnceCell<Players>,
        pub(super) findings: RefCell<Option<Findings>>,
        /// Whose mistakes come first.
        pub(super) learner: StdCell<Option<Mark>>,
        /// The plies of the mistakes whose answers are shown.
        pub(super) answered: RefCell<BTreeSet<usize>>,
        pub(super) listed: List<ListedMove>,
        /// The search, and what listens to it.
        pub(super) search: RefCell<Option<[Task; 2]>>,
        /// Until this is set, the findings may bring another move onto the board.
        pub(super) is_step_chosen: StdCell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Review {
        const NAME: &str = "XoReview";
        type Type = super::Review;
        type ParentType = Model;
    }

    impl ModelImpl for Review {}

    #[glib::derived_properties]
    impl ObjectImpl for Review {}

    impl Review {
        fn set_in_view(&self, in_view: bool) {
            self.in_view.set(in_view);
            if !in_view {
                self.obj().stop_showing();
            }
        }

        pub(super) fn position(&self) -> Position {
            self.obj().game().rewound(self.plies.get() as usize)
        }

        pub(super) fn mistake(&self) -> Option<Mistake> {
            self.findings
                .borrow()
                .as_ref()?
                .mistake_at(self.plies.get() as usize)
                .cloned()
        }

        fn is_answer_hidden(&self) -> bool {
            self.mistake()
                .is_some_and(|mistake| !self.answered.borrow().contains(&mistake.ply))
        }

        fn is_complete(&self) -> bool {
            self.findings
                .borrow()
                .as_ref()
                .is_some_and(Findings::is_complete)
        }

        pub(super) fn is_at_end(&self) -> bool {
            self.plies.get() as usize == self.record.borrow().position.moves().len()
        }

        /// How the game ended, if the board is at its end.
        fn outcome(&self) -> Option<Outcome> {
            self.record.borrow().outcome().filter(|_| self.is_at_end())
        }

        pub(super) fn proof(&self) -> Option<Proof> {
            self.findings
                .borrow()
                .as_ref()?
                .proof(&self.obj().game(), self.plies.get() as usize)
        }

        fn outlook(&self) -> Option<Outlook> {
            self.findings
                .borrow()
                .as_ref()?
                .outlooks
                .get(self.plies.get() as usize)
                .copied()
        }

        fn chart(&self) -> Chart {
            let chart = |findings: &Findings| Chart::new(findings, &self.obj().game());
            self.findings
                .borrow()
                .as_ref()
                .map(chart)
                .unwrap_or_default()
        }

        fn summary(&self) -> String {
            match &*self.findings.borrow() {
                _ if self.obj().is_searching() => gettext("Looking for mistakes…"),
                Some(findings) if findings.is_complete() => {
                    text::review::summary(self.obj().game().variant(), findings)
                }
                None if self.record.borrow().outcome().is_none() => {
                    gettext("This game is not finished")
                }
                _ => gettext("Stopped looking for mistakes"),
            }
        }

        fn board(&self) -> BoardState {
            let position = self.position();
            let mistake = self.mistake();
            let blame = mistake.as_ref().map(|mistake| Blame::of(mistake.kind));
            match self.obj().demonstration().shown() {
                Some((start, shown)) => BoardState {
                    // A win that was missed is shown from before the mistake.
                    blame: blame.filter(|_| start == position),
                    shown,
                    uncovers_last_move: true,
                    ..BoardState::of(&start)
                },
                None => BoardState {
                    is_inviting: !self.is_answer_hidden(),
                    blame,
                    uncovers_last_move: true,
                    advice: mistake
                        .filter(|_| !self.is_answer_hidden())
                        .map(|mistake| mistake.better),
                    ..BoardState::of(&position)
                },
            }
        }

        fn comment(&self, form: Form) -> String {
            let position = self.position();
            let Some((cell, players)) = position.last_move().zip(self.players.get()) else {
                return text::board::read(&position);
            };
            let notes = self.record.borrow().notes;
            let mover = players.seating.seat_of(position.mover().other());
            let played = match self.mistake() {
                Some(mistake) => text::review::fault(form, cell, position.mover(), mistake.kind),
                None if position.moves().len() <= notes.opening => {
                    text::review::part_of_opening(form, cell)
                }
                None => players.played(form, mover, cell),
            };
            let result = self.outcome().map(|outcome| {
                let result = players.result(players.seating.verdict(outcome));
                players.after_early_end(notes.early_end, result)
            });
            form.sentences([played].into_iter().chain(result))
        }

        fn explanation(&self) -> Phrase {
            let position = self.position();
            if let Some(caption) = self.obj().demonstration().caption() {
                return caption;
            }
            match (self.mistake(), self.outlook(), self.players.get()) {
                (Some(_), ..) if self.is_answer_hidden() => {
                    gettext("Can you find a better move?").into()
                }
                (Some(mistake), ..) => {
                    Phrase::new(|form| text::review::why(form, &position, &mistake))
                }
                // A narrow window has no other place for the strength.
                _ if self.outcome().is_some() => {
                    let strength = self.record.borrow().notes.strength;
                    strength
                        .map(text::review::strength)
                        .unwrap_or_default()
                        .into()
                }
                (_, Some(outlook), _) => text::review::outlook(position.mover(), outlook).into(),
                (_, _, Some(players)) if self.obj().awaits_reply() => {
                    players.invitation(position.mover()).into()
                }
                _ => Phrase::default(),
            }
        }
    }
}

glib::wrapper! {
    /// A game to step through, with its mistakes. It works on a copy, and changes no score.
    pub struct Review(ObjectSubclass<imp::Review>) @extends Model;
}

impl Review {
    /// The review of the game that has just ended.
    pub fn of_present(shared: &SharedState, feedback: &Feedback) -> Self {
        let game = shared.read(|state| state.game().clone());
        let id = shared.storage().read(|store| store.id_of(&game)).flatten();
        id.and_then(|id| Self::of_past(shared, feedback, id))
            .unwrap_or_else(|| {
                Self::of_played(shared, feedback, None, PastGame::of(&game, unix_now()))
            })
    }

    pub fn of_past(shared: &SharedState, feedback: &Feedback, id: GameId) -> Option<Self> {
        let game = shared.storage().read(|store| store.past_game(id))??;
        Some(Self::of_played(shared, feedback, Some(id), game))
    }

    /// The review of a game from outside. The coach would spoil an unfinished one, so it waits to be
    /// asked.
    pub fn of_record(storage: &Storage, feedback: &Feedback, mut record: Record) -> Self {
        let cleaned = |typed: Option<String>| {
            Some(name::clean(name::SHORT, &typed?)).filter(|name| !name.is_empty())
        };
        record.names = record.names.map(cleaned);
        let review = Self::new(storage, feedback, Players::of_record(&record), record);
        if review.record().outcome().is_some() {
            review.look_for_mistakes();
        }
        review
    }

    fn of_played(
        shared: &SharedState,
        feedback: &Feedback,
        id: Option<GameId>,
        game: PastGame,
    ) -> Self {
        let players = shared.players_in(game.seating);
        let review = Self::new(
            &shared.storage(),
            feedback,
            players,
            shared.record_of(&game),
        );
        review.imp().id.set(id);
        if game.seating.computer_in(Seat::Second).is_some() {
            review.imp().learner.set(Some(game.seating.mark));
        }
        match game.findings.filter(Findings::is_complete) {
            Some(findings) => review.take_findings(findings),
            None => review.look_for_mistakes(),
        }
        review
    }

    /// Opens the game at its end.
    fn new(storage: &Storage, feedback: &Feedback, players: Players, record: Record) -> Self {
        let review: Self = glib::Object::builder()
            .property("feedback", feedback)
            .property("storage", storage)
            .property("demonstration", Demonstration::new(feedback))
            .build();
        let imp = review.imp();
        imp.players.get_or_init(|| players);
        imp.plies.set(record.position.moves().len() as u32);
        imp.listed.replace(ListedMove::all_of(&record.position));
        if let Some(Outcome::Win(winner)) = record.outcome() {
            imp.learner.set(Some(winner.other()));
        }
        imp.record.replace(record);
        review
            .demonstration()
            .connect_changed(&review, Self::publish);
        review
    }

    pub fn record(&self) -> Record {
        self.imp().record.borrow().clone()
    }

    /// Whether the board is at the last move of an unfinished game.
    pub fn awaits_reply(&self) -> bool {
        self.imp().is_at_end() && self.imp().record.borrow().outcome().is_none()
    }

    fn game(&self) -> Position {
        self.imp().record.borrow().position.clone()
    }

    /// Records the positions that the review gives help with: the one on the board, the one before
    /// it, and the last one, whose outlook the graph shows.
    fn note_advice(&self) {
        if self.imp().findings.borrow().is_none() {
            return;
        }
        let game = self.game();
        let plies = self.plies() as usize;
        for position in [
            game.rewound(plies.saturating_sub(1)),
            game.rewound(plies),
            game,
        ] {
            self.feedback().note_advice(&position);
        }
    }

    fn spoken_step(&self) -> String {
        let imp = self.imp();
        let position = self.game().rewound(self.plies() as usize);
        let heading = imp
            .players
            .get()
            .filter(|_| self.plies() > 0)
            .map(|players| {
                let mover = players.seating.seat_of(position.mover().other());
                text::review::move_heading(self.plies(), &players.name(mover))
            });
        let parts = [self.comment().spoken, self.explanation().spoken];
        Form::Spoken.sentences(heading.into_iter().chain(parts))
    }
}
