use std::{
    fs,
    path::PathBuf,
    process::Stdio,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{Desktop, Process, eventually};

/// Has Orca write down what it would say, in place of saying it.
const TRANSCRIBER: &str = r"
import os
from orca import speech

def write_down(text, *_arguments, **_options):
    with open(os.path.expanduser('~/speech'), 'a', encoding='utf-8') as transcript:
        print(text.replace('\n', ' '), file=transcript)

speech._speak = write_down
speech.init = lambda: None
";

/// Orca refuses to run beside another of the same user's, so the tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// The real screen reader.
pub struct Orca {
    transcript: PathBuf,
    process: Process,
    _turn: MutexGuard<'static, ()>,
}

impl Orca {
    pub fn start(desktop: &Desktop) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let screen = &desktop.screen;
        screen.write(".local/share/orca/orca-customizations.py", TRANSCRIBER);
        let mut command = desktop.on_bus("orca");
        command.env_remove("G_DEBUG").args(["--disable", "braille"]);
        let orca = Self {
            transcript: screen.path("speech"),
            process: Process::start(command.stderr(Stdio::null())),
            _turn: turn,
        };
        orca.hear("Screen reader on");
        orca
    }

    pub fn said(&self) -> String {
        fs::read_to_string(&self.transcript).unwrap_or_default()
    }

    #[track_caller]
    pub fn hear(&self, words: &str) {
        eventually(|| {
            let said = self.said();
            said.contains(words).then_some(()).ok_or((words, said))
        });
    }
}

impl Drop for Orca {
    /// Orca acts on a polite signal only at its next event, which may never come.
    fn drop(&mut self) {
        self.process
            .0
            .kill()
            .and_then(|()| self.process.0.wait())
            .ok();
    }
}
