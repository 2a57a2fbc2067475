//! Calls to the disk that fail. Each test runs again in a process with a disk that it controls.

#[path = "../../../../tests/e2e/support/disk.rs"]
mod disk;

use std::{env, ops::Range, process::Command, thread};

use disk::{ALWAYS, Calls, Disk, WATCHED_FOLDER};
use libc::{EIO, ENOLCK, ENOSPC, ESTALE};

use super::*;

fn with_disk(test: impl FnOnce(&Disk)) {
    if let Some(plan) = env::var_os("DISK_PLAN") {
        return test(&Disk { plan: plan.into() });
    }
    let folder = TempDir::new().unwrap();
    let thread = thread::current();
    let mut command = Command::new(env::current_exe().unwrap());
    Disk::under(&mut command, folder.path());
    let output = command
        .args(["--exact", thread.name().unwrap()])
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains("1 passed"), "{printed}");
}

/// A copy of the home `model`, on the disk that fails. It lasts as long as the first value.
fn watched_copy(model: &Path) -> (TempDir, PathBuf) {
    let parent = TempDir::new().unwrap();
    let home = parent.path().join(WATCHED_FOLDER);
    copy_folder(model, &home);
    (parent, home)
}

/// Launches, and plays a game with all that the window does around it.
fn short_game(home: &Path) -> Run {
    let mut run = Run::open(home);
    run.back_up();
    run.state.switch_to(Variant::Reverse, GameSetup::default());
    run.state.new_game(GameSetup::default());
    for cell in STARTER_WINS.split(' ') {
        run.play(cell);
        run.wins();
    }
    run
}

/// All scores of the first player, the number of past games, and the moves on the board.
fn contents(home: &Path) -> (Vec<ScoreLine>, usize, String) {
    let mut run = Run::open(home);
    assert_eq!(
        (run.store.warnings.clone(), run.store.failure.as_ref()),
        (vec![], None)
    );
    (
        run.store.scores_of(FIRST).unwrap(),
        run.games().len(),
        run.moves(),
    )
}

fn expect_nothing_set_aside(home: &Path) {
    let is_set_aside = |name: &String| name.contains("damaged") || name.contains("replaced");
    assert!(
        !names_in(home).iter().any(is_set_aside),
        "{:?}",
        names_in(home)
    );
}

#[test]
fn one_failure_at_any_call_of_a_short_game_loses_nothing_and_sets_nothing_aside() {
    with_disk(|disk| {
        let todays = home_after(STARTER_WINS);
        for (model, errors) in [
            (todays.path(), &[EIO, ENOSPC, ESTALE][..]),
            (Path::new("../tests/fixtures/home-1"), &[EIO]),
            (Path::new("../tests/fixtures/home-3-killed"), &[EIO]),
        ] {
            let play_with_failure = |numbers: Range<i32>, error| {
                let (_parent, home) = watched_copy(model);
                disk.fail(Calls::All, numbers, error);
                let run = short_game(&home);
                assert_eq!(run.store.failure.as_ref(), None);
                run.store.close();
                let calls = disk.calls_seen();
                disk.mend();
                expect_nothing_set_aside(&home);
                (contents(&home), calls)
            };
            let (expected, calls) = play_with_failure(0..0, 0);
            assert!(calls > 100);
            for call in 0..calls {
                for &error in errors {
                    println!(
                        "{}: error {error} at call {call} of {calls}",
                        model.display()
                    );
                    assert_eq!(play_with_failure(call..call + 1, error).0, expected);
                }
            }
        }
    });
}

#[test]
fn a_disk_that_fails_from_any_call_on_gets_the_game_once_when_it_works_again() {
    with_disk(|disk| {
        let model = home_after(STARTER_WINS);
        for (calls, error) in [
            (Calls::All, ESTALE),
            (Calls::Reads, EIO),
            (Calls::Flushes, ENOSPC),
        ] {
            let play_with_failures = |first| {
                let (_parent, home) = watched_copy(model.path());
                disk.fail(calls, first..i32::MAX, error);
                let mut run = short_game(&home);
                run.retry();
                let seen = disk.calls_seen();
                disk.mend();
                run.retry();
                assert_eq!(run.store.failure.as_ref(), None);
                expect_nothing_set_aside(&home);
                (contents(as_after_a_kill(&home).path()), seen)
            };
            let (expected, count) = play_with_failures(i32::MAX);
            assert!(count > 5);
            for first in 0..count {
                println!("{calls:?} fail from call {first} of {count}");
                assert_eq!(play_with_failures(first).0, expected);
            }
        }
    });
}

#[test]
fn a_lasting_failure_is_known_by_its_cause() {
    with_disk(|disk| {
        let model = home_after(STARTER_WINS);
        for (calls, error, cause) in [
            (Calls::Locks, ENOLCK, StorageError::NoLocks),
            (Calls::Flushes, libc::EDQUOT, StorageError::Full),
        ] {
            let (_parent, home) = watched_copy(model.path());
            disk.fail(calls, ALWAYS, error);
            let mut run = short_game(&home);
            assert!(!run.retry());
            assert_eq!(
                (run.store.failure.clone(), run.games().len()),
                (Some(cause), 2)
            );
            disk.mend();
        }
    });
}

#[test]
fn a_move_is_one_flush_even_the_last_of_a_game() {
    with_disk(|disk| {
        let (_parent, home) = watched_copy(home_after("a1").path());
        let mut run = Run::open(&home);
        run.back_up();
        for cell in ["b1", "a2", "b2", "a3"] {
            disk.watch(Calls::Flushes, 0);
            run.play(cell);
            run.store.save(&mut run.state);
            assert_eq!(disk.calls_seen(), 1, "{cell}");
        }
    });
}
