//! The key file that holds the preferences, which other programs may share.
//!
//! It is the file of GSettings' key-file backend, so `gsettings` and Flatpak know it. That backend
//! is not used: it empties the file on a full disk, and drops all that follows a line it cannot read.

use std::{
    collections::BTreeMap,
    fs::{self, DirBuilder, Permissions},
    io,
    os::unix::fs::{DirBuilderExt, PermissionsExt},
    path::{Path, PathBuf},
};

use glib::{KeyFile, KeyFileFlags, Variant, VariantTy, variant::ToVariant};
use gtk::gio;

use crate::config::APP_ID;

const GROUP: &str = "io/github/xoduel/XoDuel";
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Each key's value, as the file spells it.
pub type Values = BTreeMap<String, String>;

#[derive(Clone)]
pub struct SettingsFile {
    pub path: PathBuf,
    /// Where an administrator puts the files `defaults` and `locks`.
    system_folder: PathBuf,
}

impl Default for SettingsFile {
    /// Always a key file and never dconf, so that runs with and without D-Bus see the same values.
    fn default() -> Self {
        Self {
            path: glib::user_config_dir().join("glib-2.0/settings/keyfile"),
            system_folder: "/etc/glib-2.0/settings".into(),
        }
    }
}

impl SettingsFile {
    /// The player's values over the administrator's, and whether the file was read to its end.
    pub fn read(&self) -> (Values, io::Result<()>) {
        let mut values = installed_defaults();
        values.extend(our_values(&load(&self.system_folder.join("defaults")).0));
        let locks = fs::read_to_string(self.system_folder.join("locks")).unwrap_or_default();
        let is_locked = |key: &str| {
            locks
                .lines()
                .any(|line| line.trim() == format!("/{GROUP}/{key}"))
        };
        let (file, outcome) = load(&self.path);
        values.extend(our_values(&file).filter(|(key, _)| !is_locked(key)));
        (values, outcome)
    }

    /// Changes these keys and no others. Where that cannot be done, the file stays as it was.
    pub fn write(&self, changes: &Values) -> io::Result<()> {
        let (file, outcome) = load(&self.path);
        outcome?;
        for (key, value) in changes {
            file.set_value(GROUP, key, value);
        }
        if let Some(folder) = self.path.parent() {
            DirBuilder::new()
                .recursive(true)
                .mode(0o700)
                .create(folder)?;
        }
        // Saving swaps in a new file, which would undo a symbolic link and the permissions.
        let target = self.path.canonicalize().unwrap_or(self.path.clone());
        let permissions = fs::metadata(&target).map_or(Permissions::from_mode(0o600), |metadata| {
            metadata.permissions()
        });
        file.save_to_file(&target).map_err(io::Error::other)?;
        // Some file systems have no permissions, and the values are saved by now.
        fs::set_permissions(&target, permissions).ok();
        Ok(())
    }
}

/// The value that `text` spells. As in GSettings, a string may go without its quotes.
pub fn parse(text: &str, kind: &VariantTy) -> Option<Variant> {
    let unquoted = || (kind == VariantTy::STRING).then(|| text.trim().to_variant());
    Variant::parse(Some(kind), text).ok().or_else(unquoted)
}

/// As much of a key file as can be read. A missing one is empty.
fn load(path: &Path) -> (KeyFile, io::Result<()>) {
    use io::ErrorKind::{NotADirectory, NotFound};
    let file = KeyFile::new();
    let outcome = match fs::read(path) {
        Ok(bytes) if bytes.is_empty() => Ok(()),
        Ok(bytes) => {
            let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
            let flags = KeyFileFlags::KEEP_COMMENTS | KeyFileFlags::KEEP_TRANSLATIONS;
            file.load_from_bytes(&text.into(), flags)
                .map_err(io::Error::other)
        }
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(()),
        Err(error) => Err(error),
    };
    (file, outcome)
}

fn our_values(file: &KeyFile) -> impl Iterator<Item = (String, String)> {
    let keys = file.keys(GROUP).unwrap_or_default();
    keys.into_iter().filter_map(|key| {
        // Unlike `value`, this checks that the bytes are text.
        let is_text = file
            .string(GROUP, &key)
            .err()
            .is_none_or(|error| !error.matches(glib::KeyFileError::UnknownEncoding));
        let value = is_text.then(|| file.value(GROUP, &key).ok())??;
        Some((key.to_string(), value.into()))
    })
}

/// An administrator may have overridden the defaults of the installed schema.
fn installed_defaults() -> Values {
    let schema =
        gio::SettingsSchemaSource::default().and_then(|source| source.lookup(APP_ID, true));
    schema.as_ref().map(defaults_of).unwrap_or_default()
}

pub(super) fn defaults_of(schema: &gio::SettingsSchema) -> Values {
    let with_default = |key: glib::GString| {
        let value = schema.key(&key).default_value().print(false);
        (key.into(), value.into())
    };
    schema.list_keys().into_iter().map(with_default).collect()
}

#[cfg(test)]
mod tests;
