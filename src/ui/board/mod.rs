//! The board of every game.

mod badges;
mod cell_grid;
mod coordinates;
mod game_button;
mod geometry;
mod illustration;
mod joins;
mod keys;
mod look;
mod pointer;
mod small_board;
mod threats;
pub mod variant_list;

use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    marker::PhantomData,
    sync::LazyLock,
};

use glib::subclass::Signal;
use gtk::{prelude::*, subclass::prelude::*};
use xo_core::rules::{Cell, IllegalMove, Outcome, Variant};

use self::{
    cell_grid::Extent, joins::Joins, look::BoardView, small_board::SmallBoard, threats::Threats,
};
use super::{
    compat,
    models::{BoardState, CellValue, OutcomeValue},
    tree::set_mark_class,
};
use crate::platform::i18n::gettext;

pub use self::{
    cell_grid::{CellGrid, CellGridImpl},
    game_button::GameButton,
    geometry::{Shape, gutter},
    illustration::{Illustration, Subject},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Board)]
    pub struct Board {
        #[property(get = |this: &Self| this.look.borrow().state.clone(), set = |this: &Self, state: BoardState| this.show(&state))]
        state: PhantomData<BoardState>,
        pub(super) look: RefCell<BoardView>,
        pub(super) is_touched: StdCell<bool>,
        pub(super) keys: OnceCell<gtk::EventControllerKey>,
        pub(super) typed: RefCell<Option<keys::TypedCell>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Board {
        const NAME: &str = "XoBoard";
        type Type = super::Board;
        type ParentType = CellGrid;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Board {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                [
                    Signal::builder("chosen")
                        .param_types([CellValue::static_type()])
                        .build(),
                    Signal::builder("finished")
                        .param_types([OutcomeValue::static_type()])
                        .build(),
                ]
            });
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let board = self.obj();
            compat::set_name(&*board, &gettext("Board"));
            board.build(Variant::default());
            board.watch_for_touch();
        }
    }

    impl WidgetImpl for Board {
        fn map(&self) {
            self.parent_map();
            if let Some(window) = self.obj().root() {
                window.add_controller(self.obj().keys().clone());
            }
        }

        fn unmap(&self) {
            if let Some(window) = self.obj().keys().widget() {
                window.remove_controller(self.obj().keys());
            }
            self.parent_unmap();
        }
    }

    impl CellGridImpl for Board {}

    impl Board {
        fn show(&self, state: &BoardState) {
            let board = self.obj();
            let before = self.look.borrow().state.clone();
            if *state == before {
                return;
            }
            let position = &state.position;
            let moves = state.position.moves();
            if position.variant() != before.position.variant() {
                board.build(position.variant());
            }
            let has_moved = moves
                .split_last()
                .is_some_and(|(_, earlier)| earlier == before.position.moves());
            let cells = position.variant().cells();
            let changes = cells.filter(|&cell| position.mark(cell) != before.position.mark(cell));
            compat::let_reader_catch_up(changes.count());
            board.change(|look| {
                // After a live move, the lines wait for the handler of `finished`.
                look.are_lines_lit = !state.is_live && state.blame.is_none();
                look.selected = None;
                look.state = state.clone();
                look.ahead = state.ahead();
            });
            let new_move = position.last_move().filter(|_| has_moved);
            if let Some(button) = new_move.and_then(|cell| board.button(cell)) {
                button.draw_mark();
            }
            let newly_shown = state.shown.last().filter(|_| state.shown != before.shown);
            if let Some(button) = newly_shown.and_then(|&cell| board.button(cell)) {
                button.draw_mark();
            }
            // In Ultimate the focus follows the play, so that the keys never have far to go.
            let must_follow =
                has_moved && state.is_inviting && position.variant().has_small_boards();
            if must_follow
                && board.focus_child().is_some()
                && let Some(cell) = board.playable_cell()
            {
                board.focus_cell(cell);
            }
            let hint = state
                .advice
                .as_ref()
                .filter(|_| state.is_inviting && state.blame.is_none() && before.advice.is_none());
            if let Some(button) = hint.and_then(|advice| board.button(advice.cell)) {
                button.grab_focus();
            }
        }
    }
}

glib::wrapper! {
    /// A tray of [`GameButton`]s. It shows its `state` and emits `chosen` for a cell; it decides nothing.
    pub struct Board(ObjectSubclass<imp::Board>)
        @extends CellGrid, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Board {
    /// Emits `finished`. The page calls this when a game that counts has ended in play.
    pub fn finish(&self, outcome: Outcome) {
        self.emit_by_name::<()>("finished", &[&OutcomeValue(outcome)]);
    }

    /// Connects to `finished`, which is emitted once for each game.
    pub fn connect_finished(&self, handler: impl Fn(Outcome) + 'static) -> glib::SignalHandlerId {
        let closure =
            glib::closure_local!(move |_: Self, outcome: OutcomeValue| handler(outcome.0));
        self.connect_closure("finished", false, closure)
    }

    /// Connects to `chosen`, which is emitted when the player picks a cell.
    pub fn connect_chosen(&self, handler: impl Fn(&Self, Cell) + 'static) -> glib::SignalHandlerId {
        let closure =
            glib::closure_local!(move |board: Self, cell: CellValue| handler(&board, cell.0));
        self.connect_closure("chosen", false, closure)
    }

    /// Fills and joins the lines that ended the game, if there are any.
    pub fn highlight_lines(&self) {
        self.change(|look| look.are_lines_lit = true);
    }

    pub fn shake(&self, cell: Cell) {
        if let Some(button) = self.button(cell) {
            button.shake();
        }
    }

    pub fn shake_if_refused(&self, cell: Cell, answer: Result<(), IllegalMove>) {
        if answer.is_err() {
            self.shake(cell);
        }
    }

    pub fn focus_cell(&self, cell: Cell) {
        if let Some(button) = self.button(cell) {
            button.grab_focus();
        }
    }

    pub fn button(&self, cell: Cell) -> Option<GameButton> {
        self.grid().cell(cell)
    }

    fn grid(&self) -> &CellGrid {
        self.upcast_ref()
    }

    fn build(&self, variant: Variant) {
        let shape = Shape {
            side: variant.side(),
            in_thirds: variant.has_small_boards(),
        };
        let mut layers = vec![(Joins::new(shape).upcast(), Extent::Whole)];
        let places = Cell::square(3).filter(|_| shape.in_thirds);
        layers.extend(
            places.map(|place| (SmallBoard::new(place).upcast(), Extent::SmallBoard(place))),
        );
        layers.push((Threats::new(shape).upcast(), Extent::OverCells));
        self.imp().look.replace(BoardView::default());
        self.grid()
            .fill(shape, layers, |cell| self.new_button(cell));
    }

    fn change(&self, change: impl FnOnce(&mut BoardView)) {
        change(&mut self.imp().look.borrow_mut());
        let look = self.imp().look.borrow();
        let position = &look.state.position;
        for cell in position.variant().cells() {
            if let Some(button) = self.button(cell) {
                button.set_view(look.view(cell));
            }
        }
        let considered = look
            .selected
            .or(look.considered)
            .filter(|_| look.state.is_inviting);
        let next = considered.and_then(|cell| position.after(cell).ok());
        for board in self.grid().layers::<SmallBoard>() {
            board.follow(&look, next.as_ref());
        }
        for joins in self.grid().layers::<Joins>() {
            set_mark_class(&joins, position.is_over().then(|| position.mover().other()));
            joins.set_lines(look.lit_lines());
        }
        for threats in self.grid().layers::<Threats>() {
            threats.follow(&look);
        }
    }
}
