//! The style sheet and the icons. Every colour is defined in `light.css` and `dark.css`.

use gtk::{gdk, gio};

use super::compat;
use crate::{
    config::APP_ID,
    platform::{Preferences, Style},
};

const RESOURCES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/resources.gresource"));

/// Registers the icons under GTK's own resource path. Adding another path would make GTK read the
/// whole icon theme again, and delay the first frame.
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
    // GTK takes the direction from the desktop's language, but all our languages run left to right.
    gtk::Widget::set_default_direction(gtk::TextDirection::Ltr);

    let forced_dark = forced_theme_is_dark();
    let provider = gtk::CssProvider::new();
    gtk::style_context_add_provider_for_display(
        &display,
        &provider,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
    let load = move |manager: &adw::StyleManager| {
        let is_dark = forced_dark.unwrap_or_else(|| manager.is_dark());
        let sheets = [
            if is_dark {
                include_str!("dark.css")
            } else {
                include_str!("light.css")
            },
            include_str!("window.css"),
            include_str!("board.css"),
            include_str!("pages.css"),
            include_str!("coach.css"),
            include_str!("learn.css"),
            include_str!("people.css"),
            include_str!("crown.css"),
            include_str!("history.css"),
            if manager.is_high_contrast() {
                include_str!("high-contrast.css")
            } else {
                ""
            },
        ];
        provider.load_from_data(&sheets.concat());
    };
    let manager = adw::StyleManager::default();
    if let Some(is_dark) = forced_dark {
        // The newest GTK takes a theme's variant from here.
        manager.set_color_scheme(if is_dark {
            adw::ColorScheme::ForceDark
        } else {
            adw::ColorScheme::ForceLight
        });
    }
    load(&manager);
    manager.connect_dark_notify(load.clone());
    manager.connect_high_contrast_notify(load);
}

/// Whether the theme that `GTK_THEME` forces is dark. The style manager does not know of it.
fn forced_theme_is_dark() -> Option<bool> {
    let name = std::env::var("GTK_THEME")
        .ok()
        .filter(|name| !name.is_empty())?;
    let text = compat::named_color(&gtk::Label::new(None), "theme_fg");
    Some(name.ends_with(":dark") || text.red() + text.green() + text.blue() > 1.5)
}

/// Keeps the light or dark style as the player prefers it, unless a theme is forced.
pub fn follow(preferences: &Preferences) {
    if forced_theme_is_dark().is_some() {
        return;
    }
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
