//! Whatever the machine does, the game goes on and nothing is lost. No test here has an installed
//! schema or a sound server.

use crate::{X_WINS, support::*};

#[test]
fn a_kill_in_mid_game_loses_no_move_name_score_or_time() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.rename_first_player("Tom & <b>Ann");
    app.play(X_WINS);
    app.click("Start");
    app.play("b2");
    wait_until_equal(|| app.names().contains(&"0 seconds".to_owned()), &false);
    app.play("c3");
    app.kill();

    let milliseconds = || desktop.saved_classic::<u32>("milliseconds").unwrap();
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
    assert!(!app.names().contains(&"0 seconds".to_owned()));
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
fn a_second_copy_without_a_session_bus_says_that_the_game_is_open_and_ends() {
    let desktop = Desktop::new();
    let first = desktop.start(&mut desktop.program_without_bus("--opponent human"));
    first.play("a1");
    let second = desktop.start(&mut desktop.program_without_bus(""));
    second.expect(&["XO Duel is already open."]);
    assert_eq!(second.wait_for_end().code(), Some(1));
    first.play("b2");
    first.kill();
    assert_eq!(desktop.saved_classic("moves"), Some("a1 b2".to_owned()));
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
    app.rename_first_player("Ann");
    app.play(X_WINS);
    app.expect(&["Ann: 1 win"]);
    let heard = desktop.bus.heard.lock().unwrap().concat();
    assert!(!heard.contains("Saving failed."), "{heard}");
}

#[test]
fn a_signal_to_end_keeps_the_clock_and_a_half_typed_name() {
    for signal in ["TERM", "HUP", "INT"] {
        let desktop = Desktop::new();
        let words = ["env", "--default-signal", PROGRAM];
        let app = desktop.start(&mut desktop.program_through(&words, "--opponent human"));
        app.play("a1");
        app.expect_part("0 seconds", false);
        app.begin_renaming("An");
        app.signal(signal);
        app.expect_clean_end();
        assert!(
            desktop.saved_classic("milliseconds") >= Some(1000),
            "{signal}"
        );
        desktop.launch("").expect(&["An: 0 wins"]);
    }
}

#[test]
fn a_signal_that_the_launcher_ignores_stays_ignored() {
    let desktop = Desktop::new();
    let words = ["env", "--ignore-signal=HUP", PROGRAM];
    let app = desktop.start(&mut desktop.program_through(&words, "--opponent human"));
    app.signal("HUP");
    app.play("a1 b1");
    app.quit();
}

#[test]
fn a_game_is_played_where_there_is_no_bus_at_all() {
    let desktop = Desktop::new();
    let mut program = desktop.program_without_bus("--opponent human");
    let _program = Process::start(program.env_remove("AT_SPI_BUS_ADDRESS"));
    // Nothing tells when the window is ready, and a taken cell does no harm.
    eventually(|| {
        desktop.xdotool("key --delay 60 1 2 3 4 5 6 7 8 9".split(' '));
        desktop
            .saved::<(u32,)>("SELECT draws FROM scores")
            .ok_or("no score")
    });
}
