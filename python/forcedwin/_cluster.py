"""Spreads a table's cells over a Dask cluster. Dask schedules them, and repeats a lost worker's."""

from __future__ import annotations

import importlib
import os
import time
from collections.abc import Iterator
from typing import Any

from . import _native
from ._limits import Limits
from ._plan import Plan

_Run = list[tuple[int, int]]

#: More runs balance the work better and lose less with a worker, but share less of it.
_RUNS_PER_THREAD = 4
#: A worker pauses at 80% of its memory and is ended at 95%, and Python takes some of it.
_SHARE_OF_MEMORY = 0.6


def worker_memory(most: int | None) -> int | None:
    """The budget of one of this worker's threads."""
    worker = importlib.import_module("distributed").get_worker()
    whole = worker.memory_manager.memory_limit
    own = int(whole * _SHARE_OF_MEMORY / worker.state.nthreads) if whole else None
    return min(own, most) if own and most else own or most


def _solve_run(run: _Run, plan: Plan, limits: Limits) -> str:
    seconds, memory, threads, _ = limits
    own = seconds, worker_memory(memory), threads or 1, None
    return plan.empty_table(own).solve_run(run, own)


def fill(
    table: _native.Table,
    plan: Plan,
    client: Any,
    output: str | os.PathLike[str] | None,
    limits: Limits,
) -> None:
    """Each run's results reach the file as soon as they come."""
    as_completed = importlib.import_module("distributed").as_completed
    started, report = time.monotonic(), limits[3] or (lambda *_: None)
    futures: list[Any] = []

    def spread(runs: list[_Run]) -> Iterator[str]:
        own = (*limits[:3], None)
        futures.extend(client.submit(_solve_run, run, plan, own, pure=False) for run in runs)
        sizes, done = {future: len(run) for future, run in zip(futures, runs)}, 0
        for future in as_completed(futures):
            yield future.result()
            # Otherwise Dask would solve the run again, should the worker that holds it be lost.
            future.release()
            done += sizes[future]
            report((done, sum(sizes.values())), time.monotonic() - started)

    try:
        table.gather(output, _RUNS_PER_THREAD * max(1, sum(client.nthreads().values())), spread)
    finally:
        client.cancel(futures)
        report(None, time.monotonic() - started)
