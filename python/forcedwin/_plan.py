"""Which table is wanted, in a form that a worker on another machine can rebuild."""

from __future__ import annotations

from typing import Any, NamedTuple

from . import _native
from ._limits import Limits
from ._sources import Named, Written


class Plan(NamedTuple):
    source: Named | Written
    #: Each name with its first and last value. The first changes slowest.
    ranges: list[tuple[str, int, int]]
    #: The other values of a named game.
    fixed: dict[str, Any]

    def empty_table(self, limits: Limits) -> _native.Table:
        if isinstance(self.source, Named):
            game = self.source.load(limits)
        else:
            game = self.source.load([name for name, _, _ in self.ranges])
        return _native.Table(game, self.ranges, self.fixed, limits)
