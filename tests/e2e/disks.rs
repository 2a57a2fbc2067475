//! Disks that are damaged, full, failing or read-only.

use std::{
    fs,
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::PathBuf,
    thread,
    time::Duration,
};

use crate::{X_WINS, X_WINS_KEYS, support::*};

const FAILURE: &str = "Saving failed.";

fn data(desktop: &Desktop, name: &str) -> PathBuf {
    desktop.screen.path(DATA).join(name)
}

/// A home in which Player 1 has won a game.
fn after_a_win() -> Desktop {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.play(X_WINS);
    app.quit();
    desktop
}

#[test]
fn a_damaged_database_is_kept_and_the_player_is_told() {
    let desktop = after_a_win();
    desktop.put_saved("xo-duel.db", "damage".repeat(99));
    let app = desktop.launch("");
    app.expect(&["a3, X", "Player 1: 1 win"]);
    app.hear("was damaged, and is kept as xo-duel.damaged-1.db. The backup from ");
    assert_eq!(
        fs::read_to_string(data(&desktop, "xo-duel.damaged-1.db")).unwrap(),
        "damage".repeat(99)
    );
}

#[test]
fn in_a_read_only_folder_the_games_are_shown_and_so_is_a_backup() {
    for is_damaged in [false, true] {
        let desktop = after_a_win();
        if is_damaged {
            desktop.put_saved("xo-duel.db", "damage".repeat(99));
        }
        let folder = desktop.screen.path(DATA);
        let set_mode =
            |mode| fs::set_permissions(&folder, fs::Permissions::from_mode(mode)).unwrap();
        set_mode(0o500);
        // Root would write there all the same.
        let is_root = fs::metadata(&folder).unwrap().uid() == 0;
        let words = ["setpriv", "--bounding-set=-dac_override", PROGRAM];
        let app =
            desktop.start(&mut desktop.program_through(&words[if is_root { 0 } else { 2 }..], ""));
        app.expect(&["a3, X", "Player 1: 1 win"]);
        app.expect_part(FAILURE, true);
        app.expect_part("The backup from ", is_damaged);
        app.click("Start");
        app.play("b2");
        set_mode(0o700);
        app.expect_part(FAILURE, false);
        app.kill();
        desktop.launch("").expect(&["b2, O", "Player 1: 1 win"]);
    }
}

#[test]
fn a_past_game_that_cannot_be_read_says_so() {
    let desktop = after_a_win();
    rusqlite::Connection::open(data(&desktop, "xo-duel.db"))
        .and_then(|database| database.execute("UPDATE history SET moves = 'a1 a1'", []))
        .unwrap();
    let app = desktop.launch("");
    app.click("History");
    app.expect(&["This game cannot be read."]);
}

#[test]
fn the_notice_shows_exactly_while_the_disk_is_full_and_nothing_is_lost() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    for moves in ["a1 b1", "a2 b2 a3"] {
        app.set_disk_full(true);
        app.play(moves);
        app.expect_part("Saving failed. The disk is full.", true);
        app.set_disk_full(false);
        app.expect_part(FAILURE, false);
    }
    app.kill();
    let app = desktop.launch("");
    app.expect(&["a3, X", "Player 1: 1 win"]);
    app.click("History");
    app.expect(&["Classic, Player 1 against Player 2, Winner: Player 1"]);
}

#[test]
fn quitting_while_saving_fails_asks_first() {
    let desktop = after_a_win();
    let fail_flushes = |disk: &Disk| disk.fail(Calls::Flushes, ALWAYS, libc::EDQUOT);
    let (app, disk) = desktop.launch_on_disk("", fail_flushes);
    app.click("Start");
    app.play("b2");
    app.expect_part(FAILURE, true);
    app.press("ctrl+q");
    app.wait_for_window("Quit Without Saving?");
    app.escape();
    app.play("c3");
    disk.mend();
    app.quit();
    assert_eq!(desktop.saved_classic("moves"), Some("b2 c3".to_owned()));

    let ways_out: [fn(&App); _] = [|app| app.click("Quit"), |app| app.signal("TERM")];
    for leave in ways_out {
        let (app, _disk) = desktop.launch_on_disk("", fail_flushes);
        app.expect_part(FAILURE, true);
        app.press("ctrl+w");
        app.wait_for_window("Quit Without Saving?");
        leave(&app);
        app.expect_clean_end();
    }
}

#[test]
fn saving_resumes_once_another_program_lets_go_of_the_file() {
    let desktop = after_a_win();
    let other = rusqlite::Connection::open(data(&desktop, "xo-duel.db")).unwrap();
    other
        .execute_batch("PRAGMA locking_mode = exclusive; BEGIN EXCLUSIVE")
        .unwrap();
    let app = desktop.launch("");
    app.expect_part("Another program is using the saved games.", true);
    app.click("Start");
    app.play(X_WINS);
    drop(other);
    app.expect_part(FAILURE, false);
    app.expect(&["Player 1: 1 win", "Player 2: 1 win"]);
    app.kill();
    assert_eq!(desktop.saved("SELECT count(*) FROM history"), Some((2,)));
}

#[test]
fn a_disk_with_no_locks_is_named_as_the_cause() {
    let desktop = after_a_win();
    let (app, _disk) =
        desktop.launch_on_disk("", |disk| disk.fail(Calls::Locks, ALWAYS, libc::ENOLCK));
    app.expect_part("Files cannot be locked on this disk", true);
    app.expect(&["Player 1: 1 win"]);
}

#[test]
fn a_computer_that_is_only_switched_off_gets_a_backup_and_then_a_move_is_one_flush() {
    let desktop = Desktop::new();
    let (app, disk) = desktop.launch_on_disk("--opponent human", |_| ());
    wait_until_equal(|| desktop.saved_files("xo-duel.backup-").len(), &1);
    // The first move also lets the backup's last flush go by.
    app.play("a1");
    disk.watch(Calls::Flushes, 0);
    app.play("b1 a2 b2 a3");
    app.expect(&["Player 1: 1 win"]);
    thread::sleep(Duration::from_secs(3));
    assert_eq!(disk.calls_seen(), 4);
}

#[test]
fn a_launch_while_the_last_run_is_still_writing_opens() {
    let desktop = Desktop::new();
    let (app, disk) = desktop.launch_on_disk("--opponent human", |_| ());
    disk.watch(Calls::Flushes, 700);
    // The keys of a whole game leave no spare time, so the first backup is still due on quitting.
    app.press(&format!("{X_WINS_KEYS} ctrl+q"));
    wait_until_equal(|| desktop.front_window() == "XO Duel", &false);
    let next = desktop.launch("");
    next.expect(&["Player 1: 1 win"]);
    next.expect_part(FAILURE, false);
    app.expect_clean_end();
}

#[test]
fn the_database_is_refused_as_a_game_and_stays_locked() {
    let desktop = after_a_win();
    let database = data(&desktop, "xo-duel.db");
    let app = desktop.start(desktop.program("").arg(&database));
    app.hear("XO Duel keeps all your games in this file.");
    let other = rusqlite::Connection::open(database).unwrap();
    other.busy_timeout(Duration::ZERO).unwrap();
    let refusal = other.execute_batch("SELECT * FROM players").unwrap_err();
    assert_eq!(
        refusal.sqlite_error_code(),
        Some(rusqlite::ErrorCode::DatabaseBusy)
    );
}

#[test]
fn the_first_releases_files_and_names_open_in_the_window() {
    let desktop = Desktop::new();
    desktop.put_saved("match.json", include_str!("../fixtures/home-1/match.json"));
    desktop.put_saved(
        "practice.json",
        include_str!("../fixtures/home-1/practice.json"),
    );
    desktop.prefer("player-name='น้ำผึ้ง'\nfriend-name='Lee'\ncomputer-name='HAL'");
    let app = desktop.launch("--game classic");
    app.expect(&["a1, X", "น้ำผึ้ง: 0 wins", "HAL: 1 win"]);
    app.choose_by_launch("--game three-marks");
    app.expect(&["น้ำผึ้ง: 2 wins", "Lee: 0 wins", "2 wins in a row"]);
    app.click("Learn");
    app.click("Three in a Row, 1 of 3 stars");
    app.expect_part("Puzzle 2 of", true);
}
