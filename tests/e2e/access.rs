//! Playing by keyboard and by screen reader.

use crate::support::*;

#[test]
fn a_whole_game_needs_only_the_keyboard() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.expect_focus("b2, empty");
    app.press("space Up Up Return Left space");
    app.expect(&["b2, X", "b1, O", "a1, X"]);
    app.press("ctrl+z");
    app.expect(&["a1, empty"]);
    // The keypad's 9 with Num Lock off is at the top right, and the digit 9 at the bottom right.
    app.press("ctrl+shift+z KP_Prior 9");
    app.expect(&["a1, X", "c1, O", "c3, X", "Player 1 wins!"]);
    app.press_until_focus("Tab", "Review");
    app.press("Tab");
    app.expect_focus("Start");
    wait_until_equal(|| app.find("Start").description(), &"Starts the next game");
    app.press("Return");
    app.expect(&["Player 2’s turn"]);
    app.expect_focus("a1, empty");
}

#[test]
fn the_chooser_works_by_keyboard() {
    let desktop = Desktop::new();
    let app = desktop.launch("");
    app.press_until_focus("shift+Tab", "Game: Classic");
    app.press("Return");
    app.expect_focus("Classic");
    app.press("Down Return");
    app.expect(&["Game: Reverse"]);
    app.expect_focus("b2, empty");
    app.press("Return");
    app.expect(&["b2, X"]);
}

#[test]
fn a_menu_closes_when_the_focus_is_sent_to_the_board() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.press("5 ctrl+z F10");
    app.expect_focus("Redo");
    app.activate("page.redo");
    app.expect_focus("b2, X");
    app.press("1");
    app.expect(&["a1, O"]);
}

#[test]
fn the_items_of_a_menu_have_names() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.press("F10");
    app.expect_focus("Show Where Moves Lead");
    app.press("Escape");
    app.click("Player: Player 2, O");
    app.expect_focus("Player 2");
    app.press_until_focus("Up", "Master");
    app.press("Return");
    app.expect(&["Opponent: Computer · Master"]);
}

#[test]
fn the_opponents_move_and_the_result_are_spoken() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent master");
    app.press("1");
    assert_eq!(app.hear("Computer plays"), "Computer plays b2. Your turn");
    app.press("b");
    app.hear("X is on a1. O is on b2.");
    for _ in 0..2 {
        app.press("l");
        app.hear("Last move: O on b2.");
    }
    app.press("2");
    app.hear("Computer plays c1.");
    app.press("9");
    assert_eq!(
        app.hear("Computer plays"),
        "Computer plays a3. A line: c1, b2, a3. Computer wins! Player 1: 0 wins, Computer: 1 win, 0 draws. \
         Press Control N for the next game."
    );
}

#[test]
fn a_vanishing_mark_and_ultimates_boards_are_spoken() {
    let desktop = Desktop::new();
    let app = desktop.launch("--game three-marks --opponent human");
    app.press("1 2 4 5 9 3 7");
    app.hear("Player 1 plays a3. The mark on a1 has vanished.");

    app.choose_by_launch("--game ultimate");
    app.expect_focus("e5, empty");
    app.press("Return");
    app.hear("Player 1 plays e5. Next board: center.");
    // On old GTK an announcement takes the place of the focused cell's description.
    app.press("g f 6");
    let description = || app.find("f6, empty").description();
    wait_until_equal(
        description,
        &"It sends the opponent to this board: bottom right.",
    );
}

#[test]
fn every_control_has_a_name() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    let check = || {
        let is_control = |node: &Node| {
            let kinds = ["button", "check", "switch", "text", "combo", "item", "cell"];
            node.is(State::Focusable) && kinds.iter().any(|kind| node.role().contains(kind))
        };
        let controls: Vec<_> = app.window().tree().filter(is_control).collect();
        assert!(!controls.is_empty());
        for control in controls {
            // Where there is no name, old GTK gives the widget's type instead.
            let name = control.name();
            let is_named = !name.is_empty()
                && !name.contains('_')
                && !["Gtk", "Adw", "Xo"]
                    .iter()
                    .any(|prefix| name.starts_with(prefix));
            // Review's Cancel goes once the coach has finished, and then has neither name nor role.
            let has_gone = control.role().is_empty();
            assert!(
                is_named || has_gone,
                "a {} in {} is called {name:?}",
                control.role(),
                app.window().name()
            );
        }
    };
    app.press("1 ctrl+n");
    app.expect(&["Game abandoned"]);
    check();
    app.play(crate::X_WINS);
    check();
    for titled in ["win.preferences", "win.shortcuts", "page.review"] {
        app.open(titled);
        check();
        app.escape();
    }
    for (view, content) in [
        ("Learn", "Explore"),
        ("Explore", "X to move"),
        ("Back", "Explore"),
        ("Block, 0 of 3 stars", "Your Turn"),
        ("Your Turn", "Skip"),
        ("Back", "Explore"),
        ("History", "Delete Game"),
        ("Statistics", "Reset Scores"),
        ("Crown", "Make the Pairs"),
        ("Add Players", "Paste"),
        ("Back", "Make the Pairs"),
        ("Play", "Review"),
        ("Player: Player 1, X", "New player’s name"),
    ] {
        app.click(view);
        app.expect(&[content]);
        check();
    }
    app.choose("All Players");
    check();
    app.click("Player 2");
    app.expect(&["Show Threats"]);
    check();
    assert!(
        desktop
            .program("--game fifteen")
            .status()
            .unwrap()
            .success()
    );
    app.wait_for_window("Fifteen");
    check();
}

#[test]
fn shortcuts_work_in_russian_and_thai_layouts() {
    for layout in ["ru", "th", "ru,us"] {
        let desktop = Desktop::new();
        assert!(
            desktop
                .screen
                .command("setxkbmap")
                .arg(layout)
                .status()
                .unwrap()
                .success()
        );
        let app = desktop.launch("--opponent human");
        // By key code: the keys of 1 and 2, then Ctrl with Z, N, C, V and comma.
        app.press("10 11");
        app.expect(&["a1, X", "b1, O"]);
        app.press("37+52");
        app.expect(&["a1, X", "b1, empty"]);
        app.press("37+57");
        app.expect(&["a1, empty", "Game abandoned"]);
        app.press("10 37+54 37+55");
        app.wait_for_window("Review");
        app.press("37+59");
        app.wait_for_window("Preferences");
    }
}
