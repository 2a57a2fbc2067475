"""A client of the engine's line protocol, and a referee for matches between two players."""

import argparse
import math
import shlex
import statistics
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

GAMES = ("classic", "reverse", "three-marks", "four", "five", "ultimate")
LEVELS = ("beginner", "candidate", "expert", "master")
ROOT = Path(__file__).resolve().parent.parent
BUILT_ENGINE = ROOT / "target/release/examples/engine"

Moves = Sequence[str]
"""The game so far, as cells such as b2. X always moves first."""

Player = Callable[[Moves], str]
"""Answers the game so far with a cell."""


class EngineError(Exception):
    """The engine refused a request, or has gone."""


class Engine:
    """A running program that speaks the line protocol. Use it in a `with` block."""

    def __init__(self, command: str) -> None:
        try:
            self.process = subprocess.Popen(
                shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
        except OSError as error:
            raise SystemExit(
                f"Cannot start {command}: {error.strerror}.\n"
                "The project's engine is built by: cargo build --release --example engine"
            ) from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def ask(self, *words: object) -> str:
        assert self.process.stdin and self.process.stdout
        request = " ".join(map(str, words))
        print(request, file=self.process.stdin, flush=True)
        answer: str = self.process.stdout.readline().strip()
        if not answer or answer.startswith("error:"):
            raise EngineError(f"{request!r} got {answer or 'no answer'}")
        return answer

    def legal(self, game: str, moves: Moves) -> list[str]:
        answer = self.ask("legal", game, "x", *moves)
        return [] if answer == "none" else answer.split()

    def result(self, game: str, moves: Moves) -> str:
        """One of playing, x, o and draw."""
        return self.ask("result", game, "x", *moves)

    def value(self, game: str, moves: Moves) -> str:
        return self.ask("value", game, "x", *moves)

    def player(self, game: str, level: str, milliseconds: int) -> Player:
        return lambda moves: self.ask("move", game, "x", level, milliseconds, *moves)

    def play(self, game: str, x: Player, o: Player, opening: Moves = ()) -> tuple[str, list[str]]:
        """Referees one game. Returns its result and its moves."""
        moves = list(opening)
        while (result := self.result(game, moves)) == "playing":
            moves.append((x, o)[len(moves) % 2](moves))
        return result, moves

    def match(
        self,
        game: str,
        player: Player,
        opponent: Player,
        openings: Sequence[Moves],
        progress: Callable[["Score"], object] = lambda _: None,
    ) -> "Score":
        """Plays each opening twice, once with `player` on each side."""
        score = Score()
        for opening in openings:
            for mark, sides in (("x", (player, opponent)), ("o", (opponent, player))):
                result, _ = self.play(game, *sides, opening)
                score.add(result, mark)
                progress(score)
        return score


@dataclass
class Score:
    """One player's results. A draw is worth half a win."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def add(self, result: str, mark: str) -> None:
        """Counts a game in which the player had `mark`."""
        if result == "draw":
            self.draws += 1
        elif result == mark:
            self.wins += 1
        else:
            self.losses += 1

    def __add__(self, other: "Score") -> "Score":
        return Score(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / max(self.games, 1)

    def __str__(self) -> str:
        return f"{self.share:.1%} of {self.games} (+{self.wins} ={self.draws} -{self.losses})"


def show(score: Score) -> None:
    """Prints the running total of a match."""
    print(score, flush=True)


def even_openings() -> list[Moves]:
    """The game's own even openings of Five in a Row."""
    records = (ROOT / "core/src/play/openings.txt").read_text().splitlines()
    return [record.split()[2:] for record in records]


def margin(shares: Sequence[float]) -> float:
    """How far the mean of independent results may be from the true one, with 95% confidence."""
    return 1.96 * statistics.stdev(shares) / math.sqrt(len(shares)) if len(shares) > 1 else 1.0


def options(description: str | None) -> argparse.ArgumentParser:
    """A parser with the option that every benchmark has: --engine."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument(
        "--engine", default=shlex.quote(str(BUILT_ENGINE)), help="the command of our engine"
    )
    return parser


def even_count(text: str) -> int:
    """The type of a --games option: both sides must be taken equally."""
    count = int(text)
    if count < 2 or count % 2:
        raise argparse.ArgumentTypeError("must be an even number from 2 up")
    return count


def cell_name(column: int, row: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


def cell_place(name: str) -> tuple[int, int]:
    """The column and the row of a cell, from 0."""
    return ord(name[0]) - ord("a"), int(name[1:]) - 1
