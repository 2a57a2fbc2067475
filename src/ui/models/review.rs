use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use glib::{clone, subclass::prelude::*};
use gtk::{gio, prelude::*};

use super::{
    BoardState, ExerciseModel, Feedback, List, ListedMove, Session, Storage, Task,
    opponent::THINKING_TIME, values::notify_derived,
};
use crate::{
    engine::coach::{self, Mistake},
    exercise::{Exercise, Goal},
    platform::i18n::{gettext, ngettext_f},
    rules::{Mark, Outcome, Position},
    storage::{GameId, PastGame},
    ui::text::{self, Form, Phrase, Players},
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Review)]
    pub struct Review {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get, construct_only)]
        pub(super) storage: OnceCell<Storage>,
        /// How many of the game's moves are on the board.
        #[property(get)]
        pub(super) plies: Cell<u32>,
        #[property(get)]
        pub(super) summary: RefCell<String>,
        /// How far the search for mistakes has got, from 0 to 1.
        #[property(get)]
        pub(super) progress: Cell<f64>,
        #[property(get = |this: &Self| this.search.borrow().is_some())]
        is_searching: PhantomData<bool>,
        #[property(get = |this: &Self| !this.mistakes.borrow().is_empty())]
        has_mistakes: PhantomData<bool>,
        #[property(get = |this: &Self| this.mistake().is_some())]
        is_at_mistake: PhantomData<bool>,
        #[property(get = |this: &Self| format!("{} / {}", this.plies.get(), this.game.borrow().moves().len()))]
        step: PhantomData<String>,
        #[property(get = |this: &Self| this.listed.model())]
        moves: PhantomData<gio::ListModel>,
        #[property(get = Self::board)]
        board: PhantomData<BoardState>,
        /// What happened in the last move on the board.
        #[property(get = |this: &Self| Phrase::new(|form| this.comment(form)))]
        comment: PhantomData<Phrase>,
        /// The move that would have been better, if there is one.
        #[property(get = Self::better)]
        better: PhantomData<Phrase>,
        pub(super) game: RefCell<Position>,
        pub(super) players: OnceCell<Players>,
        pub(super) mistakes: RefCell<Vec<Mistake>>,
        pub(super) listed: List<ListedMove>,
        /// The search, and what follows its progress.
        pub(super) search: RefCell<Option<[Task; 2]>>,
        pub(super) has_stepped: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Review {
        const NAME: &str = "XoReview";
        type Type = super::Review;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Review {}

    impl Review {
        fn position(&self) -> Position {
            self.game.borrow().rewound(self.plies.get() as usize)
        }

        pub(super) fn mistake(&self) -> Option<Mistake> {
            let mistakes = self.mistakes.borrow();
            mistakes
                .iter()
                .find(|it| it.ply + 1 == self.plies.get() as usize)
                .cloned()
        }

        fn board(&self) -> BoardState {
            let advice = self.mistake().map(|it| it.better);
            BoardState {
                is_mistake: advice.is_some(),
                advice,
                ..BoardState::of(&self.position())
            }
        }

        fn comment(&self, form: Form) -> String {
            let position = self.position();
            let Some((cell, players)) = position.last_move().zip(self.players.get()) else {
                return text::board::read(&position);
            };
            if let Some(mistake) = self.mistake() {
                return text::advice::fault(form, cell, position.mover(), mistake.kind);
            }
            let played = players.played(
                form,
                players.seating.seat_of(position.mover().other()),
                cell,
            );
            let result = position
                .outcome()
                .map(|it| players.result(players.seating.verdict(it)));
            form.sentences([played].into_iter().chain(result))
        }

        fn better(&self) -> Phrase {
            let reason = |mistake: Mistake| {
                let before = self.game.borrow().rewound(mistake.ply);
                Phrase::new(|form| text::advice::reason(form, &before, &mistake.better))
            };
            self.mistake().map(reason).unwrap_or_default()
        }
    }
}

glib::wrapper! {
    /// A finished game to step through, with its mistakes. It works on a copy, and changes no score.
    pub struct Review(ObjectSubclass<imp::Review>);
}

impl Review {
    /// The review of the game that has just ended.
    pub fn of_present(session: &Session) -> Self {
        let id = session.storage().read(|store| store.id_of(&session.game()));
        id.and_then(|id| Self::of_past(session, id))
            .unwrap_or_else(|| Self::new(session, None, PastGame::of(&session.game(), 0)))
    }

    pub fn of_past(session: &Session, id: GameId) -> Option<Self> {
        let game = session.storage().read(|store| store.past_game(id))?;
        Some(Self::new(session, Some(id), game))
    }

    /// Opens `game` at its end, and starts to look for mistakes unless that has been done.
    fn new(session: &Session, id: Option<GameId>, game: PastGame) -> Self {
        let review: Self = glib::Object::builder()
            .property("feedback", session.feedback())
            .property("storage", session.storage())
            .build();
        let (imp, position) = (review.imp(), game.position);
        imp.players.get_or_init(|| session.players_in(game.seating));
        imp.plies.set(position.moves().len() as u32);
        imp.listed.replace(ListedMove::all_of(&position));
        imp.game.replace(position.clone());
        match game.mistakes {
            Some(mistakes) => review.take_findings(mistakes),
            None => drop(imp.search.replace(Some(review.start_search(position, id)))),
        }
        review
    }

    /// Shows the game after `plies` moves, if it has that many.
    pub fn go_to(&self, plies: u32) {
        if plies as usize <= self.imp().game.borrow().moves().len() {
            self.imp().has_stepped.set(true);
            self.imp().plies.set(plies);
            notify_derived(self);
            self.say_step(None);
        }
    }

    pub fn step_by(&self, moves: i32) {
        if let Some(plies) = self.plies().checked_add_signed(moves) {
            self.go_to(plies);
        }
    }

    pub fn go_to_next_mistake(&self) {
        let stops: Vec<_> = self
            .imp()
            .mistakes
            .borrow()
            .iter()
            .map(|it| it.ply as u32 + 1)
            .collect();
        if let Some(&plies) = stops
            .iter()
            .find(|&&it| it > self.plies())
            .or(stops.first())
        {
            self.go_to(plies);
        }
    }

    pub fn cancel_search(&self) {
        self.conclude(gettext("The search was canceled"));
    }

    /// The position before the mistake on the board, to play again.
    pub fn retry(&self) -> Option<ExerciseModel> {
        let (mistake, game) = (self.imp().mistake()?, self.imp().game.borrow());
        let (position, played) = (game.rewound(mistake.ply), game.moves()[mistake.ply]);
        let task = match position.mover() {
            Mark::X => gettext("Find a better move for X."),
            Mark::O => gettext("Find a better move for O."),
        };
        let model = ExerciseModel::new(&self.feedback());
        model.begin(
            Some(Exercise::new(position, Goal::BetterThan(played))),
            task,
        );
        Some(model)
    }

    fn start_search(&self, game: Position, id: Option<GameId>) -> [Task; 2] {
        let (total, plies_done) = (game.moves().len(), Arc::new(AtomicUsize::new(0)));
        let counter = plies_done.clone();
        let count = move |plies, _| counter.store(plies, Ordering::Relaxed);
        let search = self.feedback().search(
            Duration::ZERO,
            move |cancel| coach::review(&game, THINKING_TIME, cancel, count),
            clone!(
                #[weak(rename_to = review)]
                self,
                move |found: Option<Vec<Mistake>>| match found {
                    Some(mistakes) => {
                        if let Some(id) = id {
                            review
                                .storage()
                                .change(|store| store.keep_analysis(id, &mistakes));
                        }
                        review.take_findings(mistakes);
                    }
                    None => review.cancel_search(),
                }
            ),
        );
        let weak = self.downgrade();
        let progress = Task::spawn(async move {
            loop {
                glib::timeout_future(PROGRESS_INTERVAL).await;
                let Some(review) = weak.upgrade() else { break };
                review
                    .imp()
                    .progress
                    .set(plies_done.load(Ordering::Relaxed) as f64 / total as f64);
                review.notify_progress();
            }
        });
        [search, progress]
    }

    fn take_findings(&self, mistakes: Vec<Mistake>) {
        let (imp, game) = (self.imp(), self.imp().game.borrow().clone());
        let plies: Vec<_> = mistakes.iter().map(|mistake| mistake.ply).collect();
        imp.mistakes.replace(mistakes);
        imp.listed
            .replace(ListedMove::all_of(&game).map(|it| ListedMove {
                is_mistake: plies.contains(&(it.number - 1)),
                ..it
            }));
        // The loser's last mistake is the one that lost the game.
        let is_losers =
            |&&ply: &&usize| game.outcome() == Some(Outcome::Win(game.mover_at(ply).other()));
        let turning_point = plies.iter().rfind(is_losers).or(plies.first());
        if let Some(&ply) = turning_point.filter(|_| !imp.has_stepped.get()) {
            imp.plies.set(ply as u32 + 1);
        }
        self.conclude(match plies.len() {
            0 if coach::is_solved(game.variant()) => gettext("No mistakes in this game"),
            0 => gettext("No mistakes found"),
            count => ngettext_f("{count} mistake", "{count} mistakes", count as u32, &[]),
        });
    }

    fn conclude(&self, summary: String) {
        self.imp().search.take();
        self.imp().summary.replace(summary.clone());
        notify_derived(self);
        self.say_step(Some(summary));
    }

    fn say_step(&self, heading: Option<String>) {
        let better = self.is_at_mistake().then(|| self.better().spoken);
        let step = Form::Spoken.sentences([self.comment().spoken].into_iter().chain(better));
        self.feedback().say(
            &heading
                .into_iter()
                .chain([step])
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }
}
