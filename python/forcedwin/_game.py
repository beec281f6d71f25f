"""The base of a game that is written in Python."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any


class Game:
    """The rules of a game. A subclass defines `start`, `moves` and `play`.

    >>> class Sticks(Game):
    ...     def start(self): return 21
    ...     def moves(self, left): return range(1, min(3, left) + 1)
    ...     def play(self, left, take): return left - take

    A state is any hashable value but None. It holds all that the rest of the game depends on, but
    not the score or whose turn it is. Players take turns, and whoever has no move loses.

    These methods are optional, and mean what they do in a game file. Any that takes a state may
    take `player` last, which is 1 or 2.

    - `winner(state)`: None while play goes on; 1 or 2; or 0 for a draw, or for points to decide.
    - `turn(state)`: 1 or 2, where turns do not alternate. It takes no `player`.
    - `points(state, move)`: the whole number that the move earns.
    - `answer(winner, margin)`: a bool, a whole number or a string.
    - `draw(state)`, `board(state)`: the picture, as text or as data.
    - `priority(state, move)`, `canonical(state)`, `bounds(state)`, `value(state)`, `parts(state)`:
      shortcuts. A wrong one gives wrong answers, so run `forcedwin.check`.
    """

    #: The first state. Its arguments are the position's values.
    start: Callable[..., Any]
    #: The legal moves in a state.
    moves: Callable[..., Iterable[Any]]
    #: The state after a move.
    play: Callable[..., Any]

    #: Whether a state can recur. Endless play is then a draw.
    cycles: bool = False
    #: Whether both players have the same moves, and whoever cannot move loses.
    impartial: bool = False
    title: str | None = None
    rules: str | None = None
    #: What `answer` answers.
    question: str | None = None
    #: Their names, as they would stand inside a sentence.
    players: tuple[str, str] | None = None
