use std::{
    fs::{self, File},
    io::{self, Read},
    marker::PhantomData,
    path::{Path, PathBuf},
};

use super::{
    Folder, Saved,
    flusher::{self, Flusher},
    format::{self, MAX_BYTES, Unusable},
};

/// Something about saving that the player should be told, once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageWarning {
    /// The file was damaged and now has another name. `recovered` if the backup took its place.
    Damaged {
        kept_as: PathBuf,
        recovered: bool,
    },
    /// The file is from a newer version, so it is left alone and nothing is saved.
    Newer,
    /// Another running copy has the usual folder, so this one saves in a spare.
    SecondCopy,
    CannotSave,
}

/// The file of one [`Saved`] thing, with its backup.
pub struct Store<T> {
    file: PathBuf,
    backup: PathBuf,
    /// Whether the file holds something that could not be read, and so must not be replaced.
    is_sealed: bool,
    has_failed: bool,
    warning: Option<StorageWarning>,
    flusher: Option<Flusher>,
    saved: PhantomData<T>,
}

impl<T: Saved> Store<T> {
    /// The store, and what it holds.
    pub fn open(folder: &Folder) -> (Self, Option<T>) {
        let mut store = Self {
            file: folder.path().join(format!("{}.json", T::NAME)),
            backup: folder.path().join(format!("{}.backup.json", T::NAME)),
            is_sealed: false,
            has_failed: false,
            warning: folder.is_spare().then_some(StorageWarning::SecondCopy),
            flusher: None,
            saved: PhantomData,
        };
        let mut value = store.load(&store.file.clone());
        if value.is_none() && !store.is_sealed {
            value = store.load(&store.backup.clone());
            if let Some(StorageWarning::Damaged { recovered, .. }) = &mut store.warning {
                *recovered = value.is_some();
            }
        }
        (store, value)
    }

    /// Hands `value` to the system before it returns; the wait for the disk is another thread's.
    pub fn save(&mut self, value: &T) {
        if !self.is_sealed
            && let Err(error) = self.write(value)
        {
            self.fail(&error);
        }
    }

    /// Saves `value`, and returns what has gone wrong that the player has not been told.
    pub fn save_and_report(&mut self, value: &T) -> Option<StorageWarning> {
        self.save(value);
        self.take_warning()
    }

    /// What has gone wrong since this was last asked.
    pub fn take_warning(&mut self) -> Option<StorageWarning> {
        self.warning.take()
    }

    fn write(&mut self, value: &T) -> io::Result<()> {
        let bytes = format::encode(value)?;
        self.file.parent().map_or(Ok(()), fs::create_dir_all)?;
        flusher::replace(&self.file, &bytes, |_| Ok(()))?;
        let flusher = match self.flusher.take() {
            Some(running) => running,
            None => Flusher::start(self.file.clone(), self.backup.clone())?,
        };
        self.flusher.insert(flusher).flush(bytes)
    }

    fn load(&mut self, path: &Path) -> Option<T> {
        self.try_load(path).unwrap_or_else(|error| {
            self.is_sealed = true;
            self.fail(&error);
            None
        })
    }

    fn try_load(&mut self, path: &Path) -> io::Result<Option<T>> {
        let Some(bytes) = read(path)? else {
            return Ok(None);
        };
        let problem = match format::decode(&bytes) {
            Ok(value) => return Ok(Some(value)),
            Err(problem) => problem,
        };
        eprintln!("{} cannot be used: {problem}", path.display());
        if let Unusable::Newer(_) = problem {
            self.is_sealed = true;
            self.warning = Some(StorageWarning::Newer);
        } else {
            let kept_as = set_aside(path)?;
            if !matches!(self.warning, Some(StorageWarning::Damaged { .. })) {
                let recovered = false;
                self.warning = Some(StorageWarning::Damaged { kept_as, recovered });
            }
        }
        Ok(None)
    }

    fn fail(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.has_failed, true) {
            eprintln!("{} cannot be saved: {error}", self.file.display());
            self.warning = Some(StorageWarning::CannotSave);
        }
    }
}

/// Reads no more than it takes to see that a file is too large.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let mut bytes = Vec::new();
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
        // Opening a pipe would wait for ever; it counts as an empty file.
        Ok(metadata) if !metadata.is_file() => 0,
        _ => File::open(path)?
            .take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?,
    };
    Ok(Some(bytes))
}

/// Moves a damaged file to a name that no earlier one has.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..=u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let unused = names.find(|name| !name.exists());
    let unused = unused.ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &unused)?;
    Ok(unused)
}
