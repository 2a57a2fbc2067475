//! No game moves, and no clock runs, while it cannot be seen.

use std::{thread, time::Duration};

use crate::support::*;

/// Longer than the computer takes to answer in Classic.
const ABSENCE: Duration = Duration::from_secs(2);

#[test]
fn the_clocks_stop_while_the_window_is_minimized() {
    for (game, table, at_launch) in [
        (
            "classic",
            "games_in_hand WHERE slot = 'classic' AND NOT is_abandoned",
            12_345,
        ),
        ("fifteen", "fifteen_attempts", 42_000),
    ] {
        let desktop = Desktop::new();
        desktop.put_saved("match.json", include_str!("../fixtures/match-1.json"));
        desktop.put_saved("fifteen.json", include_str!("../fixtures/fifteen-1.json"));
        let saved = || {
            desktop
                .saved::<(u32,)>(&format!("SELECT milliseconds FROM {table}"))
                .unwrap()
                .0
        };
        let app = desktop.launch(&format!("--game {game}"));
        thread::sleep(ABSENCE);
        desktop
            .xdotool(["getactivewindow", "windowminimize"])
            .unwrap();
        // The game saves its clock as it stops it.
        wait_until_equal(|| saved() >= at_launch + ABSENCE.as_millis() as u32, &true);
        let stopped = saved();
        thread::sleep(ABSENCE);
        app.signal("TERM");
        app.expect_clean_end();
        assert_eq!(saved(), stopped, "{game}");
    }
}

#[test]
fn a_second_launch_while_learn_is_open_moves_no_game_behind_it() {
    let desktop = Desktop::new();
    desktop.prefer("first-move='second'");
    let app = desktop.launch("--opponent human");
    app.click("Learn");
    app.expect(&["Explore"]);
    assert!(
        desktop
            .program("--opponent master")
            .status()
            .unwrap()
            .success()
    );
    // The launch has asked for a game, so that game comes into view before it moves.
    app.hear("Computer plays");
    app.expect(&["Your turn", "1 move"]);
    app.expect_part("Explore", false);
}
