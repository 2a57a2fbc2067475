//! The live game: every change goes through here, is saved, and only then is shown.

mod coaching;
mod commands;

use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    marker::PhantomData,
};

use coaching::Coaching;
use glib::{clone, subclass::prelude::*};
use gtk::{gio, prelude::*};
use rand::{SeedableRng, rngs::StdRng};

use super::{
    BoardState, ClockValue, Feedback, List, ListedMove, Player, ScoreLine, Task, opponent,
    values::notify_derived,
};
use crate::{
    config::PACKAGE,
    platform::sound::Sound,
    play::{Game, PlayState, Refusal, Score, Seat, Seating, Verdict},
    random,
    rules::Cell,
    storage::{Folder, Saved, Store},
    ui::text::{self, Phrase, Players},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Session)]
    pub struct Session {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get, construct_only)]
        pub(super) first: OnceCell<Player>,
        #[property(get, construct_only)]
        pub(super) second: OnceCell<Player>,
        /// The clock and the computer run only while this is set.
        #[property(get, set = Self::set_in_view, explicit_notify)]
        pub(super) in_view: StdCell<bool>,
        #[property(get = Self::board)]
        board: PhantomData<BoardState>,
        #[property(get = Self::status)]
        status: PhantomData<Phrase>,
        #[property(get = |this: &Self| text::variant(this.state.borrow().variant()).title)]
        title: PhantomData<String>,
        #[property(get = |this: &Self| this.listed.model())]
        moves: PhantomData<gio::ListModel>,
        #[property(get = |this: &Self| text::moves(this.state.borrow().game().position().moves().len()))]
        move_count: PhantomData<String>,
        #[property(get = |this: &Self| ClockValue(this.state.borrow().game().clock()))]
        clock: PhantomData<ClockValue>,
        #[property(get = |this: &Self| this.score_lines.model())]
        scores: PhantomData<gio::ListModel>,
        #[property(get = |this: &Self| this.draws().spoken)]
        draws_text: PhantomData<String>,
        #[property(get = |this: &Self| text::draws_word(this.counted_score.get().draws))]
        draws_word: PhantomData<String>,
        #[property(get = Self::draws)]
        draws: PhantomData<Phrase>,
        #[property(get = |this: &Self| this.counted_verdict.get().is_some())]
        is_finished: PhantomData<bool>,
        #[property(get = Self::has_beaten_computer)]
        has_beaten_computer: PhantomData<bool>,
        #[property(get = |this: &Self| !this.state.borrow().scores().is_empty())]
        has_scores: PhantomData<bool>,
        #[property(get = |this: &Self| !this.state.borrow().cleared_scores().is_empty())]
        has_cleared_scores: PhantomData<bool>,
        pub(super) state: RefCell<PlayState>,
        pub(super) store: RefCell<Option<Store<PlayState>>>,
        /// What the counters and Start show. After a move they wait for [`super::Session::count_result`].
        pub(super) counted_score: StdCell<Score>,
        pub(super) counted_verdict: StdCell<Option<Verdict>>,
        /// Whether the last change was a move.
        pub(super) has_just_moved: StdCell<bool>,
        pub(super) listed: List<ListedMove>,
        pub(super) score_lines: List<ScoreLine>,
        pub(super) coaching: Coaching,
        pub(super) rng: RefCell<Option<StdRng>>,
        pub(super) search: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &str = "XoSession";
        type Type = super::Session;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Session {}

    impl Session {
        fn set_in_view(&self, in_view: bool) {
            if self.in_view.replace(in_view) != in_view {
                let session = self.obj();
                session.carry_on();
                if !in_view {
                    self.coaching.stop_looking_for_hint();
                    // The clock has stopped.
                    session.save();
                }
                session.refresh();
                session.notify_in_view();
            }
        }

        fn board(&self) -> BoardState {
            let game = self.obj().game();
            BoardState {
                is_inviting: game.is_persons_turn(),
                is_live: self.has_just_moved.get(),
                advice: self.coaching.advice(),
                values: self.coaching.values(),
                ..BoardState::of(game.position())
            }
        }

        fn status(&self) -> Phrase {
            let (session, game) = (self.obj(), self.obj().game());
            let hint = self.coaching.remark(game.position());
            hint.unwrap_or_else(|| session.players().status(&game).into())
        }

        fn draws(&self) -> Phrase {
            let count = self.counted_score.get().draws;
            Phrase {
                shown: count.to_string(),
                spoken: text::draws(count),
            }
        }

        fn has_beaten_computer(&self) -> bool {
            let seating = self.state.borrow().game().seating();
            self.counted_verdict.get() == Some(Verdict::Won(Seat::First))
                && seating.level_of(Seat::Second).is_some()
        }
    }
}

glib::wrapper! {
    /// The game on the Play page, with the scores.
    pub struct Session(ObjectSubclass<imp::Session>);
}

impl Session {
    /// What is saved in `folder`, or a first game. It is out of view.
    pub fn open(folder: &Folder, feedback: &Feedback) -> Self {
        let preferences = feedback.preferences();
        let session: Self = glib::Object::builder()
            .property("feedback", feedback)
            .property("first", Player::new(&preferences))
            .property("second", Player::new(&preferences))
            .build();
        let (mut store, saved) = Store::open(folder);
        feedback.warn(store.take_warning());
        session.imp().store.replace(Some(store));
        session
            .imp()
            .state
            .replace(saved.unwrap_or_else(|| PlayState::new(preferences.setup())));
        session.follow_preferences();
        session.recount();
        session
    }

    /// A copy, so that no handler runs while the state is borrowed.
    pub fn game(&self) -> Game {
        self.imp().state.borrow().game().clone()
    }

    pub fn players(&self) -> Players {
        Players::new(self.game().seating(), &self.feedback().preferences())
    }

    pub fn has_abandoned_game(&self) -> bool {
        self.imp().state.borrow().has_abandoned_game()
    }

    /// Plays `cell` for the person whose turn it is.
    pub fn play(&self, cell: Cell) -> Result<(), Refusal> {
        let played = self.imp().state.borrow_mut().play_for_person(cell);
        match played {
            Ok(()) => self.publish_move(),
            Err(Refusal::Illegal(why)) => self.feedback().refuse(self.game().position(), why),
            Err(_) => (),
        }
        played
    }

    /// Brings the counters up to date, and with them `is-finished`, which enables Start.
    pub fn count_result(&self) {
        self.recount();
        if let Some(Verdict::Won(winner)) = self.game().verdict() {
            let player = if winner == Seat::First {
                self.first()
            } else {
                self.second()
            };
            player.emit_by_name::<()>("scored", &[]);
        }
    }

    fn recount(&self) {
        let imp = self.imp();
        imp.counted_score.set(imp.state.borrow().score());
        imp.counted_verdict.set(self.game().verdict());
        let (seating, preferences) = (self.game().seating(), self.feedback().preferences());
        let scores = imp.state.borrow().scores().clone();
        imp.score_lines
            .replace(scores.iter().map(|((variant, opponent), score)| ScoreLine {
                variant,
                players: Players::new(
                    Seating {
                        opponent,
                        ..seating
                    },
                    &preferences,
                ),
                score,
            }));
        self.refresh();
    }

    /// Changes the state in any way but by a move.
    fn edit<T>(&self, change: impl FnOnce(&mut PlayState) -> T) -> T {
        let result = change(&mut self.imp().state.borrow_mut());
        self.imp().has_just_moved.set(false);
        self.imp().coaching.forget_hint();
        self.carry_on();
        self.save();
        self.recount();
        result
    }

    fn publish_move(&self) {
        self.imp().has_just_moved.set(true);
        self.imp().coaching.forget_hint();
        self.carry_on();
        self.save();
        self.refresh();

        let (game, score) = (self.game(), self.imp().state.borrow().score());
        self.feedback().play(match game.verdict() {
            None => Sound::Move,
            Some(Verdict::Drawn) => Sound::Draw,
            Some(_) if game.is_won_by_person() => Sound::Win,
            Some(_) => Sound::Loss,
        });
        self.feedback().say(&self.players().news(&game, score));
    }

    fn refresh(&self) {
        let (game, score) = (self.game(), self.imp().counted_score.get());
        self.first().follow(Seat::First, &game, score);
        self.second().follow(Seat::Second, &game, score);
        self.imp()
            .listed
            .replace(ListedMove::all_of(game.position()));
        notify_derived(self);
    }

    fn save(&self) {
        let imp = self.imp();
        if std::env::var_os("G_MESSAGES_DEBUG").is_some()
            && let Ok(line) = serde_json::to_string(&imp.state.borrow().to_record())
        {
            // For bug reports and the monkey test, which need every step and not only the last.
            glib::g_debug!(PACKAGE, "Saving {line}");
        }
        let warning = imp
            .store
            .borrow_mut()
            .as_mut()
            .and_then(|store| store.save_and_report(&imp.state.borrow()));
        self.feedback().warn(warning);
    }

    /// Sets the clock, the computer and the coach going for the present game, if it is in view.
    /// Dropping the old search is what keeps its move from landing in a changed game.
    fn carry_on(&self) {
        let (imp, game) = (self.imp(), self.game());
        imp.state.borrow_mut().run_clock(self.in_view());
        let search = game
            .computer_to_move()
            .filter(|_| self.in_view())
            .map(|level| {
                let rng =
                    StdRng::from_rng(imp.rng.borrow_mut().get_or_insert_with(random::generator));
                let play = clone!(
                    #[weak(rename_to = session)]
                    self,
                    move |cell| session.play_for_computer(cell)
                );
                opponent::think(&self.feedback(), game.position(), level, rng, play)
            });
        imp.search.replace(search);
        self.find_values();
    }

    fn play_for_computer(&self, cell: Cell) {
        let played = self.imp().state.borrow_mut().play_for_computer(cell);
        match played {
            Ok(()) => self.publish_move(),
            Err(refusal) => {
                glib::g_critical!(PACKAGE, "The computer's move was refused: {refusal}");
            }
        }
    }
}
