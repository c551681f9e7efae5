import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = os.environ.get("DECKDELVE_TEST_PLATFORM", "offscreen")

from cards.messages import set_language
from cards.store import Project
from tests.tools.plain_project import create_plain_project
from ui.cli.main import run

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _own_computer(tmp_path_factory, monkeypatch):
    """Each test has its own backups and settings, and starts in English."""
    monkeypatch.setenv("DECKDELVE_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("DECKDELVE_LANG", "en")
    set_language("en")


@pytest.fixture(scope="session")
def data():
    return Path(__file__).parent / "data"


@pytest.fixture(scope="session")
def outside():
    """Other people's decks and grids, which are no part of the project."""
    folder = os.environ.get("DECKDELVE_OUTSIDE")
    if not folder:
        pytest.skip("DECKDELVE_OUTSIDE is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def _starter_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("starter") / "starter.delve"
    create_plain_project(path)
    return path


@pytest.fixture
def project_file(_starter_file, tmp_path):
    """A project with the sets `crawl` and `brawl`, and a campaign for each."""
    return Path(shutil.copy(_starter_file, tmp_path / "game.delve"))


@pytest.fixture
def project(project_file):
    with Project.open(project_file) as opened:
        yield opened


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def deckdelve(capsys):
    """Runs the command line in this process."""

    def command(*arguments):
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return command
