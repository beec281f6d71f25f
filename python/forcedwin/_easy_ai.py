"""A `TwoPlayerGame` of easyAI, as it is. Its player 1 is the first player.

Its `ttentry` is not used: that may leave out whose turn it is, a score or a count of moves.
A state is all of the object's data, pickled, which also copies it faster than easyAI does.
"""

from __future__ import annotations

import contextlib
import copy
import io
import pickle
import sys
from collections.abc import Callable
from operator import itemgetter, methodcaller
from types import FunctionType
from typing import Any, NamedTuple

from ._rules import Opening, hooks, move_name

OPTIONS = {"scoring", "win_score", "cycles"}
_STATE_BYTES = 200


class _State(NamedTuple):
    data: bytes
    turn: int
    winner: int | None
    moves: list[Any]


def is_one(thing: Any) -> bool:
    """Whether it is a game of easyAI. Whoever has one has imported it."""
    easy_ai = sys.modules.get("easyAI")
    return easy_ai is not None and isinstance(thing, easy_ai.TwoPlayerGame)


def _without_ai(game: Any) -> tuple[Any, Callable[[Any], float] | None]:
    """A copy with no search in its players, and the one `scoring` that those were given."""
    game, scorings = copy.copy(game), set()
    if getattr(game, "players", None):
        game.players = [copy.copy(player) for player in game.players]
        for player in game.players:
            search = getattr(player, "__dict__", {}).pop("AI_algo", None)
            scorings.add(getattr(search, "scoring", None))
    scorings.discard(None)
    return game, scorings.pop() if len(scorings) == 1 else None


class _Rules:
    def __init__(self, game: Any, scoring: Callable[[Any], float], win_score: float | None) -> None:
        self.kind, self.scoring, self.win_score = type(game), scoring, win_score
        # A lambda cannot be pickled, and is no part of the position.
        self.functions = {name: own for name, own in vars(game).items() if _is_function(own)}

    def state(self, game: Any) -> _State:
        # Some games prepare their moves in `is_over`, so the data is taken last.
        turn, winner, moves = game.current_player, None, []
        if not game.is_over():
            moves = list({move_name(move): move for move in game.possible_moves()}.values())
        else:
            score = self.scoring(game)
            is_decided = score != 0 and abs(score) >= (self.win_score or 0)
            winner = 0 if not is_decided else turn if score > 0 else 3 - turn
        data = vars(game)
        if self.functions:
            data = dict(data)
            for name, function in self.functions.items():
                if data.get(name) is function:
                    del data[name]
        return _State(pickle.dumps(data, pickle.HIGHEST_PROTOCOL), turn, winner, moves)

    def game(self, state: _State) -> Any:
        game = object.__new__(self.kind)
        game.__dict__ = {**self.functions, **pickle.loads(state.data)}
        return game

    def play(self, state: _State, move: Any) -> _State:
        game = self.game(state)
        game.make_move(move)
        game.switch_player()
        return self.state(game)

    def draw(self, state: _State) -> str:
        with contextlib.redirect_stdout(io.StringIO()) as shown:
            try:
                self.game(state).show()
            except Exception as fault:
                # easyAI's own search never calls it, so it must not stop this one.
                return f"`show` raised {fault!r}"
        return shown.getvalue().strip("\n")


def _refuse_inner_game(data: bytes, kind: type) -> None:
    """A copy of the data would refer to another game than the one that is played on."""

    class Scan(pickle.Pickler):
        def persistent_id(self, thing: Any) -> None:
            if isinstance(thing, kind):
                raise pickle.PicklingError("its pickled data refers to a game")

    Scan(io.BytesIO()).dump(pickle.loads(data))


def _is_function(thing: Any) -> bool:
    """One that is bound to nothing: a method would hold on to the first position."""
    return isinstance(thing, FunctionType) and not thing.__closure__


def opening(
    game: Any,
    scoring: Callable[[Any], float] | None = None,
    win_score: float | None = None,
    cycles: bool = False,
) -> Opening:
    """At the end, the sign of the score says who has won, unless it is short of `win_score`."""
    name, (game, of_players) = type(game).__name__, _without_ai(game)
    has_own = hasattr(game, "scoring")
    scoring = scoring or (methodcaller("scoring") if has_own else of_players)
    if scoring is None:
        raise ValueError(f"{name} has no `scoring`, so nothing says who has won; give scoring=")
    if getattr(game, "current_player", None) not in (1, 2):
        raise ValueError(f"{name} must set `current_player` to 1 or 2")
    rules = _Rules(game, scoring, win_score)
    try:
        first = rules.state(copy.deepcopy(game))
        _refuse_inner_game(first.data, type(game))
    except (pickle.PicklingError, AttributeError, TypeError) as fault:
        if "pickle" not in str(fault) and "local object" not in str(fault):
            raise
        raise ValueError(f"the states of {name} cannot be compared: {fault}") from None
    own = hooks(
        moves=itemgetter(3),
        play=rules.play,
        winner=itemgetter(2),
        turn=itemgetter(1),
        draw=rules.draw if hasattr(game, "show") else lambda _: "",
        key=itemgetter(0),
        size=lambda state, data: _STATE_BYTES + len(data) + sys.getsizeof(state.moves),
        cycles=cycles,
    )
    return own, first
