from dataclasses import replace

import pytest

from tests.commands import Runner
from tests.tools.simulation import race


@pytest.fixture(scope="session")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("race")
    race.write_pack(folder)
    return folder


@pytest.fixture(scope="session")
def versus(pack):
    def make(first, second, trap=None, **options):
        made = race.simulation(pack, [pack / f"{first}.txt", pack / f"{second}.txt"], **options)
        return replace(made, source=race.sabotaged(made.source, trap)) if trap else made

    return make


@pytest.fixture
def simulate(pack, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(first, second, *options):
        decks = (pack / f"{first}.txt", pack / f"{second}.txt")
        return Runner(capsys)("simulate", *decks, "--game", pack, *options)

    return run
