//! Keeping the keyboard focus where keys do something.

use std::{cell::Cell, rc::Rc, time::Duration};

use glib::WeakRef;
use gtk::prelude::*;

use super::announce::pause_announcements;

/// Screen readers get to know a program a moment after its first window, and no signal says when.
const REGISTRATION_TIME: Duration = Duration::from_millis(400);

/// GTK 4.8 does not tell screen readers where the focus starts in a new window, and until they
/// know, they ignore what is announced there. Until GTK 4.8 is gone.
pub fn report_first_focus(application: &gtk::Application, window: &gtk::Window) {
    let is_new = Cell::new(true);
    let is_first_window = application.windows().len() == 1;
    window.connect_is_active_notify(move |window| match (is_new.take(), is_first_window) {
        (true, true) => {
            pause_announcements(2 * REGISTRATION_TIME);
            glib::timeout_add_local_once(
                REGISTRATION_TIME,
                glib::clone!(
                    #[weak]
                    window,
                    move || refocus(&window)
                ),
            );
        }
        (true, false) => refocus(window),
        (false, _) => (),
    });
}

/// Sets the focus again, except in a text field, where that would select the text being typed.
pub fn refocus(window: &gtk::Window) {
    if let Some(focus) = GtkWindowExt::focus(window).filter(|focus| !focus.is::<gtk::Text>()) {
        GtkWindowExt::set_focus(window, gtk::Widget::NONE);
        GtkWindowExt::set_focus(window, Some(&focus));
    }
}

/// Calls `send_home` whenever GTK drops the focus, as it does with a button that is disabled. A
/// popover has the focus for as long as it is open, and closes when an action takes the focus away.
/// No version of GTK does this by itself.
pub fn keep<W: IsA<gtk::Window>>(window: &W, send_home: fn(&W)) {
    let last_popover = Rc::new(WeakRef::new());
    window.connect_focus_widget_notify(move |window| {
        let last_popover = last_popover.clone();
        let window = window.downgrade();
        // The high priority runs this after the focus has settled but before the next key press.
        glib::MainContext::default().spawn_local_with_priority(glib::Priority::HIGH, async move {
            if let Some(window) = window.upgrade()
                && !settle(window.as_ref(), &last_popover)
            {
                send_home(&window);
            }
        });
    });
}

/// Returns whether something has the focus.
fn settle(window: &gtk::Window, last_popover: &WeakRef<gtk::Popover>) -> bool {
    let open = last_popover.upgrade().filter(WidgetExt::is_visible);
    let Some(focus) = GtkWindowExt::focus(window) else {
        return open.is_some_and(|popover| popover.child_focus(gtk::DirectionType::TabForward));
    };
    if let Some(left_behind) = open.filter(|popover| !focus.is_ancestor(popover)) {
        left_behind.popdown();
        // Newer versions of GTK move the focus to the menu's button on closing, so take it back.
        focus.grab_focus();
    }
    last_popover.set(
        focus
            .ancestor(gtk::Popover::static_type())
            .and_downcast_ref(),
    );
    true
}
