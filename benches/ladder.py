"""Plays each level against the one below. Fails if any scores under 65%."""

from itertools import pairwise

from engine import GAMES, LEVELS, Engine, even_count, options

TARGET = 0.65


def main() -> int:
    parser = options(__doc__)
    parser.add_argument("game", nargs="+", choices=GAMES)
    parser.add_argument("--games", type=even_count, default=200, help="games for each pair")
    parser.add_argument("--ms", type=int, default=100, help="milliseconds a move")
    arguments = parser.parse_args()

    shares = []
    with Engine(arguments.engine) as engine:
        for game in arguments.game:
            for lower, higher in pairwise(LEVELS):
                player = engine.player(game, higher, arguments.ms)
                opponent = engine.player(game, lower, arguments.ms)
                score = engine.match(game, player, opponent, [()] * (arguments.games // 2))
                print(f"{game}: {higher} against {lower}: {score}", flush=True)
                shares.append(score.share)
    return int(min(shares) < TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
