"""`--scheduler`, on a Dask cluster of two processes that listens on loopback only."""

import os
import socket
import sys
from contextlib import contextmanager

import psutil
import pytest
from distributed import Client, LocalCluster

from cardlang.tools.simulation import cluster
from cardlang.tools.simulation.run import run
from tests.extension.samples import FROST

pytestmark = pytest.mark.filterwarnings("ignore:Setting `dashboard` is discouraged")


def local_cluster(workers, **options):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        protocol="tcp",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        dashboard=False,
        scheduler_kwargs={"dashboard": False},
        **options,
    )


@pytest.fixture(scope="module")
def client():
    with local_cluster(2) as made, Client(made, set_as_default=False) as connected:
        yield connected


@contextmanager
def changed(client, statement, undoing):
    """On one of the workers."""
    client.wait_for_workers(2)
    worker = min(client.nthreads())
    client.run(exec, statement, {}, workers=[worker])
    try:
        yield worker
    finally:
        client.run(exec, undoing, {}, workers=[worker])


REMOTE = "import cardlang.tools.simulation.remote as r; "
OTHER_VERSION = (REMOTE + "r.kept, r.build = r.build, lambda: '9.9'", REMOTE + "r.build = r.kept")


def test_a_plugin_file_travels_to_the_workers(cardlang, client):
    options = ("simulate", "--game", FROST / "game", "--plugin", FROST / "cardlang_frost.py")
    options += ("--games", 4, "--format", "json")
    there = cardlang(*options, "--scheduler", client.scheduler.address)
    assert there.status == 0
    assert there.json | {"seconds": 0} == cardlang(*options).json | {"seconds": 0}


def test_the_command_gives_the_report_of_one_job(simulate, client):
    options = ("--games", 60, "--swap-seats", "--format", "json")
    there = simulate("rigged", "slow", *options, "--scheduler", client.scheduler.address)
    assert (there.status, there.err) == (0, "")
    assert there.json | {"seconds": 0} == simulate("rigged", "slow", *options).json | {"seconds": 0}


def test_a_game_that_raises_comes_back_with_its_replay(versus, client):
    simulation = versus("trapped", "even", trap="1 / 0")
    there = run(simulation, 30, scheduler=client.scheduler.address)
    assert there.failed
    assert there == run(simulation, 30)


def test_a_worker_with_another_version_is_named(simulate, client):
    with changed(client, *OTHER_VERSION) as worker:
        result = simulate("even", "slow", "--scheduler", client.scheduler.address)
    assert (result.status, result.out) == (2, "")
    assert f"error: worker {worker} has cardlang 9.9, and this is " in result.err


def test_a_worker_without_cardlang_is_named(simulate, client):
    hide = "import sys; sys.kept = sys.modules.pop('cardlang.tools.simulation.remote', None)\n"
    hide += "sys.modules['cardlang.tools.simulation.remote'] = None\n"
    hide += "from importlib import metadata as m\n"
    hide += "m.kept, m.version = m.version, lambda name: m.kept('not installed')"
    restore = "import sys; del sys.modules['cardlang.tools.simulation.remote']\n"
    restore += "from importlib import metadata as m; m.version = m.kept"
    with changed(client, hide, restore) as worker:
        result = simulate("even", "slow", "--scheduler", client.scheduler.address)
    assert result.status == 2
    assert f"error: worker {worker} has no cardlang" in result.err


def test_an_unfit_latecomer_stops_the_run_and_adds_nothing(versus, client, monkeypatch):
    monkeypatch.setattr(cluster._Census, "_vet", lambda self: None)
    with changed(client, *OTHER_VERSION) as worker:
        counted = run(versus("even", "slow"), 10**6, scheduler=client.scheduler.address)
    assert f"worker {worker} has cardlang 9.9" in counted.stopped_by
    assert counted.games == sum(counted.wins) < 10**6


def test_a_run_that_loses_a_worker_has_the_totals_of_one_job(versus, client):
    client.wait_for_workers(2)
    simulation, killed = versus("rigged", "slow", swap_seats=True), []
    processes = client.run(os.getpid)

    def kill(counted):
        busy = [worker for worker, tasks in client.processing().items() if tasks]
        if 20 <= counted.games < 200 and busy and not killed:
            psutil.Process(processes[busy[0]]).kill()
            killed.append(busy[0])

    there = run(simulation, 300, scheduler=client.scheduler.address, progress=kill)
    assert killed[0] not in client.nthreads()
    assert there == run(simulation, 300)


def test_a_lost_scheduler_ends_the_run_with_what_was_played(versus, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 3)
    with local_cluster(1, processes=False) as made:

        def close(counted):
            if counted.games:
                made.close()

        counted = run(versus("even", "slow"), 10**6, 1, made.scheduler_address, close)
    assert "lost the scheduler" in counted.stopped_by
    assert 0 < counted.games == sum(counted.wins)


def test_a_cluster_with_no_workers(simulate, monkeypatch):
    monkeypatch.setattr(cluster, "FIRST_WORKER_SECONDS", 0)
    with local_cluster(0) as empty:
        result = simulate("even", "slow", "--scheduler", empty.scheduler_address)
    assert result.status == 2
    assert "error: the cluster has no workers" in result.err


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{port}", "nonsense://127.0.0.1:{port}"])
def test_a_scheduler_that_cannot_be_reached(simulate, monkeypatch, address):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = address.format(port=deaf.getsockname()[1])
        result = simulate("even", "slow", "--scheduler", address)
    assert result.status == 2
    assert result.err.startswith(f"error: no Dask scheduler answers at {address}")


def test_without_the_extra_the_command_says_what_to_install(simulate, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = simulate("even", "slow", "--scheduler", "unused://")
    assert result.status == 2
    assert 'pip install ".[cluster]"' in result.err
