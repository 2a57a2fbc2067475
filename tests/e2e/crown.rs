//! Whole tournaments, as a teacher and as a blind organizer would run them.

use crate::{X_WINS, X_WINS_KEYS, support::*};

const STARTER_LOSES: &str = "a1 b1 a2 b2 c3 b3";
const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";
const CLASS: [&str; 6] = ["น้ำผึ้ง", "ต้นกล้า", "ข้าวหอม", "ฟ้าใส", "ภูผา", "ใบเตย"];

/// The players on the button that seats the next match.
fn next_pairing(app: &App) -> [String; 2] {
    app.find("Battle for the Crown");
    eventually(|| {
        let name = app.focus().map(|node| node.name()).unwrap_or_default();
        let pair = name.split_once(" against ").filter(|_| !name.contains(':'));
        pair.map(|(one, other)| [one, other].map(String::from))
            .ok_or(name.clone())
    })
}

fn seat_next(app: &App) -> [String; 2] {
    let [first, second] = next_pairing(app);
    app.click(&format!("{first} against {second}"));
    app.expect(&[
        &format!("Player: {first}, X"),
        &format!("Player: {second}, O"),
    ]);
    [first, second]
}

fn play_games(app: &App, games: &[&str]) {
    for game in games {
        app.play(game);
        app.click("Start");
    }
}

#[test]
fn six_children_play_for_the_crown_through_a_decider_and_a_kill() {
    let desktop = Desktop::new();
    let app = desktop.launch("");
    let numbered: Vec<_> = (1..)
        .zip(CLASS)
        .map(|(number, name)| format!("{number}.\t{name}\r\n"))
        .collect();
    let _clipboard = desktop.copy(&numbered.concat());
    app.click("Crown");
    app.click("Add Players");
    app.click("Paste");
    app.expect(&CLASS);
    app.click("Add 6 Players");
    app.click("First to 2 wins");
    app.click("Draw Lots");
    app.expect(&["Classic · First to 2 wins · 6 players"]);

    // The players take turns to start, so the second seat starts the decider.
    let [_, second] = seat_next(&app);
    play_games(&app, &[DRAW; 3]);
    app.expect(&[
        "Game: Three Marks",
        &format!("A decider in Three Marks! {second}’s turn"),
    ]);
    play_games(&app, &[X_WINS, STARTER_LOSES]);
    app.expect_part(&format!("{second} goes through."), true);
    seat_next(&app);
    play_games(&app, &[X_WINS, STARTER_LOSES]);

    let [finalist, loser] = seat_next(&app);
    assert_eq!(loser, second);
    play_games(&app, &[X_WINS]);
    app.play("a1 b1");
    app.kill();
    let app = desktop.launch("");
    app.expect(&[
        "Semi-final\nFirst to 2 wins",
        "a1, O",
        "b1, X",
        "Crowns: 1 of 2",
        &format!("{finalist}: 1 win"),
    ]);
    play_games(&app, &["a2 b2 c3 b3"]);
    seat_next(&app);
    play_games(&app, &[X_WINS, STARTER_LOSES]);

    let [champion, runner_up] = seat_next(&app);
    assert_eq!(champion, finalist);
    play_games(&app, &[X_WINS, X_WINS]);
    app.play("b2 a1 b1 a2 b3");
    let crowned = format!("{champion} wins the crown!");
    app.expect(&[&crowned]);
    app.click("Start");
    app.expect_focus(&crowned);
    app.quit();

    let app = desktop.launch("");
    app.click("Crown");
    app.expect(&[&crowned]);
    app.click("History");
    app.click(&format!(
        "Classic, {champion} against {runner_up}, {champion} wins!"
    ));
    app.wait_for_window("Review");
    app.expect(&["Move 1: X on b2", "Move 5: X on b3"]);
    assert_eq!(desktop.saved("SELECT count(*) FROM history"), Some((14,)));
}

#[test]
fn a_tournament_of_three_needs_only_the_keyboard_and_is_spoken() {
    let desktop = Desktop::new();
    let orca = Orca::start(&desktop);
    let app = desktop.launch("");
    orca.hear("b2, empty");
    app.switch_by_keys("Crown");
    app.expect_focus("Add Players");
    app.press("Return");
    app.wait_for_window("Add Players");
    app.type_text("Ann, Bob, Cy");
    app.press_until_focus("Tab", "Add 3 Players");
    app.press("Return");
    app.press_until_focus("Tab", "Ann");
    orca.hear("Ann check box checked");
    app.press_until_focus("Tab", "Draw Lots");
    app.press("Return");

    for (round, victory) in [
        ("Semi-final", "wins the match!"),
        ("Final", "wins the crown!"),
    ] {
        let [first, second] = next_pairing(&app);
        orca.hear(&format!("{first} against {second}"));
        orca.hear(round);
        app.press("Return");
        app.hear(&format!(
            "{round}\nFirst to 2 wins\n{first} against {second}"
        ));
        orca.hear(&format!("{first} against {second} The board is empty."));
        for (keys, result, wins) in [(X_WINS_KEYS, "wins!", 1), ("1 2 4 5 9 8", victory, 2)] {
            app.expect(&["a1, empty"]);
            app.press(keys);
            orca.hear(&format!(
                "{first} {result} In the match: {first} {wins}, {second} 0."
            ));
            app.press_until_focus("Tab", "Start");
            app.press("Return");
        }
    }
    app.expect(&["Champion", "New Tournament"]);
}
