//! Speaking to screen readers, as well as each version of GTK allows.

use std::{
    cell::{Cell, RefCell},
    ffi::{c_char, c_int},
    sync::LazyLock,
    time::Duration,
};

use glib::translate::ToGlibPtr;
use gtk::{accessible::Property, prelude::*};

use super::widgets::children;

type Announce = unsafe extern "C" fn(*mut gtk::ffi::GtkAccessible, *const c_char, c_int);

type Handler<O> = (glib::WeakRef<O>, glib::SignalHandlerId);

const MEDIUM_PRIORITY: c_int = 1;
const MOST_WAITING: usize = 4;
/// Screen readers get to know a program a moment after its first window, and no signal says when.
const REGISTRATION_TIME: Duration = Duration::from_millis(400);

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
    if let Some(announce) = *ANNOUNCE {
        let accessible = window.upcast_ref::<gtk::Accessible>();
        // SAFETY: both pointers are valid for the length of the call.
        unsafe {
            announce(
                accessible.to_glib_none().0,
                message.to_glib_none().0,
                MEDIUM_PRIORITY,
            );
        };
    } else if let Some(focus) = GtkWindowExt::focus(&window) {
        // Inside an entry the focus is on a part that screen readers do not see.
        let entry = focus.ancestor(gtk::Entry::static_type());
        announce_by_description(&entry.unwrap_or(focus), message);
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
        waiting.iter().filter(|(it, _)| it == window).count()
    });
    if count > MOST_WAITING {
        stop_waiting(window);
    }
}

/// Drops the oldest message that waits for `window`. Returns whether there was one.
fn stop_waiting(window: &gtk::Window) -> bool {
    let oldest = WAITING.with_borrow_mut(|waiting| {
        waiting.retain(|(it, _)| it.upgrade().is_some());
        let index = waiting.iter().position(|(it, _)| it == window)?;
        Some(waiting.remove(index))
    });
    oldest
        .map(|(_, handler)| window.disconnect(handler))
        .is_some()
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

/// GTK 4.8 does not tell screen readers where the focus starts in a new window, and until they
/// know, they ignore what is announced there.
pub fn report_first_focus(application: &gtk::Application, window: &gtk::Window) {
    let (is_new, is_first_window) = (Cell::new(true), application.windows().len() == 1);
    window.connect_is_active_notify(move |window| match (is_new.take(), is_first_window) {
        (true, true) => {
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

/// Leaves a text field alone: it would select its text, and the next key would replace it.
pub fn refocus(window: &gtk::Window) {
    if let Some(focus) = GtkWindowExt::focus(window).filter(|it| !it.is::<gtk::Text>()) {
        GtkWindowExt::set_focus(window, gtk::Widget::NONE);
        GtkWindowExt::set_focus(window, Some(&focus));
    }
}

/// Gives `widget` a name that the labels inside it do not override.
pub fn set_name(widget: &impl IsA<gtk::Widget>, name: &str) {
    let widget = widget.upcast_ref::<gtk::Widget>();
    // In the other order, the old name would be spoken once more.
    widget.update_property(&[Property::Label(name)]);
    widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
    // What takes the focus in a menu button is the toggle inside, which older GTK leaves nameless.
    if let Some(toggle) = widget
        .first_child()
        .filter(|_| widget.is::<gtk::MenuButton>())
    {
        set_name(&toggle, name);
    }
}

pub fn set_description(widget: &impl IsA<gtk::Widget>, description: &str) {
    let widget = widget.upcast_ref::<gtk::Widget>();
    widget.update_property(&[Property::Description(description)]);
}

/// Names what GTK leaves nameless under `root`: before 4.12 a button with only a tooltip, and in
/// the newest GTK a menu's items.
pub fn fill_in_names(root: &impl IsA<gtk::Widget>) {
    if let Some(menu) = root.dynamic_cast_ref::<gtk::PopoverMenu>() {
        menu.connect_map(|menu| name_menu_items(menu.upcast_ref()));
    }
    if let Some(tooltip) = root.tooltip_text() {
        set_name(root, &tooltip);
    }
    children(root).for_each(|child| fill_in_names(&child));
}

fn name_menu_items(root: &gtk::Widget) {
    use gtk::AccessibleRole::{MenuItem, MenuItemCheckbox, MenuItemRadio};
    let is_item = matches!(
        root.accessible_role(),
        MenuItem | MenuItemCheckbox | MenuItemRadio
    );
    for child in children(root) {
        match child.downcast_ref::<gtk::Label>() {
            Some(label) if is_item => return set_name(root, &label.text()),
            _ => name_menu_items(&child),
        }
    }
}
