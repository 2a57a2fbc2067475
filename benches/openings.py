"""Measures how even the openings of Five in a Row are.

A program plays each opening against a copy of itself, and the side to move should score half.
"""

import contextlib

from engine import Engine, Player, Score, even_openings, margin, options
from gomocup import running, timed


def main() -> None:
    parser = options(__doc__)
    parser.add_argument(
        "--brain", help="the command of a Gomocup program, to play in Master's place"
    )
    parser.add_argument("--ms", type=int, default=50, help="milliseconds a move")
    parser.add_argument("--rounds", type=int, default=1, help="games from each opening")
    arguments = parser.parse_args()

    def new_player(stack: contextlib.ExitStack) -> Player:
        if arguments.brain:
            brain = stack.enter_context(running(arguments.brain, patience=60))
            return timed(brain.player(arguments.ms), [])
        return engine.player("five", "master", arguments.ms)

    scores: list[Score] = []
    with Engine(arguments.engine) as engine:
        for opening in even_openings():
            scores.append(Score())
            for _ in range(arguments.rounds):
                with contextlib.ExitStack() as stack:
                    result, _ = engine.play("five", new_player(stack), new_player(stack), opening)
                scores[-1].add(result, "xo"[len(opening) % 2])
            print(*opening, scores[-1], flush=True)

    uncertainty = margin([score.share for score in scores])
    print(f"The side to move scores {sum(scores, Score())}, give or take {uncertainty:.1%}")


if __name__ == "__main__":
    main()
