//! Tic-tac-toe for the Linux desktop.
//!
//! `docs/architecture.md` has the layers and the path of a click. The main window is:
//!
//! ```text
//! Application ── owns ── Models: SharedState, Session, Roster, Crown, History, Course, …
//! └─ Window: a header bar, notices, a toast, and a Navigator with one page at a time
//!    ├─ PlayPage
//!    │  ├─ the game's Picker, the status, the move count and the clock
//!    │  ├─ PlayerCard × 2
//!    │  ├─ Board ── GameButton × 9, or more
//!    │  └─ Undo, Hint, Start, New Game, How to Play
//!    ├─ LearnPage, CrownPage, HistoryPage
//!    ├─ ReviewPage, RetryPage, LessonPage, ExplorePage, FifteenPage
//!    └─ PeoplePage, PlayerPage, ClassListPage
//! ```

mod config;
mod platform;
mod ui;

pub use xo_core::engine::protocol::serve_engine;

/// Runs the application with this process's arguments, until its last window closes.
///
/// # Safety
///
/// It sets the locale and an environment variable, so no other thread may be running.
#[must_use]
pub unsafe fn run() -> std::process::ExitCode {
    platform::signals::survive_file_size_limit();
    // SAFETY: the caller makes the same promise.
    unsafe { platform::language::init() };
    ui::run()
}
