//! The game's sounds. They are synthesized and sent straight to the sound server: GTK's media
//! backend takes long to load, and aborts the program where GStreamer lacks its base plugins.

mod pulse;
mod synth;

use std::{
    sync::{
        LazyLock,
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

const QUEUE_LENGTH: usize = 8;
/// A sound that starts later than this no longer seems to belong to its move.
const LATEST_START: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Taken,
    Win,
    MatchWon,
    Loss,
    Draw,
    /// The end of a round's time.
    Ring,
}

struct Request {
    sound: Sound,
    deadline: Instant,
    without_server: fn(),
}

/// The worker has a thread of its own, so that a stuck server holds up no search.
static QUEUE: LazyLock<SyncSender<Request>> = LazyLock::new(|| {
    let (queue, requests) = mpsc::sync_channel(QUEUE_LENGTH);
    let worker = thread::Builder::new().name("sound".into());
    // If the thread cannot be started, the game stays silent.
    worker.spawn(move || serve(&requests)).ok();
    queue
});

/// Plays `sound` soon or not at all. Where there is no sound server, the worker's thread calls
/// `without_server` instead.
pub fn play(sound: Sound, without_server: fn()) {
    let request = Request {
        sound,
        deadline: Instant::now() + LATEST_START,
        without_server,
    };
    QUEUE.try_send(request).ok();
}

/// Plays the requested sounds. If several have queued up, it plays only the newest.
fn serve(requests: &Receiver<Request>) {
    while let Ok(oldest) = requests.recv() {
        let request = requests.try_iter().last().unwrap_or(oldest);
        match pulse::Stream::open(synth::RATE) {
            Some(stream) if Instant::now() < request.deadline => {
                stream.play(&synth::samples(request.sound));
            }
            Some(_) => (),
            None => (request.without_server)(),
        }
    }
}
