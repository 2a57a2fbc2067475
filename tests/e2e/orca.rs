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
        ("ctrl+h", "avoids losing."),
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
    orca.hear("Master selected");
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
            || ["Game: Classic.", "Classic"].contains(line)
            || ["Gtk", "Adw", "Xo"]
                .iter()
                .any(|prefix| line.contains(prefix))
    };
    assert_eq!(said.lines().find(is_noise), None, "{said}");
}

#[test]
fn solve_is_described_once() {
    let desktop = Desktop::new();
    let orca = Orca::start(&desktop);
    let app = desktop.launch("");
    orca.hear("b2, empty");
    app.click("Learn");
    orca.hear("Three in a Row, 0 of 3 stars");
    app.press_until_focus("shift+Tab", "Solve");
    orca.hear("Five in a Row Skill 10");
    // Once this has been said, a repeat would have been too.
    app.press("shift+Tab shift+Tab");
    orca.hear("Win in 2 Moves");
    let said = orca.said();
    assert_eq!(said.matches("Skill 10").count(), 1, "{said}");
}

/// A player who knows only what Orca says, and counts their key presses.
struct Listener<'a> {
    app: &'a App<'a>,
    orca: &'a Orca,
    presses: usize,
}

impl Listener<'_> {
    /// Presses `keys`, and returns what is said from then until `words` have been.
    fn ask(&mut self, keys: &str, words: &str) -> String {
        let before = self.orca.said().len();
        self.presses += keys.split(' ').count();
        self.app.press(keys);
        eventually(|| {
            let said = self.orca.said().split_off(before);
            if said.contains(words) {
                Ok(said)
            } else {
                Err((words, said))
            }
        })
    }
}

/// The cell that is named just before `words` in what was `said`.
fn cell_before<'a>(said: &'a str, words: &str) -> &'a str {
    let (before, _) = said.split_once(words).unwrap();
    before.rsplit([' ', '\n']).next().unwrap()
}

#[test]
fn fifteen_moves_of_ultimate_take_at_most_five_presses_each() {
    let desktop = Desktop::new();
    let orca = Orca::start(&desktop);
    let app = desktop.launch("--game ultimate --opponent beginner");
    orca.hear("Ultimate, 9 by 9. Player 1 against Computer.");
    let mut player = Listener {
        app: &app,
        orca: &orca,
        presses: 0,
    };
    for _ in 0..15 {
        // The focus is on a free cell of the right board. The player hears that board, and picks a
        // corner that was not named, or else stays.
        let here = cell_before(&player.ask("p", ", empty"), ", empty").to_owned();
        let board = player.ask("r", ": ");
        let corner =
            |place: u8, first: u8, side: u8| char::from(first + (place - first) / 3 * 3 + side);
        let [column, row] = here.as_bytes().try_into().unwrap();
        let corners = [(0, 0), (2, 0), (0, 2), (2, 2)]
            .map(|(x, y)| (corner(column, b'a', x), corner(row, b'1', y), x, y));
        let is_from_middle = (column - b'a') % 3 == 1 && (row - b'1') % 3 == 1;
        let free = corners
            .into_iter()
            .find(|(column, row, ..)| !board.contains(&format!("{column}{row}")));
        let mut chosen = here;
        if let Some((column, row, x, y)) = free.filter(|_| is_from_middle) {
            chosen = format!("{column}{row}");
            let keys = [
                ["Left", "", "Right"][usize::from(x)],
                ["Up", "", "Down"][usize::from(y)],
            ];
            player.ask(&keys.join(" "), &format!("{chosen}, empty"));
        }
        let news = player.ask("Return", "Your turn");
        assert!(news.contains(&format!("You play {chosen}.")), "{news}");
    }
    assert!(player.presses <= 5 * 15, "{}", player.presses);

    let elsewhere = player.ask("m", ", O");
    player.ask(
        "Return",
        &format!("{} is taken.", cell_before(&elsewhere, ", O")),
    );
}

#[test]
fn an_open_three_is_found_and_blocked_within_ten_presses() {
    let desktop = Desktop::new();
    let orca = Orca::start(&desktop);
    let app = desktop.launch("--game five --opponent human");
    orca.hear("Five in a Row, 15 by 15.");
    app.play("a1 j10 o1 k11 a15 l12");
    orca.hear("plays l12");
    app.click("j10, O");
    orca.hear("j10 is taken.");

    let mut player = Listener {
        app: &app,
        orca: &orca,
        presses: 0,
    };
    player.ask("m", "l12, O");
    let lines = player.ask("r", "diagonal");
    assert!(
        lines.contains("i9, empty; j10, O; k11, O; l12, O; m13, empty"),
        "{lines}"
    );
    let end = cell_before(&lines, ", empty");
    let typed: Vec<_> = end.chars().map(String::from).collect();
    player.ask(&format!("g {}", typed.join(" ")), &format!("{end}, empty"));
    player.ask("Return", &format!("plays {end}"));
    assert!(player.presses <= 10);

    player.ask("g a 1 2", "a12, empty");
    player.ask("Left", "Edge");
}
