//! Work that ends with its owner.

use std::time::{Duration, Instant};

use gtk::gio;
use xo_core::engine::Cancel;

use super::Feedback;
use crate::platform::i18n::gettext;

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
    /// than `pause` from now. If the work panics, the player is told and `done` gets nothing.
    pub fn search<T: Send + 'static>(
        feedback: &Feedback,
        pause: Duration,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
        done: impl FnOnce(Option<T>) + 'static,
    ) -> Self {
        let start = Instant::now();
        let cancel = Cancel::default();
        let switch = cancel.clone();
        #[cfg(test)]
        let is_spoiled = SPOIL_NEXT_SEARCH.take();
        let result = gio::spawn_blocking(move || {
            #[cfg(test)]
            assert!(!is_spoiled, "a test has spoiled this search");
            work(&switch)
        });
        let feedback = feedback.clone();
        Self::cancelling(cancel, async move {
            let result = result.await.unwrap_or_else(|_panic| {
                feedback.add_notice(&gettext(
                    "The computer stopped because of a bug in XO Duel. You can keep playing.",
                ));
                None
            });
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
