use crate::support::*;

#[test]
fn finishing_a_saved_puzzle_keeps_the_record() {
    let desktop = Desktop::new();
    desktop.put_saved("fifteen.json", include_str!("../fixtures/fifteen-1.json"));
    let app = desktop.launch("--game fifteen");
    app.expect(&["a1, 1", "a3, empty", "1 move", "30 seconds", "95"]);
    app.click("a4, 9");
    app.hear("9 slides to a3.");
    app.press("shift+Left");
    app.expect(&["a4, 13"]);
    app.press("ctrl+z");
    app.expect(&["a4, empty", "2 moves"]);
    app.click("d4, 15");
    app.expect(&["Solved!", "d4, empty", "c4, 15"]);
    app.kill();

    let app = desktop.launch("--game fifteen");
    app.expect(&["Solved!", "30 seconds", "3"]);
    app.click("Shuffle");
    app.expect(&["Put the tiles in order", "0 moves", "30 seconds", "3"]);
    app.quit();
}

#[test]
fn a_shuffled_puzzle_can_be_brought_back_after_a_restart() {
    let desktop = Desktop::new();
    desktop.put_saved("fifteen.json", include_str!("../fixtures/fifteen-1.json"));
    let app = desktop.launch("");
    app.click("Game: Classic");
    app.press_until_focus("Down", "Fifteen");
    app.press("Return");
    app.click("a4, 9");
    app.click("Shuffle");
    app.expect(&["0 moves"]);
    app.quit();

    let app = desktop.launch("--game fifteen");
    app.activate("page.bring-back");
    app.expect(&["a3, 9", "2 moves"]);
    app.press("ctrl+comma");
    app.wait_for_window("Preferences");
}
