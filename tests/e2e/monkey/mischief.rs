//! What the monkey does.

use rand::{
    RngExt,
    rngs::StdRng,
    seq::{IteratorRandom, SliceRandom},
};

use crate::support::*;

// A word that stands twice is chosen twice as often.
const GAMES: &str = "classic classic reverse three-marks four five ultimate";
const OPPONENTS: &str = "human human human human beginner candidate expert master rival";
const MENU: &str = "page.start page.undo page.redo page.bring-back page.hint win.show-move-values \
    page.review page.review win.play win.learn win.history win.preferences win.how-to-play win.about \
    win.fifteen";
const KEYS: &str = "1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 KP_Home KP_Next Up Down Left Right space \
    Return Tab shift+Tab Escape b l Prior Next shift+Left F10 ctrl+z ctrl+shift+z ctrl+h ctrl+n \
    ctrl+r ctrl+m ctrl+c ctrl+v ctrl+question alt+Left";
const ARROWS: &str = "Up Down Left Right";

pub fn act_at_random(desktop: &Desktop, app: &App, rng: &mut StdRng) {
    let (x, y) = (rng.random_range(12..950), rng.random_range(12..680));
    // xdotool fails for a moment while one window takes over from another.
    let send = |command: String| {
        drop(eventually(|| {
            desktop.xdotool(command.split(' ')).ok_or(&command)
        }));
    };
    // In a file chooser it could wander out of its home, and in the system's dialog it could print.
    if [
        "Open a Game",
        "Open a Class List",
        "Save as PDF",
        "Save the Game",
        "Print",
    ]
    .contains(&&*desktop.front_window())
    {
        return app.press("Escape");
    }
    match rng.random_range(0..100) {
        0..30 => {
            // The click goes to the same place in a window of any size.
            let newest = app.windows().pop();
            let (_, _, width, height) = newest.map(|window| window.extents()).unwrap_or_default();
            send(App::click_command(x * width / 960, y * height / 700));
        }
        30..76 => send(format!("key {}", any(KEYS, rng))),
        76..78 => send(format!(
            "getactivewindow windowsize {} {}",
            x + 300,
            y + 200
        )),
        78..85 => choose_from_menu(app, any(MENU, rng)),
        85..89 => app.choose_by_launch(&format!("--game {}", any(GAMES, rng))),
        89..91 => app.choose_by_launch(&format!("--opponent {}", any(OPPONENTS, rng))),
        // Too few cells of Ultimate are open at a time for a walk to finish it.
        99 if rng.random_ratio(1, 10) => {
            app.press("Escape");
            app.choose_by_launch("--game ultimate --opponent human");
            send(format!("key --delay 2 {}", sweeps_of_nine_rows()));
        }
        // Single keys would seldom finish a game before something else ended it.
        choice => {
            let keys = if choice < 96 {
                every_digit(rng)
            } else {
                walk_over_the_board(rng)
            };
            app.press("Escape");
            choose_from_menu(app, "win.play");
            choose_from_menu(app, "page.start");
            send(format!("key --delay 2 {keys}"));
        }
    }
}

pub fn any(words: &'static str, rng: &mut StdRng) -> &'static str {
    words.split_whitespace().choose(rng).unwrap()
}

pub fn every_digit(rng: &mut StdRng) -> String {
    let mut digits = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    digits.shuffle(rng);
    digits.join(" ")
}

fn walk_over_the_board(rng: &mut StdRng) -> String {
    let steps = [(); 150].map(|()| format!("{} Return", any(ARROWS, rng)));
    steps.join(" ")
}

fn sweeps_of_nine_rows() -> String {
    let row = |way: &str| format!("Return {way} ").repeat(9);
    let sweep = |way| format!("{}{way} {}{way} ", row("Right"), row("Left")).repeat(5);
    format!("{}{}", sweep("Down"), sweep("Up")).repeat(8) + "Return"
}

/// The menus are out of reach while another window is in front.
fn choose_from_menu(app: &App, action: &str) {
    if app.is_on_a_view() {
        app.try_to_activate(action);
    }
}
