//! The real window, with the means to play in it and to look at it.

use std::{cell::RefCell, rc::Rc};

use adw::prelude::*;
use xo_core::{
    learn::Lesson,
    play::{Contender, Opponent, PlayerId, Seat, Tournament},
    rules::{Cell, Mark, Outcome, Position, Variant},
};

use crate::{
    platform::Preferences,
    ui::{
        board::{Board, GameButton},
        compat,
        models::{Drill, Mistakes, Models, Review, Session, Step},
        pages::{DrillPage, PLAY, Page, PlayerPage},
        window::Window,
    },
};

pub use super::runner::*;

pub const STARTER_WINS: &str = "a1 b1 a2 b2 a3";
pub const STARTER_LOSES: &str = "a1 b1 a2 b2 c3 b3";
pub const THAI_CLASS: &str = include_str!("../../../tests/fixtures/class-lists/thai-4-1.tsv");
pub const UKRAINIAN_CLASS: &str =
    include_str!("../../../tests/fixtures/class-lists/ukrainian-4a.csv");
pub const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";
/// After these moves no row of four is left, though seven cells are free.
pub const DEAD_FOUR: &str = "d2 a1 a4 b2 c5 d3 c3 c2 c4 d4 b5 a5 c1 e1 b1 a2 e4 e5";

pub fn classic_after(moves: &str) -> Position {
    let moves = Cell::parse_all(moves).unwrap();
    Position::replay(Variant::Classic, Mark::X, &moves).unwrap()
}

/// The dialog that is open.
pub fn dialog() -> gtk::Window {
    let windows = gtk::Window::list_toplevels().into_iter();
    let mut windows = windows.filter_map(|window| window.downcast::<gtk::Window>().ok());
    let dialog = windows
        .find(|window| window.transient_for().is_some() && window.is_visible())
        .unwrap();
    settle(&dialog);
    dialog
}

/// Presses the button in `dialog` that reads `text`.
#[track_caller]
pub fn press(dialog: &gtk::Window, text: &str) {
    let mut buttons = all::<gtk::Button>(dialog).into_iter();
    buttons
        .find(|button| texts(button) == [text])
        .unwrap()
        .emit_clicked();
}

pub struct Rig {
    pub window: Window,
    /// The board on the Play page.
    pub board: Board,
    pub preferences: Preferences,
    /// What the board has emitted.
    pub finished: Rc<RefCell<Vec<Outcome>>>,
}

impl Rig {
    pub fn against(opponent: Opponent) -> Self {
        let models = Models::load().unwrap();
        let window = Window::new(&models, PLAY);
        let board = all::<Board>(&window).remove(0);
        let finished = Rc::<RefCell<Vec<_>>>::default();
        board.connect_finished(glib::clone!(
            #[strong]
            finished,
            move |outcome| finished.borrow_mut().push(outcome)
        ));
        window.present();
        models.session().choose_opponent(opponent);
        settle(&window);
        Self {
            window,
            board,
            preferences: models.preferences(),
            finished,
        }
    }

    /// Closes the window, and waits until it has been freed.
    pub fn close(self) {
        let window = self.window.downgrade();
        let board = self.board.downgrade();
        self.window.close();
        self.models().finish_saving();
        drop(self);
        run_until(|| window.upgrade().is_none() && board.upgrade().is_none());
    }

    /// Gives the window this size, with its frame.
    #[track_caller]
    pub fn resize(&self, width: i32, height: i32) {
        self.window.set_default_size(width, height);
        let surface = self.window.surface().unwrap();
        run_until(|| (surface.width(), surface.height()) == (width, height));
        settle(&self.window);
    }

    pub fn button(&self, cell: &str) -> GameButton {
        self.board.button(cell.parse().unwrap()).unwrap()
    }

    pub fn click(&self, cells: &str) {
        for cell in cells.split(' ') {
            self.button(cell).emit_clicked();
        }
    }

    pub fn board_in_view(&self) -> Board {
        all::<Board>(&self.page()).remove(0)
    }

    pub fn click_in_view(&self, cells: &str) {
        for cell in Cell::parse_all(cells).unwrap() {
            self.board_in_view().button(cell).unwrap().emit_clicked();
        }
    }

    pub fn wait_for_shown(&self, cells: &str) {
        run_until(|| Cell::join(&self.board_in_view().state().shown, " ") == cells);
    }

    /// Asks for a hint on a page other than Play.
    pub fn hint(&self) -> Cell {
        self.activate("page.hint");
        run_until(|| self.board_in_view().state().advice.is_some());
        self.board_in_view().state().advice.unwrap().cell
    }

    pub fn paste(&self, text: &str) {
        self.window.clipboard().set_text(text);
        self.activate("win.paste-game");
    }

    /// Pastes a record on a page other than Review, and waits for that to open.
    pub fn review_of(&self, record: &str) -> Review {
        self.paste(record);
        run_until(|| self.place() == "review");
        self.page().property("model")
    }

    pub fn open_lesson(&self, lesson: Lesson) -> Drill {
        self.window
            .navigator()
            .open(&DrillPage::of_lesson(&self.models(), lesson));
        self.page().property("model")
    }

    pub fn open_puzzles(&self, variant: Variant) -> Drill {
        let training = self.models().course().training(variant).unwrap();
        let page = DrillPage::of_puzzles(&self.models(), training);
        self.window.navigator().open(&page);
        self.page().property("model")
    }

    /// Waits on Learn until the learner's games have been searched, and opens what was found.
    pub fn open_mistakes(&self) -> Drill {
        self.activate("win.learn");
        let is_cards = |widget: &gtk::Box| widget.has_css_class("features");
        let cards = all::<gtk::Box>(&self.page())
            .into_iter()
            .find(is_cards)
            .unwrap();
        run_until(|| !cards.property::<Mistakes>("mistakes").is_searching());
        all::<gtk::Button>(&cards).last().unwrap().emit_clicked();
        assert_eq!(self.place(), "mistakes");
        self.page().property("model")
    }

    /// Fails if neither the window nor the page in view has such an action.
    #[track_caller]
    pub fn activate(&self, action: &str) {
        assert!(
            WidgetExt::activate_action(&self.window, action, None).is_ok(),
            "there is no {action} on {}",
            self.place()
        );
    }

    #[track_caller]
    pub fn is_enabled(&self, action: &str) -> bool {
        let found = match action.split_once('.').unwrap() {
            ("win", name) => self.window.lookup_action(name),
            (_, name) => self.page().action_group().lookup_action(name),
        };
        found.unwrap().is_enabled()
    }

    pub fn place(&self) -> glib::GString {
        self.window.navigator().page().unwrap().widget_name()
    }

    pub fn models(&self) -> Models {
        self.window.models()
    }

    pub fn choose_variant(&self, variant: Variant) {
        self.window.navigator().go_to_board();
        self.session().choose_variant(variant);
    }

    pub fn choose_opponent(&self, opponent: Opponent) {
        self.window.navigator().go_to_board();
        self.session().choose_opponent(opponent);
    }

    pub fn type_in_seat(&self, seat: Seat, name: &str) {
        let field = all::<gtk::Entry>(&self.pop_up("name", seat as usize)).remove(0);
        field.set_text(name);
        field.emit_activate();
    }

    /// Adds a player, who takes the place of whoever is in `seat`.
    pub fn seat_newcomer(&self, seat: Seat, name: &str) {
        self.session().seat(seat, self.add_players(name)[0]);
    }

    pub fn edit_player(&self, id: PlayerId) {
        self.window
            .navigator()
            .open(&PlayerPage::new(&self.models(), Contender::Person(id)));
    }

    pub fn open_statistics(&self) {
        self.models().history().set_shows_statistics(true);
        self.activate("win.history");
    }

    /// Opens the question that `action` asks, and presses the answer that reads `text`.
    pub fn answer(&self, action: &str, text: &str) {
        press(&self.open(action), text);
    }

    /// The cards of the bracket in view, in the order of their matches.
    pub fn match_cards(&self) -> Vec<gtk::Widget> {
        let mut cards = all::<gtk::Widget>(&self.page());
        cards.retain(|card| card.has_css_class("match"));
        cards
    }

    /// Opens the ways to decide the match of a card: on the screen, or for one of its players.
    pub fn pop_up_match(&self, index: usize) -> gtk::Popover {
        settle(&self.window);
        let card = self
            .match_cards()
            .remove(index)
            .downcast::<gtk::MenuButton>()
            .unwrap();
        card.popup();
        card.popover().unwrap()
    }

    /// Presses the card of a decided match, and returns the question that it asks.
    pub fn open_match(&self, index: usize) -> gtk::Window {
        self.match_cards()[index].emit_by_name::<()>("clicked", &[]);
        dialog()
    }

    /// Plays the tournament in view to its end, with a win for each first seat.
    pub fn finish_tournament(&self) {
        let crown = self.models().crown().clone();
        while let Some(tournament) = crown.tournament().filter(Tournament::is_under_way) {
            match (tournament.ready_pairs().first(), crown.next_step()) {
                (Some(&pair), _) => crown.award(pair, Seat::First),
                (None, Step::NextRound) => assert!(crown.pair_next_round()),
                (None, _) => crown.close_rounds(),
            }
        }
    }

    pub fn toast_button(&self) -> gtk::Button {
        all::<gtk::Button>(&all::<adw::ToastOverlay>(&self.window)[0]).remove(0)
    }

    /// Activates an action, and returns the dialog that it opens.
    pub fn open(&self, action: &str) -> gtk::Window {
        self.activate(action);
        dialog()
    }

    pub fn page(&self) -> Page {
        all::<Page>(&self.window)
            .into_iter()
            .find(WidgetExt::is_mapped)
            .unwrap()
    }

    /// Opens the finished game's review, and waits for its findings.
    pub fn review(&self) -> Review {
        self.activate("page.review");
        let review: Review = self.page().property("model");
        run_until(|| !review.is_searching());
        review
    }

    pub fn session(&self) -> Session {
        self.models().session()
    }

    #[track_caller]
    pub fn player(&self, name: &str) -> PlayerId {
        self.models()
            .shared()
            .read(|state| state.people().find(name, state.class_in_view()))
            .unwrap()
    }

    /// Adds players to the class in view.
    pub fn add_players(&self, names: &str) -> Vec<PlayerId> {
        let names = names.split(' ');
        names
            .map(|name| self.models().roster().add_player(name).unwrap())
            .collect()
    }

    /// Opens Add Players from the list of players, and types `list` there.
    pub fn type_list(&self, list: &str) {
        self.activate("win.people");
        self.activate("page.add-players");
        all::<gtk::TextView>(&self.window)[0]
            .buffer()
            .set_text(list);
    }

    /// Presses the blue button of the page in view.
    pub fn press_leading_button(&self) {
        let mut buttons = all::<gtk::Button>(&self.page()).into_iter();
        buttons
            .find(|button| button.has_css_class("leading") && button.is_mapped())
            .unwrap()
            .emit_clicked();
    }

    pub fn moves(&self) -> String {
        Cell::join(self.board.state().position.moves(), " ")
    }

    pub fn moves_in_view(&self) -> String {
        Cell::join(self.board_in_view().state().position.moves(), " ")
    }

    pub fn shows(&self, text: &str) -> bool {
        texts(&self.window).iter().any(|shown| shown == text)
    }

    /// The first player's wins, the draws, and the opponent's wins.
    pub fn counters(&self) -> Vec<String> {
        let play = self.board.ancestor(Page::static_type()).unwrap();
        let scores = all::<gtk::Widget>(&play)
            .into_iter()
            .filter(|widget| widget.has_css_class("score"));
        scores
            .map(|score| all::<gtk::Label>(&score)[0].text().into())
            .collect()
    }

    /// The name and the score that are red and bold.
    pub fn leader(&self) -> Vec<String> {
        let stands_out = |label: &gtk::Label| {
            let weight = label.pango_context().font_description().unwrap().weight();
            let red = compat::named_color(label, "o");
            label.style_context().color() == red && weight == gtk::pango::Weight::Ultrabold
        };
        settle(&self.window);
        let cards = all::<gtk::Box>(&self.window)
            .into_iter()
            .filter(|card| card.has_css_class("player"));
        cards
            .flat_map(|card| all::<gtk::Label>(&card))
            .filter(stands_out)
            .map(|label| label.text().into())
            .collect()
    }

    pub fn cells_with(&self, class: &str) -> String {
        let has_class = |&cell: &Cell| self.board.button(cell).unwrap().has_css_class(class);
        let cells: Vec<_> = self
            .board
            .state()
            .position
            .variant()
            .cells()
            .filter(has_class)
            .collect();
        Cell::join(&cells, " ")
    }

    pub fn button_for(&self, action: &str) -> gtk::Button {
        let mut buttons = all::<gtk::Button>(&self.page()).into_iter();
        buttons
            .find(|button| button.action_name().is_some_and(|name| name == action))
            .unwrap()
    }

    /// The button in view that has only an icon, and this tooltip.
    #[track_caller]
    pub fn named_button(&self, tooltip: &str) -> gtk::Button {
        let mut buttons = all::<gtk::Button>(&self.page()).into_iter();
        buttons
            .find(|button| button.is_visible() && button.tooltip_text().as_deref() == Some(tooltip))
            .unwrap()
    }

    pub fn start_button(&self) -> gtk::Button {
        self.button_for("page.start")
    }

    /// Opens one of the menu buttons that have `class`.
    pub fn pop_up(&self, class: &str, index: usize) -> gtk::Popover {
        let mut buttons = all::<gtk::MenuButton>(&self.window)
            .into_iter()
            .filter(|button| button.has_css_class(class));
        let button = buttons.nth(index).unwrap();
        button.popup();
        let popover = button.popover().unwrap();
        settle(&popover);
        popover
    }
}
