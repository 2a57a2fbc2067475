use gtk::{gdk, gio};

/// Reads the icon theme on another thread, while this one builds the window.
///
/// GTK does so too, but drops the result when libadwaita adds its icons, and then takes 15 ms of
/// the main thread to read it again. Until GTK 4.8 is gone.
pub fn read_icon_theme_early(display: &gdk::Display) {
    struct ReadyTheme(gtk::IconTheme);
    // SAFETY: once a theme is set up, GTK allows lookups from any thread, under a lock of its own.
    // The display keeps the theme alive, so that it is not freed there.
    unsafe impl Send for ReadyTheme {}

    let theme = ReadyTheme(gtk::IconTheme::for_display(display));
    let look_up = |theme: ReadyTheme| theme.0.has_icon("image-missing");
    drop(gio::spawn_blocking(move || look_up(theme)));
}
