"""Checks legal moves and results against OpenSpiel's, at every ply of random games."""

import random
from collections import Counter

import spiel
from engine import Engine, options


def compare_game(engine: Engine, game: str, rng: random.Random) -> tuple[str, int]:
    """Returns the result and the number of positions compared, or exits at a difference."""
    state = spiel.new_state(game)
    moves: list[str] = []
    while True:
        result, legal = engine.result(game, moves), engine.legal(game, moves)
        if (result, set(legal)) != (state.result(), state.legal()):
            raise SystemExit(
                f"{game} differs after {' '.join(moves) or 'no moves'}\n"
                f"ours: {result} {sorted(legal)}\n"
                f"OpenSpiel: {state.result()} {sorted(state.legal())}"
            )
        if not legal:
            return result, len(moves) + 1
        moves.append(rng.choice(legal))
        state.play(moves[-1])


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games of each kind")
    parser.add_argument("--seed", type=int, default=1, help="seeds the moves")
    arguments = parser.parse_args()

    rng = random.Random(arguments.seed)
    with Engine(arguments.engine) as engine:
        for game in spiel.GAMES:
            played = [compare_game(engine, game, rng) for _ in range(arguments.games)]
            results = Counter(result for result, _ in played)
            print(
                f"{game}: equal in {sum(positions for _, positions in played)} positions"
                f" (X won {results['x']}, O won {results['o']}, {results['draw']} drawn)",
                flush=True,
            )


if __name__ == "__main__":
    main()
