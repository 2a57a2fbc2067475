//! `XO_DUEL_TEST_ACTIONS` makes the run longer, and `XO_DUEL_TEST_SEED` makes it different.

mod errands;
mod ledger;
mod mischief;

use std::{fs::File, path::Path};

use errands::ERRANDS;
use ledger::Ledger;
use rand::{SeedableRng, rngs::StdRng};

use crate::support::*;

const ACTIONS_PER_CHECK: u64 = 25;
const PAGES: &str = "attendance branch class-list crown explore fifteen history learn lesson mistakes moving people play player puzzles retry review sparring standings";
const TRIES_PER_ERRAND: usize = 20;
/// A monkey that finishes fewer games than this tests the counters too little.
const ACTIONS_PER_GAME: u64 = 200;

fn launch<'a>(desktop: &'a Desktop, log: &Path) -> App<'a> {
    let log = File::options().create(true).append(true).open(log).unwrap();
    let mut program = desktop.program("--opponent human");
    program.current_dir(desktop.screen.path(""));
    desktop.start(program.env("G_MESSAGES_DEBUG", "xo-duel").stdout(log))
}

fn return_to_main_window(app: &mut App) {
    eventually(|| {
        app.expect_running();
        app.press("Escape");
        app.try_to_activate("win.play");
        let describe = |window: &Node| (window.name(), window.is(State::Active));
        let windows = || app.windows().iter().map(describe).collect::<Vec<_>>();
        app.is_on_a_view().then_some(()).ok_or_else(windows)
    });
}

/// The counters as a screen reader finds them, in English.
fn counters_shown(app: &App) -> Vec<u64> {
    let names = app.names();
    let counts = |unit: &'static str| {
        names.iter().filter_map(move |name| {
            let (rest, last_word) = name
                .rsplit_once(' ')
                .filter(|_| !name.contains("First to"))?;
            let count = rest.rsplit(' ').next()?.parse().ok();
            count.filter(|_| last_word.trim_end_matches('s') == unit)
        })
    };
    let mut shown: Vec<_> = counts("win").take(2).collect();
    shown.splice(shown.len() / 2..shown.len() / 2, counts("draw").take(1));
    shown
}

#[test]
fn a_monkey_causes_no_crash_hang_or_wrong_counter() {
    let mut rng = StdRng::seed_from_u64(setting("SEED", 1));
    let desktop = Desktop::new();
    let log = desktop.screen.path("log");
    let mut app = launch(&desktop, &log);
    let mut ledger = Ledger::of(&log);

    let mut connection = app.window().owner;
    let actions = setting("ACTIONS", ACTIONS_PER_CHECK * ERRANDS.len() as u64);
    for (_, (event, errand)) in (0..actions / ACTIONS_PER_CHECK).zip(ERRANDS.iter().cycle()) {
        let before = ledger.count(event);
        let has_worked = (0..TRIES_PER_ERRAND).any(|_| {
            return_to_main_window(&mut app);
            errand(&desktop, &app, &mut rng);
            ledger.catch_up();
            ledger.count(event) > before
        });
        assert!(has_worked, "no {event} among {:?}", app.names());
        for _ in 0..ACTIONS_PER_CHECK {
            mischief::act_at_random(&desktop, &app, &mut rng);
        }
        return_to_main_window(&mut app);
        if app.window().owner != connection {
            // The monkey has found the language and Restart.
            app.quit();
            desktop.prefer("");
            app = launch(&desktop, &log);
            connection = app.window().owner;
        }
        eventually(|| {
            app.expect_running();
            ledger.catch_up();
            ledger.compare_with(&desktop.database(""))?;
            let shown = counters_shown(&app);
            let counted = ledger.counters();
            (shown == counted)
                .then_some(())
                .ok_or(format!("{shown:?} is not {counted:?}"))
        });
    }
    println!("{:#?}", ledger.events);
    assert!(ledger.count("finished") >= actions / ACTIONS_PER_GAME);
    for page in PAGES.split(' ') {
        assert!(
            ledger.events.contains_key(&format!("page {page}")),
            "{page}"
        );
    }
}
