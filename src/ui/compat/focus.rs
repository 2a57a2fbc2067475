//! Keeping the keyboard focus where keys do something.

use std::{cell::Cell, rc::Rc, time::Duration};

use glib::WeakRef;
use gtk::prelude::*;

use crate::ui::tree::children;

/// Screen readers get to know a program a moment after its first window, and no signal says when.
const REGISTRATION_TIME: Duration = Duration::from_millis(400);

/// GTK 4.8 does not tell screen readers where the focus starts in a new window, and until they
/// know, they ignore what is announced there. Until GTK 4.8 is gone.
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

/// Sends the focus to the page that `home` shows whenever GTK drops it, as it does with a button that is disabled. A
/// popover has the focus for as long as it is open, and closes when an action takes the focus away.
/// No version of GTK does this by itself.
pub fn keep(window: &impl IsA<gtk::Window>, home: &gtk::Box) {
    let keeper = Rc::new(Keeper {
        home: home.downgrade(),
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
    home: WeakRef<gtk::Box>,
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
            && let Some(home) = self
                .home
                .upgrade()
                .and_then(|it| children(&it).find(WidgetExt::is_visible))
        {
            home.grab_focus();
        }
    }
}
