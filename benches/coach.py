"""Reviews games that Expert loses to Master. Fails if under 90% have their turning point found.

The turning point is Expert's last move from a position that `value` requests do not prove lost.
The review finds it if that move is the last of Expert's that `mistakes` lists. If the review
names an earlier move, it claims a deeper proof, so the requests are made again two plies deeper.
"""

import time
from collections.abc import Iterator
from itertools import count, islice

from engine import Engine, Moves, options

GAMES = ("four", "five", "ultimate")
TARGET = 0.9


def lost_games(engine: Engine, game: str, milliseconds: int) -> Iterator[Moves]:
    """Games that Master wins, all different. Master moves first in every other game played."""
    master = engine.player(game, "master", milliseconds)
    expert = engine.player(game, "expert", milliseconds)
    seen = []
    for number in count():
        mark, sides = (("x", (master, expert)), ("o", (expert, master)))[number % 2]
        result, moves = engine.play(game, *sides)
        if result == mark and moves not in seen:
            seen.append(moves)
            yield moves


def losers_plies(moves: Moves) -> range:
    """The plies of the player who did not make the last move, from 1, latest first."""
    return range(len(moves) - 1, 0, -2)


def is_lost(engine: Engine, game: str, moves: Moves, depth: int, refuted: str = "") -> bool:
    """Whether requests here and `depth` plies below prove a loss. `refuted` is known to lose."""
    value = engine.value(game, moves)
    if value != "unknown" or depth == 0:
        return value.startswith("loss")
    # The likeliest defence goes first, since one that holds settles the question.
    likeliest = engine.player(game, "master", 100)(moves)
    cells = sorted(engine.legal(game, moves), key=lambda cell: cell != likeliest)
    return all(is_won(engine, game, [*moves, cell], depth - 1) for cell in cells if cell != refuted)


def is_won(engine: Engine, game: str, moves: Moves, depth: int) -> bool:
    value = engine.value(game, moves)
    if value != "unknown" or depth == 0:
        return value.startswith("win")
    best = engine.player(game, "master", 1000)(moves)
    return is_lost(engine, game, [*moves, best], depth - 1)


def turning_point(engine: Engine, game: str, moves: Moves, latest: int, depth: int) -> int | None:
    """The last of the loser's plies, up to `latest`, from a position not proven lost."""
    for ply in losers_plies(moves):
        # The move played loses, since the game went on to a position already proven lost.
        if ply <= latest and not is_lost(engine, game, moves[: ply - 1], depth, moves[ply - 1]):
            return ply
    return None


def last_mistake(engine: Engine, game: str, moves: Moves) -> int | None:
    listed = engine.ask("mistakes", game, "x", *moves).split()
    return next((ply for ply in losers_plies(moves) if str(ply) in listed), None)


def main() -> int:
    parser = options(__doc__)
    parser.add_argument("game", nargs="+", choices=GAMES)
    parser.add_argument("--games", type=int, default=20, help="lost games to review")
    parser.add_argument("--ms", type=int, default=50, help="milliseconds a move")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")

    shares = []
    with Engine(arguments.engine) as engine:
        for game in arguments.game:
            found, seconds, plies = 0, 0.0, 0
            for moves in islice(lost_games(engine, game, arguments.ms), arguments.games):
                start = time.perf_counter()
                named = last_mistake(engine, game, moves)
                seconds += time.perf_counter() - start
                plies += len(moves)
                expected = turning_point(engine, game, moves, len(moves), depth=1)
                if named and expected and named < expected:
                    print(f"  looking deeper from {expected}")
                    expected = turning_point(engine, game, moves, expected, depth=3)
                found += named is not None and named == expected
                print(f"  turned at {expected}, review says {named}:", *moves, flush=True)
            print(f"{game}: found {found} of {arguments.games}, {seconds / plies:.2f} s a ply")
            shares.append(found / arguments.games)
    return int(min(shares) < TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
