use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// A switch that stops a search from another thread.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// When a search must stop.
#[derive(Clone, Debug)]
pub struct Limit {
    start: Instant,
    time: Duration,
    cancel: Cancel,
}

impl Limit {
    /// Reached once `time` has passed from now, or on `cancel`.
    pub fn new(time: Duration, cancel: &Cancel) -> Self {
        Self {
            start: Instant::now(),
            time,
            cancel: cancel.clone(),
        }
    }

    pub fn of(time: Duration) -> Self {
        Self::new(time, &Cancel::default())
    }

    pub fn remaining(&self) -> Duration {
        self.time.saturating_sub(self.start.elapsed())
    }

    /// A limit for one stage of a search: `share`, from 0 to 1, of the time that is left.
    pub fn portion(&self, share: f64) -> Self {
        // Rounding can carry an endless limit past the longest `Duration`.
        let time = Duration::try_from_secs_f64(self.remaining().as_secs_f64() * share);
        Self::new(time.unwrap_or(Duration::MAX), &self.cancel)
    }

    /// Reads the clock, so a search should ask only every few hundred nodes.
    pub fn is_reached(&self) -> bool {
        self.cancel.is_cancelled() || self.remaining().is_zero()
    }
}
