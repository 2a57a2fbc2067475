//! Speaking to screen readers, as well as each version of GTK and of Orca allows.
//!
//! This is needed until GTK 4.14 and Orca 45, when `gtk_accessible_announce` alone is enough.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    ffi::{c_char, c_int},
    sync::LazyLock,
    time::{Duration, Instant},
};

use glib::translate::ToGlibPtr;
use gtk::prelude::*;

use super::{listeners, set_description};

type Announce = unsafe extern "C" fn(*mut gtk::ffi::GtkAccessible, *const c_char, c_int);

type Handler<O> = (glib::WeakRef<O>, glib::SignalHandlerId);

const MEDIUM_PRIORITY: c_int = 1;
const MOST_WAITING: usize = 4;
const MOST_QUICK_CHANGES: usize = 9;
const MOST_AWAITED_CHANGES: usize = 50;
const TIME_PER_CHANGE: Duration = Duration::from_millis(40);
const TIME_PER_PAGE: Duration = Duration::from_millis(480);
/// A reader that knows announcements needs no more than to have heard of the program.
const LONGEST_USUAL_PAUSE: Duration = Duration::from_millis(500);

/// `gtk_accessible_announce`, which came with GTK 4.14.
static ANNOUNCE: LazyLock<Option<Announce>> = LazyLock::new(|| {
    let program = libloading::os::unix::Library::this();
    // SAFETY: the type is that of <gtk/gtkaccessible.h>, and GTK is never unloaded.
    let symbol = unsafe { program.get::<Announce>("gtk_accessible_announce") };
    symbol.ok().map(|symbol| *symbol)
});

thread_local! {
    /// The widget whose description holds an announcement, and the handler that will clear it.
    static SPEAKER: RefCell<Option<Handler<gtk::Widget>>> = const { RefCell::new(None) };
    /// A handler for each message that waits for its window to become active, oldest first.
    static WAITING: RefCell<Vec<Handler<gtk::Window>>> = const { RefCell::new(Vec::new()) };
    /// The messages to announce, in order. The first one is being delivered.
    static QUEUE: RefCell<VecDeque<(glib::WeakRef<gtk::Window>, String)>> = const { RefCell::new(VecDeque::new()) };
    /// When the last pause is over.
    static QUIET_UNTIL: Cell<Instant> = Cell::new(Instant::now());
    static IS_PADDED: Cell<bool> = const { Cell::new(false) };
}

/// Has a screen reader say `message` in the window of `widget`, once that is the active one.
pub fn announce(widget: &impl IsA<gtk::Widget>, message: &str) {
    let Some(window) = widget.root().and_downcast::<gtk::Window>() else {
        return;
    };
    if !window.is_active() {
        return announce_on_return(&window, message.to_owned());
    }
    QUEUE.with_borrow_mut(|queue| {
        queue.push_back((window.downgrade(), message.to_owned()));
        if queue.len() == 1 {
            glib::spawn_future_local(empty_queue());
        }
    });
}

/// Gives a screen reader time to get through so many `changes` of widgets, and to find the focus. An
/// old one would drop a message that came before then.
pub fn let_reader_catch_up(changes: usize) {
    if changes > MOST_QUICK_CHANGES {
        pause_announcements(TIME_PER_CHANGE * changes.min(MOST_AWAITED_CHANGES) as u32);
    }
}

/// Gives a screen reader time to get to know a page that has just been shown.
pub fn let_reader_find_page() {
    pause_announcements(TIME_PER_PAGE);
}

pub(super) fn pause_announcements(time: Duration) {
    QUIET_UNTIL.set(QUIET_UNTIL.get().max(Instant::now() + time));
}

async fn empty_queue() {
    while let Some((window, message)) = QUEUE.with_borrow(|queue| queue.front().cloned()) {
        let is_reader_old = listeners::miss_announcements().await;
        if let Some(rest) = QUIET_UNTIL.get().checked_duration_since(Instant::now()) {
            let longest = if is_reader_old {
                rest
            } else {
                LONGEST_USUAL_PAUSE
            };
            glib::timeout_future(rest.min(longest)).await;
        }
        if let Some(window) = window.upgrade() {
            deliver(&window, &message, is_reader_old);
        }
        QUEUE.with_borrow_mut(VecDeque::pop_front);
    }
}

fn deliver(window: &gtk::Window, message: &str, is_reader_old: bool) {
    // With no accessibility bus, GTK 4.18 falls back on this type, and crashes if asked to announce.
    let has_no_bus = glib::Type::from_name("GtkTestATContext").is_some();
    if let Some(announce) = ANNOUNCE.filter(|_| !is_reader_old && !has_no_bus) {
        let window = window.upcast_ref::<gtk::Accessible>().to_glib_none();
        // SAFETY: both pointers are valid for the length of the call.
        unsafe { announce(window.0, message.to_glib_none().0, MEDIUM_PRIORITY) };
    } else if let Some(focus) = GtkWindowExt::focus(window) {
        // Inside an entry the focus is on a part that screen readers do not see.
        let focus = focus.ancestor(gtk::Entry::static_type()).unwrap_or(focus);
        announce_by_description(&focus, message);
        if is_reader_old {
            // An old Orca has now queued the message, and would repeat it on the next focus unless
            // it is cleared. A newer Orca would drop the message if it were cleared.
            set_description(&focus, "");
        }
    }
}

/// Screen readers ignore the other windows, so the last few messages wait for the player.
fn announce_on_return(window: &gtk::Window, message: String) {
    let id = window.connect_is_active_notify(move |window| {
        if stop_waiting(window) {
            announce(window, &message);
        }
    });
    let count = WAITING.with_borrow_mut(|waiting| {
        waiting.push((window.downgrade(), id));
        waiting.iter().filter(|(owner, _)| owner == window).count()
    });
    if count > MOST_WAITING {
        stop_waiting(window);
    }
}

/// Drops the oldest message that waits for `window`. Returns whether there was one.
fn stop_waiting(window: &gtk::Window) -> bool {
    let oldest = WAITING.with_borrow_mut(|waiting| {
        waiting.retain(|(owner, _)| owner.upgrade().is_some());
        let index = waiting.iter().position(|(owner, _)| owner == window)?;
        Some(waiting.remove(index))
    });
    let Some((_, handler)) = oldest else {
        return false;
    };
    window.disconnect(handler);
    true
}

/// Orca speaks a change to the focused widget's description.
fn announce_by_description(focus: &gtk::Widget, message: &str) {
    release_speaker();
    // Every other message ends in a space, so that a repeated one is a change too.
    IS_PADDED.set(!IS_PADDED.get());
    let padding = if IS_PADDED.get() { " " } else { "" };
    set_description(focus, &format!("{message}{padding}"));
    let handler = focus.connect_state_flags_changed(|widget, _| {
        if !widget.is_focus() {
            set_description(widget, "");
            release_speaker();
        }
    });
    SPEAKER.set(Some((focus.downgrade(), handler)));
}

fn release_speaker() {
    if let Some((speaker, handler)) = SPEAKER.take()
        && let Some(speaker) = speaker.upgrade()
    {
        speaker.disconnect(handler);
    }
}
