use crate::support::*;

fn marks(app: &App) -> Vec<String> {
    let mut names = app.names();
    names.retain(|name| name.ends_with(", X") || name.ends_with(", O"));
    names
}

fn dealt(desktop: &Desktop) -> u32 {
    let query = "SELECT count(*) FROM puzzles";
    desktop
        .database("")
        .query_row(query, [], |row| row.get(0))
        .unwrap()
}

#[test]
fn a_puzzle_is_the_same_after_a_kill_and_its_hint_is_not_forgotten() {
    let desktop = Desktop::new();
    let app = desktop.launch("");
    app.switch_by_keys("Learn");
    app.press("alt+s");
    app.hear("Five in a Row, Difficulty");
    let before = marks(&app);
    app.press("ctrl+h");
    app.hear("wins the game");
    app.expect(&["Skill 7"]);
    app.kill();

    let app = desktop.launch("");
    app.click("Learn");
    app.click("Solve");
    app.expect(&["Skill 7", "Win with X in 1 move."]);
    assert_eq!(marks(&app), before);
    app.press("ctrl+h");
    app.hear("wins the game");
    app.press("Return");
    app.hear("You win!");
    app.expect_focus("Next");
    app.expect(&["Skill 7", "Solved: 0 of 1"]);
}

#[test]
fn a_double_click_makes_no_move_and_deals_one_puzzle() {
    let desktop = Desktop::new();
    let app = desktop.launch("--game three-marks --opponent human");
    app.play("a1 b1 a2 b2 a3");
    app.click("Learn");
    // A cell of the board comes to lie where Solve was.
    app.double_click("Solve");
    app.expect(&["Skill 10"]);
    app.double_click("Skip");
    app.expect(&["Skill 7", "Here is the answer."]);
    app.double_click("Next");
    app.expect_part("Here is the answer.", false);
    app.expect(&["Skill 7", "Solved: 0 of 1"]);
    assert_eq!(dealt(&desktop), 2);
}
