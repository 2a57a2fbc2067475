//! Work that ends with its owner.

use std::time::{Duration, Instant};

use gtk::gio;
use xo_core::engine::Cancel;

#[cfg(test)]
thread_local! {
    pub static SPOIL_NEXT_SEARCH: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Something that happens later, unless this is dropped first.
#[must_use]
pub struct Task {
    future: glib::JoinHandle<()>,
    cancel: Cancel,
}

impl Task {
    pub fn spawn(future: impl Future<Output = ()> + 'static) -> Self {
        Self::cancelling(Cancel::default(), future)
    }

    pub fn after(delay: Duration, action: impl FnOnce() + 'static) -> Self {
        Self::spawn(async move {
            glib::timeout_future(delay).await;
            action();
        })
    }

    /// Runs `work` on another thread, and hands its result to `done` on this one, but no sooner
    /// than `pause` from now. The result is `None` if the work panicked.
    pub fn background<T: Send + 'static>(
        pause: Duration,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
        done: impl FnOnce(Option<T>) + 'static,
    ) -> Self {
        let (start, cancel) = (Instant::now(), Cancel::default());
        let switch = cancel.clone();
        #[cfg(test)]
        let is_spoiled = SPOIL_NEXT_SEARCH.take();
        let result = gio::spawn_blocking(move || {
            #[cfg(test)]
            assert!(!is_spoiled, "a test has spoiled this search");
            work(&switch)
        });
        Self::cancelling(cancel, async move {
            let result = result.await.ok();
            glib::timeout_future(pause.saturating_sub(start.elapsed())).await;
            done(result);
        })
    }

    fn cancelling(cancel: Cancel, future: impl Future<Output = ()> + 'static) -> Self {
        let future = glib::spawn_future_local(future);
        Self { future, cancel }
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.cancel.cancel();
        self.future.abort();
    }
}
