//! `XO_DUEL_TEST_KILLS` makes the run longer, and `XO_DUEL_TEST_SEED` makes it different.

use std::{thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{X_WINS_KEYS, support::*};

#[test]
fn kills_at_random_moments_lose_no_move_that_was_shown() {
    let mut rng = StdRng::seed_from_u64(setting("SEED", 1));
    let desktop = Desktop::new();
    desktop.prefer("later-games='same'");
    let keys = format!("{X_WINS_KEYS} ctrl+n ").repeat(30);
    let marks_shown = || {
        // A move is announced as it is shown.
        let heard = desktop.bus.heard.lock().unwrap();
        heard
            .iter()
            .filter(|words| words.contains(" plays "))
            .count() as u64
    };
    // Every game is the same five moves, so the file tells how many have ever been played.
    let moves_saved = || {
        let query =
            "SELECT moves, (SELECT total(first_wins) FROM scores), (SELECT count(*) FROM history)
                     FROM games_in_hand WHERE slot = 'classic' AND NOT is_abandoned";
        let (moves, wins, games): (String, f64, u32) = desktop.saved(query).unwrap();
        assert_eq!(wins as u32, games);
        5 * u64::from(games) + moves.split_whitespace().count() as u64 % 5
    };
    for _ in 0..setting("KILLS", 4) {
        let app = desktop.launch("--opponent human");
        assert!(!app.names().concat().contains("damaged"));
        let shown_before = marks_shown();
        let saved_before = moves_saved();
        let mut typist = desktop.screen.command("xdotool");
        let typist = Process::start(
            typist
                .args(["key", "--delay", "2"])
                .args(keys.split_whitespace()),
        );
        wait_until_equal(|| marks_shown() > shown_before, &true);
        thread::sleep(Duration::from_millis(rng.random_range(0..150)));
        app.kill();
        drop(typist);
        desktop.xdotool("keyup ctrl n 1 2 4 5 7".split(' '));
        let saved = moves_saved() - saved_before;
        let shown = marks_shown() - shown_before;
        assert!(saved >= shown, "{shown} moves were shown and {saved} saved");
    }
    println!(
        "{} moves were shown and {} saved",
        marks_shown(),
        moves_saved()
    );
}
