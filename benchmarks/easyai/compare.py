"""Times Lua game files against the same rules in easyAI, and compares the answers.

Both sides keep their states in bits and list their moves in the same order, and neither is told of
symmetry. easyAI gets what its manual advises for speed: `unmake_move`, `ttentry`, a transposition
table and a `win_score`. Its time is that of the faster of its two solvers, without Python's start;
ours is that of the whole command.
"""

from __future__ import annotations

import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from typing import Callable

from easyAI import Negamax, TranspositionTable, TwoPlayerGame, solve_with_depth_first_search

WIN = 100
RUNS = 3
TARGET = 3
LINES = (0xF, 0xF0, 0xF00, 0xF000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248)
WINNERS = {1: "first", 0: "none", -1: "second"}


class CanIWin(TwoPlayerGame):  # type: ignore[misc]
    def __init__(self, largest: int, total: int) -> None:
        self.current_player = 1
        self.numbers = range(largest, 0, -1)
        self.all_taken = (2 << largest) - 2
        self.taken = 0
        self.left = total

    def possible_moves(self) -> list[int]:
        taken = self.taken
        return [number for number in self.numbers if not taken & 1 << number]

    def make_move(self, number: int) -> None:
        self.taken ^= 1 << number
        self.left -= number

    def unmake_move(self, number: int) -> None:
        self.taken ^= 1 << number
        self.left += number

    def is_over(self) -> bool:
        return self.left <= 0 or self.taken == self.all_taken

    def scoring(self) -> int:
        return -WIN if self.left <= 0 else 0

    def ttentry(self) -> int:
        return self.taken


class FourInARow(TwoPlayerGame):  # type: ignore[misc]
    def __init__(self, gravity: bool) -> None:
        self.current_player = 1
        self.gravity = gravity
        self.own = 0
        self.other = 0

    def possible_moves(self) -> list[int]:
        taken = self.own | self.other
        free = ~taken & (taken << 4 | 0xF if self.gravity else 0xFFFF)
        return [cell for cell in range(16) if free & 1 << cell]

    def make_move(self, cell: int) -> None:
        self.own, self.other = self.other, self.own | 1 << cell

    def unmake_move(self, cell: int) -> None:
        self.own, self.other = self.other ^ 1 << cell, self.own

    def is_lost(self) -> bool:
        other = self.other
        for line in LINES:
            if other & line == line:
                return True
        return False

    def is_over(self) -> bool:
        return self.own | self.other == 0xFFFF or self.is_lost()

    def scoring(self) -> int:
        return -WIN if self.is_lost() else 0

    def ttentry(self) -> int:
        return self.own << 16 | self.other


def by_negamax(new_game: Callable[[], TwoPlayerGame]) -> str:
    # Deeper than any of these games is long.
    search = Negamax(32, win_score=WIN, tt=TranspositionTable())
    search(new_game())
    return WINNERS[(search.alpha >= WIN) - (search.alpha <= -WIN)]


def by_depth_first_search(new_game: Callable[[], TwoPlayerGame]) -> str:
    return WINNERS[solve_with_depth_first_search(new_game(), WIN, tt=TranspositionTable())]


def by_forcedwin(binary: str, file: str, position: str) -> str:
    command = [binary, "solve", str(Path(__file__).parent / file), position, "--format", "json"]
    printed = subprocess.run(command, check=True, capture_output=True).stdout
    return str(json.loads(printed)["winner"])


def timed(solve: Callable[[], str]) -> tuple[float, str]:
    started = time.perf_counter()
    winner = solve()
    return time.perf_counter() - started, winner


CASES: list[tuple[str, str, str, Callable[[], TwoPlayerGame]]] = [
    ("Can I Win (20, 152)", "can-i-win.lua", "20 152", partial(CanIWin, 20, 152)),
    ("4x4 four in a row", "four-in-a-row.lua", "gravity=0", partial(FourInARow, False)),
    ("4x4 with gravity", "four-in-a-row.lua", "gravity=1", partial(FourInARow, True)),
]


def main(binary: str) -> int:
    print(f"{'case':<22}{'winner':<8}{'Lua':>10}{'easyAI':>10}{'ratio':>8}   target {TARGET}")
    for name, file, position, new_game in CASES:
        ours = [timed(partial(by_forcedwin, binary, file, position)) for _ in range(RUNS)]
        trials = {by: timed(partial(by, new_game)) for by in (by_negamax, by_depth_first_search)}
        faster = min(trials, key=trials.__getitem__)
        theirs = [*trials.values(), *(timed(partial(faster, new_game)) for _ in range(RUNS - 1))]
        winners = {winner for _, winner in ours + theirs}
        if len(winners) > 1:
            print(f"{name}: the answers differ: {ours} against {theirs}", file=sys.stderr)
            return 1
        lua, python = min(ours)[0], min(theirs)[0]
        verdict = "met" if python >= TARGET * lua else "MISSED"
        figures = f"{lua:>9.3f}s{python:>9.3f}s{python / lua:>8.1f}"
        print(f"{name:<22}{winners.pop():<8}{figures}   {verdict}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
