"""Measures the real window. docs/performance.md has the method and the figures."""

import argparse
import re
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise, product
from pathlib import Path

from desktop import Desktop

RELEASE = Path(__file__).resolve().parent.parent / "target/release/xo-duel"
X_WINS = "1 2 4 5 7"
MIDDLE = (480, 360)
"""In the middle cell of any board, in a window of the default size."""
SOLVE, NEXT, SKIP = (220, 213), (325, 663), (413, 663)
"""The buttons of the puzzles, in such a window."""
ROUNDS = 60
"""Over only ten, the start-up ratio of one build moves by a quarter."""


def status(pid: int, field: str, threads: bool = False) -> int:
    files = Path(f"/proc/{pid}").glob("task/*/status" if threads else "status")
    lines = (line for file in files for line in file.read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{field}:"))


def resident_mib(pid: int) -> float:
    return status(pid, "VmRSS") / 1024


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[(len(values) - 1) * percent // 100]


def logged(command: str, log: Path) -> str:
    """A command whose debug messages go to a file."""
    return f"env G_MESSAGES_DEBUG=xo-duel sh -c 'exec {command} >{log}'"


def start_in_turns(desktop: Desktop, ours: str, theirs: str, their_name: str) -> None:
    """Start-up time and memory of two commands."""
    runs: dict[str, list[tuple[float, float]]] = {ours: [], theirs: []}
    for _ in range(1 + ROUNDS):
        for command, results in runs.items():
            start = time.perf_counter()
            with desktop.program(command) as pid:
                start_up = (time.perf_counter() - start) * 1000
                time.sleep(1)
                results.append((start_up, resident_mib(pid)))
    # The first round fills the caches.
    first, second = (zip(*results[1:], strict=True) for results in runs.values())
    for what, mine, other in zip(("start-up, ms", "resident, MiB"), first, second, strict=True):
        low, ratio, high = statistics.quantiles(a / b for a, b in zip(mine, other, strict=True))
        print(
            f"{what}: {statistics.median(mine):.1f}, {their_name} {statistics.median(other):.1f},",
            f"ratio {ratio:.2f} (quartiles {low:.2f} and {high:.2f})",
        )


def footprint(desktop: Desktop, program: str) -> None:
    """Start-up time and memory, in turns with GNOME Chess."""
    start_in_turns(desktop, program, "/usr/games/gnome-chess", "GNOME Chess")


def idle(desktop: Desktop, program: str) -> None:
    """How often any thread wakes, once the thread pools have wound down."""
    with desktop.program(f"{program} --opponent human") as pid:
        desktop.point(*MIDDLE)
        for what, keys in (("an idle board", ""), ("a game in progress", "1")):
            desktop.press(keys, 0)
            time.sleep(35)
            before = status(pid, "voluntary_ctxt_switches", threads=True)
            time.sleep(10)
            after = status(pid, "voluntary_ctxt_switches", threads=True)
            print(f"{what}: {after - before} context switches in 10 s")


def frames_after_click(desktop: Desktop, x: int, y: int) -> list[float]:
    """When a cell's pixels change, in ms from the release of the button. The move is then undone."""
    desktop.point(x, y)
    desktop.button(is_down=True)
    time.sleep(0.3)
    area = (x - 60, y - 60, 120, 120)
    frames, shown, start = [], desktop.pixels(*area), time.perf_counter()
    desktop.button(is_down=False)
    while (elapsed := time.perf_counter() - start) < 0.5:
        if (pixels := desktop.pixels(*area)) != shown:
            frames.append(elapsed * 1000)
            shown = pixels
        time.sleep(0.0005)
    desktop.press("Control_L+z", 0.2)
    return frames


def clicks(desktop: Desktop, program: str) -> None:
    """From the release of the button until the cell's pixels change."""
    sizes = {(960, 700): MIDDLE, (1920, 1080): (960, 552)}
    for ((width, height), (x, y)), game in product(sizes.items(), ("classic", "five")):
        desktop.prefer(f"window-width={width}", f"window-height={height}")
        with desktop.program(f"{program} --game {game} --opponent human"):
            delays = [frames_after_click(desktop, x, y)[0] for _ in range(40)]
            print(
                f"{game} at {width} by {height}:",
                f"median {percentile(delays, 50):.1f} ms, worst {max(delays):.1f} ms",
            )


def flushes(desktop: Desktop, program: str) -> None:
    """A click on a slow disk: the wait for its mark, and the frames in which that is drawn."""
    for flush_ms in (0, 30):
        with desktop.program(desktop.with_flushes_of(flush_ms, f"{program} --opponent human")):
            time.sleep(2)
            marks = [frames_after_click(desktop, *MIDDLE) for _ in range(40)]
        delays = [frames[0] for frames in marks]
        # The pixels of an eased stroke stand still near its end.
        gaps = [later - earlier for frames in marks for earlier, later in pairwise(frames[:10])]
        print(
            f"a flush of {flush_ms} ms: to the mark, median {percentile(delays, 50):.1f} ms,",
            f"worst {max(delays):.1f} ms; between its frames,",
            f"median {percentile(gaps, 50):.1f} ms, worst {max(gaps):.1f} ms",
        )


def puzzles(desktop: Desktop, program: str) -> None:
    """From the click on Solve, and then on Next, until the puzzle's marks are on the screen."""
    board = (50, 250, 545, 370)

    def hold(x: int, y: int) -> None:
        desktop.point(x, y)
        desktop.button(is_down=True)
        time.sleep(0.3)

    def time_click(x: int, y: int) -> float:
        hold(x, y)
        before, start = desktop.pixels(*board), time.perf_counter()
        desktop.button(is_down=False)
        while desktop.pixels(*board) == before:
            if time.perf_counter() > start + 5:
                raise SystemExit("No puzzle appeared.")
            time.sleep(0.0005)
        return (time.perf_counter() - start) * 1000

    delays: dict[str, list[float]] = {"Solve": [], "Next": []}
    with desktop.program(f"{program} --game five --opponent human"):
        # A won game of Five in a Row brings its puzzles to the top of Learn.
        desktop.point(*MIDDLE)
        desktop.press("Return Down Return Up Right " * 4 + "Return Alt_L+2", 0.2)
        for _ in range(100):
            delays["Solve"].append(time_click(*SOLVE))
            hold(*SKIP)
            desktop.button(is_down=False)
            time.sleep(0.3)
            delays["Next"].append(time_click(*NEXT))
            desktop.press("Escape", 0.3)
    for button, times in delays.items():
        print(
            f"{button}: median {percentile(times, 50):.0f} ms,",
            f"99th percentile {percentile(times, 99):.0f} ms, worst {max(times):.0f} ms",
        )


def turns_ms(trace: str, since: float) -> list[float]:
    """The time between the main loop's waits. A wait on one file is Xlib's, and counts as work."""
    waits = re.findall(r"^([\d.]+) p?poll\(\[[^]]*\}, \{.*<([\d.]+)>$", trace, re.MULTILINE)
    spans = [(float(start), float(start) + float(length)) for start, length in waits]
    return [(b[0] - a[1]) * 1000 for a, b in pairwise(spans) if a[1] > since]


@contextmanager
def traced_turns(
    desktop: Desktop, what: str, command: str, prepare: Callable[[], None]
) -> Iterator[None]:
    """Prints how long each turn of the main loop takes within the block, by strace."""
    log = desktop.home / what
    tracer = f"strace -I1 -ff --seccomp-bpf -ttt -T -e trace=poll,ppoll -o {log}"
    with desktop.program(f"{tracer} {command}") as tracer_pid:
        pid = Path(f"/proc/{tracer_pid}/task/{tracer_pid}/children").read_text().strip()
        desktop.point(*MIDDLE)
        prepare()
        time.sleep(3)
        start = time.time()
        yield
        turns = turns_ms(Path(f"{log}.{pid}").read_text(), start)
        desktop.press("Control_L+q", 1)
    # Most turns only pass an event on, and would flatter the percentile.
    working = [turn for turn in turns if turn > 0.5]
    print(
        f"{what}: {len(working)} turns of over 0.5 ms, median {percentile(working, 50):.1f} ms,",
        f"99th percentile {percentile(working, 99):.1f} ms, worst {max(working):.1f} ms",
    )


def stalls(desktop: Desktop, program: str) -> None:
    zigzag = "Return Right Return Down Return Right Right Return Up Return Left Left Left Down "
    for what, options, keys, pause_s in (
        ("saves", "--game five --opponent human", zigzag * 8, 0.12),
        ("searches", "--game five --opponent master", zigzag * 2, 0.7),
        ("confetti", "--game classic --opponent human", f"{X_WINS} {'Shift_L ' * 24}", 0.3),
    ):
        with traced_turns(
            desktop, what, f"{program} {options}", lambda: desktop.press("Control_L+n", 3)
        ):
            desktop.press(keys, pause_s)


def memory(desktop: Desktop, program: str) -> None:
    """Memory over 1,000 games, with a visit to another game after each."""
    others = ("reverse", "three-marks", "four", "five", "ultimate")
    log = desktop.home / "log"
    with desktop.program(logged(f"{program} --opponent human", log)) as pid:
        desktop.point(*MIDDLE)
        for game in range(1, 1001):
            while log.read_text().count("Played classic") < 5 * game:
                desktop.press(X_WINS, 0.005)
            desktop.launch_again(f"{program} --game {others[game % len(others)]}")
            desktop.launch_again(f"{program} --game classic")
            desktop.press("Control_L+n", 0.01)
            if game in (100, 250, 500, 750, 1000):
                print(f"{game} games: {resident_mib(pid):.1f} MiB")


def main() -> None:
    functions = (footprint, idle, clicks, flushes, puzzles, stalls, memory)
    measures = {function.__name__: function for function in functions}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures, nargs="+")
    parser.add_argument("--program", default=str(RELEASE))
    arguments = parser.parse_args()
    for name in arguments.measure:
        with Desktop() as desktop:
            measures[name](desktop, arguments.program)


if __name__ == "__main__":
    main()
