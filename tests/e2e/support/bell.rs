use std::{fs, path::PathBuf, process::Stdio};

use super::{Process, eventually, screen::Screen};

/// Hears the X server's bell.
pub struct Bell {
    log: PathBuf,
    _listener: Process,
}

impl Bell {
    pub fn listen(screen: &Screen) -> Self {
        // xkbevd rings this bell itself once it is listening.
        screen.write(
            "bells",
            "Bell(ImAlive) echo \"ready\"\nBell() echo \"ring\"\n",
        );
        let log = screen.path("rings");
        let mut listener = screen.command("stdbuf");
        listener
            .args(["-o0", "xkbevd", "-cfg"])
            .arg(screen.path("bells"))
            .stderr(Stdio::null());
        let bell = Self {
            _listener: Process::start(listener.stdout(fs::File::create(&log).unwrap())),
            log,
        };
        eventually(|| bell.since_ready().ok_or("xkbevd is not listening"));
        bell
    }

    pub fn rings(&self) -> usize {
        self.since_ready().unwrap().matches("ring").count()
    }

    fn since_ready(&self) -> Option<String> {
        let log = fs::read_to_string(&self.log).unwrap();
        log.split_once("ready").map(|(_, since)| since.to_owned())
    }
}
