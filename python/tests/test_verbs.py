"""The verbs, on built-in games and game files."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy
import pandas
import pytest

import forcedwin

COMMAND = str(Path(sys.executable).with_name("forcedwin"))
HARD = {"max": 60, "total": 1000, "memory": 1 << 28}
TAKE_TWO = """return {
  params = { { name = "n", default = 5 } }, impartial = true,
  start = function(p) return p.n end,
  moves = function(n) return n > 1 and { 1, 2 } or n > 0 and { 1 } or {} end,
  play = function(n, take) return n - take end,
}"""


def command(*words):
    ran = subprocess.run([COMMAND, *words, "--format", "json"], capture_output=True, check=True)
    return [json.loads(line) for line in ran.stdout.splitlines()]


@pytest.fixture
def lua(tmp_path):
    (tmp_path / "take.lua").write_text(TAKE_TWO)
    return tmp_path / "take.lua"


def test_results_are_the_commands_json():
    for name, game in forcedwin.games().items():
        [told] = command("solve", name, game["example"], "--all-moves")
        values = told.pop("position")
        assert forcedwin.solve(name, game["example"], all_moves=True).to_dict() == told
        assert forcedwin.solve(name, **values, all_moves=True).to_dict() == told
    assert forcedwin.explain("nim 1 2 2").to_dict() == command("explain", "nim 1 2 2")[0]


def test_a_position_may_be_given_in_any_form(lua):
    result = forcedwin.solve("can-i-win", max=10, total=40)
    assert (result.answer, result.winner, result.best_move, result.margin) == (
        False,
        "second",
        "1",
        None,
    )
    assert forcedwin.solve(
        "Input: maxChoosableInteger = 10, desiredTotal = 11\nOutput: true"
    ).expected
    assert [forcedwin.solve(path).grundy for path in (lua, str(lua))] == [2, 2]
    assert forcedwin.solve(lua, n=6).grundy == forcedwin.solve(lua, "6").grundy == 0
    assert forcedwin.solve("nim", piles=pandas.Series([3, 4, 5]).to_numpy()).grundy == 2
    assert forcedwin.solve("coloring", root=[1, 2, None, 3], x=1).answer
    assert forcedwin.solve("coloring", grid=(3, 3)).margin == 3
    assert forcedwin.solve("coloring", edges=[(1, 2), (2, 3)]).best_move == "2"
    assert forcedwin.solve("max=10 total=20", distance=True).plies == 3
    assert [each.values["total"] for each in forcedwin.positions("10 11\n4 6")] == [11, 6]
    assert pickle.loads(pickle.dumps(result)) == result
    with pytest.warns(UserWarning, match="name the game"):
        forcedwin.solve("[1,2,3]")


@pytest.mark.parametrize(
    ("words", "values", "message"),
    [
        (["kales"], {"n": 3}, "kayles"),
        (["kayles"], {"m": 3}, "`m`"),
        (["kayles"], {"n": 2.5}, "whole number"),
        (["kayles"], {"n": True}, "whole number"),
        (["kayles"], {"n": 1 << 70}, "64 bits"),
        (["nim"], {"piles": {1, 2}}, "list"),
        (["nim"], {"piles": b"12"}, "list"),
        (["kayles", "n=3"], {"n": 4}, "not both"),
        (["kayles"], {"n": 3, "after": [9]}, "the move 9 is illegal"),
        (["kayles"], {"n": 3, "time": "1s"}, "`time` must be a number"),
        (["kayles"], {"n": 3, "memory": -1}, "`memory` must be a number"),
        (["10 11\n4 6"], {}, "several positions"),
        (["10 eleven"], {}, "line 1"),
        (["absent.lua"], {}, "cannot read absent.lua"),
    ],
)
def test_bad_input_is_a_value_error(words, values, message):
    with pytest.raises(ValueError, match=message):
        forcedwin.solve(*words, **values)


def test_a_result_is_no_truth_value():
    with pytest.raises(TypeError, match="answer"):
        bool(forcedwin.solve("10 40"))


def test_a_spent_budget_is_unknown():
    with pytest.raises(forcedwin.Unknown, match="within 50ms.*raise `time`"):
        forcedwin.solve("can-i-win", time=0.05, **HARD)
    with pytest.raises(forcedwin.Unknown, match="`memory` sets the limit"):
        forcedwin.solve("can-i-win", max=3, copies=900, total=5003, memory=1 << 20)


def test_a_position_is_played_to_its_end_and_draws_itself():
    at = opening = forcedwin.position("nim", piles=[3, 4, 5])
    assert at.play((1, 2)).played == at.play("1:2").played == ["1:2"]
    while at.to_move:
        at = at.play(forcedwin.solve(at).best_move)
    assert (at.moves, forcedwin.solve(at).winner, len(opening.moves)) == ([], "first", 12)
    assert "pile 2: 4  o o o o" in str(opening) and "pile 2: 4" in opening._repr_svg_()
    shown = forcedwin.explain(opening)._repr_html_()
    assert shown.startswith("<svg") and "3 xor 4 xor 5" in " ".join(shown.split())


def test_a_table_is_rows_with_a_pattern(tmp_path):
    rows = forcedwin.table("kayles", n=range(200))
    assert rows == command("table", "kayles", "n=0..199")
    assert (rows.pattern.period, rows.pattern.preperiod, rows.pattern.proved) == (12, 71, True)
    assert pandas.DataFrame(rows).grundy[:6].tolist() == [0, 1, 2, 3, 1, 4]
    assert rows._repr_html_().startswith("<svg") and "kayles n=0..199" in str(rows)
    for values, words in [
        ({"max": range(1, 7)}, ["max=1..6"]),
        ({"total": range(3, 6), "max": range(2, 4)}, ["total=3..5", "max=2..3"]),
        ({"max": 5, "total": range(0, 9)}, ["max=5", "total=0..8"]),
    ]:
        ours, theirs = (
            tmp_path / f"{len(values)}{words[0]}.py",
            tmp_path / f"{len(values)}{words[0]}",
        )
        told = command("table", "can-i-win", *words, "--output", str(theirs))
        assert forcedwin.table("can-i-win", **values, output=ours) == told
        assert ours.read_text() == theirs.read_text()
    for values in {"n": 3}, {"n": range(0, 9, 2)}, {"n": range(0)}:
        with pytest.raises(ValueError, match="range"):
            forcedwin.table("kayles", **values)


def test_a_proof_is_written_and_checked(lua, tmp_path):
    file = tmp_path / "proof.cert"
    assert forcedwin.prove(lua, n=9, output=file).winner == "second"
    claim = forcedwin.verify(file, rules=lua)
    assert claim and (claim.winner, claim.position) == ("second", {"n": 9})
    assert not forcedwin.verify(file, rules="nim")
    with pytest.raises(ValueError, match="already uses that file"):
        forcedwin.prove(lua, output=lua)
    with pytest.raises(forcedwin.Unknown):
        forcedwin.prove("can-i-win", output=file, time=0.05, **HARD)
    assert forcedwin.verify(file).valid and lua.read_text() == TAKE_TWO


@pytest.mark.parametrize(
    "work",
    [
        lambda **own: forcedwin.solve("can-i-win", **HARD, **own),
        lambda **own: forcedwin.solve("mnk", width=9, height=9, k=5, memory=1 << 28, **own),
        lambda **own: forcedwin.table("connect-four", width=range(9, 12), height=7, **own),
    ],
)
def test_native_work_lets_threads_run_tells_its_progress_and_stops_on_ctrl_c(work):
    reported = threading.Event()

    def interrupt():
        # This runs only if the interpreter's lock is free.
        reported.wait(30)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt).start()
    started = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        work(time=60, progress=lambda done, total: reported.set())
    assert reported.is_set() and time.monotonic() - started < 30
    assert forcedwin.solve("4 6").answer


def test_the_command_has_its_exit_statuses_and_needs_no_other_package():
    assert subprocess.run([COMMAND, "solve", "10", "x"], capture_output=True).returncode == 2
    script = "import forcedwin, sys; forcedwin.solve('4 6'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "forcedwin" in modules and not {"numpy", "pyspiel", "distributed"} & set(modules)


def test_a_range_that_could_mean_two_things_is_refused():
    with pytest.raises(ValueError, match="could mean a position for each number"):
        forcedwin.solve("kayles", n=range(5))
    assert forcedwin.solve("kayles", n=[1, 2, 3, 4]).grundy == 1 ^ 2 ^ 3 ^ 1
    assert forcedwin.solve("nim", piles=range(1, 5)).grundy == 4


def test_an_array_is_a_range_unless_it_could_be_a_list():
    assert forcedwin.table("kayles", n=numpy.arange(9)) == forcedwin.table("kayles", n=range(9))
    rows = forcedwin.table("chomp", width=numpy.arange(1, 3), height=range(1, 3))
    assert [row["answer"] for row in rows] == [False, True, True, True]
    rows = forcedwin.table("subtraction", take=numpy.arange(2, 4), n=numpy.arange(5))
    assert [row["grundy"] for row in rows] == [0, 0, 1, 1, 2]
    for numbers in numpy.arange(0, 9, 2), numpy.arange(3.0), numpy.arange(0):
        with pytest.raises(ValueError, match="rise by 1"):
            forcedwin.table("kayles", n=numbers)
