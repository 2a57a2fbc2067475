//! A display and a home folder of a test's own. The widget tests use this file too.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    os::unix::fs::DirBuilderExt,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use tempfile::TempDir;

/// A process that ends with its owner.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let name = command.get_program().display().to_string();
        let child = command.spawn();
        Self(child.unwrap_or_else(|error| panic!("{name}: {error}; build-aux/test installs it")))
    }

    /// Starts a server that prints its address once it is ready.
    pub fn serve(command: &mut Command) -> (Self, String) {
        let mut server = Self::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut address = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut address)
            .unwrap();
        assert_ne!(address, "", "{command:?} did not start");
        (server, address.trim().to_owned())
    }
}

impl Drop for Process {
    /// Asks politely, so that a server removes its socket. It asks again each second, because
    /// a signal that comes just before a server starts to wait does not wake it.
    fn drop(&mut self) {
        let kill = format!("kill {}", self.0.id());
        for tick in (0..).take_while(|_| matches!(self.0.try_wait(), Ok(None))) {
            if tick % 100 == 0 {
                Command::new("sh").args(["-c", &kill]).status().unwrap();
            }
            thread::sleep(Duration::from_millis(10));
        }
    }
}

pub struct Screen {
    display: String,
    _server: Process,
    home: TempDir,
}

impl Screen {
    pub const SIZE: (i32, i32) = (1280, 900);

    pub fn new() -> Self {
        let home = TempDir::new().unwrap();
        fs::DirBuilder::new()
            .mode(0o700)
            .create(home.path().join("run"))
            .unwrap();
        let size = format!("{}x{}x24", Self::SIZE.0, Self::SIZE.1);
        let options = [
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &size,
        ];
        let (server, number) = Process::serve(
            Command::new("Xvfb")
                .args(options)
                .arg("-fbdir")
                .arg(home.path().join("run")),
        );
        Self {
            display: format!(":{number}"),
            _server: server,
            home,
        }
    }

    pub fn path(&self, in_home: &str) -> PathBuf {
        self.home.path().join(in_home)
    }

    /// Has `program` use the GTK in the folder `XO_DUEL_TEST_PREFIX`, if that is set.
    pub fn choose_gtk(program: &mut Command) {
        if let Some(prefix) = env::var_os("XO_DUEL_TEST_PREFIX") {
            let prefix = PathBuf::from(prefix);
            program.env("LD_LIBRARY_PATH", prefix.join("lib")).env(
                "GSETTINGS_SCHEMA_DIR",
                prefix.join("share/glib-2.0/schemas"),
            );
        }
    }

    /// A command that sees this screen and home, and nothing of the user's session.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(env::vars_os().filter(|(name, _)| name == "PATH" || name == "RUST_BACKTRACE"))
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.path("run"))
            .env("DISPLAY", &self.display)
            .envs([
                ("LANG", "C.UTF-8"),
                ("G_DEBUG", "fatal-criticals"),
                // Freed memory is overwritten, so that using it is a crash.
                (
                    "GLIBC_TUNABLES",
                    "glibc.malloc.tcache_count=0:glibc.malloc.perturb=165",
                ),
                ("G_SLICE", "always-malloc"),
                ("GSK_RENDERER", "cairo"),
                ("GIO_USE_VFS", "local"),
                ("ADW_DISABLE_PORTAL", "1"),
                ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
                ("PULSE_SERVER", "unix:/nonexistent"),
                ("XO_DUEL_SEED", "1"),
            ])
            .stdin(Stdio::null());
        command
    }
}
