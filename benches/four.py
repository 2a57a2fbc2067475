"""Plays Master at Four in a Row against every level, itself included. Fails if it ever loses."""

from engine import LEVELS, Engine, even_count, options


def main() -> int:
    parser = options(__doc__)
    parser.add_argument("--games", type=even_count, default=50, help="games against each level")
    parser.add_argument("--ms", type=int, default=100, help="milliseconds a move")
    arguments = parser.parse_args()

    losses = 0
    with Engine(arguments.engine) as engine:
        master = engine.player("four", "master", arguments.ms)
        for level in LEVELS:
            opponent = engine.player("four", level, arguments.ms)
            score = engine.match("four", master, opponent, [()] * (arguments.games // 2))
            print(f"master against {level}: {score}", flush=True)
            # Against itself, a win is a loss too.
            losses += score.losses + (score.wins if level == "master" else 0)
    return int(losses > 0)


if __name__ == "__main__":
    raise SystemExit(main())
