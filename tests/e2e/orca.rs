use crate::support::*;

#[test]
fn orca_says_the_computers_move_a_hint_and_the_board_once_each() {
    let desktop = Desktop::new();
    let orca = Orca::start(&desktop);
    let app = desktop.launch("--opponent master");
    orca.hear("b2, empty");
    let news = [
        ("1", "Computer plays b2."),
        ("ctrl+h", "keeps the draw."),
        ("b", "X is on a1. O is on b2."),
        // Once this has been said, a repeat of the others would have been too.
        ("l", "Last move: O on b2."),
    ];
    for (key, words) in news {
        app.press(key);
        orca.hear(words);
    }
    let said = orca.said();
    for (_, words) in news {
        assert_eq!(said.matches(words).count(), 1, "{said}");
    }
}
