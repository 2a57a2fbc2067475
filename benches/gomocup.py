"""Plays Master at Five in a Row against any program that speaks the Gomocup protocol.

Each of the game's even openings is played with both sides.
"""

import contextlib
import os
import re
import select
import shlex
import subprocess
import time
from collections.abc import Iterator
from itertools import cycle, islice

from engine import (
    Engine,
    EngineError,
    Moves,
    Player,
    Score,
    cell_name,
    cell_place,
    even_count,
    even_openings,
    margin,
    options,
)

SIDE = 15
PAUSE = 0.03
"""Seconds before each move. Some opponents drop a command that comes right after their answer."""
TIME_TO_END = 1
"""Seconds that the protocol gives a brain to exit by itself."""


class BrainError(Exception):
    """The opponent has gone, keeps silent, or refused a command."""


class Brain:
    """A running opponent, which the protocol calls a brain."""

    def __init__(self, process: subprocess.Popen[bytes], patience: float) -> None:
        self.process = process
        self.patience = patience

    def tell(self, *lines: str) -> None:
        assert self.process.stdin
        try:
            self.process.stdin.write("".join(f"{line}\r\n" for line in lines).encode())
        except BrokenPipeError as error:
            raise BrainError("it has quit") from error

    def answer(self, pattern: str) -> re.Match[str]:
        """Waits for a line that matches `pattern`, and passes over chatter."""
        deadline = time.monotonic() + self.patience
        while not (match := re.fullmatch(pattern, line := self.read_line(deadline))):
            if line.startswith("ERROR"):
                raise BrainError(f"it said {line!r}")
        return match

    def read_line(self, deadline: float) -> str:
        assert self.process.stdout
        line = b""
        while not line.endswith((b"\n", b"\r")):
            left = deadline - time.monotonic()
            if left <= 0 or not select.select([self.process.stdout], [], [], left)[0]:
                raise BrainError(f"it gave no answer in {self.patience:g} s")
            if not (byte := os.read(self.process.stdout.fileno(), 1)):
                raise BrainError("it has quit")
            line += byte
        return line.decode(errors="replace").strip()

    def player(self, milliseconds: int) -> Player:
        """Starts a free-style game. The brain gets the whole board once, and then each move."""
        self.tell(f"START {SIDE}")
        self.answer("OK")
        self.tell("INFO rule 0", f"INFO timeout_turn {milliseconds}", "INFO timeout_match 0")
        knows_the_board = False

        def move(moves: Moves) -> str:
            nonlocal knows_the_board
            places = [",".join(map(str, cell_place(cell))) for cell in moves]
            if knows_the_board:
                self.tell(f"TURN {places[-1]}")
            else:
                # Its own marks are 1, and ours are 2.
                marks = (f"{at},{1 + (len(moves) - ply) % 2}" for ply, at in enumerate(places))
                self.tell("BOARD", *marks, "DONE")
                knows_the_board = True
            suggestion, column, row = self.answer(r"(SUGGEST\s+)?(\d+)\s*,\s*(\d+)").groups()
            if suggestion:
                # A brain that suggests a move does not play it until it is told to.
                self.tell(f"PLAY {column},{row}")
                self.answer(r"\d+\s*,\s*\d+")
            return cell_name(int(column), int(row))

        return move


@contextlib.contextmanager
def running(command: str, patience: float) -> Iterator[Brain]:
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, bufsize=0)
    except OSError as error:
        raise BrainError(f"cannot start {command}: {error.strerror}") from error
    with process:
        brain = Brain(process, patience)
        try:
            yield brain
        finally:
            with contextlib.suppress(BrainError, subprocess.TimeoutExpired):
                brain.tell("END")
                process.wait(TIME_TO_END)
            process.kill()


def timed(player: Player, seconds: list[float]) -> Player:
    def move(moves: Moves) -> str:
        time.sleep(PAUSE)
        start = time.monotonic()
        cell = player(moves)
        seconds.append(time.monotonic() - start)
        return cell

    return move


def main() -> int:
    parser = options(__doc__)
    parser.add_argument("opponent", help="the command of the opponent")
    parser.add_argument("--games", type=even_count, default=40, help="games to play")
    parser.add_argument("--ms", type=int, default=1000, help="milliseconds a move, for both")
    parser.add_argument("--patience", type=float, default=300, help="seconds to wait for a move")
    parser.add_argument("--target", type=float, default=0, help="fail under this percentage")
    arguments = parser.parse_args()

    pairs: list[Score] = []
    seconds: dict[str, list[float]] = {"Master": [], "The opponent": []}
    with Engine(arguments.engine) as engine:
        ours = timed(engine.player("five", "master", arguments.ms), seconds["Master"])
        for opening in islice(cycle(even_openings()), arguments.games // 2):
            pairs.append(Score())
            for mark in "xo":
                with running(arguments.opponent, arguments.patience) as brain:
                    theirs = timed(brain.player(arguments.ms), seconds["The opponent"])
                    x, o = (ours, theirs) if mark == "x" else (theirs, ours)
                    result, moves = engine.play("five", x, o, opening)
                pairs[-1].add(result, mark)
                print(f"Master as {mark}, result {result}:", *moves, flush=True)

    # The two games of an opening are not independent, so the margin is worked out from the pairs.
    score = sum(pairs, Score())
    print(f"Master scores {score}, give or take {margin([pair.share for pair in pairs]):.1%}")
    for name, times in seconds.items():
        print(f"{name} took {sum(times) / len(times):.2f} s a move, at most {max(times):.2f} s")
    return int(100 * score.share < arguments.target)


if __name__ == "__main__":
    try:
        raise SystemExit(main())
    except BrainError as error:
        raise SystemExit(f"The opponent failed: {error}") from error
    except EngineError as error:
        raise SystemExit(f"The referee stopped the match: {error}") from error
