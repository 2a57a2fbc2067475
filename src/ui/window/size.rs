//! Keeping the window's size from one run to the next.

use std::time::Duration;

use adw::{prelude::*, subclass::prelude::*};
use gtk::gdk;

use super::Window;
use crate::ui::{compat, models::Task};

/// A drag of the window's edge becomes one write, not hundreds.
const SETTLING_TIME: Duration = Duration::from_millis(500);

impl Window {
    pub(super) fn restore_size(&self) {
        let preferences = self.models().preferences();
        let monitors = WidgetExt::display(self).monitors();
        let screens = monitors
            .iter::<gdk::Monitor>()
            .flatten()
            .map(|monitor| monitor.geometry());
        let screen = screens.max_by_key(|screen| screen.width() * screen.height());
        let (widest, tallest) =
            screen.map_or((i32::MAX, i32::MAX), |area| (area.width(), area.height()));
        self.set_default_size(
            preferences
                .window_width()
                .min(widest)
                .max(self.width_request()),
            preferences
                .window_height()
                .min(tallest)
                .max(self.height_request()),
        );
        // Arrange the pages now, so that the first frame is already right.
        self.imp()
            .fit
            .arrange_for(self.default_width(), self.default_height());
        if preferences.window_maximized() {
            compat::once_mapped(self, Self::maximize);
        }
        if preferences.window_fullscreen() {
            compat::once_mapped(self, Self::fullscreen);
        }

        self.connect_default_width_notify(Self::save_size_soon);
        self.connect_default_height_notify(Self::save_size_soon);
        self.connect_maximized_notify(Self::save_size_soon);
        self.connect_fullscreened_notify(Self::save_size_soon);
    }

    fn save_size_soon(&self) {
        let save = glib::clone!(
            #[weak(rename_to = window)]
            self,
            move || window.save_size()
        );
        self.imp()
            .size_saver
            .replace(Some(Task::after(SETTLING_TIME, save)));
    }

    pub(super) fn save_size(&self) {
        let preferences = self.models().preferences();
        let (width, height) = self.default_size();
        preferences.change("window-width", &width);
        preferences.change("window-height", &height);
        preferences.change("window-maximized", &self.is_maximized());
        preferences.change("window-fullscreen", &self.is_fullscreen());
    }
}
