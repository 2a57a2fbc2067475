//! Short ways to the places that chance would seldom reach. The monkey is let loose at the end of
//! each. A step does nothing if the monkey's earlier doings have made it impossible.

use std::{thread, time::Duration};

use rand::{RngExt, rngs::StdRng, seq::IteratorRandom};

use super::mischief::{any, every_digit};
use crate::support::*;

const NAMES: &str = "Ann ann Bob Cy Dee Eve <b>Flo</b> O'Gus";
/// O's second move loses.
const LOST_GAME: &str = "classic x a1 b2 c3 c1 a3 a2 b3";

pub type Errand = fn(&Desktop, &App, &mut StdRng);

/// Each with the event in the ledger that shows that it has worked.
pub const ERRANDS: [(&str, Errand); 28] = [
    ("page fifteen", |_, app, _| {
        app.activate("win.fifteen");
    }),
    ("page history", |_, app, rng| {
        app.activate("win.history");
        press(app, any("Games Losses Statistics", rng));
    }),
    ("resetting", reset_scores),
    ("restoring", |desktop, app, rng| {
        reset_scores(desktop, app, rng);
        press(app, "Undo Reset");
    }),
    ("page lesson", |_, app, rng| {
        app.activate("win.learn");
        press_any(app, "of 3 stars", rng);
    }),
    ("page puzzles", |_, app, _| {
        app.activate("win.learn");
        press(app, "Solve");
    }),
    ("page mistakes", |_, app, rng| {
        app.choose_by_launch("--game classic --opponent human");
        press_now(app, "Start");
        app.press(&every_digit(rng));
        app.activate("win.learn");
        press(app, "Try Again");
    }),
    ("page explore", |_, app, _| app.activate("win.explore")),
    ("page retry", |desktop, app, _| {
        let _clipboard = desktop.copy(LOST_GAME);
        app.activate("win.paste-game");
        press(app, "Try Again");
    }),
    ("page branch", |desktop, app, _| {
        let _clipboard = desktop.copy(LOST_GAME);
        app.activate("win.paste-game");
        press(app, "Show Answer");
        press(app, "b1, empty");
    }),
    ("page sparring", |_, app, _| {
        app.activate("win.explore");
        // Nobody can play on from a game that an earlier visit has finished.
        press(app, "Start Over");
        app.try_to_activate("page.play-from-here");
    }),
    ("resigned", |_, app, rng| {
        let game = any("four five ultimate", rng);
        app.choose_by_launch(&format!(
            "--game {game} --opponent {}",
            any("human rival", rng)
        ));
        press_now(app, "Start");
        if game == "five" {
            press_any(app, "Game: ", rng);
            if let Some(switch) = briefly(|| find(app, |name| name == "Even Opening").next()) {
                switch.act("toggle");
            }
            app.press("Escape");
        }
        press_any(app, ", empty", rng);
        if app.try_to_activate("page.resign") {
            briefly(|| (!app.is_on_a_view()).then_some(()));
            press(app, "Resign");
        }
    }),
    ("page class-list", add_players),
    ("drawing", |desktop, app, rng| {
        begin_tournament(desktop, app, rng, "Knock-Out");
    }),
    ("match crown", |desktop, app, rng| {
        let format = any("Knock-Out Everyone", rng);
        begin_tournament(desktop, app, rng, format);
        if format == "Knock-Out" {
            app.try_to_activate("page.go-on");
        } else {
            press_any(app, "play on the screen", rng);
        }
        play_some_games(app, rng);
    }),
    ("awarding", award_match),
    ("replaying", |desktop, app, rng| {
        award_match(desktop, app, rng);
        // A player with no opponent reaches the next round too, but has no result to take back.
        let is_decided = |name: &str| name.contains(" against ") && name.contains(" reaches ");
        if let Some(card) = briefly(|| find(app, is_decided).choose(rng)) {
            click(&card);
        }
        press(app, "Take Back");
    }),
    ("entering", |desktop, app, rng| {
        begin_tournament(desktop, app, rng, "Everyone");
        press_any(app, " wins", rng);
    }),
    ("closing", |desktop, app, rng| {
        begin_tournament(desktop, app, rng, "Everyone");
        for _ in 0..3 {
            press_any(app, " wins", rng);
            app.try_to_activate("page.go-on");
            press(app, "Count as Draws");
        }
    }),
    ("leaving", |desktop, app, rng| {
        begin_tournament(desktop, app, rng, "Everyone");
        app.try_to_activate("page.standings");
        act_on(app, "win.crown", "page.attendance");
        press_any(app, any(NAMES, rng), rng);
    }),
    ("page player", open_player),
    ("removing", |desktop, app, rng| {
        open_player(desktop, app, rng);
        press(app, "Remove Player");
    }),
    ("page moving", |_, app, _| {
        act_on(app, "win.people", "page.move-players");
    }),
    ("erasing", |desktop, app, rng| {
        add_players(desktop, app, rng);
        act_on(app, "win.people", "page.delete-class");
        press(app, "Delete");
    }),
    ("page people", |_, app, _| {
        act_on(app, "win.people", "page.undo-removal");
    }),
    ("page play", |_, app, rng| {
        app.activate("win.history");
        app.choose_by_launch("--opponent human");
        enter_player_list(app, rng);
        app.press("Return");
    }),
    ("match", |_, app, rng| {
        app.choose_by_launch(&format!(
            "--opponent human --game {}",
            any("classic reverse", rng)
        ));
        press_any(app, "Game: ", rng);
        press(app, "First to 2 wins");
        play_some_games(app, rng);
    }),
    ("page crown", |_, app, _| press(app, "Crown")),
];

fn reset_scores(_: &Desktop, app: &App, rng: &mut StdRng) {
    app.choose_by_launch("--game classic --opponent human");
    app.press(&every_digit(rng));
    press_now(app, "Start");
    app.activate("win.history");
    // With nobody chosen, Statistics shows the player who has just played.
    press(app, "Games");
    enter_player_list(app, rng);
    app.press("Home Return");
    press(app, "Statistics");
    press(app, "Reset Scores");
    press(app, "Reset");
}

/// Opens a list of players, and moves past any class and search field to one of its rows. That takes
/// keys, because a row has no action to click.
fn enter_player_list(app: &App, rng: &mut StdRng) {
    press_any(app, "Player: ", rng);
    for _ in 0..rng.random_range(2..6) {
        app.press("Down");
    }
}

fn add_players(_: &Desktop, app: &App, rng: &mut StdRng) {
    act_on(app, "win.crown", "page.add-players");
    let names: Vec<_> = (0..rng.random_range(4..8))
        .map(|_| any(NAMES, rng))
        .collect();
    app.type_text(&names.join(","));
    if rng.random_ratio(1, 3) {
        app.press("alt+c");
        app.type_text(any("4A 4B", rng));
    }
    // The button that adds the list has one of two keys, by what it says.
    app.press("alt+d alt+a");
    briefly(|| app.is_on_a_view().then_some(()));
}

fn open_player(desktop: &Desktop, app: &App, rng: &mut StdRng) {
    add_players(desktop, app, rng);
    app.activate("win.people");
    // In time nearly every name has a namesake's number after it.
    press_any(app, any(NAMES, rng), rng);
}

/// Ends any tournament that is under way, and begins one in the format whose name holds `format`.
fn begin_tournament(desktop: &Desktop, app: &App, rng: &mut StdRng, format: &str) {
    add_players(desktop, app, rng);
    app.activate("win.crown");
    if app.try_to_activate("page.end-early") {
        press(app, "End It");
    }
    briefly(|| app.is_on_a_view().then_some(()));
    press_now(app, "New Tournament");
    // While any player is ticked, the button offers only to untick them all.
    press_now(app, "Select None");
    press_now(app, "Select All");
    press_any(app, format, rng);
    press(app, "Make the Pairs");
    // The list of names takes the place of the tables and their results.
    if let Some(toggle) =
        find(app, |name| name == "List by Name").find(|node| node.is(State::Pressed))
    {
        click(&toggle);
    }
}

fn award_match(desktop: &Desktop, app: &App, rng: &mut StdRng) {
    begin_tournament(desktop, app, rng, "Knock-Out");
    let is_ready = |name: &str| {
        name.contains(": ") && name.contains(" against ") && !name.contains("not yet known")
    };
    if let Some(card) = briefly(|| find(app, is_ready).last()) {
        click(&card);
        app.press(any("Down End", rng));
        app.press("Return");
    }
}

fn play_some_games(app: &App, rng: &mut StdRng) {
    for _ in 0..5 {
        app.press(&every_digit(rng));
        press_now(app, "Start");
    }
}

/// Goes to a view, and does one of its actions if that is enabled.
fn act_on(app: &App, view: &str, action: &str) {
    app.activate(view);
    app.try_to_activate(action);
}

fn find(app: &App, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Node> {
    let tree = app.window().tree();
    tree.filter(move |node| {
        is_wanted(&node.name()) && node.is(State::Focusable) && node.is(State::Sensitive)
    })
}

/// Gives a page or a dialog a moment to appear.
fn briefly<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    (0..10).find_map(|_| {
        attempt().or_else(|| {
            thread::sleep(Duration::from_millis(50));
            None
        })
    })
}

/// Works even out of sight in a small window. GTK shows the button pressed for 0.25 s first.
fn click(button: &Node) {
    button.act("click");
    thread::sleep(Duration::from_millis(300));
}

fn press(app: &App, name: &str) {
    if let Some(button) = briefly(|| find(app, |found| found == name).next()) {
        click(&button);
    }
}

fn press_now(app: &App, name: &str) {
    if let Some(button) = find(app, |found| found == name).next() {
        click(&button);
    }
}

fn press_any(app: &App, words: &str, rng: &mut StdRng) {
    if let Some(button) = briefly(|| find(app, |name| name.contains(words)).choose(rng)) {
        click(&button);
    }
}
