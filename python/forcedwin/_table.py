"""A game's results over one or two ranges of its values."""

from __future__ import annotations

import html
import json
import os
import warnings
from functools import cached_property
from typing import Any

from . import _native
from ._limits import SECONDS, Limits, Progress, limits
from ._plan import Plan
from ._results import Pattern
from ._sources import Named, Written


class Table(list[dict[str, Any]]):
    """The rows of a table, each a dict with the names of the command's JSON.

    It goes into `pandas.DataFrame` as it is, prints as the command does, and draws itself.
    """

    def __init__(self, native: _native.Table, budget: Limits) -> None:
        super().__init__(json.loads(native.rows()))
        self._native, self._budget = native, budget

    @cached_property
    def pattern(self) -> Pattern:
        """The period, and a rule for the positions that the first player loses."""
        fields, text = self._native.pattern(self._budget)
        made = Pattern._read(fields)
        made._text = text
        return made

    def __str__(self) -> str:
        return self._native.text()

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle or a copy is a plain list of the rows."""
        return list, (list(self),)

    def _repr_html_(self) -> str:
        return self._native.svg() or f"<pre>{html.escape(str(self))}</pre>"


def _with_arrays_as_ranges(
    named: Named | None, values: dict[str, Any], budget: Limits
) -> dict[str, Any]:
    """An array, as from `numpy.arange`, is a range wherever it cannot be meant as a list."""
    arrays = [name for name, own in values.items() if getattr(own, "ndim", None) == 1]
    if len(arrays) > 1 or arrays and any(isinstance(own, range) for own in values.values()):
        arrays = list(filter(named.load(budget).takes_one_number, arrays)) if named else []
    return {**values, **{name: _as_range(name, values[name].tolist()) for name in arrays}}


def _as_range(name: str, numbers: list[Any]) -> range:
    if numbers and all(type(own) is int for own in numbers):
        span = range(numbers[0], numbers[0] + len(numbers))
        if numbers == list(span):
            return span
    raise ValueError(f"as a range, `{name}` must hold whole numbers that rise by 1")


def _ranges(values: dict[str, Any]) -> list[tuple[str, int, int]]:
    ranges = {name: own for name, own in values.items() if isinstance(own, range)}
    if len(ranges) not in (1, 2):
        raise ValueError("give one or two values as ranges, such as n=range(20)")
    for name, own in ranges.items():
        if not own or own.step != 1 or max(-own.start, own.stop) > 2**63:
            raise ValueError(f"`{name}` must rise by 1 through at least one number, unlike {own}")
    return [(name, own.start, own.stop - 1) for name, own in ranges.items()]


def table(
    game: Any,
    /,
    *,
    output: str | os.PathLike[str] | None = None,
    client: Any = None,
    time: float | None = SECONDS,
    memory: float | None = None,
    threads: int | None = None,
    progress: Progress = None,
    **values: Any,
) -> Table:
    """Solves every opening in one or two ranges, such as `n=range(100)`. The first changes slowest.

    `game` is a name, the path of a .lua file, or a `Game` or its class. Each result is kept in the
    file `output`, from which the same call resumes. `client`, a Dask client, spreads the work.

    The budget is that of `solve`, for each cell. A cell that spends it has the winner "unknown".
    """
    budget = limits(time, memory, threads, progress)
    named = Named.find(game) if isinstance(game, (str, os.PathLike)) else None
    values = _with_arrays_as_ranges(named, values, budget)
    ranges = _ranges(values)
    fixed = {name: own for name, own in values.items() if not isinstance(own, range)}
    if named:
        plan = Plan(named, ranges, fixed)
    else:
        from ._fingerprint import fingerprint

        plan = Plan(Written(game, fixed, fingerprint(game, fixed) if output else ""), ranges, {})
    native = plan.empty_table(budget)
    if client is None:
        native.fill(output, budget)
    else:
        from . import _cluster

        _cluster.fill(native, plan, client, output, budget)
    made = Table(native, budget)
    unknown = sum(row["winner"] == "unknown" for row in made)
    if unknown:
        warnings.warn(f"{unknown} of the cells are unknown within the budget", stacklevel=2)
    return made
