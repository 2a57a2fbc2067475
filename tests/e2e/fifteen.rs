use crate::support::*;

#[test]
fn finishing_a_saved_puzzle_keeps_the_record() {
    let desktop = Desktop::new();
    desktop.put_saved("fifteen.json", include_str!("../fixtures/fifteen-1.json"));
    let app = desktop.launch("--game fifteen");
    app.expect(&[
        "a1, 1",
        "a3, empty",
        "1 move",
        "Best time: 30 seconds · Fewest moves: 95",
    ]);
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
    app.expect(&["Solved!", "Best time: 30 seconds · Fewest moves: 3"]);
    app.click("Shuffle");
    app.expect(&[
        "Put the tiles in order",
        "0 moves",
        "Best time: 30 seconds · Fewest moves: 3",
    ]);
    app.quit();
}
