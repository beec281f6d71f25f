"""An exact solver for two-player games: who can force a win, with which move, and why.

>>> import forcedwin
>>> forcedwin.solve("can-i-win", max=10, total=40).winner
'second'
"""

from ._game import Game
from ._native import VERSION as __version__
from ._native import BrokenRules, Unknown
from ._position import Position, check, explain, position, positions, prove, solve
from ._results import Claim, Conformance, Explanation, Pattern, Proof, Result
from ._sources import games
from ._table import Table, table
from ._verify import verify

__all__ = [
    "BrokenRules",
    "Claim",
    "Conformance",
    "Explanation",
    "Game",
    "Pattern",
    "Position",
    "Proof",
    "Result",
    "Table",
    "Unknown",
    "__version__",
    "check",
    "explain",
    "games",
    "position",
    "positions",
    "prove",
    "solve",
    "table",
    "verify",
]
