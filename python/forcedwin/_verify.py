"""Checks a certificate, with a checker that shares no code with the solver."""

from __future__ import annotations

import os

from . import _native
from ._limits import limits
from ._results import Claim
from ._sources import Named


def verify(
    file: str | os.PathLike[str],
    /,
    *,
    rules: str | os.PathLike[str] | None = None,
    time: float | None = None,
    memory: float | None = None,
) -> Claim:
    """Checks the certificate in `file`. A false proof gives a claim that is not `valid`.

    With `rules`, a game's name or a .lua file, it must be about exactly those rules. Raises
    `Unknown` if the budget runs out, and ValueError if the file cannot be read.
    """
    budget = limits(time, memory, None, False)
    game = None if rules is None else Named.find(rules).load(budget)
    return Claim._read(_native.verify(file, game, budget))
