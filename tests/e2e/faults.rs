//! Rough use. `XO_DUEL_TEST_ACTIONS` and `XO_DUEL_TEST_KILLS` make the runs longer, and
//! `XO_DUEL_TEST_SEED` makes them different.

use std::{env, thread, time::Duration};

use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use serde_json::Value;

use crate::{X_WINS_KEYS, support::*};

fn setting(name: &str, default: u64) -> u64 {
    env::var(format!("XO_DUEL_TEST_{name}")).map_or(default, |value| value.parse().unwrap())
}

/// The first player's wins, the opponent's wins and the draws of a saved score.
fn counts(score: &Value) -> [u64; 3] {
    [&score["wins"][0], &score["wins"][1], &score["draws"]].map(|it| it.as_u64().unwrap_or(0))
}

fn scores(saved: &Value) -> impl Iterator<Item = &Value> {
    saved["scores"].as_array().into_iter().flatten()
}

fn games_counted(saved: &Value) -> u64 {
    scores(saved).flat_map(counts).sum()
}

#[test]
fn kills_at_random_moments_lose_no_move_that_was_shown() {
    let mut rng = StdRng::seed_from_u64(setting("SEED", 1));
    let desktop = Desktop::new();
    desktop.prefer("later-games='same'");
    let keys = format!("{X_WINS_KEYS} ctrl+n ").repeat(30);
    let marks_shown = || {
        // A move is announced as it is shown.
        let heard = desktop.bus.heard.lock().unwrap();
        heard.iter().filter(|it| it.contains(" plays ")).count() as u64
    };
    // Every game is the same five moves, so the file tells how many have ever been played.
    let moves_saved = || {
        let saved = desktop.saved("match.json");
        let moves = saved["tables"]["classic"]["round"]["moves"]
            .as_str()
            .unwrap();
        5 * games_counted(&saved) + moves.split_whitespace().count() as u64 % 5
    };
    for _ in 0..setting("KILLS", 4) {
        let app = desktop.launch("--opponent human");
        assert!(!app.names().concat().contains("damaged"));
        let (shown_before, saved_before) = (marks_shown(), moves_saved());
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
        let (saved, shown) = (moves_saved() - saved_before, marks_shown() - shown_before);
        assert!(saved >= shown, "{shown} moves were shown and {saved} saved");
    }
    println!(
        "{} moves were shown and {} saved",
        marks_shown(),
        moves_saved()
    );
}

const GAMES: [&str; 8] = [
    "classic",
    "classic",
    "classic",
    "reverse",
    "three-marks",
    "four",
    "five",
    "ultimate",
];
const OPPONENTS: [&str; 8] = [
    "human",
    "human",
    "human",
    "human",
    "beginner",
    "candidate",
    "expert",
    "master",
];
const MENU: [&str; 14] = [
    "start",
    "start",
    "undo",
    "redo",
    "bring-back",
    "hint",
    "show-move-values",
    "review",
    "review",
    "practice",
    "statistics",
    "preferences",
    "how-to-play",
    "about",
];
const KEYS: &str = "1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 KP_Home KP_Next Up Down Left Right space Return Tab \
    shift+Tab Escape b l Prior Next shift+Left F10 ctrl+z ctrl+shift+z ctrl+h ctrl+n ctrl+r ctrl+question";
const ACTIONS_PER_CHECK: u64 = 40;

fn act_at_random(desktop: &Desktop, app: &App, rng: &mut StdRng) {
    let (x, y) = (rng.random_range(12..560), rng.random_range(50..660));
    let command = match rng.random_range(0..100) {
        0..30 => App::click_command(x, y),
        // Single keys would seldom finish a game before something else ended it.
        30..38 => {
            let mut digits = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
            digits.shuffle(rng);
            format!("key --delay 2 Escape {}", digits.join(" "))
        }
        38..88 => format!(
            "key {}",
            KEYS.split_whitespace()
                .collect::<Vec<_>>()
                .choose(rng)
                .unwrap()
        ),
        88..90 => format!("getactivewindow windowsize {} {}", 2 * x + 100, y + 200),
        choice => {
            let (action, target) = match choice {
                90..92 => ("game", GAMES.choose(rng)),
                92..94 => ("opponent", OPPONENTS.choose(rng)),
                _ => (*MENU.choose(rng).unwrap(), None),
            };
            // A menu is out of reach while a dialog is open.
            if app.windows().len() == 1 {
                app.activate(action, target.copied());
            }
            return;
        }
    };
    desktop.xdotool(command.split(' '));
}

/// Closes whatever has opened over the main window.
fn return_to_main_window(app: &mut App) {
    eventually(|| {
        assert!(app.is_running(), "it has crashed");
        app.press("Escape");
        let windows = app.windows();
        let active = windows
            .iter()
            .find(|window| window.is(State::Active))
            .map(Node::name);
        match active.as_deref() {
            Some("Fifteen") => app.press("ctrl+w"),
            Some("XO Duel") if windows.len() == 1 => return Ok(()),
            Some("XO Duel") | None => app.press("alt+Tab"),
            Some(_) => (),
        }
        Err((active, windows.iter().map(Node::name).collect::<Vec<_>>()))
    });
}

/// The three counters in the window, and in the file.
fn counters(desktop: &Desktop, app: &App) -> (Vec<u64>, [u64; 3]) {
    let saved = desktop.saved("match.json");
    let opponent = &saved["tables"][saved["game"].as_str().unwrap()]["round"]["opponent"];
    let score =
        scores(&saved).find(|it| it["game"] == saved["game"] && it["opponent"] == *opponent);
    let [first, second, draws] = counts(score.unwrap_or(&Value::Null));
    let count = |name: String| {
        let mut words = name.rsplit(' ');
        words
            .next()
            .filter(|word| ["win", "wins", "draw", "draws"].contains(word))?;
        words.next()?.parse().ok()
    };
    (
        app.window()
            .tree()
            .filter_map(|node| count(node.name()))
            .take(3)
            .collect(),
        [first, draws, second],
    )
}

#[test]
fn a_monkey_causes_no_crash_hang_or_wrong_counter() {
    let mut rng = StdRng::seed_from_u64(setting("SEED", 1));
    let desktop = Desktop::new();
    let mut app = desktop.launch("--opponent human");
    let take_results_heard = || {
        let said = std::mem::take(&mut *desktop.bus.heard.lock().unwrap());
        said.iter()
            .filter(|it| it.ends_with(" draw") || it.ends_with(" draws"))
            .count() as u64
    };
    app.press(X_WINS_KEYS);
    app.hear("Player 1 wins!");
    let has_cleared_scores =
        || desktop.saved("match.json")["cleared_scores"] != Value::Array(Vec::new());
    let (mut expected, mut games) = (1, 1);
    for _ in 0..setting("ACTIONS", 400) / ACTIONS_PER_CHECK {
        let owner = app.window().owner;
        let mut may_have_reset = false;
        for _ in 0..ACTIONS_PER_CHECK {
            act_at_random(&desktop, &app, &mut rng);
            may_have_reset |= has_cleared_scores();
        }
        return_to_main_window(&mut app);
        // The window may only now have caught up with the last actions.
        may_have_reset |= has_cleared_scores();
        if app.window().owner != owner {
            // It has found the language and Restart. The checks need English back.
            app.kill();
            desktop.prefer("");
            app = desktop.launch("");
            may_have_reset = true;
        }
        if may_have_reset {
            assert!(
                app.activate("restore-scores", None) && app.activate("opponent", Some("human"))
            );
            app.names();
            take_results_heard();
            expected = games_counted(&desktop.saved("match.json"));
        }
        eventually(|| {
            let results = take_results_heard();
            (expected, games) = (expected + results, games + results);
            let (counted, (shown, saved)) = (
                games_counted(&desktop.saved("match.json")),
                counters(&desktop, &app),
            );
            (counted >= expected && shown == saved)
                .then_some(())
                .ok_or((counted, expected, shown, saved, has_cleared_scores()))
        });
    }

    // A result goes unheard if the focus is nowhere just then. Counting twice would leave half unheard.
    let unheard = games_counted(&desktop.saved("match.json")) - expected;
    assert!(
        unheard <= 2 + games / 5,
        "{unheard} more were counted than heard, of {games}"
    );
    println!("{games} results were heard, and {unheard} more counted");
}
