use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

/// A folder of saved files that no other running copy uses.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    is_spare: bool,
    /// The system releases the lock however this process ends.
    _lock: Option<File>,
}

impl Folder {
    /// Takes `home`, or a spare folder inside it if another copy has that.
    pub fn claim(home: &Path) -> Self {
        let mut path = home.to_owned();
        let mut copy = 1;
        let lock = loop {
            match lock(&path) {
                Err(TryLockError::WouldBlock) => copy += 1,
                // A folder that cannot be locked may still be read, and a failed save is reported.
                other => break other.ok(),
            }
            path = home.join(format!("copy-{copy}"));
        };
        Self {
            path,
            is_spare: copy > 1,
            _lock: lock,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_spare(&self) -> bool {
        self.is_spare
    }
}

fn lock(folder: &Path) -> Result<File, TryLockError> {
    let open = || -> io::Result<File> {
        fs::create_dir_all(folder)?;
        File::create(folder.join("lock"))
    };
    let file = open().map_err(TryLockError::Error)?;
    file.try_lock()?;
    Ok(file)
}
