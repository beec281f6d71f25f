"""The budget of one call, and how its progress is shown."""

from __future__ import annotations

import sys
from collections.abc import Callable
from numbers import Real
from typing import Optional, Union

#: The work done and all the work, if that is known. None once the work has ended.
Counts = Optional[tuple[int, Optional[int]]]
Report = Callable[[Counts, float], object]
Progress = Union[bool, Callable[[int, Optional[int]], object], None]
#: Seconds, bytes, threads or 0 for all, and what is told of progress.
Limits = tuple[Optional[float], Optional[int], int, Optional[Report]]

SECONDS = 60.0
_QUIET_SECONDS = 1.0
_LINE_WIDTH = 60


def limits(
    time: float | None, memory: float | None, threads: int | None, progress: Progress
) -> Limits:
    """Checks what the user has given."""
    if time is not SECONDS or memory is not None or threads is not None:
        for name, value, least in ("time", time, 0), ("memory", memory, 1), ("threads", threads, 1):
            if value is not None and not (isinstance(value, Real) and value >= least):
                raise ValueError(
                    f"`{name}` must be a number from {least} up, or None, not {value!r}"
                )
        memory = memory and min(memory, sys.maxsize)
    return time, int(memory) if memory else None, int(threads or 0), reporter(progress)


def reporter(progress: Progress) -> Report | None:
    """What follows the work, for the argument `progress` of a call."""
    if progress is None:
        return _show_if_watched
    if callable(progress):
        tell = progress
        return lambda counts, _: counts and tell(*counts)
    return _show if progress else None


def _show_if_watched(counts: Counts, seconds: float) -> None:
    if "ipykernel" in sys.modules or (sys.stderr and sys.stderr.isatty()):
        _show(counts, seconds)


def _show(counts: Counts, seconds: float) -> None:
    if seconds < _QUIET_SECONDS:
        return
    done, total = counts or (0, None)
    share = f", {done / total:.0%}" if total else f", {done:,} steps" if done else ""
    line = f"forcedwin: {seconds:.0f} s{share}" if counts else ""
    print(f"\r{line:{_LINE_WIDTH}}", end="" if counts else "\r", file=sys.stderr, flush=True)
