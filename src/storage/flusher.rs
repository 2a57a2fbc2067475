//! The slow half of saving: waiting for the disk.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

/// Puts `bytes` at `path` in one step, so that no kill leaves half a file. The new file is handed
/// to `before_swap` first.
pub fn replace(
    path: &Path,
    bytes: &[u8],
    before_swap: fn(&File) -> io::Result<()>,
) -> io::Result<()> {
    let draft = path.with_extension("draft");
    let mut file = File::create(&draft)?;
    file.write_all(bytes)?;
    before_swap(&file)?;
    fs::rename(draft, path)
}

/// A thread that makes each save survive a power cut, and keeps the backup.
pub struct Flusher {
    saves: Option<Sender<Vec<u8>>>,
    thread: Option<JoinHandle<()>>,
}

impl Flusher {
    pub fn start(file: PathBuf, backup: PathBuf) -> io::Result<Self> {
        let (saves, queue) = mpsc::channel::<Vec<u8>>();
        let thread = thread::Builder::new()
            .name("flusher".into())
            .spawn(move || {
                while let Ok(bytes) = queue.recv() {
                    let newest = queue.try_iter().last().unwrap_or(bytes);
                    if let Err(error) = flush(&file, &backup, &newest) {
                        eprintln!("{} could not be flushed: {error}", file.display());
                    }
                }
            })?;
        Ok(Self {
            saves: Some(saves),
            thread: Some(thread),
        })
    }

    pub fn flush(&self, bytes: Vec<u8>) -> io::Result<()> {
        let saves = self.saves.as_ref().ok_or(io::ErrorKind::BrokenPipe)?;
        saves.send(bytes).map_err(io::Error::other)
    }
}

impl Drop for Flusher {
    /// Lets the thread finish what it was given.
    fn drop(&mut self) {
        self.saves.take();
        self.thread.take().map(JoinHandle::join);
    }
}

fn flush(file: &Path, backup: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(backup, bytes, File::sync_all)?;
    File::open(file)?.sync_all()?;
    file.parent()
        .map_or(Ok(()), |folder| File::open(folder)?.sync_all())
}
