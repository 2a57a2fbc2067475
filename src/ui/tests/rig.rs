//! The real window, with the means to play in it and to look at it.

use std::{cell::RefCell, rc::Rc};

use adw::prelude::*;

pub use super::runner::*;
use crate::{
    platform::Preferences,
    play::{Opponent, tests::STARTER_WINS},
    rules::{Cell, Outcome, Variant},
    ui::{
        action::{Command, ShellAction, WindowAction},
        board::{Board, GameButton},
        compat,
        models::Models,
        pages::{Page, ReviewPage},
        window::{Place, Window},
    },
};

pub const DIALOGS: [WindowAction; 4] = [
    WindowAction::Preferences,
    WindowAction::Shortcuts,
    WindowAction::HowToPlay,
    WindowAction::About,
];

pub struct Rig {
    pub window: Window,
    /// The Play page's.
    pub board: Board,
    pub preferences: Preferences,
    /// What the board has emitted.
    pub finished: Rc<RefCell<Vec<Outcome>>>,
}

impl Rig {
    pub fn against(opponent: Opponent) -> Self {
        let models = Models::load();
        let window = Window::new(&models, Place::Play);
        let board = all::<Board>(&window).remove(0);
        let finished = Rc::<RefCell<Vec<_>>>::default();
        board.connect_finished(glib::clone!(
            #[strong]
            finished,
            move |outcome| finished.borrow_mut().push(outcome)
        ));
        window.present();
        window.choose_opponent(opponent);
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
        let (window, board) = (self.window.downgrade(), self.board.downgrade());
        self.window.close();
        self.preferences.finish_saving();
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
        cells
            .split(' ')
            .for_each(|cell| self.button(cell).emit_clicked());
    }

    pub fn activate(&self, action: impl Command) {
        action.activate_from(&self.window);
    }

    /// Activates an action, and returns the dialog that it opens.
    pub fn open(&self, action: WindowAction) -> gtk::Window {
        self.activate(action);
        let mut windows = gtk::Window::list_toplevels()
            .into_iter()
            .filter_map(|it| it.downcast::<gtk::Window>().ok());
        let dialog = windows.find(|it| it.transient_for().is_some()).unwrap();
        settle(&dialog);
        dialog
    }

    pub fn page(&self) -> Page {
        all::<Page>(&self.window)
            .into_iter()
            .find(WidgetExt::is_mapped)
            .unwrap()
    }

    /// Opens the finished game's review, and waits for its findings.
    pub fn review(&self) {
        self.activate(WindowAction::Review);
        let review = self
            .page()
            .downcast::<ReviewPage>()
            .unwrap()
            .review()
            .unwrap();
        run_until(|| !review.is_searching());
    }

    /// Calls `look` at every game, page and dialog, each with its content there.
    pub fn tour(&self, mut look: impl FnMut(&str, &gtk::Window)) {
        let mut look_at = |name: &str, window: &gtk::Window| {
            settle(window);
            look(name, window);
        };
        let window = self.window.upcast_ref();
        self.activate(WindowAction::Statistics);
        look_at("an empty History", window);
        for variant in Variant::ALL.into_iter().rev() {
            self.window.choose_variant(variant);
            look_at(variant.name(), window);
        }
        self.window.choose_opponent(Opponent::Human);
        self.click("a1 b2 c3");
        self.activate(WindowAction::Hint);
        run_until(|| self.board.state().advice.is_some());
        look_at("a hint", window);
        self.activate(WindowAction::NewGame);
        look_at("a toast", window);
        self.click(STARTER_WINS);
        look_at("a win", window);
        all::<gtk::Button>(window)
            .iter()
            .filter(|it| it.has_css_class("start"))
            .for_each(|start| start.set_property("is-celebrating", true));
        look_at("congratulations", window);
        self.review();
        look_at("Review", window);
        self.activate(ShellAction::TryAgain);
        assert_eq!(self.window.place(), Place::Retry);
        look_at("Try Again", window);
        self.activate(WindowAction::Practice);
        run_until(|| all::<Board>(&self.page())[0].state().is_inviting);
        look_at("Learn", window);
        self.activate(WindowAction::Statistics);
        look_at("History", window);
        self.activate(ShellAction::Fifteen);
        look_at("Fifteen", window);
        self.activate(ShellAction::Back);
        // Any change of language brings up the bar that offers a restart.
        self.preferences.set_language("it");
        for action in DIALOGS {
            let dialog = self.open(action);
            look_at(action.name(), &dialog);
            dialog.close();
        }
        self.preferences.set_language("");
    }

    pub fn moves(&self) -> String {
        Cell::join(self.board.state().position.moves(), " ")
    }

    pub fn shows(&self, text: &str) -> bool {
        texts(&self.window).iter().any(|it| it == text)
    }

    /// The first player's wins, the draws, and the opponent's wins.
    pub fn counters(&self) -> Vec<String> {
        let play = self.board.ancestor(Page::static_type()).unwrap();
        let scores = all::<gtk::Widget>(&play)
            .into_iter()
            .filter(|it| it.has_css_class("score"));
        scores
            .map(|it| all::<gtk::Label>(&it)[0].text().into())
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
            .filter(|it| it.has_css_class("player"));
        cards
            .flat_map(|card| all::<gtk::Label>(&card))
            .filter(stands_out)
            .map(|it| it.text().into())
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

    pub fn button_for(&self, action: impl Command) -> gtk::Button {
        let mut buttons = all::<gtk::Button>(&self.window).into_iter();
        buttons
            .find(|it| {
                it.action_name()
                    .is_some_and(|name| name == action.detailed_name())
            })
            .unwrap()
    }

    pub fn start_button(&self) -> gtk::Button {
        self.button_for(WindowAction::Start)
    }

    /// Opens one of the menu buttons that have `class`.
    pub fn pop_up(&self, class: &str, index: usize) -> gtk::Popover {
        let mut buttons = all::<gtk::MenuButton>(&self.window)
            .into_iter()
            .filter(|it| it.has_css_class(class));
        let button = buttons.nth(index).unwrap();
        button.popup();
        let popover = button.popover().unwrap();
        settle(&popover);
        popover
    }
}
