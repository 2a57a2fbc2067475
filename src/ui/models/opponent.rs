//! The computer's moves.

use std::time::Duration;

use rand::{rngs::StdRng, seq::IndexedRandom};
use xo_core::{
    engine::{self, Limit, Skill},
    random,
    rules::{Cell, Position},
};

use super::{Feedback, Task};

/// The computer waits this long, so that the player sees their own mark first.
const LEAST_THINKING_TIME: Duration = Duration::from_millis(300);
/// How long Master and the coach may search.
pub const THINKING_TIME: Duration = Duration::from_secs(1);

/// Has the computer find its move off the main thread, and gives it to `play`.
pub fn think(
    feedback: &Feedback,
    position: &Position,
    skill: Skill,
    mut rng: StdRng,
    play: impl FnOnce(Cell) + 'static,
) -> Task {
    let position = position.clone();
    let legal = position.legal();
    // A time limit would make a weaker player weaker still on a slow machine.
    let time = if skill.plays_by_the_clock() {
        THINKING_TIME
    } else {
        Duration::MAX
    };
    Task::search(
        feedback,
        LEAST_THINKING_TIME,
        move |cancel| engine::choose(&position, skill, &Limit::new(time, cancel), &mut rng),
        move |found| {
            // After a failed search, any move lets the game go on.
            let any = || legal.choose(&mut random::generator()).copied();
            if let Some(cell) = found.or_else(any) {
                play(cell);
            }
        },
    )
}
