//! Whole tournaments, as a teacher and as a blind organizer would run them.

use crate::{X_WINS, X_WINS_KEYS, support::*};

const STARTER_LOSES: &str = "a1 b1 a2 b2 c3 b3";
const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";
const CLASS: [&str; 6] = ["น้ำผึ้ง", "ต้นกล้า", "ข้าวหอม", "ฟ้าใส", "ภูผา", "ใบเตย"];

/// The players on the button that seats the next match.
fn next_pairing(app: &App) -> [String; 2] {
    app.find("Organizer’s Menu");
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
    app.click("Make the Pairs");
    app.expect(&["Classic · 6 players · First to 2 wins"]);

    // The players take turns to start, so the second seat starts the decider.
    let [_, second] = seat_next(&app);
    play_games(&app, &[DRAW; 3]);
    app.expect_part("you keep only three marks", true);
    app.escape();
    app.expect(&[
        "Game: Three Marks",
        &format!("This game of Three Marks breaks the tie! {second}’s turn"),
    ]);
    play_games(&app, &[X_WINS, STARTER_LOSES]);
    app.expect_part(&format!("{second} reaches the next round."), true);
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
        "Classic, {champion} against {runner_up}, Winner: {champion}"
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
    app.press_until_focus("Tab", "Make the Pairs");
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
            "{round}. First to 2 wins. {first} against {second}"
        ));
        orca.hear(&format!("{first} against {second}. The board is empty."));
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
    orca.hear("Second place");
    app.expect(&["New Tournament"]);
}

/// The buttons for the results in view: for each table its two players, and a draw if there can be one.
fn result_buttons(app: &App) -> Vec<Node> {
    let is_result = |name: String| {
        name.starts_with("Table ") && (name.ends_with(" wins") || name.ends_with(": draw"))
    };
    app.window()
        .tree()
        .filter(|node| is_result(node.name()))
        .collect()
}

/// All that is saved of the first tournament.
fn first_tournament(desktop: &Desktop) -> (String, String) {
    let query =
        "SELECT (SELECT group_concat(player || ':' || seat) FROM entrants WHERE tournament = 1),
                        (SELECT slot || moves FROM games_in_hand WHERE tournament = 1)";
    desktop.saved(query).unwrap()
}

fn add_class(desktop: &Desktop, app: &App, list: &str, button: &str) {
    let _clipboard = desktop.copy(list);
    app.activate("win.people");
    app.activate("page.add-players");
    app.click("Paste");
    app.click(button);
    app.activate("win.crown");
}

#[test]
fn a_class_of_41_plays_three_rounds_and_the_finals_while_another_class_waits() {
    let desktop = Desktop::new();
    desktop.prefer("window-width=1270\nwindow-height=720");
    let app = desktop.launch("");
    add_class(
        &desktop,
        &app,
        include_str!("../fixtures/class-lists/ukrainian-4a.csv"),
        "Add 45 Players",
    );
    app.click("Knock-Out");
    app.click("Make the Pairs");
    app.activate("page.go-on");
    app.play("b2");
    let waiting = first_tournament(&desktop);

    let rows: Vec<_> = include_str!("../fixtures/class-lists/thai-4-1.tsv")
        .lines()
        .take(42)
        .collect();
    add_class(&desktop, &app, &rows.join("\n"), "Add 41 Players");
    app.click("Make the Pairs");
    app.expect(&["Round 1 of 3", "0 of 20 results"]);
    app.click("Players");
    app.click_field("New player’s name");
    app.type_text("Mia");
    app.press("Return");
    app.expect(&["42 of 42 are here"]);
    app.escape();
    app.double_click("Table 21: Mia wins");
    for (number, buttons) in result_buttons(&app).chunks(3).take(20).enumerate() {
        app.click_node(&buttons[number % 3]);
    }
    app.expect(&["21 of 21 results"]);
    app.click("Next Round");

    app.expect(&["Round 2 of 3"]);
    let pairs: Vec<_> = result_buttons(&app).iter().map(Node::name).collect();
    app.click(&pairs[0]);
    app.click("Earlier Round");
    app.expect(&["Round 1 of 3"]);
    app.click("Table 21: draw");
    wait_until_equal(|| app.find("Table 21: Mia wins").is(State::Checked), &false);
    app.kill();

    let app = desktop.launch("");
    app.click("Crown");
    app.expect(&["Round 2 of 3", "1 of 21 results"]);
    assert_eq!(
        result_buttons(&app)
            .iter()
            .map(Node::name)
            .collect::<Vec<_>>(),
        pairs
    );
    let corrected = "SELECT result FROM tables WHERE round = 1 AND number = 21";
    assert_eq!(desktop.saved(corrected), Some(("draw".to_owned(),)));
    app.click("Next Round");
    app.click("Count as Draws");
    app.expect(&["Round 3 of 3"]);
    app.click("Go to the Finals");
    app.click("Count as Draws");

    // Any play-offs, two semi-finals and the final are all played on the screen.
    let mut matches = 0;
    let champion = loop {
        let [first, _] = seat_next(&app);
        let is_final = app.names().iter().any(|name| name.starts_with("Final"));
        play_games(&app, &[X_WINS, STARTER_LOSES]);
        matches += 1;
        if is_final {
            break first;
        }
    };
    app.expect_focus(&format!("{champion} wins the crown!"));
    assert_eq!(
        desktop.saved("SELECT count(*) FROM history"),
        Some((2 * matches,))
    );
    assert_eq!(first_tournament(&desktop), waiting);
}

#[test]
fn a_whole_round_needs_only_the_keyboard_and_is_spoken() {
    let desktop = Desktop::new();
    let orca = Orca::start(&desktop);
    let app = desktop.launch("");
    orca.hear("b2, empty");
    app.switch_by_keys("Crown");
    app.expect_focus("Add Players");
    app.press("Return");
    app.wait_for_window("Add Players");
    app.type_text("Ann, Bob, Cy, Dee, Eve");
    app.press_until_focus("Tab", "Add 5 Players");
    app.press("Return");
    orca.hear("5 players added.");
    app.press_until_focus("Tab", "Knock-Out");
    app.press("Up");
    app.expect_focus("Everyone Plays");
    app.press("space");
    app.press_until_focus("Tab", "Make the Pairs");
    app.press("Return");
    orca.hear("The pairs are made. Round 1 of 3");

    let winner = result_buttons(&app)[0].name();
    app.expect_focus(&winner);
    app.press("space");
    orca.hear("1 of 2 results");
    app.press_until_focus("Tab", "Table 2: draw");
    orca.hear("Table 2: draw");
    app.press("space");
    orca.hear("2 of 2 results");
    app.press("Tab");
    orca.hear("Rests, and gets a point");
    app.press("Tab");
    orca.hear("Place 1:");
    app.press_until_focus("Tab", "Next Round");
    app.press("Return");
    orca.hear("The pairs are made. Round 2 of 3");
}
