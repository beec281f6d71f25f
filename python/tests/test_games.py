"""Games that are written in Python."""

import math
import random
import traceback
import types
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

import forcedwin


class Sticks(forcedwin.Game):
    most = 3

    def start(self, n=21):
        return n

    def moves(self, left):
        return range(1, min(self.most, left) + 1)

    def play(self, left, take):
        return left - take


def variant(**parts):
    return type("Variant", (Sticks,), parts)()


class Random(forcedwin.Game):
    """A seeded graph with points, extra turns and outright wins. Its states are of many types."""

    def __init__(self, seed):
        chance = random.Random(seed)
        kinds = [int, str, lambda n: (n, "x"), lambda n: frozenset([n]), lambda n: n + 2**70]
        self.names = [chance.choice(kinds)(node) for node in range(25)]
        self.edges = {
            name: {(to, chance.randint(-3, 3)) for to in chance.sample(range(node), min(node, 3))}
            for node, name in enumerate(self.names)
        }
        self.mover = {name: chance.choice([1, 2]) for name in self.names}
        self.ending = {name: chance.choice([None] * 20 + [0, 1, 2]) for name in self.names}

    def start(self):
        return self.names[-1]

    def turn(self, state):
        return self.mover[state]

    def winner(self, state):
        return self.ending[state] if self.edges[state] else 0

    def moves(self, state):
        yield from sorted(self.edges[state])

    def play(self, state, move):
        return self.names[move[0]]

    def points(self, state, move, player):
        return move[1] * player


def played_out(game):
    @cache
    def value(state):
        if game.winner(state) is not None:
            return [0, math.inf, -math.inf][game.winner(state)]
        mover = game.turn(state)
        sign, best = (1, max) if mover == 1 else (-1, min)
        return best(
            sign * game.points(state, move, mover) + value(game.play(state, move))
            for move in game.moves(state)
        )

    return value(game.start())


def test_the_engine_agrees_with_the_rules_played_out():
    for seed in range(300):
        value, result = played_out(Random(seed)), forcedwin.solve(Random(seed))
        winner = "first" if value > 0 else "second" if value < 0 else "none"
        assert (result.winner, result.margin) == (winner, None if math.isinf(value) else value)


def test_values_go_to_start_or_to_the_constructor():
    assert (forcedwin.solve(Sticks()).best_move, forcedwin.solve(Sticks(), n=20).answer) == (
        "1",
        False,
    )
    assert forcedwin.solve(Random, seed=5) == forcedwin.solve(Random(5))
    assert forcedwin.table(Sticks(), n=range(30)).pattern.period == 4
    with pytest.raises(ValueError, match="do not fit Sticks.start"):
        forcedwin.solve(Sticks(), m=3)
    with pytest.raises(TypeError, match="a game is a name"):
        forcedwin.solve(21)


def test_cells_share_work_only_where_start_cannot_store_their_values():
    def storing(self, most):
        self.most = most
        return 12

    rows = forcedwin.table(variant(start=storing), most=range(1, 7))
    assert [row["most"] for row in rows if not row["answer"]] == [1, 2, 3, 5]
    calls = []
    counting = variant(
        start=staticmethod(lambda n: n),
        play=lambda _, left, take: calls.append(left) or left - take,
        impartial=True,
    )
    assert [row["grundy"] for row in forcedwin.table(counting, n=range(400))] == [0, 1, 2, 3] * 100
    assert len(calls) < 20 * 400


def test_a_tables_file_is_resumed_only_by_the_same_rules(tmp_path):
    def table(limit, **parts):
        game = variant(moves=lambda self, left: range(1, min(self.most, limit, left) + 1), **parts)
        return forcedwin.table(game, n=range(9), output=tmp_path / "table.csv")

    assert table(3) == table(3)
    for limit, parts in (2, {}), (3, {"most": 2}), (3, {"play": lambda _, left, take: 0}):
        with pytest.raises(ValueError, match="the rules of Variant have changed"):
            table(limit, **parts)


def test_rules_in_another_module_count_for_a_tables_file(tmp_path):
    helper = types.ModuleType("helper")
    game = variant(moves=lambda _, left: range(1, min(helper.limit(), left) + 1))
    helper.limit = lambda: 3
    forcedwin.table(game, n=range(9), output=tmp_path / "table.csv")
    helper.limit = lambda: 2
    with pytest.raises(ValueError, match="have changed"):
        forcedwin.table(game, n=range(9), output=tmp_path / "table.csv")


def test_a_static_start_that_stores_shares_nothing():
    class Stored(Sticks):
        @staticmethod
        def start(most, n):
            Stored.most = most
            return n

    for row in forcedwin.table(Stored(), n=range(9), most=range(1, 4)):
        assert row["answer"] == (row["n"] % (row["most"] + 1) > 0)


def test_the_player_may_be_a_keyword():
    game = variant(moves=lambda _, left, *, player: range(1, min(3 - player, left) + 1))
    assert forcedwin.solve(game, n=3).winner == "first"


def test_the_optional_parts():
    nim = variant(
        impartial=True,
        start=lambda _: (3, 4, 5),
        moves=lambda _, piles: [
            (at, take + 1) for at, size in enumerate(piles) for take in range(size)
        ],
        play=lambda _, piles, move: tuple(
            size - move[1] * (at == move[0]) for at, size in enumerate(piles)
        ),
        parts=lambda _, piles: [(size,) for size in piles],
        board=lambda _, piles: {
            "heaps": [{"size": size, "prefix": at} for at, size in enumerate(piles)]
        },
        players=("<Ann>", "Bo"),
        answer=lambda _, winner, margin: ["nobody", "Ann", "Bo"][winner],
    )
    why = forcedwin.explain(nim)
    assert (why.answer, why.grundy, why.best_move) == ("Ann", 2, "0:2")
    assert "5  o o o o o" in str(why) and "<Ann>" not in why._repr_html_()
    ring = {"start": lambda _: 0, "moves": lambda *_: [1], "play": lambda _, at, step: (at + 1) % 3}
    graph = {"nodes": ["a", "b", "c"], "edges": [(0, 2)]}
    endless = variant(**ring, cycles=True, board=lambda *_: graph)
    assert forcedwin.solve(endless).winner == "none" and "a ─ c" in str(forcedwin.position(endless))
    with pytest.raises(forcedwin.BrokenRules, match="repeats a state"):
        forcedwin.solve(variant(**ring))
    assert forcedwin.solve(variant(impartial=True, value=lambda _, n: n % 4), n=10**15).grundy == 0


def test_an_exception_comes_back_with_its_own_traceback():
    def faulty_play(self, left, take):
        return left - take + 0 * (1 // (left - 7))

    for verb in forcedwin.solve, forcedwin.explain, forcedwin.check:
        with pytest.raises(ZeroDivisionError) as raised:
            verb(variant(play=faulty_play))
        assert traceback.extract_tb(raised.tb)[-1].name == "faulty_play"
    with pytest.raises(ZeroDivisionError):
        forcedwin.table(variant(play=faulty_play), n=range(30))
    assert forcedwin.solve(Sticks()).answer


class Box:
    left = 3


def in_place(self, box, take):
    box.left -= take
    return box


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"play": None}, "has no method `play`"),
        ({"play": lambda *_: None}, "`play` returned None"),
        ({"start": lambda _: [1]}, "a hashable state"),
        ({"start": lambda _: (None, "too few sticks")}, "raise ValueError"),
        ({"impartial": lambda _: False}, "True or False"),
        ({"turn": 2}, "`turn` must be a method"),
        ({"moves": lambda _, left, who=1: []}, "`who` may mean the player"),
        ({"moves": lambda *_: 3}, "`moves` returned 3"),
        ({"moves": lambda *_: [1, "1"]}, "two moves with the name 1"),
        ({"winner": lambda _, left: left == 0}, "`winner` returned False"),
        ({"winner": lambda *_: None}, "has no move"),
        ({"points": lambda *_: 0.5}, "`points` returned 0.5"),
        ({"impartial": True, "turn": lambda *_: 1}, "impartial"),
        (
            {
                "start": lambda _: Box(),
                "moves": lambda _, box: [1] * (box.left > 0),
                "play": in_place,
            },
            "new state",
        ),
    ],
)
def test_broken_rules_are_named(parts, message):
    with pytest.raises(forcedwin.BrokenRules, match=message):
        forcedwin.solve(variant(**parts))


def test_check_finds_a_wrong_shortcut_and_a_misspelt_part_is_named():
    assert forcedwin.check(Sticks()).valid
    report = forcedwin.check(variant(impartial=True, value=lambda _, left: left % 3))
    assert not report and "value" in report.faults[0]
    with pytest.warns(UserWarning, match="did you mean `winner`"):
        forcedwin.solve(variant(winer=lambda *_: None))


def test_budgets_hold_and_threads_may_share_a_position():
    wide = variant(
        start=lambda _: (),
        moves=lambda _, own: range(9 * (len(own) < 60)),
        play=lambda _, own, move: (*own, move),
        impartial=True,
    )
    for budget in {"time": 0.1}, {"memory": 1 << 20}:
        with pytest.raises(forcedwin.Unknown):
            forcedwin.solve(wide, **budget)
    opening = forcedwin.position(Sticks(), n=60_002)
    with ThreadPoolExecutor(3) as pool:
        results = pool.map(lambda take: forcedwin.solve(opening, after=[take]).answer, [1, 2, 3])
        assert list(results) == [False, True, False]


def test_a_state_comes_back_as_it_was_and_equals_no_other():
    edges = [
        0,
        1,
        -1,
        2**28 - 1,
        2**28,
        -(2**28),
        -(2**28) - 1,
        2**56,
        -(2**56),
        2**62 - 1,
        2**62,
        -(2**63),
    ]
    states = [*edges, (), (True, 2), (0,) * 28, (0,) * 29, (1, -2) * 14, (2,) * 28]
    states += [(one,) for one in edges] + [(one, other) for one in edges for other in edges]
    seen = []

    def moves(self, state):
        seen.append(state)
        return range(len(states)) if state == "start" else []

    fan = variant(
        start=lambda _: "start",
        moves=moves,
        play=lambda _, state, place: states[place],
        impartial=True,
    )
    assert forcedwin.check(fan).valid and forcedwin.solve(fan).grundy == 1
    assert set(map(repr, seen)) == {*map(repr, states), "'start'"}


def test_misere_is_refused_unless_the_game_gives_it_a_meaning():
    with pytest.raises(forcedwin.BrokenRules, match="`misere` has no effect"):
        forcedwin.solve(variant(misere=True))
    by_winner = variant(misere=True, winner=lambda _, left, player: None if left else player)
    by_moves = variant(
        misere=True, moves=lambda self, left: range(1, min(3, left - self.misere) + 1)
    )
    for game in by_winner, by_moves:
        rows = forcedwin.table(game, n=range(1, 10))
        assert [row["n"] for row in rows if not row["answer"]] == [1, 5, 9]


def test_values_for_both_the_constructor_and_start_are_told_the_way():
    class Limited(Sticks):
        def __init__(self, most=3):
            self.most = most

    for game in Limited, Limited():
        with pytest.raises(ValueError, match="make the instance yourself"):
            forcedwin.solve(game, most=2, n=9)
    assert forcedwin.solve(Limited(most=2), n=9).winner == "second"


def test_an_explanation_names_the_shortcut_that_it_trusts():
    why = str(forcedwin.explain(variant(impartial=True, value=lambda _, left: left % 4)))
    assert "the game's `value`" in why and "exact:" not in why
