//! Other programs and people that lock, delete, replace or move the files.

use std::{os::unix::fs::symlink, thread};

use rusqlite::Connection;

use super::*;
use crate::play::{Format, tests::tournaments::begin};

#[test]
fn a_second_copy_is_refused_and_leaves_nothing_behind() {
    let home = TempDir::new().unwrap();
    let first = Run::open(&home);
    let second = Store::open(home.path(), &PlayState::default());
    assert_eq!(second.err(), Some(StorageError::AlreadyOpen));
    assert_eq!(names_in(&home), ["xo-duel.db", "xo-duel.db-wal"]);
    first.store.close();
    assert_eq!(Run::open(&home).store.failure.as_ref(), None);
}

#[test]
fn a_launch_waits_for_a_copy_that_is_quitting() {
    let home = home_after("a1");
    let quitting = folder::Lock::take(home.path()).unwrap();
    quitting.begin_quitting();
    thread::scope(|scope| {
        let launch = scope.spawn(|| Run::open(&home).moves());
        thread::sleep(std::time::Duration::from_millis(100));
        assert!(!launch.is_finished());
        drop(quitting);
        assert_eq!(launch.join().unwrap(), "a1");
    });
}

#[test]
fn a_file_that_is_locked_at_launch_is_shown_and_later_gets_what_both_have_added() {
    let home = home_after(STARTER_WINS);
    let other = Connection::open(database(&home)).unwrap();
    other
        .execute_batch("PRAGMA locking_mode = exclusive; BEGIN EXCLUSIVE")
        .unwrap();
    let mut run = Run::open(&home);
    assert_eq!(
        (run.store.failure.clone(), run.wins()),
        (Some(StorageError::InUse), [1, 0])
    );
    run.add_player("Tom");
    run.play_a_game();
    assert!(!run.retry());

    other
        .execute_batch("INSERT INTO players (id, name, face, shows_threats) VALUES (3, 'Anna', 'cat', 0); COMMIT")
        .unwrap();
    drop(other);
    assert!(run.retry());
    run.store.close();
    let mut run = Run::open(&home);
    assert_eq!((run.wins(), run.games().len()), ([1, 1], 2));
    assert_eq!(run.names(), ["", "", "Anna", "Tom"]);
}

#[test]
fn a_drive_that_is_mounted_during_play_keeps_its_games_and_gains_the_new_ones() {
    let home = TempDir::new().unwrap();
    let mounts = TempDir::new().unwrap();
    let drive = home_after(STARTER_WINS);
    let begin_tournament = |run: &mut Run, names: [&str; 2]| {
        let entrants = names.map(|name| run.add_player(name));
        begin(&mut run.state, Format::KnockOut, &entrants, 1);
        run.win_tournament_game();
    };
    let mut run = Run::open(&drive);
    run.state.rename(FIRST, "Ann").unwrap();
    run.state.new_game(GameSetup::default());
    run.play("c3 c2");
    begin_tournament(&mut run, ["Bo", "Cy"]);
    run.store.close();

    let mount = mounts.path().join("drive");
    symlink(mount.join("xo-duel.db"), database(&home)).unwrap();
    let mut run = Run::open(&home);
    assert!(run.store.failure.as_ref().is_some() && !run.store.knows_players());
    run.play(STARTER_WINS);
    begin_tournament(&mut run, ["Dee", "Eve"]);
    symlink(drive.path(), mount).unwrap();
    assert!(run.retry());
    run.win_tournament_game();
    run.store.close();

    let mut run = Run::open(&drive);
    assert_eq!(run.names(), ["Ann", "", "Bo", "Cy", "Dee", "Eve"]);
    assert_eq!((run.state.tournaments().len(), run.games().len()), (2, 5));
    assert!(!run.state.champions().is_empty());
    run.state.leave_tournament();
    assert_eq!(run.wins(), [2, 0]);
    run.state.bring_back();
    assert_eq!(run.moves(), "c3 c2");
}

#[test]
fn whatever_is_deleted_during_play_everything_is_saved_again() {
    let deletions: [fn(&Path) -> std::io::Result<()>; _] = [
        |home| fs::remove_file(home.join("xo-duel.db")),
        |home| fs::remove_file(home.join("xo-duel.db-wal")),
        |home| fs::remove_dir_all(home),
    ];
    for delete in deletions {
        let home = TempDir::new().unwrap();
        let mut run = Run::in_a_final(&home);
        run.win_tournament_game();
        delete(home.path()).unwrap();
        run.win_tournament_game();
        assert_eq!(run.store.warnings, []);

        let killed = as_after_a_kill(&home);
        let mut resumed = Run::open(&killed);
        assert!(!resumed.state.champions().is_empty());
        assert_eq!(resumed.games(), [2, 1]);
    }
}

#[test]
fn a_file_that_is_deleted_after_the_last_move_is_written_again_on_quitting() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.play(STARTER_WINS);
    fs::remove_dir_all(&home).unwrap();
    run.store.close();
    assert_eq!(Run::open(&home).wins(), [1, 0]);
}

#[test]
fn a_file_that_replaces_the_database_during_play_is_kept_beside_it() {
    let replacements: [fn(PathBuf, PathBuf) -> std::io::Result<()>; _] =
        [fs::rename, |from, to| fs::copy(from, to).map(drop)];
    for replace in replacements {
        let home = home_after(STARTER_WINS);
        let other = home_after("c3");
        let intruder = fs::read(database(&other)).unwrap();
        let mut run = Run::open(&home);
        run.back_up();
        run.play_a_game();
        replace(database(&other), database(&home)).unwrap();
        run.play_a_game();

        let kept = home.path().join("xo-duel.replaced-1.db");
        assert!(fs::read(&kept).unwrap() == intruder);
        assert!(!home.path().join("xo-duel.replaced-1.db-wal").exists());
        assert_eq!(run.store.warnings, [StorageWarning::Replaced(kept)]);
        let killed = as_after_a_kill(&home);
        assert_eq!(Run::open(&killed).wins(), [2, 1]);
    }
}

#[test]
fn a_copy_that_starts_after_the_folder_was_deleted_is_not_overwritten() {
    let home = TempDir::new().unwrap();
    let mut first = Run::open(&home);
    first.play("a1 b1 a2 b2");
    fs::remove_dir_all(&home).unwrap();
    let mut second = Run::open(&home);
    second.play("c3");
    first.play("a3");
    assert_eq!(
        first.store.failure.as_ref(),
        Some(&StorageError::AlreadyOpen)
    );
    second.play("c2");
    second.store.close();
    first.store.close();
    assert_eq!(Run::open(&home).wins(), [1, 0]);
    fs::rename(home.path().join("xo-duel.replaced-1.db"), database(&home)).unwrap();
    assert_eq!(Run::open(&home).moves(), "c3 c2");
}

#[test]
fn a_newer_versions_data_is_never_written_to() {
    let home = home_after("a1 b1");
    alter(&home, "PRAGMA user_version = 99");
    let files = || [database(&home), backups(&home).remove(0)].map(|path| fs::read(path).unwrap());
    let before = files();
    let mut run = Run::open(&home);
    run.play_a_game();
    assert_eq!(run.store.failure.as_ref(), Some(&StorageError::Newer));
    assert_eq!(run.wins(), [1, 0]);
    run.store.close();
    assert!(files() == before);
}

#[test]
fn the_database_is_known_under_any_name() {
    let home = TempDir::new().unwrap();
    let run = Run::open(&home);
    let path = |name| home.path().join(name);
    symlink(database(&home), path("link")).unwrap();
    fs::write(path("game.txt"), "a1").unwrap();
    let names = [
        "xo-duel.db",
        "xo-duel.db-wal",
        "link",
        "game.txt",
        "missing",
    ];
    assert_eq!(
        names.map(|name| run.store.holds(&path(name))),
        [true, true, true, false, false]
    );
}

/// Runs the commands that `docs/saved-format.md` gives under `heading`, in the data folder.
fn follow_the_manual(heading: &str, home: &TempDir) {
    let manual = fs::read_to_string("../docs/saved-format.md").unwrap();
    let (_, section) = manual.split_once(heading).unwrap();
    let commands = section
        .split("```")
        .nth(1)
        .unwrap()
        .strip_prefix("sh")
        .unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-ec", commands]).current_dir(home);
    assert!(shell.status().unwrap().success());
}

#[test]
fn the_manuals_way_to_restore_a_copy_works_after_a_crash() {
    let home = home_after(STARTER_WINS);
    let last_weeks = fs::read(database(&home)).unwrap();
    let mut run = Run::open(&home);
    run.play_a_game();
    let crashed = as_after_a_kill(&home);
    fs::write(crashed.path().join("my-copy.db"), last_weeks).unwrap();
    follow_the_manual("### Restoring a copy", &crashed);

    let mut restored = Run::open(&crashed);
    assert_eq!((restored.wins(), restored.games()), ([1, 0], vec![1]));
    assert_eq!(Run::open(crashed.path().join("before")).wins(), [1, 1]);
}

#[test]
fn a_second_copys_folder_from_release_0_2_is_left_whole_and_the_manuals_way_opens_it() {
    let home = home_after("a1");
    let spare = home.path().join("copy-2");
    copy_folder(Path::new("../tests/fixtures/home-3-killed"), &spare);
    Run::open(&home).store.close();
    follow_the_manual("### A second copy's games", &home);
    assert_eq!(Run::open(&home).games().len(), 4);
}
