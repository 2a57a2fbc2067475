//! A game to step through, with the coach's comment on each move.

mod analysis;
mod chart;
mod recent;

use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    marker::PhantomData,
};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};
use xo_core::{
    engine::{
        Outlook,
        coach::{Findings, Mistake, Proof},
    },
    learn::{Exercise, Goal},
    play::{name, unix_now},
    record::Record,
    rules::{Cell, IllegalMove, Mark, Position},
    storage::{GameId, PastGame},
};

use super::{
    Blame, BoardState, Demonstration, ExerciseModel, Exploration, Feedback, List, ListedMove,
    Model, ModelExt, ModelImpl, SharedState, Storage, Task,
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
        #[property(get = |this: &Self| !this.chart().faults.is_empty())]
        has_mistakes: PhantomData<bool>,
        #[property(get = |this: &Self| this.mistake().is_some())]
        is_at_mistake: PhantomData<bool>,
        /// The sign for what was wrong with the last move on the board.
        #[property(get = |this: &Self| this.mistake().map_or("", |mistake| Blame::of(mistake.kind).sign()).to_owned())]
        sign: PhantomData<String>,
        #[property(get = |this: &Self| this.proof().is_some())]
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
                _ => gettext("The search was canceled"),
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
                    ..BoardState::of(&start)
                },
                None => BoardState {
                    is_inviting: true,
                    blame,
                    advice: mistake.map(|mistake| mistake.better),
                    ..BoardState::of(&position)
                },
            }
        }

        fn comment(&self, form: Form) -> String {
            let position = self.position();
            let Some((cell, players)) = position.last_move().zip(self.players.get()) else {
                return text::board::read(&position);
            };
            if let Some(mistake) = self.mistake() {
                return text::review::fault(form, cell, position.mover(), mistake.kind);
            }
            let played = players.played(
                form,
                players.seating.seat_of(position.mover().other()),
                cell,
            );
            let result = position
                .outcome()
                .map(|outcome| players.result(players.seating.verdict(outcome)));
            form.sentences([played].into_iter().chain(result))
        }

        fn explanation(&self) -> Phrase {
            let position = self.position();
            let why =
                |mistake: Mistake| Phrase::new(|form| text::review::why(form, &position, &mistake));
            let outlook_in_words =
                |outlook| text::review::outlook(position.mover(), outlook).into();
            let caption = self.obj().demonstration().caption();
            caption
                .or_else(|| self.mistake().map(why))
                .or_else(|| {
                    self.outlook()
                        .filter(|_| !position.is_over())
                        .map(outlook_in_words)
                })
                .unwrap_or_default()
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

    /// The review of a game from outside.
    pub fn of_record(storage: &Storage, feedback: &Feedback, mut record: Record) -> Self {
        let cleaned = |typed: Option<String>| {
            Some(name::clean(name::SHORT, &typed?)).filter(|name| !name.is_empty())
        };
        record.names = record.names.map(cleaned);
        let review = Self::new(storage, feedback, Players::of_record(&record), record);
        review.analyse(recent::findings_of(&review.game()));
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
        let stored = game.findings.filter(Findings::is_complete);
        review.analyse(stored.or_else(|| recent::findings_of(&game.position)));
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
        imp.record.replace(record);
        review
            .demonstration()
            .connect_changed(&review, Self::publish);
        review
    }

    pub fn record(&self) -> Record {
        self.imp().record.borrow().clone()
    }

    /// Shows the game after `plies` moves, if it has that many.
    pub fn go_to(&self, plies: u32) {
        if plies as usize <= self.game().moves().len() {
            self.imp().is_step_chosen.set(true);
            self.imp().plies.set(plies);
            self.stop_showing();
            self.note_advice();
            self.feedback().announce(&self.spoken_step());
        }
    }

    pub fn step_by(&self, moves: i32) {
        if let Some(plies) = self.plies().checked_add_signed(moves) {
            self.go_to(plies);
        }
    }

    pub fn go_to_next_mistake(&self) {
        let stops: Vec<_> = self
            .chart()
            .faults
            .iter()
            .map(|&(number, _)| number as u32)
            .collect();
        let next = stops.iter().find(|&&stop| stop > self.plies());
        if let Some(&plies) = next.or(stops.first()) {
            self.go_to(plies);
        }
    }

    pub fn show_me(&self) {
        self.imp().is_step_chosen.set(true);
        self.demonstration().toggle(self.imp().proof());
        self.publish();
    }

    /// Stops the search, and keeps what it has found so far.
    pub fn cancel_search(&self) {
        self.imp().search.take();
        self.publish();
        self.feedback().announce(&self.summary());
    }

    /// The position before the mistake on the board, to play again.
    pub fn retry(&self) -> Option<ExerciseModel> {
        let mistake = self.imp().mistake()?;
        let game = self.game();
        let position = game.rewound(mistake.ply);
        let played = game.moves()[mistake.ply];
        let task = match position.mover() {
            Mark::X => gettext("Find a better move for X."),
            Mark::O => gettext("Find a better move for O."),
        };
        let model = ExerciseModel::new(&self.feedback());
        model.begin(Exercise::new(position, Goal::BetterThan(played)), task);
        self.imp().is_step_chosen.set(true);
        Some(model)
    }

    /// Whether the player may try `cell` in the position on the board.
    pub fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        let position = self.branching_point(Some(cell));
        position
            .check(cell)
            .inspect_err(|&why| self.feedback().refuse(&position, why))
    }

    /// A board of its own, on which the player is about to try `cell`.
    pub fn branch(&self, cell: Option<Cell>) -> Exploration {
        let position = self.branching_point(cell);
        self.imp().is_step_chosen.set(true);
        Exploration::branch(&self.feedback(), position)
    }

    fn stop_showing(&self) {
        self.demonstration().stop();
        self.publish();
    }

    /// The position to try `cell` in. The coach's advised move is tried in place of the mistake.
    fn branching_point(&self, cell: Option<Cell>) -> Position {
        match self.imp().mistake() {
            Some(mistake) if Some(mistake.better.cell) == cell => self.game().rewound(mistake.ply),
            _ => self.board().position,
        }
    }

    fn game(&self) -> Position {
        self.imp().record.borrow().position.clone()
    }

    /// Goes to the move that lost the game as soon as that is known, unless the player has taken
    /// a step of their own.
    fn take_findings(&self, findings: Findings) {
        let imp = self.imp();
        let is_complete = findings.is_complete();
        let first = findings.mistakes.first().filter(|_| is_complete);
        let stop = findings
            .turning_point(&self.game())
            .or(first)
            .map(|mistake| mistake.ply as u32 + 1);
        let is_settling = (is_complete || stop.is_some()) && !imp.is_step_chosen.replace(true);
        if is_settling {
            imp.plies.set(stop.unwrap_or(self.plies()));
        }
        if is_complete {
            imp.search.take();
        }
        imp.findings.replace(Some(findings));
        self.note_advice();
        self.publish();
        let news = [
            is_complete.then(|| self.summary()),
            is_settling.then(|| self.spoken_step()),
        ];
        let news: Vec<_> = news.into_iter().flatten().collect();
        if !news.is_empty() {
            self.feedback().announce(&news.join("\n"));
        }
    }

    /// Records the positions that the review gives help with: the one on the board, the one before
    /// it, and the last one, whose outlook the graph shows.
    fn note_advice(&self) {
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
        let parts = [self.comment().spoken, self.explanation().spoken];
        Form::Spoken.sentences(parts.into_iter().filter(|part| !part.is_empty()))
    }
}
