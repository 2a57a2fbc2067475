//! The board of every game.

mod coordinates;
mod game_button;
mod illustration;
mod keys;
pub mod paint;
mod pointer;
mod scene;
mod small_board;
mod strike;
mod value_badge;

use std::{
    cell::{Cell as StdCell, RefCell},
    sync::LazyLock,
};

use coordinates::Coordinates;
pub use game_button::GameButton;
use glib::subclass::Signal;
use gtk::{prelude::*, subclass::prelude::*};
pub use illustration::illustration;
use scene::Scene;
use small_board::SmallBoard;
use strike::{Ink, Strike};

use super::{
    accessible, feedback, text,
    widgets::{Shape, Square, SquareImpl},
};
use crate::{
    engine::{Value, coach::Advice},
    platform::{Preferences, i18n::gettext, sound::Sound},
    rules::{Cell, IllegalMove, Line, Outcome, Position, Variant, ultimate},
};

/// On a board with more cells to an edge, nobody can count their way to a coordinate.
const COUNTABLE_SIDE: u8 = 9;

/// The argument of `finished`.
#[derive(Clone, Copy, glib::Boxed)]
#[boxed_type(name = "XoOutcome")]
struct BoxedOutcome(Outcome);

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Board {
        pub(super) scene: RefCell<Scene>,
        /// The cell under the pointer or the keyboard's focus, whichever came last.
        pub(super) considered: StdCell<Option<Cell>>,
        pub(super) is_touched: StdCell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Board {
        const NAME: &str = "XoBoard";
        type Type = super::Board;
        type ParentType = Square;
    }

    impl ObjectImpl for Board {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                [
                    Signal::builder("chosen")
                        .param_types([u8::static_type(); 2])
                        .build(),
                    Signal::builder("finished")
                        .param_types([BoxedOutcome::static_type()])
                        .build(),
                ]
            });
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let board = self.obj();
            accessible::set_name(&*board, &gettext("Board"));
            board.build(Variant::default());
            board.watch_for_touch();
        }
    }

    impl WidgetImpl for Board {}
    impl SquareImpl for Board {}
}

glib::wrapper! {
    /// A square of [`GameButton`]s. It shows a position and reports clicks; it decides nothing.
    pub struct Board(ObjectSubclass<imp::Board>)
        @extends Square, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Board {
    /// The player has asked for a cell, which may be a taken one.
    pub fn connect_chosen(&self, handler: impl Fn(Cell) + 'static) -> glib::SignalHandlerId {
        let closure = glib::closure_local!(move |_: Self, column: u8, row: u8| handler(Cell::new(
            column, row
        )));
        self.connect_closure("chosen", false, closure)
    }

    /// A move in a live match has ended the game.
    pub fn connect_finished(&self, handler: impl Fn(Outcome) + 'static) -> glib::SignalHandlerId {
        let closure =
            glib::closure_local!(move |_: Self, outcome: BoxedOutcome| handler(outcome.0));
        self.connect_closure("finished", false, closure)
    }

    pub fn position(&self) -> Position {
        self.imp().scene.borrow().position.clone()
    }

    /// Shows `position` with nothing on top of it. `is_inviting` if a click would play.
    pub fn show_position(&self, position: &Position, is_inviting: bool) {
        let scene = Scene {
            position: position.clone(),
            is_inviting,
            ..Scene::default()
        };
        if self.imp().scene.replace(scene).position.variant() != position.variant() {
            self.build(position.variant());
        }
        self.square().remove_overlays::<Strike>();
        self.refresh();
    }

    /// Shows `position`, and draws its last move.
    pub fn show_move(&self, position: &Position, is_inviting: bool) {
        self.show_position(position, is_inviting);
        if let Some(button) = position.last_move().and_then(|cell| self.button(cell)) {
            button.draw_mark();
        }
    }

    /// Shows a move that a match has just accepted. Nothing else emits `finished`.
    pub fn show_live_move(&self, position: &Position, is_inviting: bool) {
        self.show_move(position, is_inviting);
        if let Some(outcome) = position.outcome() {
            self.emit_by_name::<()>("finished", &[&BoxedOutcome(outcome)]);
        }
    }

    /// Fills and strikes through the lines that ended the game, if there are any.
    pub fn highlight_lines(&self) {
        let position = self.position();
        self.change(|scene| {
            scene.winning = position
                .lines()
                .iter()
                .flat_map(|line| line.cells())
                .collect();
        });
        self.strike(position.lines(), Ink::Winning);
    }

    /// Marks the advised cell and its lines, and the `mistake` that it would have avoided.
    pub fn show_advice(&self, advice: &Advice, mistake: Option<Cell>) {
        self.change(|scene| (scene.advice, scene.mistake) = (Some(advice.clone()), mistake));
        self.strike(&advice.lines, Ink::Advice);
    }

    pub fn show_values(&self, values: Vec<(Cell, Value)>) {
        self.change(|scene| scene.values = values);
    }

    /// Answers a click on a cell that cannot be played. A finished board just does not respond.
    pub fn refuse(&self, cell: Cell, why: IllegalMove, preferences: &Preferences) {
        if let Some(reason) = text::board::why_not(&self.position(), why) {
            self.shake(cell, preferences);
            accessible::announce(self, &reason);
        }
    }

    pub fn shake(&self, cell: Cell, preferences: &Preferences) {
        if let Some(button) = self.button(cell) {
            button.shake();
        }
        feedback::play(preferences, Sound::Taken);
    }

    pub fn button(&self, cell: Cell) -> Option<GameButton> {
        self.square().cell(cell)
    }

    fn square(&self) -> &Square {
        self.upcast_ref()
    }

    fn build(&self, variant: Variant) {
        let (square, side) = (self.square(), variant.side());
        let shape = Shape {
            side,
            in_thirds: variant.has_small_boards(),
            has_gutter: side > COUNTABLE_SIDE,
        };
        self.imp().considered.take();
        square.fill(shape, |cell| self.new_button(cell));
        let corner = |side: u8| Cell::new(side - 1, side - 1);
        if shape.has_gutter {
            square.add_overlay(&Coordinates::default(), Cell::default(), corner(side));
        }
        if shape.in_thirds {
            for place in Cell::square(3) {
                let [from, to] =
                    [Cell::default(), corner(3)].map(|it| ultimate::cell_at(place, it));
                square.add_overlay(&SmallBoard::new(place), from, to);
            }
        }
    }

    fn change(&self, change: impl FnOnce(&mut Scene)) {
        change(&mut self.imp().scene.borrow_mut());
        self.refresh();
    }

    fn refresh(&self) {
        let scene = self.imp().scene.borrow();
        for cell in scene.position.variant().cells() {
            if let Some(button) = self.button(cell) {
                button.set_face(scene.face(cell));
            }
        }
        self.refresh_small_boards();
    }

    fn refresh_small_boards(&self) {
        let scene = self.imp().scene.borrow();
        let considered = scene.selected.or(self.imp().considered.get());
        let next = considered
            .filter(|_| scene.is_inviting)
            .and_then(|cell| scene.position.after(cell).ok());
        for board in self.square().overlays::<SmallBoard>() {
            board.update(&scene, considered, next.as_ref());
        }
    }

    fn strike(&self, lines: &[Line], ink: Ink) {
        self.square().remove_overlays::<Strike>();
        for &line in lines {
            let strike = Strike::new(line, ink);
            self.square().add_overlay(&strike, line.from, line.to);
            strike.draw_itself();
        }
    }
}
