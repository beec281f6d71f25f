"""What makes two states one in OpenSpiel's games of k in a row. OpenSpiel still plays them.

The rest of such a game depends only on which cells are taken, and on which lines each player has
been shut out of. So many boards are the same game, and so are their mirror images. That is known
from the actions alone, so OpenSpiel is asked about a state only if it is new.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter, or_
from typing import Any, NamedTuple

from ._rules import Opening, hooks

#: What a state holds inside OpenSpiel and here, and what each cell adds.
_STATE_BYTES, _CELL_BYTES = 700, 40


class Board(NamedTuple):
    width: int
    height: int
    in_a_row: int
    #: Then an action is a column. Otherwise it is a cell, counted row by row.
    has_gravity: bool


#: From a game's parameters.
BOARDS: dict[str, Callable[[dict[str, int]], Board]] = {
    "connect_four": lambda own: Board(own["columns"], own["rows"], own.get("x_in_row", 4), True),
    "mnk": lambda own: Board(own["m"], own["n"], own["k"], False),
    "tic_tac_toe": lambda _: Board(3, 3, 3, False),
}


class _Node:
    """In each of its `images`, a bit for each taken cell, and for each player's marked lines."""

    __slots__ = ("images", "key", "state", "action")

    def __init__(self, images: tuple[int, ...], state: Any, action: int | None) -> None:
        self.images, self.key = images, min(images)
        #: Until `action` is None, this is the state before it.
        self.state, self.action = state, action

    def reached(self) -> Any:
        if self.action is not None:
            self.state, self.action = self.state.child(self.action), None
        return self.state


def _lines(board: Board) -> list[set[int]]:
    width, height, length, _ = board
    return [
        {(y + step * down) * width + x + step * across for step in range(length)}
        for across, down in ((1, 0), (0, 1), (1, 1), (1, -1))
        for y in range(height)
        for x in range(width)
        if x + (length - 1) * across < width and 0 <= y + (length - 1) * down < height
    ]


def _images(board: Board, cell: int) -> list[int]:
    y, x = divmod(cell, board.width)
    ys = [y] if board.has_gravity else [y, board.height - 1 - y]
    places = [(own_x, own_y) for own_y in ys for own_x in (x, board.width - 1 - x)]
    if board.width == board.height and not board.has_gravity:
        places += [(own_y, own_x) for own_x, own_y in places]
    return [own_y * board.width + own_x for own_x, own_y in places]


class _Rules:
    def __init__(self, board: Board) -> None:
        lines, cells = _lines(board), range(board.width * board.height)
        through = [sum(1 << at for at, line in enumerate(lines) if cell in line) for cell in cells]
        shifts = len(cells), len(cells) + len(lines)
        #: For each player and cell, the bits that a mark there sets in each image.
        self.marks = [
            [[1 << own | through[own] << shift for own in _images(board, cell)] for cell in cells]
            for shift in shifts
        ]
        #: The bits that are all set once this player has a mark in every line.
        self.all_lines = [(1 << len(lines)) - 1 << shift for shift in shifts]
        self.worth = [bin(own).count("1") for own in through]
        self.has_gravity, self.width = board.has_gravity, board.width
        self.first_column = sum(1 << cell for cell in cells[:: board.width])

    def cell(self, node: _Node, action: int) -> int:
        if not self.has_gravity:
            return action
        below = (node.images[0] >> action & self.first_column).bit_length()
        return action + below - 1 + self.width if below else action

    def play(self, node: _Node, action: int, player: int) -> _Node:
        marks = self.marks[player - 1][self.cell(node, action)]
        return _Node(tuple(map(or_, node.images, marks)), node.reached(), action)

    def bounds(self, node: _Node) -> tuple[float, float]:
        """A player who is shut out of every line cannot win."""
        (by_first, by_second), bits = self.all_lines, node.key
        least = 0 if bits & by_first == by_first else -math.inf
        return least, 0 if bits & by_second == by_second else math.inf

    def priority(self, node: _Node, action: int) -> int:
        return self.worth[self.cell(node, action)]


_rules = lru_cache(maxsize=8)(_Rules)


def opening(state: Any, board: Board, winner: Callable[[Any], int | None]) -> Opening:
    rules, history = _rules(board), state.history()
    node = _Node((0,) * len(_images(board, 0)), state.get_game().new_initial_state(), None)
    for count, action in enumerate(history):
        node = rules.play(node, action, count % 2 + 1)
    own = hooks(
        moves=lambda node: node.reached().legal_actions(),
        winner=lambda node: winner(node.reached()),
        draw=lambda node: str(node.reached()),
        bounds=rules.bounds,
        priority=rules.priority,
        key=attrgetter("key"),
        size=lambda *_: _STATE_BYTES + _CELL_BYTES * board.width * board.height,
        second_starts=len(history) % 2 == 1,
    )
    return {**own, "play": (rules.play, True)}, node
