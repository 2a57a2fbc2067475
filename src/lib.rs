//! Tic-tac-toe for the Linux desktop.
//!
//! `docs/architecture.md` has the layers and the path of a click. The main window is:
//!
//! ```text
//! Window ── owns ── Session (the match, its file and the computer's search)
//! ├─ HeaderBar: Undo, Hint, GameChooser, New Game, menu
//! ├─ Stage
//! │  ├─ Scoreboard ── PlayerCard × 2
//! │  ├─ Board ─────── GameButton × 9, or more
//! │  ├─ StatusLine
//! │  └─ move count, Start, ClockLabel
//! ├─ MoveList
//! └─ Confetti
//! ```

mod config;
mod engine;
mod fifteen;
mod named;
mod platform;
mod play;
mod random;
mod rules;
mod storage;
mod ui;

pub use engine::protocol::serve_engine;

/// Runs the application with this process's arguments, until its last window closes.
///
/// # Safety
///
/// It sets the locale and an environment variable, so no other thread may be running.
#[must_use]
pub unsafe fn run() -> std::process::ExitCode {
    // SAFETY: the caller makes the same promise.
    unsafe { platform::language::init() };
    ui::run()
}
