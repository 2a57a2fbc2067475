//! The slow half of saving: waiting for the disk, looking for damage, and making the backup.

use std::{
    fs::{self, File},
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use rusqlite::Connection;

use super::{
    error::{Result, StorageError},
    file,
    folder::{Folder, Identity},
};

/// Saves that come within this time reach the disk together.
const GATHERING_TIME: Duration = Duration::from_secs(1);
/// A large database is backed up less often, to spare the disk.
const BACKUP_BYTES_PER_SECOND: u64 = 100_000;

/// Called on the keeper's thread when it has found a problem, or one has passed.
pub type Alarm = Arc<dyn Fn() + Send + Sync>;

/// A thread that looks after one database file.
pub struct Keeper {
    saves: Option<Sender<()>>,
    thread: Option<JoinHandle<()>>,
    files: Files,
    problem: Arc<Mutex<Option<StorageError>>>,
}

#[derive(Clone)]
struct Files {
    database: PathBuf,
    identity: Option<Identity>,
    backup: PathBuf,
}

impl Files {
    fn is_ours(&self) -> bool {
        // A disk that does not answer has not deleted it.
        Identity::at(&self.database)
            .ok()
            .is_none_or(|it| it == self.identity)
    }
}

impl Keeper {
    pub fn start(folder: &Folder, alarm: Alarm) -> Result<Self> {
        let database = folder.database();
        let files = Files {
            identity: Identity::at(&database)?,
            backup: folder.backup(),
            database,
        };
        let (saves, queue) = mpsc::channel();
        let work = Work {
            files: files.clone(),
            problem: Arc::default(),
            alarm,
        };
        let problem = work.problem.clone();
        let thread = thread::Builder::new()
            .name("keeper".into())
            .spawn(move || work.run(&queue))?;
        Ok(Self {
            saves: Some(saves),
            thread: Some(thread),
            files,
            problem,
        })
    }

    /// There is something new to put on the disk.
    pub fn notify(&self) {
        self.saves.as_ref().map(|it| it.send(()));
    }

    /// Whether the file has been neither deleted nor replaced.
    pub fn is_in_place(&self) -> bool {
        self.files.is_ours()
    }

    pub fn problem(&self) -> Option<StorageError> {
        self.problem
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}

impl Drop for Keeper {
    /// Lets the thread finish what it was given.
    fn drop(&mut self) {
        self.saves.take();
        self.thread.take().map(JoinHandle::join);
    }
}

struct Work {
    files: Files,
    problem: Arc<Mutex<Option<StorageError>>>,
    alarm: Alarm,
}

impl Work {
    fn run(&self, saves: &Receiver<()>) {
        let wait_until =
            |end: Instant| saves.recv_timeout(end.saturating_duration_since(Instant::now()));
        let (mut is_backup_due, mut next_backup) = (false, Instant::now());
        loop {
            let news = if is_backup_due {
                wait_until(next_backup)
            } else {
                saves.recv().map_err(RecvTimeoutError::from)
            };
            let is_last = news == Err(RecvTimeoutError::Disconnected);
            if news.is_ok() {
                let end = Instant::now() + GATHERING_TIME;
                while wait_until(end).is_ok() {}
                let flushed = self.with_database(flush);
                is_backup_due = flushed.is_ok();
                self.report(flushed.err());
            }
            if is_backup_due && (is_last || Instant::now() >= next_backup) {
                is_backup_due = false;
                next_backup = Instant::now() + self.back_up();
            }
            if is_last {
                return;
            }
        }
    }

    /// Returns how long to rest before the next.
    fn back_up(&self) -> Duration {
        match self.with_database(|connection| self.replace_backup(connection)) {
            Ok(()) => (),
            Err(damage @ StorageError::Damaged(_)) => self.report(Some(damage)),
            // The games themselves are saved, so this is no matter for the player.
            Err(problem) => problem.log(&self.files.backup),
        }
        let bytes = fs::metadata(&self.files.database).map_or(0, |it| it.len());
        Duration::from_secs(bytes / BACKUP_BYTES_PER_SECOND)
    }

    fn with_database(&self, work: impl FnOnce(&Connection) -> Result<()>) -> Result<()> {
        if !self.files.is_ours() {
            return Err(StorageError::Unavailable(
                "it has been deleted or replaced".into(),
            ));
        }
        work(&file::connect(&self.files.database)?)
    }

    fn replace_backup(&self, connection: &Connection) -> Result<()> {
        file::check(connection)?;
        let Files {
            database, backup, ..
        } = &self.files;
        let folder = backup.parent().unwrap_or(backup);
        let draft = backup.with_extension("draft");
        let write = || -> Result<()> {
            let file = File::create(&draft)?;
            file.set_permissions(fs::metadata(database)?.permissions())?;
            // SQLite takes the name as text, whatever its bytes are.
            connection.execute(
                "VACUUM INTO CAST(? AS TEXT)",
                [draft.as_os_str().as_encoded_bytes()],
            )?;
            file.sync_all()?;
            fs::rename(&draft, backup)?;
            Ok(File::open(folder)?.sync_all()?)
        };
        write().inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    fn report(&self, problem: Option<StorageError>) {
        let mut known = self.problem.lock().unwrap_or_else(PoisonError::into_inner);
        if *known != problem {
            *known = problem;
            drop(known);
            (self.alarm)();
        }
    }
}

/// Moves the log into the file, and then empties it. Only emptying can hold up a move, so it is
/// left for another time if a move has come meanwhile, and would have to wait for the disk.
fn flush(connection: &Connection) -> Result<()> {
    connection.execute_batch("PRAGMA synchronous = full")?;
    let checkpoint = |mode| {
        connection.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| {
            row.get::<_, i64>("log")
        })
    };
    if checkpoint("passive")? == checkpoint("passive")? {
        checkpoint("truncate")?;
    }
    Ok(())
}
