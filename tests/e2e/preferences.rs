//! The preferences share their file with other programs, and must harm nothing in it.

use std::fs;

use crate::support::*;

const OTHERS: &str = "\n[org/example/Editor]\nfont='Sans'";
const VALUES_ON: &str = "show-move-values=true";
const FAILURE: &str = "Preferences cannot be saved";

fn file(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.screen.path(PREFERENCES)).unwrap()
}

fn gsettings(desktop: &Desktop, verb: &str, arguments: &[&str]) -> String {
    let mut command = desktop.screen.command("gsettings");
    command
        .env("GSETTINGS_BACKEND", "keyfile")
        .args([verb, "io.github.xoduel.XoDuel"]);
    let output = command.args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[test]
fn the_first_releases_file_opens_whole_and_stays_as_it_is() {
    let desktop = Desktop::new();
    let sample = include_str!("../fixtures/keyfile-1");
    desktop.screen.write(PREFERENCES, sample);
    let app = desktop.launch("--opponent human");
    app.expect(&["Giocatore: น้ำผึ้ง, cerchio"]);
    app.expect(&["D'Arcy \"Lee\", tocca a te"]);
    app.expect(&["Giocatore: D'Arcy \"Lee\", croce"]);
    app.choose_by_launch("--opponent beginner");
    wait_until_equal(
        || {
            app.find("Avversario: Computer · Principiante")
                .description()
        },
        &"Giocatore: HAL, croce",
    );
    app.quit();
    assert_eq!(file(&desktop), sample);
}

#[test]
fn gsettings_reads_and_changes_them_while_the_game_runs() {
    let desktop = Desktop::new();
    desktop.install_schema();
    let app = desktop.launch("--opponent human");
    app.activate("win.show-move-values");
    wait_until_equal(
        || gsettings(&desktop, "get", &["show-move-values"]),
        &"true",
    );
    gsettings(&desktop, "set", &["mark", "o"]);
    app.expect(&["Player: Player 1, O"]);
    gsettings(&desktop, "reset", &["mark"]);
    app.expect(&["Player: Player 1, X"]);
}

#[test]
fn a_full_disk_loses_nothing_and_the_change_is_saved_once_there_is_room() {
    let desktop = Desktop::new();
    desktop.prefer(&format!("friend-name='Lee'\n{OTHERS}"));
    let before = file(&desktop);
    let app = desktop.launch("--opponent human");
    app.set_disk_full(true);
    app.rename_first_player("Ann");
    app.activate("win.show-move-values");
    app.expect_part(FAILURE, true);
    assert_eq!(file(&desktop), before);

    app.set_disk_full(false);
    app.quit();
    assert!(file(&desktop).contains(OTHERS) && file(&desktop).contains(VALUES_ON));
    desktop.launch("").expect(&["Ann: 0 wins", "Lee: 0 wins"]);
}

#[test]
fn a_line_that_cannot_be_read_is_named_and_nothing_is_written_until_it_is_mended() {
    let desktop = Desktop::new();
    desktop.prefer(&format!("sound false\nmark='o'\n{OTHERS}"));
    let before = file(&desktop);
    let app = desktop.launch("--opponent human");
    app.expect_part("sound false", true);
    app.activate("win.show-move-values");
    assert_eq!(file(&desktop), before);

    let mended = before.replace("sound false", "sound=false");
    desktop.screen.write("mended", mended);
    fs::rename(
        desktop.screen.path("mended"),
        desktop.screen.path(PREFERENCES),
    )
    .unwrap();
    app.expect_part(FAILURE, false);
    app.expect(&["Player: Player 1, O"]);
    let after = file(&desktop);
    assert!(
        after.contains(OTHERS) && after.contains(VALUES_ON),
        "{after}"
    );
}

#[test]
fn preferences_are_saved_without_a_session_bus() {
    let desktop = Desktop::new();
    let app = desktop.start(&mut desktop.program_without_bus("--opponent human"));
    app.activate("win.show-move-values");
    app.quit();
    assert!(file(&desktop).contains(VALUES_ON));
}

#[test]
fn a_saved_size_larger_than_the_screen_is_cut_to_fit() {
    let desktop = Desktop::new();
    desktop.prefer("window-width=2000000000\nwindow-height=5000");
    let app = desktop.launch("");
    let (_, _, width, height) = app.window().extents();
    assert!(
        (1000..=1280).contains(&width) && (700..=900).contains(&height),
        "{width}×{height}"
    );
}

#[test]
fn preferences_that_were_edited_into_nonsense_fall_back() {
    let desktop = Desktop::new();
    desktop.prefer("mark='z'\nlanguage='xx'\nwindow-width=-5\nstyle=7\nplayer-name='Ann\\nLee '");
    desktop.launch("").expect(&["Player: Ann Lee, X"]);
}
