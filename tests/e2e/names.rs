//! The database alone holds the players' names, whatever happens to the preferences.

use std::fs;

use crate::support::*;

const NAMES: [&str; 2] = ["Ann: 0 wins", "Lee: 0 wins"];

/// A home whose database has taken its first two names from the key file.
fn home_of_ann_and_lee() -> Desktop {
    let desktop = Desktop::new();
    desktop.prefer("player-name='Ann'\nfriend-name='Lee'\nmark='o'");
    desktop.launch("--opponent human").quit();
    desktop
}

#[test]
fn the_names_stay_whatever_the_key_file_says_later() {
    let desktop = home_of_ann_and_lee();
    for keys in ["sound=false", "player-name='Lee'"] {
        desktop.prefer(keys);
        let app = desktop.launch("");
        app.expect(&NAMES);
        app.quit();
    }
}

#[test]
fn the_names_stay_when_the_key_file_is_deleted_or_emptied_during_play() {
    for lose in [fs::remove_file, |path| fs::write(path, "")] {
        let desktop = home_of_ann_and_lee();
        let app = desktop.launch("");
        app.expect(&["Player: Ann, O"]);
        lose(desktop.screen.path(PREFERENCES)).unwrap();
        // The mark goes back to its default, which shows that the loss has been noticed.
        app.expect(&["Player: Ann, X"]);
        app.quit();
        fs::remove_file(desktop.screen.path(DATA).join("xo-duel.db")).unwrap();
        desktop.launch("").expect(&NAMES);
    }
}

#[test]
fn a_new_name_lasts_and_is_not_written_to_the_key_file() {
    let desktop = Desktop::new();
    desktop.prefer("friend-name='Lee'");
    let app = desktop.launch("--opponent human");
    app.rename_first_player("Ann");
    app.quit();
    let keys = fs::read_to_string(desktop.screen.path(PREFERENCES)).unwrap();
    assert!(!keys.contains("Ann"), "{keys}");
    desktop.launch("").expect(&NAMES);
}

#[test]
fn the_manuals_way_to_start_afresh_brings_no_name_back() {
    let desktop = home_of_ann_and_lee();
    let (_, section) = include_str!("../../docs/saved-format.md")
        .split_once("### Starting afresh")
        .unwrap();
    let commands = section
        .split("```")
        .nth(1)
        .unwrap()
        .strip_prefix("sh")
        .unwrap();
    assert!(
        desktop
            .screen
            .command("sh")
            .args(["-ec", commands])
            .status()
            .unwrap()
            .success()
    );
    desktop
        .launch("--opponent human")
        .expect(&["Player: Player 1, O", "Player 2: 0 wins"]);
}
