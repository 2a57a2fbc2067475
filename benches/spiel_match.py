"""Plays Ultimate against OpenSpiel's C++ MCTS bot, from the empty board, taking sides in turn."""

from engine import LEVELS, Engine, even_count, options, show
from spiel import UltimateBot


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--simulations", type=int, default=10_000, help="for each of its searches")
    parser.add_argument("--seed", type=int, default=1, help="seeds the bot")
    parser.add_argument("--games", type=even_count, default=100, help="games to play")
    parser.add_argument("--level", choices=LEVELS, default="master", help="our level")
    parser.add_argument("--ms", type=int, default=100, help="our milliseconds a move")
    arguments = parser.parse_args()

    with Engine(arguments.engine) as engine:
        player = engine.player("ultimate", arguments.level, arguments.ms)
        bot = UltimateBot(arguments.simulations, arguments.seed)
        engine.match("ultimate", player, bot, [()] * (arguments.games // 2), show)


if __name__ == "__main__":
    main()
