"""What the verbs return. The fields have the names of the command's JSON."""

from __future__ import annotations

import html
import json
from typing import Any, TypeVar

_Own = TypeVar("_Own", bound="_Fields")


class _Fields:
    """Attributes from JSON. One that the JSON leaves out has its class's value."""

    __slots__ = ("__dict__", "_text", "_picture")
    _text: str
    _picture: str

    @classmethod
    def _read(cls: type[_Own], fields: str) -> _Own:
        made = cls.__new__(cls)
        made.__dict__ = json.loads(fields)
        return made

    def to_dict(self) -> dict[str, Any]:
        """The fields, as the command's JSON has them."""
        return dict(vars(self))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        shown = (f"{name}={own!r:.200}" for name, own in vars(self).items() if name != "status")
        return f"{type(self).__name__}({', '.join(shown)})"


class Result(_Fields):
    """Who wins a position under best play."""

    game: str
    #: The answer to the game's own question. Usually: can the first player force a win?
    answer: bool | int | str
    #: "first", "second" or "none".
    winner: str
    #: "first", "second", or None once the game is over.
    to_move: str | None
    #: Its name, or None once the game is over.
    best_move: str | None
    method: str
    #: The first player's lead, in a scored game.
    margin: int | None = None
    grundy: int | None = None
    #: With `distance`: the moves still to be played, if the winner hurries and the loser delays.
    plies: int | None = None
    #: With `all_moves`: each move's `move`, `winner` and `margin`.
    moves: list[dict[str, Any]] | None = None
    winning_moves: list[str] | None = None
    #: The answer that a pasted text gave.
    expected: bool | int | str | None = None
    regions: dict[str, int] | None = None

    def __bool__(self) -> bool:
        # Every object is true, which would read as a win.
        raise TypeError("a result is neither true nor false; use its `answer` or its `winner`")


class Explanation(Result):
    """A result, with the reasons for it. It prints as the command does, and draws itself."""

    reasons: list[str]
    #: Each next `move` of the loser, with the `best_move` that answers it.
    replies: list[dict[str, Any]]
    draw_replies: list[dict[str, Any]]
    #: Each move's `player`, `move` and `summary`.
    best_line: list[dict[str, Any]]
    best_line_complete: bool
    best_line_repeats: bool

    def __str__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        _, heading, rest = self._text.partition("\nWhy\n")
        return f"{self._picture}<pre>{html.escape(heading.lstrip() + rest)}</pre>"


class Pattern(_Fields):
    """What a table's results have in common. Only a theorem makes a period `proved`."""

    period: int | None
    preperiod: int | None
    saltus: int | None
    proved: bool
    theorem: str | None
    #: "grundy" or "answer": what has the period.
    of: str
    observed_to: int | None
    #: When the first player loses, in words. It is only observed.
    rule: str | None
    losing: list[Any]
    unknown: int

    def __str__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self._text)}</pre>"


class Proof(_Fields):
    """A certificate that has been written."""

    game: str
    winner: str
    evidence: str
    positions: int
    steps: int
    bytes: int
    margin: int | None = None
    #: The shortcuts of the game file that the proof trusts.
    assumes: list[str] | None = None


class Claim(_Fields):
    """What a certificate shows. It is true if the certificate is `valid`."""

    valid: bool
    #: Why it is not valid.
    error: str | None = None
    game: str | None = None
    position: dict[str, Any] | None = None
    winner: str | None = None
    margin: int | None = None
    rules_sha256: str | None = None
    assumes: list[str] | None = None

    def __bool__(self) -> bool:
        return self.valid


class Conformance(_Fields):
    """What a check of a game's rules has found. It is true if they are `valid`."""

    valid: bool
    game: str
    #: One example of each kind of broken rule.
    faults: list[str]
    states: int
    #: False if the game was only sampled.
    complete: bool

    def __bool__(self) -> bool:
        return self.valid
