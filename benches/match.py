"""Plays Master against any program that answers the line protocol's `move` request.

Each random opening is played with both sides. Our engine is the referee.
"""

import random

from engine import GAMES, Engine, even_count, options, show


def random_opening(engine: Engine, game: str, plies: int, rng: random.Random) -> list[str]:
    moves: list[str] = []
    while len(moves) < plies and (legal := engine.legal(game, moves)):
        moves.append(rng.choice(legal))
    return moves


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("opponent", help="the opponent's command")
    parser.add_argument("--game", choices=GAMES, default="ultimate", help="the game to play")
    parser.add_argument("--games", type=even_count, default=100, help="games to play")
    parser.add_argument("--ms", type=int, default=100, help="milliseconds a move, for both")
    parser.add_argument("--opening", type=int, default=2, help="random plies to start with")
    parser.add_argument("--seed", type=int, default=1, help="seeds the openings")
    arguments = parser.parse_args()

    game, rng = arguments.game, random.Random(arguments.seed)
    with Engine(arguments.engine) as ours, Engine(arguments.opponent) as theirs:
        pairs = range(arguments.games // 2)
        openings = [random_opening(ours, game, arguments.opening, rng) for _ in pairs]
        player = ours.player(game, "master", arguments.ms)
        opponent = theirs.player(game, "master", arguments.ms)
        ours.match(game, player, opponent, openings, show)


if __name__ == "__main__":
    main()
