"""OpenSpiel's games, spoken to in our cells. Needs the Python package open_spiel."""

from typing import Any

import pyspiel  # type: ignore[import-not-found]

from engine import Moves, cell_name, cell_place

# For each of our games, OpenSpiel's name for it and the number of cells along an edge.
GAMES = {
    "classic": ("tic_tac_toe", 3),
    "reverse": ("misere(game=tic_tac_toe())", 3),
    "four": ("mnk(m=5,n=5,k=4)", 5),
    "five": ("gomoku(size=15,connect=5)", 15),
    "ultimate": ("ultimate_tic_tac_toe", 9),
}


class State:
    """A game in progress, in which an action is the index of a cell in reading order."""

    def __init__(self, game: str) -> None:
        name, self.side = GAMES[game]
        self.spiel: Any = pyspiel.load_game(name).new_initial_state()

    def legal(self) -> set[str]:
        return {self.cell(action) for action in self.spiel.legal_actions()}

    def play(self, cell: str) -> None:
        column, row = cell_place(cell)
        self.spiel.apply_action(row * self.side + column)

    def result(self) -> str:
        if not self.spiel.is_terminal():
            return "playing"
        for_x = self.spiel.returns()[0]
        return "x" if for_x > 0 else "o" if for_x < 0 else "draw"

    def cell(self, action: int) -> str:
        return cell_name(action % self.side, action // self.side)


class UltimateState(State):
    """An action is a place in a small board. A free move first takes an action to pick a board."""

    def __init__(self) -> None:
        super().__init__("ultimate")
        self.sent_to = 0

    def is_free_move(self) -> bool:
        first_action = self.spiel.legal_actions()[0]
        return "Choose" in self.spiel.action_to_string(first_action)

    def legal(self) -> set[str]:
        if self.spiel.is_terminal():
            return set()
        if self.is_free_move():
            boards = {board: self.spiel.child(board) for board in self.spiel.legal_actions()}
        else:
            boards = {self.sent_to: self.spiel}
        return {
            cell_in(board, place)
            for board, state in boards.items()
            for place in state.legal_actions()
        }

    def play(self, cell: str) -> None:
        column, row = cell_place(cell)
        if self.is_free_move():
            self.spiel.apply_action(row // 3 * 3 + column // 3)
        self.sent_to = row % 3 * 3 + column % 3
        self.spiel.apply_action(self.sent_to)


def cell_in(board: int, place: int) -> str:
    return cell_name(board % 3 * 3 + place % 3, board // 3 * 3 + place // 3)


def new_state(game: str) -> State:
    return UltimateState() if game == "ultimate" else State(game)


class UltimateBot:
    """OpenSpiel's C++ MCTS bot as a player. A free move gets two full searches."""

    def __init__(self, simulations: int, seed: int) -> None:
        self.bot = pyspiel.MCTSBot(
            game=pyspiel.load_game(GAMES["ultimate"][0]),
            evaluator=pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
            uct_c=2,
            max_simulations=simulations,
            max_memory_mb=1000,
            solve=True,
            seed=seed,
            verbose=False,
        )

    def __call__(self, moves: Moves) -> str:
        state = UltimateState()
        for cell in moves:
            state.play(cell)
        board = state.sent_to
        if state.is_free_move():
            board = self.bot.step(state.spiel)
            state.spiel.apply_action(board)
        return cell_in(board, self.bot.step(state.spiel))
