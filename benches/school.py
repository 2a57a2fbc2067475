"""Measures the window on a school's worth of data. docs/performance.md has the figures."""

import argparse
import os
import random
import re
import sqlite3
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from desktop import Desktop, running
from engine import BUILT_ENGINE, GAMES, LEVELS, Engine
from window import MIDDLE, RELEASE, X_WINS, logged, percentile, start_in_turns, traced_turns

Area = tuple[int, int, int, int]

PLAYERS = 2000
CLASSES = 50
PAST_GAMES = 100_000
FACES = ("fox", "panda", "cat", "frog", "owl", "bear", "rabbit", "lion", "penguin", "koala")
THAI_CLASS = Path(__file__).resolve().parent.parent / "tests/fixtures/class-lists/thai-4-1.tsv"
FIRST_CARD = (100, 270)
CARDS_LIST = (160, 600, 60, 40)
CROWN_TAB = (545, 28)
PASTE = (400, 330)
TICKS = (30, 480, 40, 100)
REFUSAL = (200, 615, 500, 25)
HISTORY_TAB = (620, 28)
SCROLL_BAR = (928, 125)
FIFTH_ROW = (40, 560, 60, 40)
"""Part of a small board in History, where Play has only background."""


def sample_games() -> list[tuple[str, str, str]]:
    """Twenty games of each kind between two Beginners: the kind, the result and the moves."""
    with Engine(str(BUILT_ENGINE)) as engine:
        beginners = {game: engine.player(game, "beginner", 1) for game in GAMES}
        played = [
            (game, engine.play(game, beginners[game], beginners[game])) for game in GAMES * 20
        ]
    return [(game, result, " ".join(moves)) for game, (result, moves) in played]


def fill(database: Path) -> None:
    """Adds the players, and three years of their games with the scores that those make."""
    rng, samples, now = random.Random(1), sample_games(), int(time.time())
    rows = (line.split("\t") for line in THAI_CLASS.read_text().splitlines()[1:])
    children = [(row[4], f"{row[2]} {row[3]}") for row in rows]
    results: dict[tuple[int, int | str, str], Counter[str]] = {}
    with closing(sqlite3.connect(database)) as db, db:
        classes = ((number, f"4/{number}") for number in range(1, CLASSES + 1))
        db.executemany("INSERT INTO classes (id, name) VALUES (?, ?)", classes)
        db.execute("UPDATE board SET class = 1")
        for player in range(3, PLAYERS + 1):
            db.execute(
                "INSERT INTO players (id, name, full_name, listed_name, class, listed_class,"
                " place, face, shows_threats) VALUES (?1, ?2, ?3, ?3, ?4, ?4, ?1, ?5, 0)",
                (player, *rng.choice(children), player % CLASSES + 1, rng.choice(FACES)),
            )
        for age in range(PAST_GAMES, 0, -1):
            game, result, moves = rng.choice(samples)
            classmates = range(rng.randrange(CLASSES) + 1, PLAYERS + 1, CLASSES)
            first, person = sorted(rng.sample(classmates, 2))
            second: int | str = person if rng.random() < 0.5 else rng.choice(LEVELS)
            db.execute(
                "INSERT INTO history"
                " (finished_at, variant, first, second, mark, starter, moves, milliseconds)"
                " VALUES (?, ?, ?, ?, 'x', 'first', ?, 60000)",
                (now - 1000 * age, game, first, second, moves),
            )
            results.setdefault((first, second, game), Counter())[result] += 1
        db.executemany(
            "INSERT INTO scores (first, second, variant, reset, first_wins, first_streak,"
            " first_longest_streak, second_wins, second_streak, second_longest_streak, draws,"
            " has_star) VALUES (?, ?, ?, 0, ?, 0, 0, ?, 0, 0, ?, 0)",
            ((*key, won["x"], won["o"], won["draw"]) for key, won in results.items()),
        )
    print(f"{len(results)} scores, {database.stat().st_size / 1e6:.1f} MB")


def click(desktop: Desktop, x: int, y: int) -> None:
    desktop.point(x, y)
    desktop.button(is_down=True)
    desktop.button(is_down=False)


def time_until_painted(
    desktop: Desktop, what: str, program: str, area: Area, act: Callable[[], None]
) -> None:
    """From `act`, in a program that has just started, until `area` looks as it will stay."""
    with desktop.program(program):
        time.sleep(2.5)
        before = desktop.pixels(*area)
        act()
        time.sleep(4)
        after = desktop.pixels(*area)
    if after == before:
        raise SystemExit(f"Nothing was painted: {what}")
    delays = []
    for _ in range(10):
        with desktop.program(program):
            time.sleep(2.5)
            start = time.perf_counter()
            act()
            while desktop.pixels(*area) != after:
                if time.perf_counter() > start + 5:
                    raise SystemExit(f"It was painted differently: {what}")
                time.sleep(0.001)
            delays.append((time.perf_counter() - start) * 1000)
    print(f"{what}: median {percentile(delays, 50):.0f} ms, worst {max(delays):.0f} ms")


def opening(desktop: Desktop, program: str) -> None:
    """From the first click on History until its fifth row is on the screen."""
    act = partial(click, desktop, *HISTORY_TAB)
    time_until_painted(desktop, "History opens", program, FIFTH_ROW, act)


def players(desktop: Desktop, program: str) -> None:
    """The first list of a class's players: on a card, and in the Crown."""
    for what, place, area in (
        ("a card's list opens", FIRST_CARD, CARDS_LIST),
        ("the Crown's list opens", CROWN_TAB, FIFTH_ROW),
    ):
        time_until_painted(desktop, what, program, area, partial(click, desktop, *place))


def lists(desktop: Desktop, program: str) -> None:
    """From Paste in Add Players until the table or the refusal is shown.

    The school is full and would refuse every list, so this uses an empty database.
    """
    empty = desktop.home / "empty.csv"
    empty.touch()
    command = f"env XDG_DATA_HOME={desktop.home / 'empty'} {program} {empty}"
    name = "กิตติพัฒน์ จันทร์"
    largest = (";".join([str(row), name, name] + ["ห้องเรียนพิเศษ"] * 9) for row in range(250))
    for what, text, area in (
        ("a class of 45", THAI_CLASS.read_text(), TICKS),
        ("a list at the limits", "\n".join(largest), TICKS),
        ("a list past them", "a" * 65_000, REFUSAL),
    ):
        file = desktop.home / "list.txt"
        file.write_text(text)
        with running(["xclip", "-quiet", "-selection", "clipboard", str(file)], desktop.env):
            time_until_painted(desktop, what, command, area, partial(click, desktop, *PASTE))


def scrolling(desktop: Desktop, program: str) -> None:
    """Twenty clicks of the wheel a second, past some 400 games."""
    with traced_turns(desktop, "scrolling", program, lambda: click(desktop, *HISTORY_TAB)):
        desktop.point(*MIDDLE)
        for _ in range(500):
            desktop.wheel_down()
            time.sleep(0.05)


def dragging(desktop: Desktop, program: str) -> None:
    """The scroll bar from top to bottom in a hundred steps, each past a thousand games."""
    with traced_turns(desktop, "dragging", program, lambda: click(desktop, *HISTORY_TAB)):
        for step in range(100):
            desktop.point(SCROLL_BAR[0], SCROLL_BAR[1] + 5 * step)
            time.sleep(0.5 if step == 0 else 0.15)
            if step in (0, 99):
                desktop.button(is_down=step == 0)


def saves(desktop: Desktop, program: str) -> None:
    """By the program's own log. Every fifth move also adds a score and a past game."""
    log = desktop.home / "log"
    with desktop.program(logged(f"{program} --opponent human", log)):
        desktop.point(*MIDDLE)
        for _ in range(200):
            desktop.press(f"{X_WINS} Control_L+n", 0.03)
    logged_us = re.findall(r"Saved in (\d+) .*\n.*Played", log.read_text())
    times = [int(microseconds) / 1000 for microseconds in logged_us]
    print(
        f"{len(times)} moves saved: median {percentile(times, 50):.2f} ms,",
        f"99th percentile {percentile(times, 99):.2f} ms, worst {max(times):.2f} ms",
    )


def start(desktop: Desktop, program: str) -> None:
    empty = f"env XDG_DATA_HOME={desktop.home / 'empty'} {program}"
    start_in_turns(desktop, f"env {program}", empty, "with no games")


def quitting(desktop: Desktop, program: str) -> None:
    """From Ctrl+Q until the process has ended, also while the first backup is being written."""
    for wait_s in (1.2, 3):
        delays = []
        for _ in range(10):
            with desktop.program(program) as pid:
                desktop.point(*MIDDLE)
                time.sleep(wait_s)
                start = time.perf_counter()
                desktop.press("Control_L+q", 0)
                os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
                delays.append((time.perf_counter() - start) * 1000)
        print(
            f"quitting {wait_s} s after the start:",
            f"median {percentile(delays, 50):.0f} ms, worst {max(delays):.0f} ms",
        )


def main() -> None:
    functions = (start, opening, players, lists, scrolling, dragging, saves, quitting)
    measures = {function.__name__: function for function in functions}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures, nargs="+")
    parser.add_argument("--program", default=str(RELEASE))
    arguments = parser.parse_args()
    with Desktop() as desktop:
        with desktop.program(arguments.program):
            pass
        fill(desktop.home / ".local/share/xo-duel/xo-duel.db")
        for name in arguments.measure:
            measures[name](desktop, arguments.program)


if __name__ == "__main__":
    main()
