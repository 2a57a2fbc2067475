//! The style sheet, the colours and the icons.

mod palette;

use gtk::{gdk, gio};
pub use palette::{Palette, rgb};

use crate::{
    config::APP_ID,
    platform::{Preferences, Style},
};

const RESOURCES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/resources.gresource"));

/// The application finds the icons by itself if they are there when it starts. Adding them later
/// would have GTK read the whole icon theme again.
pub fn register_icons() {
    if let Ok(resources) = gio::Resource::from_data(&glib::Bytes::from_static(RESOURCES)) {
        gio::resources_register(&resources);
    }
}

pub fn install() {
    let Some(display) = gdk::Display::default() else {
        return;
    };

    gtk::Window::set_default_icon_name(APP_ID);
    // GTK follows the desktop's language, but all of the game's own run from left to right.
    gtk::Widget::set_default_direction(gtk::TextDirection::Ltr);

    let provider = gtk::CssProvider::new();
    gtk::style_context_add_provider_for_display(
        &display,
        &provider,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
    let load = move |manager: &adw::StyleManager| {
        let contrast = if manager.is_high_contrast() {
            include_str!("high-contrast.css")
        } else {
            ""
        };
        provider.load_from_data(
            &[
                &Palette::current().css(),
                include_str!("style.css"),
                contrast,
            ]
            .concat(),
        );
    };
    let manager = adw::StyleManager::default();
    load(&manager);
    manager.connect_dark_notify(load.clone());
    manager.connect_high_contrast_notify(load);
}

/// Keeps the light or dark style as the player prefers it.
pub fn follow(preferences: &Preferences) {
    let apply = |preferences: &Preferences| {
        adw::StyleManager::default().set_color_scheme(match preferences.style() {
            Style::System => adw::ColorScheme::Default,
            Style::Light => adw::ColorScheme::ForceLight,
            Style::Dark => adw::ColorScheme::ForceDark,
        });
    };
    apply(preferences);
    preferences.connect_style_notify(apply);
}
