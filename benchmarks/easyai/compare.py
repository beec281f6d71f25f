"""Times Lua game files against the same rules in easyAI, and compares the answers.

Both sides keep their states in bits and list their moves in the same order, and neither is told of
symmetry. easyAI gets what its manual advises for speed: `unmake_move`, `ttentry`, a transposition
table and a `win_score`. Its time is that of the faster of its two solvers, without Python's start;
ours is that of the whole command. A run is stopped at a limit, so that the whole comparison ends
within two minutes.
"""

from __future__ import annotations

import json
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from typing import Callable, NamedTuple

from easyAI import Negamax, TranspositionTable, TwoPlayerGame, solve_with_depth_first_search

WIN = 100
ROUNDS = 5
# Seconds: the most for one run, and the age at which a case gets no further round.
LIMIT = 20
ENOUGH = 60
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


class Run(NamedTuple):
    seconds: float
    # None if it was stopped.
    winner: str | None

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s" if self.winner else f"stopped at {self.seconds:.0f} s"


def stop(*_: object) -> None:
    raise TimeoutError


def timed(solve: Callable[[], str], limit: float) -> Run:
    signal.signal(signal.SIGALRM, stop)
    started = time.perf_counter()
    try:
        signal.setitimer(signal.ITIMER_REAL, limit)
        winner = solve()
        signal.setitimer(signal.ITIMER_REAL, 0)
    except TimeoutError:
        return Run(limit, None)
    return Run(time.perf_counter() - started, winner)


def fastest(runs: list[Run]) -> Run:
    return min(runs, key=lambda run: (run.winner is None, run.seconds))


def race(lua: Callable[[], str], new_game: Callable[[], TwoPlayerGame]) -> tuple[Run, Run]:
    """Each side's fastest run. Exits if any two runs name different winners."""
    ours: list[Run] = []
    theirs: list[Run] = []
    started = time.perf_counter()
    while len(ours) < ROUNDS and time.perf_counter() - started < ENOUGH:
        ours.append(timed(lua, LIMIT))
        for solver in (by_depth_first_search, by_negamax):
            # A run that is slower than an earlier one would not count.
            limit = fastest(theirs).seconds if theirs else LIMIT
            theirs.append(timed(partial(solver, new_game), limit))
    if len({run.winner for run in ours + theirs} - {None}) > 1:
        sys.exit(f"the answers differ: {ours} against {theirs}")
    return fastest(ours), fastest(theirs)


def judged(lua: Run, python: Run) -> tuple[str, str]:
    """The ratio, and whether it meets the target."""
    ratio = python.seconds / lua.seconds
    if lua.winner is None:
        return "unknown", "MISSED" if python.winner else "not shown"
    if python.winner is None:
        return f"over {ratio:.1f}", "met" if ratio >= TARGET else "not shown"
    return f"{ratio:.1f}", "met" if ratio >= TARGET else "MISSED"


CASES: list[tuple[str, str, str, Callable[[], TwoPlayerGame]]] = [
    ("Can I Win (20, 152)", "can-i-win.lua", "20 152", partial(CanIWin, 20, 152)),
    ("4x4 four in a row", "four-in-a-row.lua", "gravity=0", partial(FourInARow, False)),
    ("4x4 with gravity", "four-in-a-row.lua", "gravity=1", partial(FourInARow, True)),
]


def main(binary: str) -> None:
    print(f"| Case | Winner | Lua | easyAI | Ratio | Target of {TARGET} |")
    print("|---|---|--:|--:|--:|---|")
    for name, file, position, new_game in CASES:
        lua, python = race(partial(by_forcedwin, binary, file, position), new_game)
        winner = lua.winner or python.winner or "unknown"
        cells = [name, winner, str(lua), str(python), *judged(lua, python)]
        print(f"| {' | '.join(cells)} |", flush=True)
    print(f"\nRuns stop at {LIMIT} s. If one side is stopped, the answers are not compared.")


if __name__ == "__main__":
    main(sys.argv[1])
