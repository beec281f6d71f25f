"""A game or a state of OpenSpiel, as it is. Its player 0 is the first player."""

from __future__ import annotations

import sys
from typing import Any

from . import _in_a_row
from ._rules import Opening, hooks

#: OpenSpiel promises nothing of a state's text. In these games it shows all that matters beside the
#: turn. In any other, it may leave out a count of moves or what may repeat, so only equal
#: histories are one state.
TEXT_IS_WHOLE = frozenset({"breakthrough", "clobber", "nim", "othello", "pentago"})
#: What a state holds inside OpenSpiel, beside its board, and what each move of its history adds.
_STATE_BYTES, _MOVE_BYTES = 400, 16


def is_one(thing: Any) -> bool:
    """Whether it is a game or a state of OpenSpiel. Whoever has one has imported it."""
    pyspiel = sys.modules.get("pyspiel")
    return pyspiel is not None and isinstance(thing, (pyspiel.Game, pyspiel.State))


def first_state(thing: Any) -> Any:
    """Refuses a game that cannot be solved here."""
    pyspiel = sys.modules["pyspiel"]
    game = thing if isinstance(thing, pyspiel.Game) else thing.get_game()
    kind, kinds = game.get_type(), pyspiel.GameType
    for is_unfit, reason in (
        (game.num_players() != 2, f"it has {game.num_players()} players, and not two"),
        (kind.dynamics != kinds.Dynamics.SEQUENTIAL, "its players move at once, and not in turns"),
        (kind.chance_mode != kinds.ChanceMode.DETERMINISTIC, "it has chance"),
        (kind.information != kinds.Information.PERFECT_INFORMATION, "it has hidden information"),
        (
            kind.utility not in (kinds.Utility.ZERO_SUM, kinds.Utility.CONSTANT_SUM),
            "it is not zero-sum, so one player's gain need not be the other's loss",
        ),
    ):
        if is_unfit:
            raise ValueError(f"{kind.short_name} cannot be solved: {reason}")
    return game.new_initial_state() if thing is game else thing.clone()


def _winner(state: Any) -> int | None:
    if not state.is_terminal():
        return None
    first, second = state.returns()
    return 1 if first > second else 2 if second > first else 0


def _turn(state: Any) -> int:
    return 2 if state.current_player() == 1 else 1


def _size(state: Any, key: str) -> int:
    return _STATE_BYTES + _MOVE_BYTES * len(state.history()) + 4 * len(str(state)) + len(key)


def _is_played_from_empty(state: Any) -> bool:
    """A state that was set up from a board has marks that are not in its history."""
    played = state.get_game().new_initial_state()
    for action in state.history():
        played.apply_action(action)
    return (str(played), played.current_player()) == (str(state), state.current_player())


def opening(state: Any) -> Opening:
    """Moves are named by the numbers of their actions."""
    kind, game = type(state), state.get_game()
    name = game.get_type().short_name
    if name in _in_a_row.BOARDS and _is_played_from_empty(state):
        return _in_a_row.opening(state, _in_a_row.BOARDS[name](game.get_parameters()), _winner)
    own = hooks(
        moves=kind.legal_actions,
        play=kind.child,
        winner=_winner,
        turn=_turn,
        draw=str,
        key=kind.__str__ if name in {*TEXT_IS_WHOLE, *_in_a_row.BOARDS} else kind.history_str,
        size=_size,
    )
    return own, state
