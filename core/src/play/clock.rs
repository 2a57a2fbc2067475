use std::time::{Duration, Instant, SystemTime};

/// A stopwatch that counts whole milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    banked_ms: u64,
    running_since: Option<Instant>,
}

/// The present time, in seconds since 1970.
pub fn unix_now() -> i64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |elapsed| elapsed.as_secs() as i64)
}

impl Clock {
    pub const fn stopped_at(milliseconds: u64) -> Self {
        Self {
            banked_ms: milliseconds,
            running_since: None,
        }
    }

    pub fn milliseconds(self) -> u64 {
        let run = self.running_since.map(|since| since.elapsed());
        let run_ms = run.unwrap_or_default().as_millis() as u64;
        self.banked_ms.saturating_add(run_ms)
    }

    pub fn seconds(self) -> u64 {
        self.milliseconds() / 1000
    }

    /// The time until the seconds change, if the clock is running.
    pub fn until_next_second(self) -> Option<Duration> {
        let wait = Duration::from_millis(1000 - self.milliseconds() % 1000);
        self.running_since.map(|_| wait)
    }

    pub fn set_running(&mut self, running: bool) {
        if running {
            self.running_since.get_or_insert_with(Instant::now);
        } else {
            *self = Self::stopped_at(self.milliseconds());
        }
    }
}
