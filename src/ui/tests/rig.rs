//! GTK wants one thread and one display for a process, so each test runs in a process of its own.

use std::{
    any::type_name_of_val,
    cell::RefCell,
    env,
    rc::Rc,
    time::{Duration, Instant},
};

use adw::prelude::*;

use super::screen::Screen;
use crate::{
    config::PACKAGE,
    platform::{Preferences, language},
    play::Opponent,
    rules::{Cell, Outcome},
    storage::Folder,
    ui::{
        board::{Board, GameButton},
        fifteen::FifteenWindow,
        look, widgets,
        window::Window,
    },
};

/// The actions that open a window over the main one.
pub const DIALOGS: [&str; 7] = [
    "review",
    "practice",
    "statistics",
    "preferences",
    "shortcuts",
    "how-to-play",
    "about",
];

const INSIDE: &str = "XO_DUEL_WIDGET_TEST";

/// Runs `test`, which must be a closure in a test function, on a screen of its own.
pub fn on_screen(test: impl FnOnce()) {
    on_screen_in(&["en"], test);
}

pub fn on_screen_in(languages: &[&str], test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        // SAFETY: the only other thread is the harness's, which is waiting for this one.
        unsafe { language::init() };
        adw::init().unwrap();
        look::install();
        // Wakes the main loop, so that a wait can give up.
        glib::timeout_add_local(Duration::from_millis(20), || glib::ControlFlow::Continue);
        return test();
    }
    let path = type_name_of_val(&test).trim_end_matches("::{{closure}}");
    let (_crate, name) = path.split_once("::").unwrap();
    let screen = Screen::new();
    for language in languages {
        let mut command = screen.command(env::current_exe().unwrap());
        command.args(["--exact", name, "--nocapture"]).envs([
            (INSIDE, "1"),
            ("LANGUAGE", language),
            ("GTK_A11Y", "test"),
        ]);
        Screen::choose_gtk(&mut command);
        let output = command.output().unwrap();
        let printed =
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(
            output.status.success() && printed.contains("1 passed"),
            "in {language}, {}:\n{printed}",
            output.status
        );
    }
}

/// Runs the main loop until `is_done`.
#[track_caller]
pub fn run_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(40), "waited in vain");
        glib::MainContext::default().iteration(true);
    }
}

/// To see that something does not happen, there is nothing to wait for but its time.
pub fn run_for(time: Duration) {
    let start = Instant::now();
    run_until(|| start.elapsed() > time);
}

/// Runs the main loop until `window` has been laid out and painted again.
pub fn next_frame(window: &impl IsA<gtk::Widget>) {
    run_until(|| window.is_mapped() && window.width() > 0);
    let clock = window.frame_clock().unwrap();
    let frame = clock.frame_counter();
    window.queue_draw();
    run_until(|| clock.frame_counter() > frame);
}

pub fn set_animations(are_on: bool) {
    gtk::Settings::default()
        .unwrap()
        .set_gtk_enable_animations(are_on);
}

/// The widgets of one type under `root`, in order.
pub fn all<W: IsA<gtk::Widget>>(root: &impl IsA<gtk::Widget>) -> Vec<W> {
    let root = root.upcast_ref::<gtk::Widget>();
    let below = widgets::children(root).flat_map(|child| all(&child));
    root.clone()
        .downcast()
        .ok()
        .into_iter()
        .chain(below)
        .collect()
}

/// The text of every label that is showing.
pub fn texts(root: &impl IsA<gtk::Widget>) -> Vec<String> {
    let labels = all::<gtk::Label>(root).into_iter();
    labels
        .filter(WidgetExt::is_visible)
        .map(|label| label.text().into())
        .collect()
}

/// The main window, with what its board has emitted.
pub struct Rig {
    pub window: Window,
    pub board: Board,
    pub preferences: Preferences,
    pub finished: Rc<RefCell<Vec<Outcome>>>,
}

impl Rig {
    pub fn against(opponent: Opponent) -> Self {
        let rig = Self::reopened();
        rig.window.turn_to(None, Some(opponent));
        rig
    }

    pub fn reopened() -> Self {
        let preferences = Preferences::load();
        let folder = Folder::claim(&glib::user_data_dir().join(PACKAGE));
        let window = Window::new(Rc::new(folder), &preferences);
        let board = all::<Board>(&window).remove(0);
        let finished = Rc::<RefCell<Vec<_>>>::default();
        board.connect_finished(glib::clone!(
            #[strong]
            finished,
            move |outcome| finished.borrow_mut().push(outcome)
        ));
        window.present();
        next_frame(&window);
        Self {
            window,
            board,
            preferences,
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

    pub fn button(&self, cell: &str) -> GameButton {
        self.board.button(cell.parse().unwrap()).unwrap()
    }

    pub fn click(&self, cells: &str) {
        cells
            .split(' ')
            .for_each(|cell| self.button(cell).emit_clicked());
    }

    pub fn activate(&self, action: &str) {
        ActionGroupExt::activate_action(&self.window, action, None);
    }

    /// Activates an action, and returns the dialog that it opens.
    pub fn open(&self, action: &str) -> gtk::Window {
        self.activate(action);
        let mut windows = gtk::Window::list_toplevels()
            .into_iter()
            .filter_map(|it| it.downcast::<gtk::Window>().ok());
        let dialog = windows.find(|it| it.transient_for().is_some()).unwrap();
        next_frame(&dialog);
        dialog
    }

    pub fn open_fifteen(&self) -> FifteenWindow {
        let window = FifteenWindow::new(&Folder::claim(&glib::user_cache_dir()), &self.preferences);
        window.set_default_size(360, 520);
        window.present();
        window
    }

    pub fn moves(&self) -> String {
        Cell::join(self.board.position().moves(), " ")
    }

    pub fn shows(&self, text: &str) -> bool {
        texts(&self.window).iter().any(|it| it == text)
    }

    fn labels_with(&self, class: &str) -> Vec<String> {
        let labels = all::<gtk::Label>(&self.window).into_iter();
        labels
            .filter(|it| it.has_css_class(class))
            .map(|it| it.text().into())
            .collect()
    }

    /// The first player's wins, the draws, and the opponent's wins.
    pub fn counters(&self) -> Vec<String> {
        self.labels_with("score")
    }

    pub fn leader(&self) -> Vec<String> {
        self.labels_with("leader")
    }

    pub fn cells_with(&self, class: &str) -> String {
        let has_class = |&cell: &Cell| self.board.button(cell).unwrap().has_css_class(class);
        Cell::join(
            &self
                .board
                .position()
                .variant()
                .cells()
                .filter(has_class)
                .collect::<Vec<_>>(),
            " ",
        )
    }

    pub fn start_button(&self) -> gtk::Button {
        let mut buttons = all::<gtk::Button>(&self.window).into_iter();
        buttons
            .find(|it| it.action_name().as_deref() == Some("win.start"))
            .unwrap()
    }
}
