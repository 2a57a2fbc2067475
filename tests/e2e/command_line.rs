use std::{thread, time::Duration};

use crate::support::*;

/// Whether the program succeeds with no display, and all that it prints.
fn run_headless(desktop: &Desktop, arguments: &str) -> (bool, String) {
    let mut program = desktop.program(arguments);
    let output = program
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    (
        output.status.success(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn options_are_answered_without_a_display() {
    let desktop = Desktop::new();
    let games = "classic, reverse, three-marks, four, five, ultimate, fifteen";
    for (arguments, succeeds, words) in [
        (
            "--version",
            true,
            concat!("XO Duel ", env!("CARGO_PKG_VERSION")),
        ),
        ("--help", true, games),
        ("--game chess", false, games),
        (
            "--opponent cat",
            false,
            "human, beginner, candidate, expert, master, rival",
        ),
        ("--colour", false, "--colour"),
        ("ultimate", false, "not a file or an option"),
        ("Cargo.toml README.md", false, "Only one file"),
    ] {
        let (has_succeeded, output) = run_headless(&desktop, arguments);
        assert!(
            has_succeeded == succeeds && output.contains(words),
            "{arguments}: {output}"
        );
    }
    let no_display = "XO Duel needs a graphical display, and none was found.\n";
    assert_eq!(run_headless(&desktop, ""), (false, no_display.to_owned()));
}

#[test]
fn a_second_launch_goes_to_the_running_window() {
    let desktop = Desktop::new();
    let app = desktop.launch("");
    assert!(
        desktop
            .program("--game four --opponent master")
            .status()
            .unwrap()
            .success()
    );
    app.expect(&[
        "Game: Four in a Row",
        "Opponent: Computer · Master",
        "e5, empty",
    ]);
    assert_eq!(app.windows().len(), 1);
}

#[test]
fn a_launch_opens_if_the_running_game_ends_without_answering_it() {
    let desktop = Desktop::new();
    let silent = desktop.launch("");
    silent.signal("STOP");
    let launch = Process::start(&mut desktop.program("--game four"));
    // The launch waits for an answer for much longer than this.
    thread::sleep(Duration::from_secs(3));
    silent.kill();
    App::new(&desktop, launch).expect(&["Game: Four in a Row"]);
}

#[test]
fn a_seed_repeats_the_computers_moves() {
    let opening = |seed| {
        let desktop = Desktop::new();
        desktop.prefer("first-move='second'");
        let _app = desktop.start(
            desktop
                .program("--game ultimate --opponent beginner")
                .env("XO_DUEL_SEED", seed),
        );
        let query = "SELECT moves FROM games_in_hand WHERE slot = 'ultimate' AND moves != ''";
        eventually(|| desktop.saved::<(String,)>(query).ok_or("no move"))
    };
    let first = opening("1");
    assert_eq!(first, opening("1"));
    assert!(
        ["2", "3", "4"]
            .into_iter()
            .any(|seed| opening(seed) != first)
    );
}
