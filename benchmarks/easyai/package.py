"""Times the Python package beside easyAI and OpenSpiel, and compares the answers.

The rules in Python do the same work on the same bits as those of `compare.py`, in the same order.
Each figure is a side's fastest run, with the sides in alternation.
"""

from __future__ import annotations

import tempfile
import timeit
from functools import partial
from pathlib import Path
from typing import Any

import compare
import psutil
import pyspiel
from open_spiel.python.algorithms.minimax import alpha_beta_search

import forcedwin


class CanIWinInTuples(forcedwin.Game):
    """A state is a bit for each number that is taken, and what is left of the total."""

    def __init__(self, largest: int, total: int) -> None:
        self.numbers = range(largest, 0, -1)
        self.all_taken = (2 << largest) - 2
        self.total = total

    def start(self) -> tuple[int, int]:
        return 0, self.total

    def moves(self, state: tuple[int, int]) -> list[int]:
        taken = state[0]
        return [number for number in self.numbers if not taken & 1 << number]

    def play(self, state: tuple[int, int], number: int) -> tuple[int, int]:
        return state[0] | 1 << number, state[1] - number

    def winner(self, state: tuple[int, int], player: int) -> int | None:
        return 3 - player if state[1] <= 0 else 0 if state[0] == self.all_taken else None


class CanIWin(forcedwin.Game):
    """A state is one number, as in the game file: what is left stands above the bits."""

    def __init__(self, largest: int, total: int) -> None:
        self.numbers = range(largest, 0, -1)
        self.all_taken = (total - sum(self.numbers) << 32) + (2 << largest) - 2
        self.total = total

    def start(self) -> int:
        return self.total << 32

    def moves(self, state: int) -> list[int]:
        taken = state & 0xFFFFFFFF
        return [number for number in self.numbers if not taken & 1 << number]

    def play(self, state: int, number: int) -> int:
        return state + (1 << number) - (number << 32)

    def winner(self, state: int, player: int) -> int | None:
        return 3 - player if state < 1 << 32 else 0 if state == self.all_taken else None


class FourInARow(forcedwin.Game):
    """A state has the mover's cells above the other's, as easyAI's `ttentry` has."""

    def __init__(self, gravity: bool) -> None:
        self.gravity = gravity

    def start(self) -> int:
        return 0

    def moves(self, state: int) -> list[int]:
        taken = (state >> 16 | state) & 0xFFFF
        free = ~taken & (taken << 4 | 0xF if self.gravity else 0xFFFF)
        return [cell for cell in range(16) if free & 1 << cell]

    def play(self, state: int, cell: int) -> int:
        return (state & 0xFFFF) << 16 | state >> 16 | 1 << cell

    def winner(self, state: int, player: int) -> int | None:
        for line in compare.LINES:
            if state & line == line:
                return 3 - player
        return 0 if (state >> 16 | state) & 0xFFFF == 0xFFFF else None


def winner(game: Any) -> str:
    return forcedwin.solve(game, progress=False).winner


def row(name: str, ours: compare.Run, theirs: compare.Run) -> None:
    ratio = f"{'' if theirs.winner else 'over '}{theirs.seconds / ours.seconds:.1f}"
    times = (f"{run.seconds * 1000:,.1f} ms" if run.winner else str(run) for run in (ours, theirs))
    print(f"| {name} | {ours.winner} | {' | '.join(times)} | {ratio} |", flush=True)


def against_easy_ai() -> None:
    print("| Rules in Python | Winner | forcedwin | easyAI | Ratio |\n|---|---|--:|--:|--:|")
    games = CanIWin(20, 152), FourInARow(False), FourInARow(True)
    for game, (name, _, _, new_game) in zip(games, compare.CASES):
        row(name, *compare.race(partial(winner, game), new_game))
    name, _, _, new_game = compare.CASES[0]
    row(f"{name}, in tuples", *compare.race(partial(winner, CanIWinInTuples(20, 152)), new_game))


def against_open_spiel() -> None:
    print("\n| OpenSpiel's game | Winner | forcedwin | `alpha_beta_search` | Ratio |")
    print("|---|---|--:|--:|--:|")
    for name in "tic_tac_toe", "connect_four(rows=4,columns=4)", "nim":
        game = pyspiel.load_game(name)

        def search(game: Any = game) -> str:
            return compare.WINNERS[alpha_beta_search(game, maximizing_player_id=0)[0]]

        sides = partial(winner, game), search
        runs = [
            [compare.timed(side, compare.LIMIT) for side in sides] for _ in range(compare.ROUNDS)
        ]
        if len({run.winner for pair in runs for run in pair} - {None}) > 1:
            raise SystemExit(f"the answers differ on {name}")
        row(f"`{name}`", *(compare.fastest(list(own)) for own in zip(*runs)))


def small_calls() -> None:
    print("\n| Call | Time |\n|---|--:|")
    for call in (
        'solve("can-i-win", max=10, total=40)',
        'solve("nim", piles=[3, 4, 5])',
        'solve("10 40")',
    ):
        seconds = min(timeit.repeat(call, globals=vars(forcedwin), number=2000)) / 2000
        print(f"| `{call}` | {seconds * 1e6:.0f} µs |")


def many_files() -> None:
    source = (Path(__file__).parent / "can-i-win.lua").read_text()
    held = []
    with tempfile.TemporaryDirectory() as folder:
        for number in range(11_000):
            file = Path(folder) / f"game{number}.lua"
            file.write_text(f"-- {number}\n{source}")
            forcedwin.solve(file, "4 6")
            file.unlink()
            if number in (999, 10_999):
                held.append(psutil.Process().memory_info().rss / 2**20)
    print(
        f"\nMemory after 1,000 game files: {held[0]:.1f} MiB. After 10,000 more: {held[1]:.1f} MiB."
    )


if __name__ == "__main__":
    against_easy_ai()
    against_open_spiel()
    small_calls()
    many_files()
