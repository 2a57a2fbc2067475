//! Keeping the keyboard focus where keys do something.

use std::rc::Rc;

use glib::WeakRef;
use gtk::prelude::*;

/// Sends the focus to `home` whenever GTK drops it, as it does with a button that is disabled. A
/// popover has the focus for as long as it is open, and closes when an action takes the focus away.
pub fn keep(window: &impl IsA<gtk::Window>, home: &impl IsA<gtk::Widget>) {
    let keeper = Rc::new(Keeper {
        home: home.as_ref().downgrade(),
        last_popover: WeakRef::new(),
    });
    window.as_ref().connect_focus_widget_notify(move |window| {
        let (keeper, window) = (keeper.clone(), window.downgrade());
        // Once the focus has settled, and before the next key.
        glib::MainContext::default().spawn_local_with_priority(glib::Priority::HIGH, async move {
            if let Some(window) = window.upgrade() {
                keeper.check(&window);
            }
        });
    });
}

struct Keeper {
    home: WeakRef<gtk::Widget>,
    last_popover: WeakRef<gtk::Popover>,
}

impl Keeper {
    fn check(&self, window: &gtk::Window) {
        let open = self.last_popover.upgrade().filter(WidgetExt::is_visible);
        if let Some(focus) = GtkWindowExt::focus(window) {
            if let Some(left_behind) = open.filter(|it| !focus.is_ancestor(it)) {
                left_behind.popdown();
                // New GTK has just given it to the menu's button.
                focus.grab_focus();
            }
            let popover = focus.ancestor(gtk::Popover::static_type());
            self.last_popover.set(popover.and_downcast_ref());
        } else if !open.is_some_and(|it| it.child_focus(gtk::DirectionType::TabForward))
            && let Some(home) = self.home.upgrade()
        {
            home.grab_focus();
        }
    }
}
