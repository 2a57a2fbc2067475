//! Running the real program on a desktop of its own, and reading it as a screen reader does.

mod app;
mod atspi;
mod bell;
mod desktop;
mod disk;
mod orca;
mod picture;
mod screen;
mod sound_server;

use std::{
    env,
    fmt::Debug,
    thread,
    time::{Duration, Instant},
};

pub use app::App;
pub use atspi::{Node, State};
pub use bell::Bell;
pub use desktop::{DATA, Desktop, PREFERENCES, PROGRAM};
pub use disk::{ALWAYS, Calls, Disk};
pub use orca::Orca;
pub use picture::Picture;
pub use screen::Process;
pub use sound_server::SoundServer;

/// Long enough for a loaded machine. A passing test never waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

/// The number in the variable `XO_DUEL_TEST_<name>`.
pub fn setting(name: &str, default: u64) -> u64 {
    env::var(format!("XO_DUEL_TEST_{name}")).map_or(default, |value| value.parse().unwrap())
}

/// Asks until `attempt` succeeds. Its last error is what a failure reports.
#[track_caller]
pub fn eventually<T, E: Debug>(attempt: impl FnMut() -> Result<T, E>) -> T {
    within(PATIENCE, attempt).expect("waited in vain")
}

/// As [`eventually`], for what may never happen.
pub fn within<T, E>(time: Duration, mut attempt: impl FnMut() -> Result<T, E>) -> Result<T, E> {
    let start = Instant::now();
    loop {
        let result = attempt();
        if result.is_ok() || start.elapsed() > time {
            return result;
        }
        thread::sleep(Duration::from_millis(25));
    }
}

#[track_caller]
pub fn wait_until_equal<T: PartialEq<U> + Debug, U: Debug>(
    mut actual: impl FnMut() -> T,
    expected: &U,
) {
    eventually(|| {
        let actual = actual();
        (actual == *expected)
            .then_some(())
            .ok_or_else(|| format!("{actual:?} is not {expected:?}"))
    });
}
