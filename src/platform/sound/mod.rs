//! The game's sounds. They are synthesized and sent straight to the sound server: GTK's media
//! backend takes long to load, and aborts the program where GStreamer lacks its base plugins.

mod pulse;
mod synth;

use gtk::gio;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Taken,
    Win,
    Loss,
    Draw,
}

/// Plays `sound` on another thread. Returns whether anything could play it.
pub async fn play(sound: Sound) -> bool {
    let played = gio::spawn_blocking(move || pulse::play(&synth::samples(sound), synth::RATE));
    matches!(played.await, Ok(Some(())))
}
