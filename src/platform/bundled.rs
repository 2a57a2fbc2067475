//! Files that the binary carries, for libraries that read only from a folder.

use std::{fs, io, path::Path};

use tempfile::TempDir;

/// A private folder that holds `bytes` at `path` until it is dropped.
///
/// Both gettext and GSettings map a file when they first use it, so it need not stay, and no copy
/// from an older version is ever left behind.
pub fn unpack(path: &str, bytes: &[u8]) -> Option<TempDir> {
    let places = [glib::user_runtime_dir(), glib::tmp_dir(), "/dev/shm".into()];
    let unpack_in = |place: &Path| -> io::Result<TempDir> {
        let folder = TempDir::new_in(place)?;
        let file = folder.path().join(path);
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(file, bytes)?;
        Ok(folder)
    };
    places.iter().find_map(|place| unpack_in(place).ok())
}
