"""Times whole processes of forcedwin and of its peers in alternation, and compares their answers.

Usage: compare.py FORCEDWIN [FILE...]

Each FILE holds Connect Four positions, one a line, as columns run together, such as 4433. Without
any, it makes its own, and also runs the other rows.
"""

import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

WIDTH, HEIGHT = 7, 6

BITBULLY = """
import sys, bitbully
solver = bitbully.BitBully(opening_book=None)
for line in sys.stdin:
    print(solver.mtdf(bitbully.Board([int(column) - 1 for column in line.strip()])))
"""

SQUARES_LOOP = """
n = int(input())
wins = [False] * (n + 1)
for stones in range(n + 1):
    if not wins[stones]:
        root = 1
        while stones + root * root <= n:
            wins[stones + root * root] = True
            root += 1
print(str(wins[n]).lower())
"""

Side = Callable[[], list[str]]


def lines_of(command: Sequence[str], text: str) -> list[str]:
    ran = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return ran.stdout.splitlines()


def would_win(columns: list[list[int]], x: int, player: int) -> bool:
    def run(step_x: int, step_y: int) -> int:
        at_x, at_y, count = x + step_x, len(columns[x]) + step_y, 0
        while 0 <= at_x < WIDTH and 0 <= at_y < len(columns[at_x]):
            if columns[at_x][at_y] != player:
                break
            at_x, at_y, count = at_x + step_x, at_y + step_y, count + 1
        return count

    return any(run(dx, dy) + run(-dx, -dy) >= 3 for dx, dy in [(0, 1), (1, -1), (1, 0), (1, 1)])


def quiet_position(chance: random.Random, length: int) -> str:
    """Random moves, after none of which either player could win at once."""
    while True:
        columns: list[list[int]] = [[] for _ in range(WIDTH)]
        moves = ""
        while len(moves) < length:
            x = chance.choice([x for x in range(WIDTH) if len(columns[x]) < HEIGHT])
            columns[x].append(len(moves) % 2)
            moves += str(x + 1)
            free = [x for x in range(WIDTH) if len(columns[x]) < HEIGHT]
            if any(would_win(columns, x, player) for x in free for player in (0, 1)):
                break
        else:
            return moves


def scores(program: str, positions: list[str], *options: str) -> list[str]:
    """As BitBully gives them: 22 less the winner's discs, and below 0 if the mover loses."""
    cases = "".join(f"width=7 height=6 after=[{','.join(moves)}]\n" for moves in positions)
    command = [program, "solve", "connect-four", "--distance", "--format", "json", "--time", "none"]
    found = []
    for moves, line in zip(positions, lines_of([*command, *options], cases), strict=True):
        result = json.loads(line)
        size = 0 if result["plies"] is None else 22 - (len(moves) + result["plies"] + 1) // 2
        found.append(str(size if result["winner"] == result["to_move"] else -size))
    return found


def race(work: str, runs: int, baseline: tuple[str, Side], ours: dict[str, Side]) -> None:
    sides = {baseline[0]: baseline[1], **ours}
    seconds: dict[str, list[float]] = {name: [] for name in sides}
    answers = []
    for name, side in list(sides.items()) * runs:
        started = time.perf_counter()
        answers.append(side())
        seconds[name].append(time.perf_counter() - started)
    if any(answer != answers[0] for answer in answers):
        sys.exit(f"{work}: the answers differ")
    theirs = statistics.median(seconds[baseline[0]])
    for name in ours:
        own = statistics.median(seconds[name])
        figures = f"{own:.3g} s | {baseline[0]}, {theirs:.3g} s | {theirs / own:.2f}"
        print(f"| {work}, {name} | {runs} | {figures} |", flush=True)


def against_bitbully(program: str, work: str, positions: list[str]) -> None:
    text = "\n".join(positions)
    peer = ("BitBully", lambda: lines_of([sys.executable, "-c", BITBULLY], text))
    ours: dict[str, Side] = {
        "one thread": lambda: scores(program, positions, "--threads", "1"),
        "two threads": lambda: scores(program, positions, "--threads", "2"),
    }
    race(work, 1, peer, ours)


def main(program: str, files: list[str]) -> None:
    print("| Work | Runs | forcedwin | Baseline | Times faster |\n|---|---|---|---|---|")
    for file in files:
        against_bitbully(program, Path(file).stem, Path(file).read_text("utf-8").split())
    if files:
        return
    chance = random.Random(1)
    for count, least, most in [(1000, 15, 20), (100, 7, 12)]:
        positions = [quiet_position(chance, chance.randint(least, most)) for _ in range(count)]
        against_bitbully(program, f"{count} positions after {least} to {most} moves", positions)

    def solve(arguments: str) -> Side:
        return lambda: lines_of([program, "solve", "--format", "answer", *arguments.split()], "")

    hard = "connect-four 7 6 --time none --threads"
    race("`connect-four 7 6`", 3, ("one thread", solve(f"{hard} 1")), {"two": solve(f"{hard} 2")})
    loop = ("a Python loop", lambda: lines_of([sys.executable, "-c", SQUARES_LOOP], "100000"))
    race("`stone-game-iv 100000`", 9, loop, {"with its Grundy value": solve("lc1510 100000")})


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
