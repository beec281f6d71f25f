"""Hands the methods of a game in Python to the engine."""

from __future__ import annotations

import copy
import difflib
import dis
import inspect
import sys
import warnings
from collections.abc import Callable
from types import CodeType
from typing import Any

from ._game import Game
from ._native import BrokenRules

#: The hooks by name, and the first state.
Opening = tuple[dict[str, Any], Any]

#: How many arguments each method takes before `player`.
_ARGUMENTS = {
    "moves": 1,
    "play": 2,
    "winner": 1,
    "turn": 1,
    "points": 2,
    "parts": 1,
    "priority": 2,
    "canonical": 1,
    "bounds": 1,
    "value": 1,
    "answer": 2,
    "draw": 1,
    "board": 1,
}
_NEVER_TAKE_PLAYER = ("turn", "answer")
#: If one of these is misspelt, the game silently becomes another.
_CHANGE_THE_GAME = ("winner", "points", "answer", "impartial", "cycles")
_STORES = ("STORE_ATTR", "STORE_DEREF", "STORE_GLOBAL", "STORE_SUBSCR")
_MOST_MEASURED = 10_000


def move_name(move: Any) -> str:
    """A move's name. The items of a tuple, a list or an array are joined by colons."""
    move = move.tolist() if hasattr(move, "tolist") else move
    return ":".join(map(move_name, move)) if isinstance(move, (tuple, list)) else str(move)


def _size(state: Any, _key: Any) -> int:
    """About how many bytes a state holds. Small integers are shared, and cost nothing."""
    total, parts = 0, [state]
    for part in parts:
        total += 0 if isinstance(part, int) and -6 < part < 257 else sys.getsizeof(part)
        if len(parts) < _MOST_MEASURED and not isinstance(part, (Game, type)):
            is_collection = isinstance(part, (tuple, frozenset, list))
            parts.extend(part if is_collection else getattr(part, "__dict__", {}).values())
    return total


def hooks(**given: Any) -> dict[str, Any]:
    """All that the engine asks for. A function among the methods takes no `player`."""
    flags = dict.fromkeys(["second_starts", "cycles", "impartial"], False)
    usual = {"key": None, "size": _size, "name": move_name, **flags}
    methods = {name: (own, False) for name, own in given.items() if name in _ARGUMENTS and own}
    return {**dict.fromkeys(_ARGUMENTS), **usual, "family": object(), **given, **methods}


def _hook(name: str, method: Callable[..., Any]) -> tuple[Callable[..., Any], bool]:
    """The method, and whether it takes the player after its other arguments."""
    try:
        later = list(inspect.signature(method).parameters.values())[_ARGUMENTS[name] :]
    except ValueError:
        # A built-in function may not tell its arguments.
        return method, False
    if name in _NEVER_TAKE_PLAYER or not later:
        return method, False
    if any(own.name == "player" for own in later):
        if later[0].name == "player" and later[0].kind != later[0].KEYWORD_ONLY:
            return method, True
        return lambda *given: method(*given[:-1], player=given[-1]), True
    if later[0].kind in (later[0].VAR_POSITIONAL, later[0].VAR_KEYWORD):
        return method, False
    if isinstance(later[0].default, int) and later[0].default in (1, 2):
        own = later[0].name
        raise BrokenRules(f"in `{name}`, `{own}` may mean the player; name it `player`, or drop it")
    return method, later[0].default is later[0].empty


def _cannot_store(game: Game) -> bool:
    """Whether `start` has no way to keep its values, short of calling something that does."""
    start = inspect.getattr_static(game, "start", None)
    return isinstance(start, staticmethod) and not any(
        step.opname in _STORES for step in dis.get_instructions(start.__func__)
    )


def _mentions(code: CodeType, name: str) -> bool:
    inner = (own for own in code.co_consts if isinstance(own, CodeType))
    return name in code.co_names or any(_mentions(own, name) for own in inner)


def _reads(game: Game, name: str) -> bool:
    """Whether a method other than the constructor has a use for this attribute."""
    members = (own for kind in type(game).__mro__ for own in vars(kind).items())
    for own_name, own in members:
        function = getattr(own, "fget", getattr(own, "__func__", own))
        code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
        if code and own_name != "__init__" and _mentions(code, name):
            return True
    return False


def _methods(game: Game) -> dict[str, Callable[..., Any]]:
    """An attribute that is no function, such as a list named `board`, is the game's own affair."""
    kind = type(game).__name__
    found = {name: getattr(game, name, None) for name in ("start", *_ARGUMENTS)}
    methods = {name: own for name, own in found.items() if callable(own)}
    for name in "start", "moves", "play":
        if name not in methods:
            raise BrokenRules(
                f"{kind} has no method `{name}`; it needs `start`, `moves` and `play`"
            )
    for name in "cycles", "impartial":
        if not isinstance(getattr(game, name), bool):
            raise BrokenRules(f"in {kind}, `{name}` must be True or False, and not a method")
    for name in "winner", "turn", "points":
        if found[name] is not None and name not in methods:
            raise BrokenRules(f"in {kind}, `{name}` must be a method")
        if game.impartial and name in methods:
            raise BrokenRules(f"{kind} is impartial, so it has no `{name}`")
    is_misere = getattr(game, "misere", None) is True
    if is_misere and "winner" not in methods and not _reads(game, "misere"):
        raise BrokenRules(
            f"in {kind}, `misere` has no effect; for the last move to lose, leave out `impartial` "
            "and define `winner(self, state, player)` to return `player` when there is no move"
        )
    if "parts" in methods and not game.impartial:
        raise BrokenRules("`parts` needs `impartial = True`")
    return methods


def warn_of_misspellings(kind: type[Game]) -> None:
    own = {name for each in kind.__mro__ if each not in (Game, object) for name in vars(each)}
    for name in own:
        for meant in difflib.get_close_matches(name, set(_CHANGE_THE_GAME) - own, cutoff=0.88):
            warnings.warn(f"{kind.__name__} has `{name}`; did you mean `{meant}`?", stacklevel=2)


def opening(game: Any, values: dict[str, Any]) -> Opening:
    """The values go to a class's constructor, or to an instance's `start`."""
    if isinstance(game, type):
        game, values = _call_with(game, values), {}
    elif values and not _cannot_store(game):
        # `start` may store them, and then the rules of each opening differ.
        game = copy.deepcopy(game)
    first = _call_with(_methods(game)["start"], values)
    if (
        type(first) is tuple
        and [type(own) for own in first] == [type(None), str]
        and " " in first[1]
    ):
        raise BrokenRules(f"`start` returned {first!r}; to refuse a position, raise ValueError")
    methods = {name: own for name, own in _methods(game).items() if name != "start"}
    bound = {name: _hook(name, own) for name, own in methods.items()}
    declared = hooks(cycles=game.cycles, impartial=game.impartial, family=game)
    return {**declared, **bound}, first


def _call_with(function: Callable[..., Any], values: dict[str, Any]) -> Any:
    """Values that do not fit are bad input, and not a fault of the rules."""
    try:
        inspect.signature(function).bind(**values)
    except TypeError as fault:
        raise ValueError(
            f"the values do not fit {function.__qualname__}: {fault}; a class's values all go to "
            "its constructor, and an instance's to `start`, so to use both, make the instance "
            "yourself, as in solve(MyGame(a=1), b=2)"
        ) from None
    return function(**values)
