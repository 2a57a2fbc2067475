//! The game on the Play page. Each move is saved, and only then is shown.

mod coaching;
mod commands;
mod offers;
mod preferences;
mod status;

use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    marker::PhantomData,
    sync::LazyLock,
};

use glib::{
    clone,
    subclass::{Signal, prelude::*},
};
use gtk::{gio, prelude::*};
use rand::{SeedableRng, rngs::StdRng};
use xo_core::{
    engine::Skill,
    play::{Game, PlayState, Refusal, Score, Seat, Verdict, unix_now},
    random,
    record::Record,
    rules::{Cell, Outcome},
    storage::PastGame,
};

use super::{
    BoardState, ClockValue, Coach, Demonstration, Feedback, List, ListedMove, Model, ModelExt,
    ModelImpl, Occupant, OutcomeValue, SharedState, Task, argument, connect_weakly,
    occupant::{Counted, Facts},
    opponent, trace,
};
use crate::{
    config::PACKAGE,
    platform::{i18n::gettext, sound::Sound},
    ui::text::{self, Form, Phrase, Players},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Session)]
    pub struct Session {
        #[property(get, construct_only)]
        pub(super) shared: OnceCell<SharedState>,
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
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
        #[property(get = |this: &Self| text::variant(this.obj().game().position().variant()).title)]
        title: PhantomData<String>,
        #[property(get = |this: &Self| this.listed.model())]
        moves: PhantomData<gio::ListModel>,
        #[property(get = |this: &Self| text::moves(this.obj().game().position().moves().len()))]
        move_count: PhantomData<String>,
        #[property(get = |this: &Self| ClockValue(this.obj().game().clock()))]
        clock: PhantomData<ClockValue>,
        /// What is being played for: the round and the match's length, or nothing.
        #[property(get = |this: &Self| this.obj().shared().read(status::stakes))]
        stakes: PhantomData<String>,
        #[property(get = |this: &Self| this.draws().spoken)]
        draws_text: PhantomData<String>,
        #[property(get = |this: &Self| text::draws_word(this.counted.get().shown().draws))]
        draws_word: PhantomData<String>,
        #[property(get = Self::draws)]
        draws: PhantomData<Phrase>,
        #[property(get = |this: &Self| this.counted.get().verdict.is_some())]
        is_finished: PhantomData<bool>,
        #[property(get = Self::has_beaten_computer)]
        has_beaten_computer: PhantomData<bool>,
        #[property(get = |this: &Self| !this.obj().is_finished() && !this.obj().is_free_play())]
        is_in_tournament_game: PhantomData<bool>,
        /// Undo, New Game and How to Play make room for the buttons that step through Show Me.
        #[property(get = |this: &Self| this.shows_game_controls() && this.obj().is_free_play())]
        has_game_buttons: PhantomData<bool>,
        #[property(get = Self::shows_game_controls)]
        has_rules_button: PhantomData<bool>,
        #[property(get = |this: &Self| this.shows_game_controls() && this.obj().game().position().variant().may_end_early())]
        has_resign_button: PhantomData<bool>,
        /// Show Me takes the place of Hint once that has told of a forced win.
        #[property(get = |this: &Self| this.obj().has_game_buttons() && !this.obj().can_show())]
        has_hint_button: PhantomData<bool>,
        #[property(get = |this: &Self| this.obj().coach().can_show())]
        can_show: PhantomData<bool>,
        #[property(get = |this: &Self| this.obj().coach().demonstration())]
        demonstration: PhantomData<Demonstration>,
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
        type ParentType = Model;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Session {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                [
                    Signal::builder("ended")
                        .param_types([OutcomeValue::static_type()])
                        .build(),
                    Signal::builder("brought-back").build(),
                ]
            });
            &*SIGNALS
        }
    }

    impl ModelImpl for Session {}

    impl Session {
        fn set_in_view(&self, in_view: bool) {
            if self.in_view.replace(in_view) != in_view {
                let session = self.obj();
                session.restart_clock_and_searches();
                if !in_view {
                    session.coach().pause();
                    // Save the time at which the clock has stopped.
                    session.shared().save();
                }
                session.refresh();
                session.notify_in_view();
            }
        }

        /// Whether the game is going on, with no line of Show Me on its board.
        fn shows_game_controls(&self) -> bool {
            !self.obj().is_finished() && !self.obj().demonstration().has_line()
        }

        fn board(&self) -> BoardState {
            let game = self.obj().game();
            BoardState {
                is_inviting: game.is_persons_turn(),
                is_live: self.has_just_moved.get(),
                early_end: game.notes().early_end,
                threats: self.obj().threats(),
                open_threes: self.obj().open_threes(),
                ..self.obj().coach().board(game.position())
            }
        }

        fn status(&self) -> Phrase {
            let session = self.obj();
            let usual = |form| {
                session
                    .shared()
                    .read(|state| status::of(form, state, &session.players()))
            };
            session
                .coach()
                .remark()
                .unwrap_or_else(|| Phrase::new(usual))
        }

        fn draws(&self) -> Phrase {
            let count = self.counted.get().shown().draws;
            Phrase {
                shown: count.to_string(),
                spoken: text::draws(count),
            }
        }

        fn has_beaten_computer(&self) -> bool {
            let seating = self.obj().game().seating();
            self.counted.get().verdict == Some(Verdict::Won(Seat::First))
                && seating.computer_in(Seat::Second).is_some()
        }
    }
}

glib::wrapper! {
    /// The game in hand, with its clock, its computer and its coach.
    pub struct Session(ObjectSubclass<imp::Session>) @extends Model;
}

impl Session {
    /// Creates the session, which starts out of view.
    pub(super) fn new(shared: &SharedState, feedback: &Feedback) -> Self {
        let session: Self = glib::Object::builder()
            .property("shared", shared)
            .property("feedback", feedback)
            .property("first", glib::Object::new::<Occupant>())
            .property("second", glib::Object::new::<Occupant>())
            .build();
        session.start_afresh();
        shared.connect_edited(&session, Self::start_afresh);
        shared.follow(&session, Self::recount);
        session.follow_preferences();
        session
    }

    /// The game has ended in play. Opening a game that is already over does not emit this.
    pub fn connect_ended<F: IsA<glib::Object>>(&self, follower: &F, respond: fn(&F, Outcome)) {
        connect_weakly(self, "ended", follower, move |follower, arguments| {
            respond(follower, argument::<OutcomeValue>(arguments).0);
        });
    }

    /// An abandoned game is on the board again, which a toast can ask for on any page.
    pub fn connect_brought_back<F: IsA<glib::Object>>(&self, follower: &F, respond: fn(&F)) {
        connect_weakly(self, "brought-back", follower, move |follower, _| {
            respond(follower);
        });
    }

    /// Returns a copy of the game, so that no handler runs while the state is borrowed.
    pub fn game(&self) -> Game {
        self.shared().read(|state| state.game().clone())
    }

    pub fn is_free_play(&self) -> bool {
        self.shared().read(PlayState::is_free_play)
    }

    pub fn players(&self) -> Players {
        self.shared().players_in(self.game().seating())
    }

    /// The current game as a record to copy or save.
    pub fn record(&self) -> Record {
        self.shared()
            .record_of(&PastGame::of(&self.game(), unix_now()))
    }

    /// Plays `cell` for the person whose turn it is.
    pub fn play(&self, cell: Cell) -> Result<(), Refusal> {
        let played = self.shared().update(|state| state.play_for_person(cell));
        match played {
            Ok(()) => self.finish_turn("Played"),
            Err(_) if self.game().is_over() => {
                // Translators: spoken only.
                let words = [gettext("The game is over."), text::board::how_to_start()];
                self.feedback().announce(&Form::Spoken.sentences(words));
            }
            Err(Refusal::Illegal(why)) => self.feedback().refuse(self.game().position(), why),
            // Translators: spoken only.
            Err(_) => self.feedback().announce(&gettext("It is not your turn.")),
        }
        played
    }

    pub fn resign(&self) {
        if self.shared().update(PlayState::resign) {
            self.finish_turn("Resigned");
        }
    }

    /// Brings the counters up to date, and with them `is-finished`, which enables Start.
    pub fn count_result(&self) {
        self.shared().publish();
        match self.game().verdict() {
            Some(Verdict::Won(Seat::First)) => self.first().emit_scored(),
            Some(Verdict::Won(Seat::Second)) => self.second().emit_scored(),
            Some(Verdict::Drawn) | None => (),
        }
    }

    fn recount(&self) {
        let game = self.game();
        let score = self.shared().storage().read(|store| store.score(&game));
        self.imp().counted.update(|shown| Counted {
            score: score.unwrap_or(shown.score),
            standing: game.standing(),
            verdict: game.verdict(),
        });
        self.refresh();
    }

    /// Resets the clock, the coach and the computer, since an edit may have changed the game.
    fn start_afresh(&self) {
        self.imp().has_just_moved.set(false);
        self.coach().forget();
        self.restart_clock_and_searches();
        self.shared().read(|state| trace::board("Showing", state));
    }

    /// Saves, shows and tells a move or a resignation. The `event` names it in the log.
    fn finish_turn(&self, event: &str) {
        self.imp().has_just_moved.set(true);
        self.coach().forget();
        self.restart_clock_and_searches();
        let game = self.game();
        let mut score = self.imp().counted.get().score;
        score.record(&game);
        // This comes before the save, so that a move is one commit.
        let setup = self.shared().setup();
        let offer = self
            .shared()
            .update(|state| state.claim_offer(score, setup));
        self.shared().save();
        self.shared().read(|state| trace::board(event, state));
        self.refresh();
        if let Some(outcome) = game.outcome() {
            self.emit_by_name::<()>("ended", &[&OutcomeValue(outcome)]);
        }
        self.tell_of_move(&game, score);
        if let Some(offer) = offer {
            self.offer(offer);
        }
    }

    fn tell_of_move(&self, game: &Game, score: Score) {
        self.feedback().play(match game.verdict() {
            None => Sound::Move,
            Some(Verdict::Drawn) => Sound::Draw,
            Some(_) if !game.is_won_by_person() => Sound::Loss,
            Some(_) if game.match_winner().is_some() => Sound::MatchWon,
            Some(_) => Sound::Win,
        });
        let mut sentences = vec![self.players().news(game, self.status().spoken, score)];
        sentences.push(self.board().threats_in_words());
        if game.is_over() {
            let strength = self.shared().read(PlayState::rivals_strength);
            sentences.extend(strength.map(text::new_strength));
            sentences.push(text::board::how_to_start());
        }
        self.feedback().announce(&Form::Spoken.sentences(sentences));
    }

    fn refresh(&self) {
        let game = self.game();
        let players = self.players();
        let counted = self.imp().counted.get();
        for (seat, occupant) in Seat::ALL.into_iter().zip([self.first(), self.second()]) {
            let facts = self
                .shared()
                .read(|state| Facts::of(seat, state, &players, counted));
            occupant.follow(&facts, &game);
        }
        self.imp()
            .listed
            .replace(ListedMove::all_of(game.position()));
        self.publish();
    }

    /// Sets the clock, the computer and the coach going for the present game, if it is in view.
    /// Dropping the old search is what keeps its move from landing in a changed game.
    fn restart_clock_and_searches(&self) {
        let imp = self.imp();
        let game = self.game();
        self.shared()
            .update(|state| state.run_clock(self.in_view()));
        let strength = self
            .shared()
            .read(PlayState::rivals_strength)
            .map(Skill::from);
        let skill = game
            .computer_to_move()
            .and_then(|computer| computer.level().map(Skill::from).or(strength));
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
        match self.shared().update(|state| state.play_for_computer(cell)) {
            Ok(()) => self.finish_turn("Played"),
            Err(refusal) => {
                glib::g_critical!(PACKAGE, "The computer's move was refused: {refusal}");
            }
        }
    }
}
