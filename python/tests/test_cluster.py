"""Tables on a real local cluster, with a process for each worker."""

import os
import signal
import threading
import time

import pytest
from distributed import Client, LocalCluster

import forcedwin
from forcedwin._cluster import worker_memory


@pytest.fixture(scope="module")
def client():
    options = {"threads_per_worker": 1, "memory_limit": "1GiB", "dashboard_address": None}
    with LocalCluster(n_workers=3, host="127.0.0.1", **options) as cluster, Client(cluster) as own:
        yield own


def test_a_cluster_writes_the_same_file(client, tmp_path):
    rules = tmp_path / "take.lua"
    rules.write_text(
        """return { params = { { name = 'n' }, { name = 'most' } },
          start = function(p) return p.n end, play = function(n, k) return n - k end,
          moves = function(n, p)
            return table.move({ 1, 2, 3, 4 }, 1, math.min(n, p.most), 1, {})
          end }"""
    )
    for game, values in [
        ("can-i-win", {"max": range(1, 13)}),
        ("kayles", {"n": range(300)}),
        (rules, {"most": range(1, 5), "n": range(40)}),
    ]:
        here, there = tmp_path / f"{min(values)}-here", tmp_path / f"{min(values)}-there"
        assert forcedwin.table(game, **values, output=here) == forcedwin.table(
            game, **values, output=there, client=client
        )
        assert here.read_text() == there.read_text()
    assert client.submit(worker_memory, None).result() == int(0.6 * 2**30)


def test_a_killed_worker_loses_no_result_and_a_failed_call_resumes(client, tmp_path):
    log, stop, file = (str(tmp_path / name) for name in ("log", "stop", "table.csv"))

    class Slow(forcedwin.Game):
        def start(self, n):
            time.sleep(0.05)
            if n == 71 and os.path.exists(stop):
                raise InterruptedError
            with open(log, "a") as lines:
                print(os.getpid(), n, file=lines)
            return n

        def moves(self, left):
            return range(1, min(3, left) + 1)

        def play(self, left, take):
            return left - take

    def logged():
        with open(log) as lines:
            return [[int(word) for word in line.split()] for line in lines]

    killed = []

    def kill_a_busy_worker():
        while len(logged()) < 25:
            time.sleep(0.01)
        killed.append(logged()[-1][0])
        os.kill(killed[0], signal.SIGKILL)

    for name in log, stop:
        open(name, "w").close()
    threading.Thread(target=kill_a_busy_worker, daemon=True).start()
    with pytest.raises(InterruptedError):
        forcedwin.table(Slow(), n=range(72), output=file, client=client)
    with open(file) as lines:
        kept = {int(line.split(",")[0]) for line in lines if line[0].isdigit()}
    # Runs that were under way must not go on writing to the log.
    client.restart()
    os.remove(stop)
    before = len(logged())
    rows = forcedwin.table(Slow(), n=range(72), output=file, client=client)
    assert [row["answer"] for row in rows] == [False, True, True, True] * 18
    # Each run sets the first cell up, to learn the table's columns.
    assert killed and kept - {0} and not kept & {n for _, n in logged()[before:] if n}
