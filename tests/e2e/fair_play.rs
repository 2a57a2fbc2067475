//! A strong player's evening, and a game by message.

use crate::support::*;

/// The games in History, the scores, Rival's strength and the games in hand, as one text.
const EVERYTHING: &str = "SELECT
    (SELECT group_concat(moves || early_end) FROM history),
    (SELECT group_concat(printf('%d %d %d', first_wins, draws, second_wins)) FROM scores),
    (SELECT group_concat(tenths) FROM paces),
    (SELECT group_concat(moves || is_assisted) FROM games_in_hand WHERE slot = 'four')";

#[test]
fn resign_review_try_again_and_play_from_here_count_one_loss() {
    let desktop = Desktop::new();
    desktop.prefer("later-games='same'");
    let app = desktop.launch("--game four --opponent human");
    // Against the centre, a corner loses.
    app.play("c3 a1 b3 e1 d3");
    app.click("Resign");
    app.wait_for_window("Resign the Game?");
    app.expect(&["Player 2 will lose this game."]);
    app.click("Resign");
    app.hear("Player 2 resigns. Player 1 wins! Player 1: 1 win");
    app.kill();

    let app = desktop.launch("");
    app.expect(&["Player 2 resigns. Player 1 wins!", "Player 1: 1 win"]);
    app.click("Start");
    app.play("b2 d4");
    app.click("History");
    app.click("Losses");
    app.click("Four in a Row, Player 1 against Player 2, Player 2 resigns. Winner: Player 1");
    app.hear("After a1, X can always win. Can you find a better move?");
    app.click("Try Again");
    app.expect(&["Find a better move for O."]);
    app.press("ctrl+h");
    app.hear(" avoids losing.");
    app.press("Return");
    app.expect(&["Good move! Play on.", "O to move"]);
    app.click("Back to Review");
    app.expect_part("Better: ", true);

    let before: (String, String, Option<String>, String) = desktop.saved(EVERYTHING).unwrap();
    assert_eq!(before.1, "1 0 0");
    app.press("End");
    app.expect(&["5 / 5"]);
    app.press("Page_Up");
    app.click("Play From Here");
    app.wait_for_window("Play From Here");
    // The loser's side is offered first, so Rival moves at once.
    app.expect(&[
        "Opponent: Rival · 10",
        "You play O. Scores stay the same.",
        "O to move",
    ]);
    app.click("Swap X and O");
    app.click("Start Over");
    app.expect(&[
        "You play X. Scores stay the same.",
        "d3, empty",
        "X to move",
    ]);
    app.play("d3");
    app.hear("Last move: O");
    let has_blocked = app.names().contains(&"a3, O".to_owned());
    app.play(if has_blocked { "e3" } else { "a3" });
    app.expect(&["X wins!"]);
    app.activate("win.play");
    app.expect(&["Player 1: 1 win", "b2, X", "d4, O", "2 moves"]);
    assert_eq!(desktop.saved(EVERYTHING), Some(before));
}

#[test]
fn two_friends_play_by_message_and_keep_their_names() {
    let desktop = Desktop::new();
    desktop.prefer("player-name='Ann'\nfriend-name='Їжак'");
    let open = |home: &str| {
        let mut program = desktop.program_without_bus("");
        desktop.start(program.env("HOME", desktop.screen.path(home)))
    };
    let first = desktop.launch("--game five --opponent human");
    first.play("h8");
    first.press("ctrl+c");
    first.expect(&["Game copied"]);
    let mut message = desktop.clipboard();
    first.quit();

    for (home, name, cell) in [
        ("friend", "Їжак", "i9"),
        ("", "Ann", "j7"),
        ("friend", "Їжак", "g9"),
    ] {
        let app = open(home);
        let _clipboard = desktop.copy(&message);
        app.press("ctrl+v");
        app.wait_for_window("Review");
        app.expect(&["Five in a Row · Ann against Їжак", "Look for Mistakes"]);
        app.expect_part(&format!("{name} moves next."), true);
        app.expect_part("Graph", false);
        app.click(&format!("{cell}, empty"));
        app.click("Copy Game");
        app.expect(&["Game copied"]);
        message = desktop.clipboard();
        app.quit();
    }
    assert!(message.starts_with("# X: Ann\n# O: Їжак\n"), "{message}");
    assert!(message.ends_with("\nfive x h8 i9 j7 g9\n"), "{message}");
}
