//! GTK wants one thread and one display for a process, so each test runs in a process of its own.

use std::{
    any::type_name_of_val,
    env,
    time::{Duration, Instant},
};

use adw::prelude::*;

use super::screen::Screen;
pub use crate::ui::tree::all;
use crate::{platform::language, ui::style};

const INSIDE: &str = "XO_DUEL_WIDGET_TEST";

/// Runs `test`, which must be a closure in a test function, on a screen of its own.
pub fn on_screen(test: impl FnOnce()) {
    on_screen_with("LANGUAGE", &["en"], test);
}

pub fn in_every_language(test: impl FnOnce()) {
    on_screen_with("LANGUAGE", &language::LANGUAGES.map(|(code, _)| code), test);
}

/// Runs `test` once with each of the `values` in the environment's `variable`.
pub fn on_screen_with(variable: &str, values: &[&str], test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        // SAFETY: the only other thread is the harness's, which is waiting for this one.
        unsafe { language::init() };
        style::register_icons();
        adw::init().unwrap();
        style::install();
        // Wakes the main loop, so that a wait can give up.
        glib::timeout_add_local(Duration::from_millis(20), || glib::ControlFlow::Continue);
        return test();
    }
    let path = type_name_of_val(&test).trim_end_matches("::{{closure}}");
    let (_crate, name) = path.split_once("::").unwrap();
    for value in values {
        let screen = Screen::new();
        let mut command = screen.command(env::current_exe().unwrap());
        command.args(["--exact", name, "--nocapture"]).envs([
            (INSIDE, "1"),
            (variable, value),
            ("G_DEBUG", "fatal-warnings"),
            ("GTK_A11Y", "test"),
        ]);
        Screen::choose_gtk(&mut command);
        let output = command.output().unwrap();
        let printed =
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(
            output.status.success() && printed.contains("1 passed"),
            "with {value}, {}:\n{printed}",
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

/// Runs the main loop until `window` has been laid out and painted again.
pub fn settle(window: &impl IsA<gtk::Widget>) {
    run_until(|| window.is_mapped() && window.width() > 0);
    let clock = window.frame_clock().unwrap();
    // A new size rearranges the window in one frame, and is laid out in the next.
    for _ in 0..3 {
        let frame = clock.frame_counter();
        window.queue_draw();
        run_until(|| clock.frame_counter() > frame);
    }
}

pub fn set_animations(are_on: bool) {
    gtk::Settings::default()
        .unwrap()
        .set_gtk_enable_animations(are_on);
}

/// The text of every label that is showing.
pub fn texts(root: &impl IsA<gtk::Widget>) -> Vec<String> {
    let labels = all::<gtk::Label>(root).into_iter();
    labels
        .filter(WidgetExt::is_mapped)
        .map(|label| label.text().into())
        .collect()
}
