//! What the real screen reader says.

use crate::support::*;

#[test]
fn orca_says_each_thing_once_in_the_players_words() {
    let desktop = Desktop::new();
    let orca = Orca::start(&desktop);
    let app = desktop.launch("--opponent master");
    orca.hear("b2, empty");
    let news = [
        ("1", "Computer plays b2."),
        ("ctrl+h", "keeps the draw."),
        ("b", "X is on a1. O is on b2."),
        ("l", "Last move: O on b2."),
        ("2", "Computer plays c1."),
        ("9", "Computer wins!"),
        ("ctrl+r", "After c3, O can always win."),
        ("Page_Up", "Computer plays c1."),
    ];
    for (key, words) in news {
        let times = orca.said().matches(words).count();
        app.press(key);
        wait_until_equal(|| orca.said().matches(words).count() > times, &true);
    }
    app.escape();
    app.press_until_focus("shift+Tab", "Game: Classic");
    orca.hear("Game: Classic");
    app.press("F10");
    orca.hear("Where Moves Lead");
    app.press("Escape");
    app.click("Game: Classic");
    orca.hear("Three in a row wins");
    app.press("Escape");
    app.click("Opponent: Computer · Master");
    orca.hear("Keeps pace with you");
    app.press("Escape");
    app.click("Moves");
    orca.hear("Move 6");
    app.press("Escape");
    app.click("Learn");
    orca.hear("Three in a Row, 0 of 3 stars");
    // Orca drops announcements while it is far behind, so let it get through the change of page.
    app.press("Right");
    orca.hear("Block, 0 of 3 stars");
    app.press("Left Return");
    orca.hear("Two in a line?");
    app.press("Return");
    orca.hear("Win with X in 1 move.");
    app.escape();
    app.click("History");
    app.press_until_focus("Tab", "Classic, Player 1 against Master, Winner: Master");
    orca.hear("Player 1 against Master");
    orca.hear("Today, ");
    app.open("win.preferences");
    app.press_until_focus("Tab", "Sound");
    orca.hear("Sound");
    // Once this has been said, a repeat of the others would have been too.
    app.press("Tab");
    orca.hear("Style");

    let said = orca.said();
    for (_, words) in news {
        let expected = news
            .iter()
            .filter(|&&(_, expected)| expected == words)
            .count();
        assert_eq!(said.matches(words).count(), expected, "{words}\n{said}");
    }
    let is_noise = |line: &&str| {
        let is_about = |subject: &str, noise: &str| line.contains(subject) && line.contains(noise);
        is_about(", empty", "pressed")
            || is_about("Sound", "not ")
            || is_about("Sound", " off")
            || *line == "Game: Classic."
            || ["Gtk", "Adw", "Xo"]
                .iter()
                .any(|prefix| line.contains(prefix))
    };
    assert_eq!(said.lines().find(is_noise), None, "{said}");
}
