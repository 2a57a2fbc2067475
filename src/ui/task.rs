//! Work that ends with its owner.

use std::time::{Duration, Instant};

use gtk::gio;

use crate::engine::Cancel;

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
    /// than `pause` from now.
    pub fn background<T: Send + 'static>(
        pause: Duration,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) -> Self {
        let (start, cancel) = (Instant::now(), Cancel::default());
        let switch = cancel.clone();
        let result = gio::spawn_blocking(move || work(&switch));
        Self::cancelling(cancel, async move {
            if let Ok(result) = result.await {
                glib::timeout_future(pause.saturating_sub(start.elapsed())).await;
                done(result);
            }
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
