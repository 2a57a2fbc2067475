//! Whatever the machine does, the game goes on and nothing is lost. No test here has an installed
//! schema or a sound server.

use std::fs;

use crate::{X_WINS, X_WINS_KEYS, support::*};

const SAMPLE: &str = include_str!("../fixtures/match-1.json");

fn rename_first_player(app: &App, name: &str) {
    app.click("Change name: Player 1, X");
    app.expect_focus("Name");
    app.type_text(name);
    app.press("Return");
    app.expect(&[&format!("{name}’s turn")]);
}

#[test]
fn a_kill_in_mid_game_loses_no_move_name_score_or_time() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    rename_first_player(&app, "Tom & <b>Ann");
    app.play(X_WINS);
    app.click("Start");
    app.play("b2");
    wait_until_equal(|| app.names().contains(&"0:00".to_owned()), &false);
    app.play("c3");
    app.kill();

    let milliseconds = || {
        desktop.saved("match.json")["tables"]["classic"]["round"]["milliseconds"]
            .as_u64()
            .unwrap()
    };
    let at_last_move = milliseconds();
    assert!(at_last_move >= 1000);
    let app = desktop.launch("");
    app.expect(&[
        "b2, O",
        "c3, X",
        "Tom & <b>Ann: 1 win",
        "Player 2’s turn",
        "2 moves",
    ]);
    assert!(!app.names().contains(&"0:00".to_owned()));
    app.quit();
    assert!(milliseconds() > at_last_move);
}

#[test]
fn a_restart_on_a_finished_game_counts_nothing_again() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.play(X_WINS);
    app.quit();
    let app = desktop.launch("--opponent human");
    app.expect(&["Player 1 wins!", "Player 1: 1 win"]);
    assert!(app.find("Start").is(State::Sensitive));
}

#[test]
fn preferences_survive_a_restart_without_a_session_bus() {
    let desktop = Desktop::new();
    let app = desktop.start(&mut desktop.program_without_bus("--opponent human"));
    rename_first_player(&app, "Ann");
    app.quit();
    desktop
        .start(&mut desktop.program_without_bus(""))
        .expect(&["Ann’s turn"]);
    desktop.launch("").expect(&["Ann’s turn"]);
}

#[test]
fn two_copies_without_a_session_bus_keep_both_their_games() {
    let desktop = Desktop::new();
    let first = desktop.start(&mut desktop.program_without_bus("--opponent human"));
    first.play("a1");
    let second = desktop.start(&mut desktop.program_without_bus("--opponent human"));
    second.expect(&["XO Duel is already open, so this copy keeps games and scores of its own."]);
    second.press("9");
    second.expect(&["c3, X"]);
    second.quit();
    first.kill();
    let moves = |file| desktop.saved(file)["tables"]["classic"]["round"]["moves"].clone();
    assert_eq!(
        [moves("match.json"), moves("copy-2/match.json")],
        ["a1", "c3"]
    );
}

#[test]
fn a_damaged_file_is_kept_and_the_player_is_told() {
    let desktop = Desktop::new();
    desktop.put_saved("match.backup.json", SAMPLE);
    desktop.put_saved("match.json", &SAMPLE[..100]);
    let app = desktop.launch("");
    app.expect(&["b2, O", "You: 3 wins"]);
    app.hear("The damaged one is kept as match.damaged-1.json.");
    let kept = desktop
        .screen
        .path(".local/share/xo-duel/match.damaged-1.json");
    assert_eq!(fs::read_to_string(kept).unwrap(), SAMPLE[..100]);
}

#[test]
fn play_goes_on_with_one_message_where_nothing_can_be_written() {
    let desktop = Desktop::new();
    // Not even root can make a folder inside a file.
    desktop.screen.write("file", "");
    let mut program = desktop.program("--opponent human");
    for folder in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"] {
        program.env(folder, desktop.screen.path("file/home"));
    }
    let app = desktop.start(&mut program);
    app.hear("Saving failed.");
    rename_first_player(&app, "Ann");
    app.play(X_WINS);
    app.expect(&["Ann: 1 win"]);
    let heard = desktop.bus.heard.lock().unwrap().concat();
    assert!(!heard.contains("Saving failed."), "{heard}");
}

#[test]
fn with_no_sound_server_only_a_taken_cell_rings_the_system_bell() {
    let desktop = Desktop::new();
    let bell = Bell::listen(&desktop.screen);
    let app = desktop.launch("--opponent human");
    app.press("1 2 1");
    app.hear("a1 is taken.");
    wait_until_equal(|| bell.rings(), &1);
    app.press("4 5 7");
    app.expect(&["Player 1 wins!"]);
    app.quit();
    assert_eq!(bell.rings(), 1);
}

#[test]
fn a_broken_media_backend_does_no_harm() {
    let desktop = Desktop::new();
    let mut program = desktop.program("--opponent human");
    let app = desktop.start(program.envs([
        ("GTK_MEDIA", "gstreamer"),
        ("GST_PLUGIN_SYSTEM_PATH", "/nonexistent"),
    ]));
    app.press(&format!("1 {X_WINS_KEYS}"));
    app.hear("a1 is taken.");
    app.expect(&["Player 1 wins!"]);
    app.quit();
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
    desktop.launch("").expect(&["Change name: Ann Lee, X"]);
}
