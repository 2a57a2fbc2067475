//! Disks that are damaged, full, failing or read-only.

use std::{
    fs,
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::PathBuf,
    process::Command,
};

use crate::{X_WINS, support::*};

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
    app.hear("The damaged one is kept as xo-duel.damaged-1.db.");
    assert_eq!(
        fs::read_to_string(data(&desktop, "xo-duel.damaged-1.db")).unwrap(),
        "damage".repeat(99)
    );
}

#[test]
fn in_a_read_only_folder_the_games_are_shown_and_so_is_a_backup() {
    for is_damaged in [false, true] {
        let desktop = after_a_win();
        fs::remove_file(data(&desktop, "xo-duel.db-wal")).unwrap();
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
        app.expect_part("its last good copy is in use", is_damaged);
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
        .and_then(|it| it.execute("UPDATE history SET moves = 'a1 a1'", []))
        .unwrap();
    let app = desktop.launch("");
    app.click("History");
    app.expect(&["This game cannot be read."]);
}

#[test]
fn the_notice_shows_exactly_while_the_disk_is_full_and_nothing_is_lost() {
    let desktop = Desktop::new();
    let words = ["env", "--ignore-signal=XFSZ", PROGRAM];
    let app = desktop.start(&mut desktop.program_through(&words, "--opponent human"));
    for moves in ["a1 b1", "a2 b2 a3"] {
        app.set_disk_full(true);
        app.play(moves);
        app.expect_part(FAILURE, true);
        app.set_disk_full(false);
        app.expect_part(FAILURE, false);
    }
    app.kill();
    let app = desktop.launch("");
    app.expect(&["a3, X", "Player 1: 1 win"]);
    app.click("History");
    app.expect(&["Classic, Player 1 against Player 2, Player 1 wins!"]);
}

#[test]
fn an_error_that_comes_only_with_the_flush_is_told_and_spares_the_backup() {
    let desktop = after_a_win();
    let (library, switch) = (
        desktop.screen.path("failing.so"),
        desktop.screen.path("failing"),
    );
    let mut compiler = Command::new("cc");
    compiler.args([
        "-shared",
        "-fPIC",
        "tests/e2e/support/failing_flush.c",
        "-o",
    ]);
    assert!(compiler.arg(&library).status().unwrap().success());
    let backup = || fs::read(data(&desktop, "xo-duel.backup.db")).unwrap();
    let last_good = backup();

    fs::write(&switch, "").unwrap();
    let app = desktop.start(
        desktop
            .program("")
            .envs([("LD_PRELOAD", &library), ("FAIL_FLUSH_WHILE", &switch)]),
    );
    app.click("Start");
    app.play("b2");
    app.expect_part(FAILURE, true);
    assert!(backup() == last_good);
    fs::remove_file(&switch).unwrap();
    app.expect_part(FAILURE, false);
    wait_until_equal(|| backup() == last_good, &false);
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
    app.activate("game", Some("three-marks"));
    app.expect(&["น้ำผึ้ง: 2 wins", "Lee: 0 wins", "2 wins in a row"]);
    app.click("Learn");
    app.click("Three in a Row, 1 of 3 stars");
    app.expect_part("Puzzle 2 of", true);
}
