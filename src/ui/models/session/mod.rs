//! The live game: every change goes through here, is saved, and only then is shown.

mod coaching;
mod commands;
mod people;
mod preferences;
mod record;
mod status;

use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    marker::PhantomData,
    sync::LazyLock,
    time::Instant,
};

use glib::{
    clone,
    subclass::{Signal, prelude::*},
};
use gtk::{gio, prelude::*};
use rand::{SeedableRng, rngs::StdRng};
use xo_core::{
    engine::Skill,
    play::{Game, PlayState, Refusal, Seat, Seating, Verdict},
    random,
    rules::Cell,
    storage::StorageError,
};

use super::{
    BoardState, ClockValue, Coach, Feedback, List, ListedMove, Occupant, Storage, Task,
    ToastAction,
    notify::notify_derived,
    occupant::{Counted, Facts},
    opponent, trace,
};
use crate::{
    config::PACKAGE,
    platform::sound::Sound,
    ui::text::{self, Form, Phrase, Players},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Session)]
    pub struct Session {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get, construct_only)]
        pub(super) storage: OnceCell<Storage>,
        #[property(get, construct_only)]
        pub(super) first: OnceCell<Occupant>,
        #[property(get, construct_only)]
        pub(super) second: OnceCell<Occupant>,
        /// The clock and the computer run only while this is set.
        #[property(get, set = Self::set_in_view, explicit_notify)]
        pub(super) in_view: StdCell<bool>,
        #[property(get = Self::board)]
        board: PhantomData<BoardState>,
        #[property(get = Self::status)]
        status: PhantomData<Phrase>,
        #[property(get = |this: &Self| text::variant(this.state.borrow().game().position().variant()).title)]
        title: PhantomData<String>,
        #[property(get = |this: &Self| this.listed.model())]
        moves: PhantomData<gio::ListModel>,
        #[property(get = |this: &Self| text::moves(this.state.borrow().game().position().moves().len()))]
        move_count: PhantomData<String>,
        #[property(get = |this: &Self| ClockValue(this.state.borrow().game().clock()))]
        clock: PhantomData<ClockValue>,
        /// What is being played for: the round and the match's length, or nothing.
        #[property(get = |this: &Self| status::stakes(&this.state.borrow()))]
        stakes: PhantomData<String>,
        #[property(get = |this: &Self| this.draws().spoken)]
        draws_text: PhantomData<String>,
        #[property(get = |this: &Self| text::draws_word(this.counted.get().score.draws))]
        draws_word: PhantomData<String>,
        #[property(get = Self::draws)]
        draws: PhantomData<Phrase>,
        #[property(get = |this: &Self| this.counted.get().verdict.is_some())]
        is_finished: PhantomData<bool>,
        #[property(get = Self::has_beaten_computer)]
        has_beaten_computer: PhantomData<bool>,
        #[property(get = |this: &Self| !this.obj().is_finished() && this.state.borrow().is_free_play())]
        is_in_free_game: PhantomData<bool>,
        #[property(get = |this: &Self| !this.obj().is_finished() && !this.state.borrow().is_free_play())]
        is_in_tournament_game: PhantomData<bool>,
        /// Show Me takes the place of Hint once that has told of a forced win.
        #[property(get = |this: &Self| this.obj().is_in_free_game() && !this.obj().can_show())]
        has_hint_button: PhantomData<bool>,
        #[property(get = |this: &Self| this.obj().coach().can_show())]
        can_show: PhantomData<bool>,
        pub(super) state: RefCell<PlayState>,
        /// After a move, this waits for [`super::Session::count_result`].
        pub(super) counted: StdCell<Counted>,
        /// Whether the last change was a move.
        pub(super) has_just_moved: StdCell<bool>,
        pub(super) listed: List<ListedMove>,
        pub(super) coach: OnceCell<Coach>,
        pub(super) rng: RefCell<Option<StdRng>>,
        pub(super) search: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &str = "XoSession";
        type Type = super::Session;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Session {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("recounted").build()]);
            &*SIGNALS
        }
    }

    impl Session {
        fn set_in_view(&self, in_view: bool) {
            if self.in_view.replace(in_view) != in_view {
                let session = self.obj();
                session.restart_clock_and_searches();
                if !in_view {
                    session.coach().pause();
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
                threats: self.obj().threats(),
                ..self.obj().coach().board(game.position())
            }
        }

        fn status(&self) -> Phrase {
            let session = self.obj();
            session.coach().remark().unwrap_or_else(|| {
                Phrase::new(|form| status::of(form, &self.state.borrow(), &session.players()))
            })
        }

        fn draws(&self) -> Phrase {
            let count = self.counted.get().score.draws;
            Phrase {
                shown: count.to_string(),
                spoken: text::draws(count),
            }
        }

        fn has_beaten_computer(&self) -> bool {
            let seating = self.state.borrow().game().seating();
            self.counted.get().verdict == Some(Verdict::Won(Seat::First))
                && seating.computer_in(Seat::Second).is_some()
        }
    }
}

glib::wrapper! {
    /// The people, and the game on the Play page. It emits `recounted` after every change but a move
    /// that leaves the game unfinished.
    pub struct Session(ObjectSubclass<imp::Session>);
}

impl Session {
    /// What is saved, or a first game. It is out of view.
    pub fn open(feedback: &Feedback) -> Result<Self, StorageError> {
        let (storage, state) = Storage::open(feedback, &feedback.preferences().first_state())?;
        let session: Self = glib::Object::builder()
            .property("feedback", feedback)
            .property("storage", storage)
            .property("first", glib::Object::new::<Occupant>())
            .property("second", glib::Object::new::<Occupant>())
            .build();
        session.edit(|placeholder| *placeholder = state);
        session.follow_preferences();
        session.follow_advice();
        session.storage().connect_recovered(clone!(
            #[weak]
            session,
            move |found| session.edit(|state| *state = found)
        ));
        Ok(session)
    }

    pub fn with_state<T>(&self, read: impl FnOnce(&PlayState) -> T) -> T {
        read(&self.imp().state.borrow())
    }

    /// Has `respond` called for `follower` now, and after each recount for as long as it lives.
    pub fn follow_recounts<F: IsA<glib::Object>>(&self, follower: &F, respond: fn(&F)) {
        respond(follower);
        let weak = follower.downgrade();
        let handler = glib::closure_local!(move |_: Self| weak.upgrade().iter().for_each(respond));
        follower.watch_closure(&handler);
        self.connect_closure("recounted", false, handler);
    }

    /// A copy, so that no handler runs while the state is borrowed.
    pub fn game(&self) -> Game {
        self.imp().state.borrow().game().clone()
    }

    pub fn players(&self) -> Players {
        self.players_in(self.with_state(|it| it.game().seating()))
    }

    pub(super) fn players_in(&self, seating: Seating) -> Players {
        let computer_name = self.feedback().preferences().typed_computer_name();
        self.with_state(|state| Players::new(seating, state.people(), &computer_name))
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
            let occupant = if winner == Seat::First {
                self.first()
            } else {
                self.second()
            };
            occupant.emit_by_name::<()>("scored", &[]);
        }
    }

    fn recount(&self) {
        let game = self.game();
        let score = self.storage().read(|store| store.score(&game));
        self.imp().counted.update(|shown| Counted {
            score: score.unwrap_or(shown.score),
            standing: game.standing(),
            verdict: game.verdict(),
        });
        self.refresh();
        self.emit_by_name::<()>("recounted", &[]);
    }

    /// Changes the state in any way but by a move.
    pub(super) fn edit<T>(&self, change: impl FnOnce(&mut PlayState) -> T) -> T {
        let result = change(&mut self.imp().state.borrow_mut());
        self.imp().has_just_moved.set(false);
        self.coach().forget();
        self.restart_clock_and_searches();
        self.save();
        trace::board("Showing", &self.imp().state.borrow());
        self.recount();
        result
    }

    fn publish_move(&self) {
        self.imp().has_just_moved.set(true);
        self.coach().forget();
        self.restart_clock_and_searches();
        let game = self.game();
        let mut score = self.imp().counted.get().score;
        score.record(&game);
        // Before the save, so that a move is one commit.
        let offers_rival = self.imp().state.borrow_mut().claim_rival_offer(score);
        self.save();
        trace::board("Played", &self.imp().state.borrow());
        self.refresh();

        self.feedback().play(match game.verdict() {
            None => Sound::Move,
            Some(Verdict::Drawn) => Sound::Draw,
            Some(_) if !game.is_won_by_person() => Sound::Loss,
            Some(_) if game.match_winner().is_some() => Sound::MatchWon,
            Some(_) => Sound::Win,
        });
        let news = self.players().news(&game, self.status().spoken, score);
        let threats = self
            .threats()
            .into_iter()
            .map(|(cell, winner)| text::board::threat(cell, winner));
        let strength = self
            .with_state(PlayState::rivals_strength)
            .filter(|_| game.position().is_over());
        let sentences = [news]
            .into_iter()
            .chain(threats)
            .chain(strength.map(text::new_strength));
        self.feedback().announce(&Form::Spoken.sentences(sentences));
        if offers_rival {
            self.feedback().set_offer(ToastAction::PlayRival);
        }
    }

    fn refresh(&self) {
        let (game, players, counted) = (self.game(), self.players(), self.imp().counted.get());
        for (seat, occupant) in Seat::ALL.into_iter().zip([self.first(), self.second()]) {
            let facts = self.with_state(|state| Facts::of(seat, state, &players, counted));
            occupant.follow(&facts, &game);
        }
        self.imp()
            .listed
            .replace(ListedMove::all_of(game.position()));
        notify_derived(self);
    }

    fn save(&self) {
        let start = Instant::now();
        self.storage()
            .change(|store| store.save(&mut self.imp().state.borrow_mut()));
        trace::step(format_args!("Saved in {} µs", start.elapsed().as_micros()));
    }

    /// Sets the clock, the computer and the coach going for the present game, if it is in view.
    /// Dropping the old search is what keeps its move from landing in a changed game.
    fn restart_clock_and_searches(&self) {
        let (imp, game) = (self.imp(), self.game());
        imp.state.borrow_mut().run_clock(self.in_view());
        let strength = self.with_state(PlayState::rivals_strength).map(Skill::from);
        let skill = game
            .computer_to_move()
            .and_then(|it| it.level().map(Skill::from).or(strength));
        let search = skill.filter(|_| self.in_view()).map(|skill| {
            let rng = StdRng::from_rng(imp.rng.borrow_mut().get_or_insert_with(random::generator));
            let play = clone!(
                #[weak(rename_to = session)]
                self,
                move |cell| session.play_for_computer(cell)
            );
            opponent::think(&self.feedback(), game.position(), skill, rng, play)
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
