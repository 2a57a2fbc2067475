use crate::{X_WINS, support::*};

#[test]
fn two_people_play_a_win_and_a_draw() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    assert!(!app.find("Start").is(State::Sensitive));
    app.play(X_WINS);
    app.expect(&[
        "Player 1 wins!",
        "Player 1: 1 win",
        "Player 2: 0 wins",
        "0 draws",
        "5 moves",
    ]);

    app.click("Start");
    app.expect(&["Player 2’s turn", "a1, empty"]);
    assert!(!app.find("Start").is(State::Sensitive));
    app.play("a1 b1 c1 b2 a2 c2 b3 a3 c3");
    app.expect(&["It’s a draw!", "a1, O", "Player 1: 1 win", "1 draw"]);
    assert!(app.find("Start").is(State::Sensitive));
    app.quit();
}

#[test]
fn a_taken_cell_stays_pressed_and_the_turn_does_not_pass() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.play("b2");
    app.click("b2, X");
    app.hear("b2 is taken.");
    app.press("space");
    app.hear("b2 is taken.");
    let cell = app.find("b2, X");
    assert!(cell.is(State::Pressed) || cell.is(State::Checked));
    app.expect(&["Player 2’s turn", "1 move"]);
}

#[test]
fn an_abandoned_game_comes_back_from_its_toast_even_after_a_double_click() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.play("a1 b2");
    app.double_click("New Game");
    app.expect(&["a1, empty", "Game abandoned"]);
    app.click("Bring Back");
    app.expect(&["a1, X", "b2, O", "0 draws"]);
}

#[test]
fn every_game_answers_a_move_and_keeps_it_while_another_is_played() {
    let desktop = Desktop::new();
    let app = desktop.launch("");
    let games = [
        ("reverse", "b2"),
        ("three-marks", "b1"),
        ("four", "c3"),
        ("five", "h8"),
        ("ultimate", "e5"),
    ];
    for (game, cell) in games {
        app.choose_by_launch(&format!("--game {game}"));
        app.hear("The board is empty.");
        app.play(cell);
        app.hear("Rival plays");
    }
    for (game, cell) in games {
        app.choose_by_launch(&format!("--game {game}"));
        app.expect(&[&format!("{cell}, X"), "2 moves"]);
    }
}

#[test]
fn a_reset_of_the_scores_can_be_undone() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.play(X_WINS);
    app.click("History");
    app.click("Statistics");
    let score = "Classic, Player 2, 1 win, 0 draws, 0 losses, Streak: 1 · Longest: 1";
    app.expect(&[score]);
    app.click("Reset Scores");
    app.expect_part("All of Player 1’s scores will be cleared.", true);
    app.expect_part("their score against this one: Player 2", true);
    app.click("Reset");
    app.expect_focus("Undo Reset");
    app.expect_part(score, false);
    app.click("Undo Reset");
    app.expect(&[score]);
}

#[test]
fn going_back_to_the_players_keeps_a_typed_name() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.activate("win.people");
    app.click("Player 1");
    app.expect_focus("Name");
    app.type_text("Ann");
    app.press("alt+Left");
    app.expect_focus("Add Players");
    app.expect(&["Ann"]);
    app.quit();
}

#[test]
fn escape_drops_a_half_typed_name() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.begin_renaming("Oops");
    app.press("Escape");
    app.wait_for_window("XO Duel");
    app.click("Player: Player 1, X");
    app.press_until_focus("Tab", "New player’s name");
    app.type_text("Oops");
    app.press("Escape");
    app.play("a1");
    app.hear("Player 1 plays a1.");
}

#[test]
fn f11_fills_the_screen() {
    let desktop = Desktop::new();
    let app = desktop.launch("");
    app.press("F11");
    let size = || {
        desktop
            .xdotool(["getactivewindow", "getwindowgeometry"])
            .unwrap_or_default()
    };
    wait_until_equal(|| size().contains("1280x900"), &true);
}
