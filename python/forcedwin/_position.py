"""Positions, and the verbs that take one."""

from __future__ import annotations

import json
import os
import sys
import warnings
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from . import _native
from ._limits import SECONDS, Limits, Progress, limits
from ._results import Conformance, Explanation, Proof, Result
from ._sources import Named, Written

_Made = TypeVar("_Made")

_MOST_MOVES = 1_000_000


class Position:
    """A position of any game, which `position` makes. It never changes, and it draws itself.

    Positions that come from one another share what has been solved.
    """

    __slots__ = ("_native", "_source")

    def __init__(self, native: _native.Position, source: Named | Written | None) -> None:
        self._native, self._source = native, source

    @property
    def game(self) -> str:
        """The game's name."""
        return self._native.game()

    @property
    def values(self) -> dict[str, Any] | None:
        """Its values by name, or None where they are huge or the game is written in Python."""
        values: dict[str, Any] | None = json.loads(self._native.values())
        return None if isinstance(self._source, Written) else values

    @property
    def to_move(self) -> str | None:
        """Who moves: "first", "second", or None once the game is over."""
        return self._native.to_move()

    @property
    def moves(self) -> list[str]:
        """The names of the legal moves. It is a ValueError if there are over a million."""
        names = self._native.moves(_MOST_MOVES + 1)
        if len(names) > _MOST_MOVES:
            raise ValueError(f"there are more than {_MOST_MOVES:,} legal moves")
        return names

    @property
    def played(self) -> list[str]:
        """The moves that lead here."""
        return self._native.played()

    def play(self, *moves: Any) -> Position:
        """The position after these moves, or their names. An illegal one is a ValueError."""
        from ._rules import move_name

        return Position(self._native.after([move_name(move) for move in moves]), self._source)

    def _work(self, work: Callable[[_native.Position], _Made], budget: Limits) -> _Made:
        """A game of easyAI does not say whether it has cycles, so the search must find out."""
        try:
            return work(self._native)
        except _native.BrokenRules as fault:
            from . import _easy_ai

            source = self._source
            if not (isinstance(source, Written) and _easy_ai.is_one(source.game)):
                raise
            if source.values.get("cycles") or "cycle" not in str(fault):
                raise
        source = self._source = source._replace(values={**source.values, "cycles": True})
        self._native = source.load([]).position({}, budget).after(self.played)
        return work(self._native)

    def __repr__(self) -> str:
        return f"<Position {self._native.label()}>"

    def __str__(self) -> str:
        return f"{self._native.label()}\n{self._native.drawing()}"

    def _repr_svg_(self) -> str:
        return self._native.svg()


def _read(game: Any, text: str | None, most: int, budget: Limits) -> list[Position]:
    source = Named.find(game)
    if text is None and source.text is None:
        found, notes = _native.read(source.name, None, most, budget)
    else:
        found, notes = _native.read(text or "", source.load(budget), most, budget)
    for note in notes:
        warnings.warn(note, stacklevel=4)
    return [Position(native, source) for native in found]


def _position(
    game: Any, text: str | None, after: Iterable[Any], values: dict[str, Any], budget: Limits
) -> Position:
    is_named = isinstance(game, (str, os.PathLike))
    if text is not None and not (is_named and isinstance(text, str) and not values):
        raise ValueError(
            "give the values by name; a named game may have one text instead, but not both"
        )
    if isinstance(game, Position):
        if values:
            raise ValueError(f"a position has its values already, and takes no `{min(values)}`")
        made = game
    elif not is_named:
        written = Written(game, values)
        made = Position(written.load([]).position({}, budget), written)
    elif values:
        named = Named.find(game)
        made = Position(named.load(budget).position(values, budget), named)
    else:
        made, *more = _read(game, text, 2, budget)
        if more:
            raise ValueError("the text holds several positions; forcedwin.positions reads them all")
    if isinstance(after, (str, int)):
        after = [after]
    moves = list(after)
    return made.play(*moves) if moves else made


def position(
    game: Any,
    text: str | None = None,
    /,
    *,
    after: Iterable[Any] = (),
    time: float | None = SECONDS,
    memory: float | None = None,
    threads: int | None = None,
    progress: Progress = None,
    **values: Any,
) -> Position:
    """A position to play on, or to give to any verb. The arguments are those of `solve`."""
    return _position(game, text, after, values, limits(time, memory, threads, progress))


def positions(game: str | os.PathLike[str], text: str | None = None, /) -> list[Position]:
    """Every position in a text, such as a problem's statement. A game may be named before it."""
    return _read(game, text, sys.maxsize, limits(SECONDS, None, None, None))


def solve(
    game: Any,
    text: str | None = None,
    /,
    *,
    after: Iterable[Any] = (),
    all_moves: bool = False,
    distance: bool = False,
    time: float | None = SECONDS,
    memory: float | None = None,
    threads: int | None = None,
    progress: Progress = None,
    **values: Any,
) -> Result:
    """Says who wins, and with which move.

    `game` is a game's name or the path of a .lua file, with its `values` by name or as `text`.
    It may also be pasted text, a `Position`, a `Game` or its class, a game or a state of OpenSpiel,
    or a `TwoPlayerGame` of easyAI. The moves in `after` are played first.

    `all_moves` values every move, and `distance` counts the moves to the end.

    `time` is in seconds, and None lifts it. `memory` is in bytes, by default most of what is free.
    `progress` is True, False or a function of the work done and its total; by default long work
    shows it in a terminal or a notebook.

    Raises `Unknown` if the budget runs out, and ValueError for bad input.
    """
    budget = limits(time, memory, threads, progress)
    at = _position(game, text, after, values, budget)
    fields, lack = at._work(lambda own: own.solve(bool(all_moves), bool(distance), budget), budget)
    if lack:
        raise _native.Unknown(f"not every move could be valued: {lack}")
    return Result._read(fields)


def explain(
    game: Any,
    text: str | None = None,
    /,
    *,
    after: Iterable[Any] = (),
    time: float | None = SECONDS,
    memory: float | None = None,
    threads: int | None = None,
    progress: Progress = None,
    **values: Any,
) -> Explanation:
    """Says why: the argument, the answer to each reply, and a line of best play.

    The arguments are those of `solve`. If the budget ends after the verdict, it only warns.
    """
    budget = limits(time, memory, threads, progress)
    at = _position(game, text, after, values, budget)
    fields, lack, words, picture = at._work(lambda own: own.explain(budget), budget)
    if lack:
        warnings.warn(f"the explanation is cut short: {lack}", stacklevel=2)
    made = Explanation._read(fields)
    made._text, made._picture = words, picture
    return made


def prove(
    game: Any,
    text: str | None = None,
    /,
    *,
    output: str | os.PathLike[str],
    after: Iterable[Any] = (),
    time: float | None = SECONDS,
    memory: float | None = None,
    threads: int | None = None,
    progress: Progress = None,
    **values: Any,
) -> Proof:
    """Writes a certificate of who wins to the file `output`, which `verify` can check.

    The other arguments are those of `solve`. A game whose rules run in Python has no certificate.
    """
    budget = limits(time, memory, threads, progress)
    at = _position(game, text, after, values, budget)
    rules = at._source.name if isinstance(at._source, Named) and at._source.text else None
    return Proof._read(at._native.prove(output, rules, budget))


def check(
    game: Any,
    text: str | None = None,
    /,
    *,
    after: Iterable[Any] = (),
    time: float | None = SECONDS,
    memory: float | None = None,
    threads: int | None = None,
    progress: Progress = None,
    **values: Any,
) -> Conformance:
    """Looks for broken rules, such as a wrong shortcut, in the states that a position leads to.

    The arguments are those of `solve`.
    """
    budget = limits(time, memory, threads, progress)
    return Conformance._read(_position(game, text, after, values, budget)._native.check(budget))
