use std::{
    fs,
    time::{Duration, Instant},
};

use crate::support::*;

fn launch<'a>(desktop: &'a Desktop, arguments: &str) -> App<'a> {
    desktop.start(SoundServer::serve(
        &desktop.screen,
        &mut desktop.program(arguments),
    ))
}

#[test]
fn a_move_and_a_win_reach_the_sound_server() {
    let desktop = Desktop::new();
    let server = SoundServer::start(&desktop.screen);
    let app = launch(&desktop, "--opponent human");
    let sound_of = |keys| {
        let before = server.seconds_of_sound();
        app.press(keys);
        wait_until_equal(|| server.seconds_of_sound() > before, &true);
        wait_until_equal(|| server.streams(), &0);
        server.record_for(0.1);
        server.seconds_of_sound() - before
    };
    let moves = ["1", "2", "4", "5"].map(sound_of);
    // A busy machine can cut a sound short, but can never make one longer. A move's note lasts 0.11 s.
    assert!(moves.iter().all(|&seconds| seconds < 0.12), "{moves:?}");
    let win = sound_of("7");
    assert!((0.12..0.86).contains(&win), "{win}");
}

#[test]
fn a_suspended_device_holds_up_nothing_and_keeps_no_sounds_for_later() {
    let desktop = Desktop::new();
    let server = SoundServer::start(&desktop.screen);
    let app = launch(&desktop, "--opponent master");
    server.control("suspend-sink speaker 1");
    app.press("1");
    app.expect(&["b2, O"]);

    let threads = || {
        fs::read_dir(format!("/proc/{}/task", app.process_id()))
            .unwrap()
            .count()
    };
    let threads_before = threads();
    let start = Instant::now();
    let mut most_streams = 0;
    desktop.xdotool(["keydown", "1"]).unwrap();
    while start.elapsed() < Duration::from_secs(3) {
        most_streams = most_streams.max(server.streams());
    }
    desktop.xdotool(["keyup", "1"]).unwrap();
    assert_eq!(most_streams, 1);
    assert!(threads() < threads_before + 5);
    app.press("2");
    app.expect(&["c1, O"]);

    let mut last_stream = Instant::now();
    eventually(|| {
        if server.streams() > 0 {
            last_stream = Instant::now();
        }
        (last_stream.elapsed() > Duration::from_secs(1))
            .then_some(())
            .ok_or("a sound is waiting")
    });
    server.control("suspend-sink speaker 0");
    server.record_for(1.0);
    assert!(server.seconds_of_sound() < f32::EPSILON);
    app.press("1");
    wait_until_equal(|| server.seconds_of_sound() > 0.1, &true);
}

#[test]
fn with_no_sound_server_only_a_taken_cell_rings_the_system_bell() {
    let desktop = Desktop::new();
    let bell = Bell::listen(&desktop.screen);
    let app = desktop.launch("--opponent human");
    app.press("1 2 1");
    app.hear("a1 is taken.");
    wait_until_equal(|| bell.rings(), &1);
    app.press("4 5 7");
    app.expect(&["Player 1 wins!"]);
    app.quit();
    assert_eq!(bell.rings(), 1);
}
