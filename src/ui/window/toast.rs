//! The window's one toast. A new one takes the place of the last.

use std::{cell::RefCell, rc::Rc};

use adw::prelude::*;

use crate::ui::{compat, models::Toast, tree, widgets::wrapping_label};

/// What a toast's buttons and margins take of the window's width, in em.
const BUTTONS_WIDTH: f32 = 16.0;
const LEAST_SECONDS: u32 = 5;
/// A long message stays longer: one second for every this many characters.
const CHARACTERS_PER_SECOND: usize = 8;

#[derive(Default)]
pub struct Toaster {
    widget: glib::WeakRef<adw::Toast>,
    /// What the widget shows, until it is on its way out.
    shown: Rc<RefCell<Option<Toast>>>,
}

impl Toaster {
    pub fn show(&self, window: &gtk::Window, overlay: &adw::ToastOverlay, toast: Toast) {
        let widget = self.showing_or_new();
        widget.set_button_label(toast.offer.as_ref().map(|offer| offer.label.as_str()));
        let reading_time = (toast.message.chars().count() / CHARACTERS_PER_SECOND) as u32;
        widget.set_timeout(if toast.waits {
            0
        } else {
            reading_time.max(LEAST_SECONDS)
        });

        // A toast's own title would be cut short, so use a label that wraps.
        let width = window.width().max(window.width_request()) as f32 / tree::em(window);
        let characters = 2 * (width - BUTTONS_WIDTH) as i32;
        let title = wrapping_label(&toast.message)
            .xalign(0.0)
            .css_classes(["heading"]);
        widget.set_custom_title(Some(&title.max_width_chars(characters.max(1)).build()));
        tree::set_class(overlay, "waiting", toast.waits);
        compat::add_toast(overlay, widget);
        compat::announce(window, &toast.message);
        self.shown.replace(Some(toast));
    }

    pub fn withdraw(&self) {
        if let Some(widget) = self.widget.upgrade() {
            widget.dismiss();
        }
    }

    fn showing_or_new(&self) -> adw::Toast {
        if let Some(widget) = self
            .widget
            .upgrade()
            .filter(|_| self.shown.borrow().is_some())
        {
            return widget;
        }
        // A clicked toast lingers, and one that had to queue behind it would slide in.
        self.withdraw();
        let widget = adw::Toast::new("");
        self.widget.set(Some(&widget));
        let shown = self.shown.clone();
        widget.connect_button_clicked(move |_| {
            if let Some(offer) = shown.take().and_then(|toast| toast.offer) {
                (offer.accept)();
            }
        });
        let shown = self.shown.clone();
        widget.connect_dismissed(move |_| drop(shown.take()));
        widget
    }
}
