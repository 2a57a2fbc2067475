use std::{
    cell::Cell,
    process::{Command, ExitStatus},
    time::Duration,
};

use super::{Desktop, Node, Process, State, eventually, screen::Screen, wait_until_equal, within};

/// The running program. Whatever looks for something waits for it, in the active window.
pub struct App<'a> {
    desktop: &'a Desktop,
    process: Process,
    last_click: Cell<Option<(i32, i32)>>,
}

impl<'a> App<'a> {
    pub fn new(desktop: &'a Desktop, process: Process) -> Self {
        let app = Self {
            desktop,
            process,
            last_click: Cell::new(None),
        };
        app.window();
        app
    }

    pub fn windows(&self) -> Vec<Node> {
        let application = self.desktop.bus.application(self.process.0.id());
        application.map(|node| node.children()).unwrap_or_default()
    }

    fn active_window(&self) -> Result<Node, String> {
        let mut windows = self.windows().into_iter();
        windows
            .rfind(|window| window.is(State::Active))
            .ok_or_else(|| "no window is active".to_owned())
    }

    #[track_caller]
    pub fn window(&self) -> Node {
        eventually(|| self.active_window())
    }

    /// Whether the window is in front, on one of the views in its switcher.
    pub fn is_on_a_view(&self) -> bool {
        self.active_window()
            .is_ok_and(|window| window.name() == "XO Duel")
    }

    #[track_caller]
    pub fn wait_for_window(&self, title: &str) {
        wait_until_equal(|| self.window().name(), &title);
    }

    pub fn names(&self) -> Vec<String> {
        self.window()
            .tree()
            .map(|node| node.name())
            .filter(|name| !name.is_empty())
            .collect()
    }

    #[track_caller]
    pub fn find(&self, name: &str) -> Node {
        eventually(|| {
            let found = self
                .active_window()?
                .tree()
                .find(|node| node.name() == name);
            found.ok_or_else(|| format!("{name:?} is not among {:?}", self.names()))
        })
    }

    #[track_caller]
    pub fn expect(&self, names: &[&str]) {
        for name in names {
            self.find(name);
        }
    }

    /// Waits for a name that holds `words`, or until there is none.
    #[track_caller]
    pub fn expect_part(&self, words: &str, is_there: bool) {
        eventually(|| {
            let names = self.names();
            let is_found = names.iter().any(|name| name.contains(words));
            (is_found == is_there).then_some(()).ok_or((words, names))
        });
    }

    /// Renames the first of two players, from the card.
    #[track_caller]
    pub fn begin_renaming(&self, name: &str) {
        self.click("Player: Player 1, X");
        self.choose("Edit: Player 1");
        self.expect_focus("Name");
        self.type_text(name);
        wait_until_equal(
            || self.focus().map(|field| field.typed()),
            &Some(name.to_owned()),
        );
    }

    #[track_caller]
    pub fn rename_first_player(&self, name: &str) {
        self.begin_renaming(name);
        self.press("Return");
        self.expect(&[&format!("{name}’s turn")]);
    }

    #[track_caller]
    pub fn expect_focus(&self, name: &str) {
        wait_until_equal(
            || self.focus().map(|node| node.name()).unwrap_or_default(),
            &name,
        );
    }

    pub fn focus(&self) -> Option<Node> {
        self.window()
            .tree()
            .filter(|node| node.is(State::Focused))
            .last()
    }

    /// Presses a key until the focus is on `name`.
    #[track_caller]
    pub fn press_until_focus(&self, key: &str, name: &str) {
        eventually(|| {
            let before = self.focus();
            self.press(key);
            // On a busy machine the keys would otherwise pile up, and carry the focus too far.
            let has_moved = || self.focus().filter(|node| Some(node) != before.as_ref());
            let focus = within(Duration::from_secs(5), || has_moved().ok_or(()));
            let focus = focus.ok().or(before).map(|node| node.name());
            (focus.as_deref() == Some(name)).then_some(()).ok_or(focus)
        });
    }

    /// Goes from Play to another view. In the newest switcher, Tab stops only at the present one.
    #[track_caller]
    pub fn switch_by_keys(&self, view: &str) {
        self.press_until_focus("shift+Tab", "Play");
        self.press_until_focus("Right", view);
        self.press("Return");
    }

    /// Presses a button in a popover, whose place on the screen GTK 4.8 does not report.
    #[track_caller]
    pub fn choose(&self, name: &str) {
        self.find(name);
        self.press_until_focus("Tab", name);
        self.press("Return");
    }

    /// Waits for an announcement that holds `words`, and forgets all up to it.
    #[track_caller]
    pub fn hear(&self, words: &str) -> String {
        eventually(|| {
            let mut said = self.desktop.bus.heard.lock().unwrap();
            let index = said.iter().position(|sentence| sentence.contains(words));
            let last = index.and_then(|index| said.drain(..=index).next_back());
            last.ok_or_else(|| format!("{words:?} is not in {said:?}"))
        })
    }

    /// Clicks the middle of a control with the real pointer.
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.click_on(&self.find(name), "");
    }

    #[track_caller]
    pub fn click_node(&self, control: &Node) {
        self.click_on(control, "");
    }

    /// Clicks a text field, and not the label that it has its name from.
    #[track_caller]
    pub fn click_field(&self, name: &str) {
        let is_field = |node: &Node| node.name() == name && node.is(State::Focusable);
        let field = eventually(|| self.window().tree().find(is_field).ok_or(name));
        self.click_on(&field, "");
    }

    #[track_caller]
    pub fn double_click(&self, name: &str) {
        self.click_on(&self.find(name), " sleep 0.12 click 1");
    }

    /// `then` is more for xdotool to do.
    #[track_caller]
    fn click_on(&self, control: &Node, then: &str) {
        self.find_window_on_screen();
        // New GTK reports a window's frame as a negative origin, and takes it off each control twice.
        let frame = -2 * self.window().extents().0;
        let mut before = None;
        let (left, top, width, height) = eventually(|| {
            let extents = control.extents();
            let is_still = before.replace(extents) == Some(extents) && extents.2 > 0;
            (is_still && control.is(State::Sensitive))
                .then_some(extents)
                .ok_or("it is not ready")
        });
        let (x, y) = (frame + left + width / 2, frame + top + height / 2);
        let is_near =
            |(last_x, last_y): (i32, i32)| x.abs_diff(last_x).max(y.abs_diff(last_y)) < 10;
        if self.last_click.replace(Some((x, y))).is_some_and(is_near) {
            // Otherwise the two would be a double click, whose second half presses nothing new.
            std::thread::sleep(Duration::from_millis(450));
        }
        let click = Self::click_command(x, y) + then;
        self.desktop.xdotool(click.split(' ')).unwrap();
    }

    /// What tells xdotool to click a point of the active window.
    pub fn click_command(x: i32, y: i32) -> String {
        let origin = if Desktop::is_wayland() {
            "mousemove"
        } else {
            "getactivewindow mousemove --window %1"
        };
        format!("{origin} {x} {y} click --delay 0 1")
    }

    /// Under Wayland, only a maximized window has a known place on the screen.
    fn find_window_on_screen(&self) {
        let width = || self.window().extents().2;
        if Desktop::is_wayland() && width() != Screen::SIZE.0 {
            // Weston follows only the pointer's movements, so the two first meet in a corner.
            let corners = "mousemove 9999 9999 sleep 0.1 mousemove 0 0";
            self.desktop.xdotool(corners.split(' ')).unwrap();
            self.press("alt+shift+m");
            wait_until_equal(width, &Screen::SIZE.0);
            // Weston moves the window only once it has been painted, and tells nobody.
            std::thread::sleep(Duration::from_secs(1));
        }
    }

    /// Clicks free cells, and waits for each to be taken.
    #[track_caller]
    pub fn play(&self, cells: &str) {
        for cell in cells.split(' ') {
            let name = format!("{cell}, empty");
            let button = self.find(&name);
            self.click_on(&button, "");
            wait_until_equal(|| button.name() == name, &false);
        }
    }

    /// Presses real keys, named as xdotool names them.
    pub fn press(&self, keys: &str) {
        // Weston opens no menu for a key that is already released, so there each is held longer.
        let milliseconds = if Desktop::is_wayland() { "200" } else { "12" };
        let command = ["key", "--delay", milliseconds];
        self.desktop
            .xdotool(command.into_iter().chain(keys.split(' ')))
            .unwrap();
    }

    pub fn type_text(&self, text: &str) {
        self.desktop.xdotool(["type", text]).unwrap();
    }

    /// Does what a menu item or a key does, as a screen reader can. The name includes its group.
    #[track_caller]
    pub fn activate(&self, action: &str) {
        eventually(|| self.try_to_activate(action).then_some(()).ok_or(action));
    }

    /// Returns whether the main window has such an action, enabled.
    pub fn try_to_activate(&self, action: &str) -> bool {
        self.windows()
            .first()
            .is_some_and(|window| window.act(action))
    }

    /// Gives the running game options such as `--game four`, by a second launch.
    #[track_caller]
    pub fn choose_by_launch(&self, options: &str) {
        assert!(self.desktop.program(options).status().unwrap().success());
    }

    /// Opens a dialog, or a page with a title of its own.
    #[track_caller]
    pub fn open(&self, action: &str) {
        self.activate(action);
        wait_until_equal(|| self.window().name() == "XO Duel", &false);
    }

    #[track_caller]
    pub fn escape(&self) {
        self.press("Escape");
        self.wait_for_window("XO Duel");
    }

    #[track_caller]
    pub fn expect_running(&mut self) {
        if let Some(status) = self.process.0.try_wait().unwrap() {
            panic!("the program has ended: {status}");
        }
    }

    /// As on a full disk, a file can then be made but not written to.
    pub fn set_disk_full(&self, is_full: bool) {
        let limit = if is_full {
            "--fsize=0:"
        } else {
            "--fsize=unlimited:"
        };
        let mut command = self.desktop.screen.command("prlimit");
        assert!(
            command
                .args([&format!("--pid={}", self.process_id()), limit])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn kill(mut self) {
        self.expect_running();
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
    }

    #[track_caller]
    pub fn quit(self) {
        self.press("ctrl+q");
        self.expect_clean_end();
    }

    pub fn process_id(&self) -> u32 {
        self.process.0.id()
    }

    /// Sends a signal, named as `kill` names it.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process_id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    #[track_caller]
    pub fn expect_clean_end(self) {
        let status = self.wait_for_end();
        assert!(status.success(), "{status}");
    }

    #[track_caller]
    pub fn wait_for_end(mut self) -> ExitStatus {
        eventually(|| {
            self.process
                .0
                .try_wait()
                .unwrap()
                .ok_or("it is still running")
        })
    }
}
