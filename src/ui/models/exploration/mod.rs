//! A board outside any game that counts: Explore, a move tried in Review, and Play From Here.

mod sparring;

use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    marker::PhantomData,
};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};
use xo_core::{
    engine::coach,
    record::Record,
    rules::{Cell, EarlyEnd, IllegalMove, Mark, Outcome, Position, Variant},
};

use self::sparring::Sparring;
use super::{
    BoardState, CellMark, Coach, Demonstration, Feedback, List, ListedMove, Model, ModelExt,
    ModelImpl, Task,
};
use crate::{
    platform::{i18n::gettext, sound::Sound},
    ui::text::{self, Form, Phrase},
};

#[derive(Clone, Copy, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoPurpose")]
pub enum Purpose {
    /// Explore, as Learn opens it.
    #[default]
    Free,
    /// Trying moves in a game that is under review.
    Branch,
    /// Answering a friend's unfinished game.
    Reply,
    /// Play From Here.
    Sparring,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Exploration)]
    pub struct Exploration {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get, construct_only, builder(Purpose::Free))]
        purpose: StdCell<Purpose>,
        /// The computer, Show Me and the search for a hint run only while this is set.
        #[property(get, set = Self::set_in_view)]
        in_view: StdCell<bool>,
        #[property(get, set = Self::set_shows_values)]
        pub(super) shows_values: StdCell<bool>,
        #[property(get = Self::board)]
        board: PhantomData<BoardState>,
        /// The game, or in Play From Here the opponent.
        #[property(get = Self::title)]
        title: PhantomData<String>,
        #[property(get = Self::status)]
        status: PhantomData<Phrase>,
        #[property(get = Self::remark)]
        remark: PhantomData<Phrase>,
        /// Who is to move, or has won.
        #[property(get = Self::mark, builder(CellMark::Empty))]
        mark: PhantomData<CellMark>,
        #[property(get = |this: &Self| this.listed.model())]
        moves: PhantomData<gio::ListModel>,
        #[property(get = |this: &Self| *this.position.borrow() != this.obj().start())]
        has_moved: PhantomData<bool>,
        #[property(get = |this: &Self| this.obj().coach().demonstration())]
        demonstration: PhantomData<Demonstration>,
        #[property(get = |this: &Self| this.obj().coach().can_show())]
        can_show: PhantomData<bool>,
        #[property(get = |this: &Self| coach::is_solved(this.position.borrow().variant()))]
        has_values: PhantomData<bool>,
        pub(super) position: RefCell<Position>,
        /// The game that it has branched off, whose moves cannot be taken back.
        pub(super) origin: RefCell<Record>,
        pub(super) sparring: StdCell<Option<Sparring>>,
        /// The computer's search for its move.
        pub(super) search: RefCell<Option<Task>>,
        pub(super) listed: List<ListedMove>,
        pub(super) coach: OnceCell<Coach>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Exploration {
        const NAME: &str = "XoExploration";
        type Type = super::Exploration;
        type ParentType = Model;
    }

    impl ModelImpl for Exploration {}

    #[glib::derived_properties]
    impl ObjectImpl for Exploration {}

    impl Exploration {
        fn set_in_view(&self, in_view: bool) {
            if self.in_view.replace(in_view) != in_view {
                self.obj().coach().pause();
                self.obj().let_computer_think();
                self.obj().publish();
                self.obj().introduce_opponent();
            }
        }

        fn title(&self) -> String {
            match self.sparring.get() {
                Some(sparring) => sparring.title(),
                None => text::variant(self.position.borrow().variant()).title,
            }
        }

        fn set_shows_values(&self, shows_values: bool) {
            self.shows_values.set(shows_values);
            self.obj().find_values();
            self.obj().publish();
        }

        fn status(&self) -> Phrase {
            let status = match self.obj().early_end() {
                Some(_) => {
                    Form::Shown.sentences([text::board::no_line_left(), gettext("It’s a draw!")])
                }
                None => text::board::turn_or_result(&self.position.borrow()),
            };
            status.into()
        }

        fn board(&self) -> BoardState {
            BoardState {
                is_inviting: self.obj().is_persons_turn(),
                early_end: self.obj().early_end(),
                ..self.obj().coach().board(&self.position.borrow())
            }
        }

        fn remark(&self) -> Phrase {
            let computer = self.obj().computers_mark();
            let usual = match (self.purpose.get(), computer) {
                (Purpose::Reply, _) if self.obj().has_moved() => {
                    gettext("Copy the game, and send it to your friend.")
                }
                (Purpose::Reply, _) => gettext("Pick a cell for your move."),
                (_, Some(Mark::O)) => gettext("You play X. Scores stay the same."),
                (_, Some(Mark::X)) => gettext("You play O. Scores stay the same."),
                (_, None) => gettext("Play for both sides. Scores stay the same."),
            };
            self.obj().coach().remark().unwrap_or(usual.into())
        }

        fn mark(&self) -> CellMark {
            CellMark::of(match self.obj().record().outcome() {
                None => Some(self.position.borrow().mover()),
                Some(Outcome::Win(winner)) => Some(winner),
                Some(Outcome::Draw) => None,
            })
        }
    }
}

glib::wrapper! {
    /// A board with the coach at hand, on which nothing is counted. The player moves for both sides,
    /// unless the computer has been given one.
    pub struct Exploration(ObjectSubclass<imp::Exploration>) @extends Model;
}

impl Exploration {
    /// A board at the last position of `origin`.
    pub(super) fn new(feedback: &Feedback, purpose: Purpose, origin: Record) -> Self {
        let exploration: Self = glib::Object::builder()
            .property("feedback", feedback)
            .property("purpose", purpose)
            .build();
        let position = origin.position.clone();
        exploration.imp().origin.replace(origin);
        exploration.set(position);
        exploration
    }

    pub fn position(&self) -> Position {
        self.imp().position.borrow().clone()
    }

    /// The game on the board, with the names and the notes that it came with.
    pub fn record(&self) -> Record {
        let mut record = self.imp().origin.borrow().clone();
        record.position = self.position();
        record.notes.early_end = self.early_end();
        record
    }

    /// Whether the board waits for a move by the player. A reply to a friend is one move.
    pub fn is_persons_turn(&self) -> bool {
        let has_replied = self.purpose() == Purpose::Reply && self.has_moved();
        self.record().outcome().is_none() && !self.is_computers_turn() && !has_replied
    }

    /// Plays `cell` for the player, or in place of their reply to a friend. It does nothing while the
    /// computer is to move.
    pub fn play(&self, cell: Cell) -> Result<(), IllegalMove> {
        let is_reply = self.purpose() == Purpose::Reply;
        let position = if is_reply {
            self.start()
        } else {
            self.position()
        };
        let after = position
            .after(cell)
            .inspect_err(|&why| self.feedback().refuse(&position, why))?;
        if is_reply || self.is_persons_turn() {
            self.make_move(after);
        }
        Ok(())
    }

    pub fn can_take_back(&self) -> bool {
        self.last_ply_by_person().is_some()
    }

    pub fn take_back(&self) {
        if let Some(ply) = self.last_ply_by_person() {
            self.set_and_tell(self.position().rewound(ply), text::board::last_move);
        }
    }

    pub fn start_over(&self) {
        self.set_and_tell(self.start(), text::board::read);
    }

    /// Starts an empty board of `variant`.
    pub fn choose_variant(&self, variant: Variant) {
        let empty = Position::new(variant, self.position().first());
        self.set_and_tell(empty, text::board::read);
    }

    /// Changes sides with the computer. With none, it gives each side the other's marks, so that on
    /// an empty board the other starts.
    pub fn swap(&self) {
        let position = self.position();
        let first = position.first().other();
        if self.computers_mark().is_some() {
            self.change_sides();
        } else if let Ok(swapped) = Position::replay(position.variant(), first, position.moves()) {
            self.set_and_tell(swapped, text::board::read);
        }
    }

    pub fn hint(&self) {
        self.coach().hint(&self.position());
        self.publish();
    }

    pub fn show_me(&self) {
        self.coach().show_me();
        self.publish();
    }

    pub fn coach(&self) -> &Coach {
        self.imp()
            .coach
            .get_or_init(|| Coach::new(&self.feedback(), self, Self::follow_coach))
    }

    /// A game against someone is drawn once it is dead. Explore lets the player go on.
    fn early_end(&self) -> Option<EarlyEnd> {
        let is_game = matches!(self.purpose(), Purpose::Reply | Purpose::Sparring);
        (is_game && self.position().is_dead()).then_some(EarlyEnd::DeadDraw)
    }

    fn follow_coach(&self) {
        if self.coach().has_helped() {
            self.note_help();
        }
        self.publish();
    }

    /// What is learnt here would help a player whose game in hand stands where this board began.
    fn note_help(&self) {
        self.feedback().note_advice(&self.start());
    }

    /// The board before the first move that was made here.
    fn start(&self) -> Position {
        let plies = self.imp().origin.borrow().position.moves().len();
        self.position().rewound(plies)
    }

    fn last_ply_by_person(&self) -> Option<usize> {
        let position = self.position();
        let computer = self.computers_mark();
        (self.start().moves().len()..position.moves().len())
            .rfind(|&ply| Some(position.mover_at(ply)) != computer)
    }

    fn make_move(&self, after: Position) {
        let computer = self.computers_mark();
        self.feedback().play(match after.outcome().zip(computer) {
            None => Sound::Move,
            Some((Outcome::Draw, _)) => Sound::Draw,
            Some((Outcome::Win(winner), computer)) if winner == computer => Sound::Loss,
            Some(_) => Sound::Win,
        });
        self.set_and_tell(after, text::board::last_move);
    }

    fn set(&self, position: Position) {
        self.imp().listed.replace(ListedMove::all_of(&position));
        self.imp().position.replace(position);
        self.coach().forget();
        self.let_computer_think();
        self.find_values();
        self.publish();
    }

    fn set_and_tell(&self, position: Position, describe: fn(&Position) -> String) {
        let news = describe(&position);
        self.set(position);
        self.feedback()
            .announce(&Form::Spoken.sentences([news, self.status().spoken]));
    }

    fn find_values(&self) {
        self.coach()
            .find_values(self.shows_values().then(|| self.position()).as_ref());
    }
}
