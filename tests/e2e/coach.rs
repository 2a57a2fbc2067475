use crate::support::*;

#[test]
fn a_player_who_loses_to_a_fork_finds_the_move_tries_again_and_draws() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.play("a1 b2 c3 c1 a3 a2 b3");
    app.expect(&["Player 1: 1 win"]);
    let query =
        "SELECT moves, scores.first_wins, scores.second_wins, scores.draws FROM history, scores";
    let saved: (String, u32, u32, u32) = desktop.saved(query).unwrap();

    app.click("Review");
    app.wait_for_window("Review");
    app.expect(&[
        "1 mistake",
        "Move 4: O on c1, a mistake",
        "c1, O",
        "a3, empty",
    ]);
    app.hear("After c1, X can always win.");
    app.press("Left");
    app.expect(&["c1, empty", "Player 1 plays c3."]);
    app.press("Page_Down");
    app.expect(&["Try Again"]);
    app.press("alt+t");
    app.expect(&["Find a better move for O."]);
    assert!(
        !app.names()
            .iter()
            .any(|name| name.contains("stops the opponent’s fork"))
    );
    app.click("a3, empty");
    app.hear("After a3, your opponent wins. Then X on c1.");

    // Each of these forces Master's reply.
    for (cell, reply) in [("b1", "b3, X"), ("a3", "c1, X"), ("c2", "a2, X")] {
        app.play(cell);
        app.expect(&[reply]);
    }
    app.expect(&["It’s a draw!"]);
    app.press("alt+Left");
    app.wait_for_window("Review");
    app.click("Back");
    app.expect(&["Player 1: 1 win", "Player 2: 0 wins", "0 draws"]);
    assert_eq!(desktop.saved(query), Some(saved));
}

#[test]
fn a_hint_gives_its_reason_and_keeps_the_win_out_of_the_streak() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    app.press("1 2 4 5 ctrl+h");
    app.hear("a3 wins the game.");
    app.press("Return");
    app.expect(&["Player 1: 1 win"]);
    assert_eq!(desktop.saved("SELECT first_streak FROM scores"), Some((0,)));
}
