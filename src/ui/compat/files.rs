use gtk::{FileChooserAction, gio, prelude::*};

/// Asks for a file to open, or with a `name` for one to save. In a sandbox the portal does the
/// asking. Until GTK 4.10, which has `FileDialog`.
pub fn choose_file(
    parent: &gtk::Window,
    title: &str,
    name: Option<&str>,
) -> impl Future<Output = Option<gio::File>> + use<> {
    let action = name.map_or(FileChooserAction::Open, |_| FileChooserAction::Save);
    let chooser = gtk::FileChooserNative::new(Some(title), Some(parent), action, None, None);
    chooser.set_modal(true);
    if let Some(name) = name {
        chooser.set_current_name(name);
    }
    async move {
        let is_accepted = chooser.run_future().await == gtk::ResponseType::Accept;
        let file = chooser.file().filter(|_| is_accepted);
        chooser.destroy();
        file
    }
}
