use std::{
    env,
    ffi::OsStr,
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

use rusqlite::{Connection, Row, types::FromSql};

use super::{App, Disk, Process, atspi::Bus, eventually, screen::Screen, wait_until_equal};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_xo-duel");
pub const DATA: &str = ".local/share/xo-duel";
pub const PREFERENCES: &str = ".config/glib-2.0/settings/keyfile";

/// A screen with a window manager, a session bus and an accessibility bus.
///
/// `XO_DUEL_TEST_PREFIX` names a folder with another GTK to run the program on.
/// `XO_DUEL_TEST_WAYLAND` puts it under Weston, which gets the clicks and keys from the screen.
pub struct Desktop {
    pub bus: Bus,
    session_address: String,
    _servers: [Process; 2],
    pub screen: Screen,
}

impl Screen {
    pub fn write(&self, in_home: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(in_home);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
}

impl Desktop {
    pub fn new() -> Self {
        let screen = Screen::new();
        // No button closes a window, and no link opens a browser.
        screen.write(
            ".config/gtk-4.0/settings.ini",
            "[Settings]\ngtk-decoration-layout=:\n",
        );
        screen.write(
            ".local/share/applications/nothing.desktop",
            "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n",
        );
        screen.write(".config/mimeapps.list", "[Default Applications]\nx-scheme-handler/http=nothing.desktop\nx-scheme-handler/https=nothing.desktop\n");

        let manager = Self::start_window_manager(&screen);
        let address = format!("--address=unix:path={}", screen.path("run/bus").display());
        let mut daemon = screen.command("dbus-daemon");
        daemon
            .args(["--session", "--print-address", &address])
            .env_remove("G_DEBUG");
        let (daemon, session_address) = Process::serve(&mut daemon);
        Self {
            bus: Bus::join(&session_address),
            session_address,
            _servers: [daemon, manager],
            screen,
        }
    }

    pub fn is_wayland() -> bool {
        env::var_os("XO_DUEL_TEST_WAYLAND").is_some()
    }

    fn start_window_manager(screen: &Screen) -> Process {
        let (mut manager, sign_of_life);
        if Self::is_wayland() {
            screen.write(".config/weston.ini", "[shell]\npanel-position=none\nbinding-modifier=alt\nstartup-animation=none\nclose-animation=none\n");
            (manager, sign_of_life) = (screen.command("weston"), screen.path("run/wayland"));
            manager.args([
                "--backend=x11-backend.so",
                "--use-pixman",
                "--socket=wayland",
            ]);
            manager.args([
                format!("--width={}", Screen::SIZE.0),
                format!("--height={}", Screen::SIZE.1),
            ]);
        } else {
            screen.write(".config/openbox/rc.xml", include_str!("openbox.xml"));
            (manager, sign_of_life) = (screen.command("openbox"), screen.path("run/managed"));
            manager
                .args(["--sm-disable", "--startup"])
                .arg(format!("touch {}", sign_of_life.display()));
        }
        let manager = Process::start(manager.stdout(Stdio::null()).stderr(Stdio::null()));
        eventually(|| fs::metadata(&sign_of_life));
        manager
    }

    /// A command that sees this desktop's screen and bus.
    pub fn on_bus(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.screen.command(program);
        command.env("DBUS_SESSION_BUS_ADDRESS", &self.session_address);
        command
    }

    /// The command that starts XO Duel here.
    pub fn program(&self, arguments: &str) -> Command {
        self.program_through(&[PROGRAM], arguments)
    }

    /// As [`Self::program`], where `words` are a command that ends by running XO Duel.
    pub fn program_through(&self, words: &[&str], arguments: &str) -> Command {
        let mut command = self.on_bus(words[0]);
        command.args(&words[1..]).args(arguments.split_whitespace());
        if Self::is_wayland() {
            command
                .env("WAYLAND_DISPLAY", "wayland")
                .env_remove("DISPLAY");
        }
        Screen::choose_gtk(&mut command);
        command
    }

    /// As [`Self::program`], with no session bus and so no dconf.
    pub fn program_without_bus(&self, arguments: &str) -> Command {
        let mut command = self.program(arguments);
        command
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("AT_SPI_BUS_ADDRESS", &self.bus.address);
        command
    }

    pub fn launch(&self, arguments: &str) -> App<'_> {
        self.start(&mut self.program(arguments))
    }

    pub fn start(&self, program: &mut Command) -> App<'_> {
        App::new(self, Process::start(program))
    }

    /// Starts the program on a disk that `prepare` has told how to behave.
    pub fn launch_on_disk(&self, arguments: &str, prepare: impl FnOnce(&Disk)) -> (App<'_>, Disk) {
        let mut program = self.program(arguments);
        let disk = Disk::under(&mut program, &self.screen.path("run"));
        prepare(&disk);
        (self.start(&mut program), disk)
    }

    /// The names of the files in the data folder that start with `prefix`.
    pub fn saved_files(&self, prefix: &str) -> Vec<String> {
        let entries = fs::read_dir(self.screen.path(DATA)).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.starts_with(prefix)).collect()
    }

    /// For a test that clicks on something that would still be sliding into place.
    pub fn turn_animations_off(&self) {
        self.screen.write(
            ".config/gtk-4.0/settings.ini",
            "[Settings]\ngtk-enable-animations=false\n",
        );
    }

    /// Sets preferences, given as lines of a key file, for the next launch.
    pub fn prefer(&self, lines: &str) {
        self.screen
            .write(PREFERENCES, format!("[io/github/xoduel/XoDuel]\n{lines}\n"));
    }

    /// Installs the settings schema for this home, and returns its folder.
    pub fn install_schema(&self) -> PathBuf {
        const FOLDER: &str = ".local/share/glib-2.0/schemas";
        let schema = include_str!("../../../data/io.github.xoduel.XoDuel.gschema.xml");
        self.screen
            .write(&format!("{FOLDER}/xo-duel.gschema.xml"), schema);
        let folder = self.screen.path(FOLDER);
        let mut compiler = self.screen.command("glib-compile-schemas");
        assert!(compiler.arg(&folder).status().unwrap().success());
        folder
    }

    pub fn put_saved(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.screen.write(&format!("{DATA}/{name}"), contents);
    }

    /// The first row of the answer to `query`, if there is one.
    pub fn saved<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>>(
        &self,
        query: &str,
    ) -> Option<T> {
        self.database("")
            .query_row(query, [], |row| row.try_into())
            .ok()
    }

    /// One column of the game in hand in Classic.
    pub fn saved_classic<T: FromSql>(&self, column: &str) -> Option<T> {
        let query = format!(
            "SELECT {column} FROM games_in_hand WHERE slot = 'classic' AND NOT is_abandoned"
        );
        self.saved(&query).map(|(value,)| value)
    }

    /// A copy of the database in `folder`, since the running program lets no other open it.
    pub fn database(&self, folder: &str) -> Connection {
        let from = self.screen.path(DATA).join(folder);
        let to = self.screen.path("run");
        let read = || {
            ["xo-duel.db", "xo-duel.db-wal"]
                .map(|name| (name, fs::read(from.join(name)).unwrap_or_default()))
        };
        let at_rest = eventually(|| {
            Some(read())
                .filter(|files| *files == read())
                .ok_or("it keeps changing")
        });
        for (name, bytes) in at_rest {
            fs::write(to.join(name), bytes).unwrap();
        }
        Connection::open(to.join("xo-duel.db")).unwrap()
    }

    /// Holds `text` on the clipboard for as long as the process lives.
    pub fn copy(&self, text: &str) -> Process {
        let mut xclip = self.screen.command("xclip");
        xclip
            .args(["-quiet", "-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stderr(Stdio::null());
        let mut owner = Process::start(&mut xclip);
        owner
            .0
            .stdin
            .take()
            .unwrap()
            .write_all(text.as_bytes())
            .unwrap();
        wait_until_equal(|| self.clipboard(), &text);
        owner
    }

    pub fn clipboard(&self) -> String {
        let mut reader = self.screen.command("xclip");
        reader.args(["-out", "-selection", "clipboard"]);
        String::from_utf8_lossy(&reader.output().unwrap().stdout).into()
    }

    /// The title of the window in front, also of GTK's file chooser, which AT-SPI does not call active.
    pub fn front_window(&self) -> String {
        self.xdotool(["getactivewindow", "getwindowname"])
            .unwrap_or_default()
    }

    /// Runs xdotool, and returns what it prints.
    pub fn xdotool<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let output = self
            .screen
            .command("xdotool")
            .args(arguments)
            .output()
            .unwrap();
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}
