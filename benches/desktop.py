"""A private X display on which to start programs, press keys and watch the screen."""

import os
import shlex
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from Xlib import XK, X, display  # type: ignore[import-untyped]
from Xlib.ext import xtest  # type: ignore[import-untyped]

PATIENCE_S = 20
FAILING_DISK = Path(__file__).resolve().parent.parent / "tests/e2e/support/failing_disk.c"


@contextmanager
def running(command: list[str], env: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop(ExitStack):
    """With no window manager, a window opens at the top left and keys follow the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "GSK_RENDERER": "cairo",
            "GSETTINGS_BACKEND": "keyfile",
            "XO_DUEL_SEED": "1",
        }
        server = "Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1920x1080x24"
        self.env["DISPLAY"] = ":" + self._serve(server)
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._serve("dbus-daemon --session --print-address")
        self.x = display.Display(self.env["DISPLAY"])
        self.callback(self.x.close)

    def _serve(self, command: str) -> str:
        server = self.enter_context(running(command.split(), self.env))
        assert server.stdout
        return server.stdout.readline().strip()

    def prefer(self, *lines: str) -> None:
        """Sets XO Duel's preferences for its next start."""
        file = self.home / ".config/glib-2.0/settings/keyfile"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n".join(["[io/github/xoduel/XoDuel]", *lines, ""]))

    def with_flushes_of(self, milliseconds: int, command: str) -> str:
        """A command whose every flush of the saved data takes so long."""
        library, plan = self.home / "failing_disk.so", self.home / "disk-plan"
        subprocess.run(["cc", "-shared", "-fPIC", FAILING_DISK, "-o", library], check=True)
        flushes = 1
        plan.write_bytes(struct.pack("6i", flushes, 0, 0, 0, milliseconds, 0))
        return f"env LD_PRELOAD={library} DISK_PLAN={plan} DISK_FOLDER=share/xo-duel {command}"

    def pixels(self, left: int, top: int, width: int, height: int) -> bytes:
        image = self.x.screen().root.get_image(left, top, width, height, X.ZPixmap, 0xFFFFFF)
        return bytes(image.data)

    def wait_for_paint(self, is_painted: bool) -> None:
        """A window counts once a line down through it has more colours than a blank one."""
        deadline = time.monotonic() + PATIENCE_S
        while (len(set(memoryview(self.pixels(140, 0, 1, 420)).cast("I"))) > 2) != is_painted:
            if time.monotonic() > deadline:
                raise SystemExit("The screen did not change.")
            time.sleep(0.002)

    @contextmanager
    def program(self, command: str) -> Iterator[int]:
        """Starts a program, waits for its window, and gives its process id."""
        with running(shlex.split(command), self.env) as process:
            self.wait_for_paint(True)
            yield process.pid
        self.wait_for_paint(False)

    def point(self, x: int, y: int) -> None:
        xtest.fake_input(self.x, X.MotionNotify, x=x, y=y)
        self.x.sync()

    def button(self, is_down: bool) -> None:
        xtest.fake_input(self.x, X.ButtonPress if is_down else X.ButtonRelease, 1)
        self.x.sync()

    def wheel_down(self) -> None:
        for kind in (X.ButtonPress, X.ButtonRelease):
            xtest.fake_input(self.x, kind, 5)
        self.x.sync()

    def press(self, keys: str, pause_s: float) -> None:
        """Presses keys such as `5` or `Control_L+n`, with a pause after each."""
        for chord in keys.split():
            codes = [self.x.keysym_to_keycode(XK.string_to_keysym(k)) for k in chord.split("+")]
            for kind in (X.KeyPress, X.KeyRelease):
                for code in codes:
                    xtest.fake_input(self.x, kind, code)
            self.x.sync()
            time.sleep(pause_s)

    def launch_again(self, command: str) -> None:
        """Passes a command's options to the window that is open."""
        subprocess.run(shlex.split(command), env=self.env, check=True, capture_output=True)
