use gtk::{gdk, gio, prelude::*};

/// Until GTK 4.12, only X11 tells of a minimized window. From then on this property does too.
const SUSPENDED: &str = "suspended";

/// Whether `window` is closed, minimized, or known to be hidden.
pub fn is_out_of_sight(window: &impl IsA<gtk::Window>) -> bool {
    let window = window.as_ref();
    let toplevel = window.surface().and_downcast::<gdk::Toplevel>();
    let is_minimized =
        toplevel.is_some_and(|toplevel| toplevel.state().contains(gdk::ToplevelState::MINIMIZED));
    let is_suspended = window.has_property(SUSPENDED) && window.property::<bool>(SUSPENDED);
    !window.is_visible() || is_minimized || is_suspended
}

/// Calls `changed` whenever [`is_out_of_sight`] may give another answer.
pub fn on_sight_changed<W: IsA<gtk::Window> + IsA<gtk::Widget>>(window: &W, changed: fn(&W)) {
    window.connect_visible_notify(changed);
    window.connect_realize(move |window| {
        let surface = window.upcast_ref::<gtk::Window>().surface();
        let window = window.downgrade();
        if let Some(toplevel) = surface.and_downcast::<gdk::Toplevel>() {
            toplevel.connect_state_notify(move |_| {
                if let Some(window) = window.upgrade() {
                    changed(&window);
                }
            });
        }
    });
}

/// Weston 10 disconnects a window that is maximized or made to fill the screen before it is mapped.
/// Until Weston 10 and GTK 4.8 are gone.
pub fn once_mapped<W: IsA<gtk::Widget>>(window: &W, resize: fn(&W)) {
    window.connect_map(resize);
}

/// GTK touches the parent when it frees a dialog, which may be after the parent has gone. Until
/// GTK 4.8 is gone.
pub fn set_parent_window(dialog: &gtk::Window, parent: &gtk::Window) {
    dialog.set_transient_for(Some(parent));
    dialog.connect_unrealize(|dialog| dialog.set_transient_for(gtk::Window::NONE));
}

/// GTK puts its accessible objects under the default application's path on the session bus, and
/// fails where there is no such bus. Until GTK 4.8 is gone.
pub fn forget_default_application() {
    // SAFETY: null is how GIO is told that there is no default.
    unsafe { gio::ffi::g_application_set_default(std::ptr::null_mut()) };
}
