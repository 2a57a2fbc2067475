use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    marker::PhantomData,
};

use glib::subclass::prelude::*;
use gtk::{gio, prelude::*};
use xo_core::{
    engine::coach,
    rules::{Cell, IllegalMove, Outcome, Position, Variant},
};

use super::{BoardState, CellMark, Coach, Feedback, List, ListedMove, Model, ModelExt, ModelImpl};
use crate::{
    platform::{i18n::gettext, sound::Sound},
    ui::text::{self, Form, Phrase},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Exploration)]
    pub struct Exploration {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        /// Whether it has branched off a game in Review.
        #[property(get, construct_only)]
        pub(super) is_branch: StdCell<bool>,
        /// Show Me and the search for a hint run only while this is set.
        #[property(get, set = Self::set_in_view)]
        in_view: StdCell<bool>,
        #[property(get, set = Self::set_shows_values)]
        pub(super) shows_values: StdCell<bool>,
        #[property(get = Self::board)]
        board: PhantomData<BoardState>,
        #[property(get = |this: &Self| text::variant(this.position.borrow().variant()).title)]
        title: PhantomData<String>,
        #[property(get = |this: &Self| Phrase::from(text::board::turn_or_result(&this.position.borrow())))]
        status: PhantomData<Phrase>,
        #[property(get = Self::remark)]
        remark: PhantomData<Phrase>,
        /// Who is to move, or has won.
        #[property(get = Self::mark, builder(CellMark::Empty))]
        mark: PhantomData<CellMark>,
        #[property(get = |this: &Self| this.listed.model())]
        moves: PhantomData<gio::ListModel>,
        #[property(get = |this: &Self| this.position.borrow().moves().len() > this.fixed_plies.get())]
        can_take_back: PhantomData<bool>,
        #[property(get = |this: &Self| this.obj().coach().can_show())]
        can_show: PhantomData<bool>,
        #[property(get = |this: &Self| coach::is_solved(this.position.borrow().variant()))]
        has_values: PhantomData<bool>,
        pub(super) position: RefCell<Position>,
        /// The moves that belong to the game that it has branched off.
        pub(super) fixed_plies: StdCell<usize>,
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
            self.in_view.set(in_view);
            if !in_view {
                self.obj().coach().pause();
                self.obj().publish();
            }
        }

        fn set_shows_values(&self, shows_values: bool) {
            self.shows_values.set(shows_values);
            self.obj().find_values();
            self.obj().publish();
        }

        fn board(&self) -> BoardState {
            BoardState {
                is_inviting: true,
                ..self.obj().coach().board(&self.position.borrow())
            }
        }

        fn remark(&self) -> Phrase {
            let usual = || gettext("Play for both sides. No score changes.").into();
            self.obj().coach().remark().unwrap_or_else(usual)
        }

        fn mark(&self) -> CellMark {
            let position = self.position.borrow();
            CellMark::of(match position.outcome() {
                None => Some(position.mover()),
                Some(Outcome::Win(winner)) => Some(winner),
                Some(Outcome::Draw) => None,
            })
        }
    }
}

glib::wrapper! {
    /// A board on which the player moves for both sides, with the coach at hand. Nothing is counted.
    pub struct Exploration(ObjectSubclass<imp::Exploration>) @extends Model;
}

impl Exploration {
    /// An empty board.
    pub(super) fn free(feedback: &Feedback) -> Self {
        glib::Object::builder()
            .property("feedback", feedback)
            .build()
    }

    pub(super) fn branch(feedback: &Feedback, position: Position) -> Self {
        let exploration: Self = glib::Object::builder()
            .property("feedback", feedback)
            .property("is-branch", true)
            .build();
        exploration.imp().fixed_plies.set(position.moves().len());
        exploration.set(position);
        exploration
    }

    pub fn position(&self) -> Position {
        self.imp().position.borrow().clone()
    }

    pub fn play(&self, cell: Cell) -> Result<(), IllegalMove> {
        let position = self.position();
        let after = position
            .after(cell)
            .inspect_err(|&why| self.feedback().refuse(&position, why))?;
        self.feedback().play(Sound::Move);
        self.set_and_tell(after, text::board::last_move);
        Ok(())
    }

    pub fn take_back(&self) {
        if self.can_take_back() {
            let position = self.position();
            self.set_and_tell(
                position.rewound(position.moves().len() - 1),
                text::board::last_move,
            );
        }
    }

    pub fn start_over(&self, variant: Variant) {
        self.set_and_tell(
            Position::new(variant, self.position().first()),
            text::board::read,
        );
    }

    /// Gives each side the other's marks, so that on an empty board the other starts.
    pub fn swap_marks(&self) {
        let position = self.position();
        let first = position.first().other();
        if let Ok(swapped) = Position::replay(position.variant(), first, position.moves()) {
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
            .get_or_init(|| Coach::new(&self.feedback(), self, Self::publish))
    }

    fn set(&self, position: Position) {
        self.imp().listed.replace(ListedMove::all_of(&position));
        self.imp().position.replace(position);
        self.coach().forget();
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
