use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use crate::{
    engine::coach::{self, Mistake},
    rules::Position,
    ui::{session::THINKING_TIME, task::Task},
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// A search for a game's mistakes, which stops when this is dropped.
pub struct Search {
    _work: Task,
    _progress: Task,
}

impl Search {
    pub fn start(
        game: Position,
        bar: gtk::ProgressBar,
        found: impl FnOnce(Vec<Mistake>) + 'static,
    ) -> Self {
        let total = game.moves().len();
        let plies_done = Arc::new(AtomicUsize::new(0));
        let counter = plies_done.clone();
        let count = move |plies, _| counter.store(plies, Ordering::Relaxed);
        Self {
            _work: Task::background(
                Duration::ZERO,
                move |cancel| coach::review(&game, THINKING_TIME, cancel, count),
                found,
            ),
            _progress: Task::spawn(async move {
                loop {
                    glib::timeout_future(PROGRESS_INTERVAL).await;
                    bar.set_fraction(plies_done.load(Ordering::Relaxed) as f64 / total as f64);
                }
            }),
        }
    }
}
