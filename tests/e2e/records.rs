//! Passing a game on.

use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt, time::Duration};

use crate::{X_WINS, support::*};

#[test]
fn a_copied_game_opens_in_review_under_another_home_and_changes_no_score() {
    let desktop = Desktop::new();
    desktop.prefer("player-name='น้ำผึ้ง'\nfriend-name='Lee'");
    let sender = desktop.launch("--opponent human");
    sender.play("a1 b2 c3 c1 a3 a2 b3");
    sender.press("ctrl+c");
    sender.expect(&["Game copied"]);

    let home = desktop.screen.path("friend");
    let friend = desktop.start(
        desktop
            .program_without_bus("--opponent human")
            .env("HOME", &home),
    );
    friend.play(X_WINS);
    friend.click("Start");
    friend.play("b2");
    friend.press("ctrl+v");
    friend.wait_for_window("Review");
    friend.expect(&[
        "Classic · น้ำผึ้ง against Lee",
        "Move 4: O on c1, a mistake",
        "Move 7: X on b3",
    ]);
    friend.escape();
    friend.expect(&[
        "b2, O",
        "1 move",
        "Player 1: 1 win",
        "Player 2: 0 wins",
        "0 draws",
    ]);
    let query = "SELECT (SELECT count(*) FROM history), (SELECT count(*) FROM players), sum(first_wins + second_wins + draws) FROM scores";
    let database = desktop.database(home.join(DATA).to_str().unwrap());
    assert_eq!(
        database.query_row(query, [], |row| row.try_into()),
        Ok((1, 2, 1))
    );
}

#[test]
fn a_saved_game_opens_again_and_a_failure_to_save_is_told() {
    let desktop = Desktop::new();
    let app = desktop.launch("--opponent human");
    let choose = |key, title, path: &str| {
        // Typing the path would race with the chooser's completion, which leaves a tail behind.
        let _clipboard = desktop.copy(path);
        app.press(key);
        wait_until_equal(|| desktop.front_window(), &title);
        // The chooser loses keys, and takes no answer, until it has looked at the folder.
        eventually(|| {
            app.press("slash ctrl+a ctrl+v");
            within(Duration::from_secs(5), || {
                app.press("Return");
                (desktop.front_window() != title).then_some(()).ok_or(title)
            })
        });
    };
    let path = desktop.screen.path("game.txt");
    app.play("a1 b2 c3");
    choose("ctrl+s", "Save the Game", path.to_str().unwrap());
    app.expect(&["Game saved"]);
    let saved = fs::read_to_string(&path).unwrap();
    assert!(
        saved.starts_with("# X: Player 1\n# O: Player 2\n# Date: 2")
            && saved.ends_with("\nclassic x a1 b2 c3\n")
    );
    choose("ctrl+o", "Open a Game", path.to_str().unwrap());
    app.expect(&["Classic · Player 1 against Player 2", "Move 3: X on c3"]);
    choose("ctrl+s", "Save the Game", "/proc/game.txt");
    app.expect_part("The game could not be saved", true);
}

#[test]
fn a_file_on_the_command_line_opens_in_the_running_window_whatever_its_name() {
    let desktop = Desktop::new();
    let name = OsStr::from_bytes(b"caf\xE9.psq");
    desktop
        .screen
        .write("เกม.txt", "\u{FEFF}REVERSE O B2 A1\r\n");
    fs::write(
        desktop.screen.path("").join(name),
        include_str!("../fixtures/five.psq"),
    )
    .unwrap();
    let program = |name: &OsStr| {
        let mut program = desktop.program("");
        program
            .current_dir(desktop.screen.path(""))
            .env("LANG", "C")
            .arg(name);
        program
    };
    let app = desktop.start(&mut program("เกม.txt".as_ref()));
    app.expect(&["Reverse", "Move 1: O on b2"]);
    assert!(program(name).status().unwrap().success());
    app.expect(&["Five in a Row · first against second 2", "Move 1: X on h8"]);
    app.escape();
    app.expect(&["Game: Classic", "0 moves"]);
}
