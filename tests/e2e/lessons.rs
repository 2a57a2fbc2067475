use std::time::Duration;

use crate::support::*;

/// Colours of the light style, each with the edge of a square that it fills.
const BLUE_BUTTON: (u32, usize) = (0x1c64c0, 16);
const FAINT_X: (u32, usize) = (0x7eb79a, 10);
const LARGE_STAR: (u32, usize) = (0xe5a50a, 18);

#[test]
fn a_child_who_cannot_read_finishes_the_fork_lesson_by_what_is_drawn() {
    let desktop = Desktop::new();
    let see = |(colour, edge)| {
        Picture::of(&desktop.screen)
            .patch(colour, edge)
            .ok_or(colour)
    };
    let click = |(x, y)| {
        desktop
            .xdotool(format!("mousemove {x} {y} click 1").split(' '))
            .unwrap()
    };
    // A mark that fades in would pass for a faint one.
    desktop.turn_animations_off();
    let app = desktop.launch("");
    let free_cells = || {
        app.names()
            .iter()
            .filter(|name| name.ends_with(", empty"))
            .count()
    };
    app.click("Learn");
    app.click("Fork, 0 of 3 stars");
    for puzzle in 1..=6 {
        click(eventually(|| see(BLUE_BUTTON)));
        app.expect_part(&format!("Puzzle {puzzle} of 6"), true);
        // The fork with its reply, and then the win.
        for marks in [2, 1] {
            let left = free_cells() - marks;
            click(eventually(|| {
                app.click("Hint");
                within(Duration::from_secs(5), || see(FAINT_X))
            }));
            wait_until_equal(free_cells, &left);
        }
    }
    eventually(|| see(LARGE_STAR));
    click(eventually(|| see(BLUE_BUTTON)));
    app.expect(&["Fork, 1 of 3 stars"]);
    app.click("Play");
    app.expect(&["Player 1: 0 wins", "0 moves"]);
}

#[test]
fn a_lesson_needs_only_keys_and_speech_and_goes_on_after_a_kill() {
    let desktop = Desktop::new();
    let app = desktop.launch("");
    app.switch_by_keys("Learn");
    app.expect_focus("Three in a Row, 0 of 3 stars");
    app.press("Right Return");
    app.hear("X is on c1. O is on b2, c2. Then X on a2.");
    app.expect_focus("Your Turn");
    app.press("Return");
    app.hear("Stop O from winning. X is on b2. O is on b3, c3.");
    app.press("1");
    app.hear("After a1, your opponent wins. Then O on a3. Try another.");
    app.press("ctrl+h");
    app.expect_focus("a3, empty");
    app.press("Return");
    app.hear("That’s right!");
    app.expect_focus("Next");
    app.kill();

    let app = desktop.launch("");
    app.click("Learn");
    app.click("Block, 0 of 3 stars");
    app.expect(&["Classic · Puzzle 2 of 6"]);
}
