"""What the user gives as a game, in a form that can also be sent to another machine."""

from __future__ import annotations

import json
import os
from functools import lru_cache
from typing import Any, NamedTuple

from . import _native
from ._game import Game
from ._limits import Limits

_WORDS = ("title", "rules", "question", "players")

_built_in = lru_cache(maxsize=128)(_native.Game.find)


def games() -> dict[str, dict[str, Any]]:
    """The built-in games by name, each with its rules, its parameters and an example."""
    return {game["name"]: game for game in map(json.loads, _native.games())}


class Named(NamedTuple):
    """A built-in game, or the path and the text of a game file."""

    name: str
    text: str | None

    @classmethod
    def find(cls, word: str | os.PathLike[str]) -> Named:
        word = os.fspath(word)
        return cls(word, _native.Game.file_text(word))

    def load(self, limits: Limits) -> _native.Game:
        if self.text is None:
            return _built_in(self.name)
        return _native.Game.from_lua(self.name, self.text, limits)


class Written(NamedTuple):
    """A game whose rules run in Python, with the values that are the same in all its openings."""

    game: Any
    values: dict[str, Any]
    #: Stands for the rules in a table's file.
    fingerprint: str = ""

    def load(self, ranged: list[str]) -> _native.Game:
        # These take longer to import than a small position takes to solve.
        from . import _easy_ai, _open_spiel, _rules

        game, values, words = self.game, self.values, dict.fromkeys(_WORDS)
        kind = game if isinstance(game, type) else type(game)
        name = kind.__name__
        if issubclass(kind, Game):
            _rules.warn_of_misspellings(kind)
            words = {word: getattr(game, word) for word in _WORDS}
            # A game may use these names for its own data.
            words = {word: own if _is_wording(word, own) else None for word, own in words.items()}

            def opening(cell: dict[str, int]) -> _rules.Opening:
                return _rules.opening(game, {**values, **cell})

        elif _easy_ai.is_one(game) and not ranged and set(values) <= _easy_ai.OPTIONS:

            def opening(cell: dict[str, int]) -> _rules.Opening:
                return _easy_ai.opening(game, **values)

        elif _open_spiel.is_one(game) and not values and not ranged:
            first = _open_spiel.first_state(game)
            name = first.get_game().get_type().short_name

            def opening(cell: dict[str, int]) -> _rules.Opening:
                return _open_spiel.opening(first)

        elif _easy_ai.is_one(game) or _open_spiel.is_one(game):
            raise ValueError("a game of OpenSpiel or easyAI has no values; make it with those")
        else:
            raise TypeError(
                "a game is a name, text, the path of a .lua file, a forcedwin.Game, a game or a "
                f"state of OpenSpiel, or a TwoPlayerGame of easyAI, and not {game!r:.60}"
            )
        return _native.Game.from_python(name, words, ranged, self.fingerprint, opening)


def _is_wording(word: str, own: Any) -> bool:
    if word != "players":
        return isinstance(own, str)
    return isinstance(own, (tuple, list)) and [type(name) for name in own] == [str, str]
