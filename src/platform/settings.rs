//! Opening GSettings where there may be no installed schema, no dconf and no D-Bus.

use std::path::PathBuf;

use gtk::gio;

use super::bundled;
use crate::config::APP_ID;

const SCHEMAS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/gschemas.compiled"));

/// Always GLib's key file, never dconf: one run may have D-Bus and the next not, and both must see
/// the same preferences. It is also the file that Flatpak uses.
pub fn file() -> PathBuf {
    glib::user_config_dir().join("glib-2.0/settings/keyfile")
}

/// The settings in `file`, under a schema that has all of `keys`.
pub fn open(file: &std::path::Path, keys: &[&str]) -> Option<gio::Settings> {
    let installed = gio::SettingsSchemaSource::default()
        .and_then(|source| source.lookup(APP_ID, true))
        // GSettings aborts on a key that an older installed schema lacks.
        .filter(|schema| keys.iter().all(|key| schema.has_key(key)));
    let schema = installed.or_else(bundled_schema)?;
    let backend = gio::keyfile_settings_backend_new(file.to_str()?, "/", None);
    Some(gio::Settings::new_full(&schema, Some(&backend), None))
}

/// Reads a text setting without starting the threads that GSettings does.
pub fn read_early(key: &str) -> Option<String> {
    let key_file = glib::KeyFile::new();
    key_file
        .load_from_file(file(), glib::KeyFileFlags::NONE)
        .ok()?;
    let value = key_file.value(&APP_ID.replace('.', "/"), key).ok()?;
    glib::Variant::parse(Some(glib::VariantTy::STRING), &value)
        .ok()?
        .get()
}

fn bundled_schema() -> Option<gio::SettingsSchema> {
    let folder = bundled::unpack("gschemas.compiled", SCHEMAS)?;
    let source = gio::SettingsSchemaSource::from_directory(folder.path(), None, true).ok()?;
    source.lookup(APP_ID, false)
}
