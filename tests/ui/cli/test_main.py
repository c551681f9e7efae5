import os
import subprocess
import sys

import pytest

from cards import VERSION
from cards.messages import InputError
from ui.cli import display


def test_new_makes_the_starter_sets_and_cards_lists_them(deckdelve, tmp_path):
    assert deckdelve("new", tmp_path / "我的 game.delve").status == 0
    listed = deckdelve("cards", tmp_path / "我的 game.delve", "--json").json
    assert list(dict.fromkeys(card["set"] for card in listed)) == ["crawl", "brawl"]
    assert {tuple(card) for card in listed} == {("id", "set", "kind", "name", "quantity", "fields")}


def test_cards_gives_numbers_as_numbers_and_abilities_plainly(deckdelve, project_file):
    listed = deckdelve("cards", project_file, "--set", "crawl", "--kind", "monster", "--json").json
    places = sorted((card["fields"]["floor"], card["fields"]["face"]) for card in listed)
    assert places == [(floor, face) for floor in range(1, 5) for face in range(1, 7)]
    assert any("flee(" in card["fields"]["habits"] for card in listed)


def test_new_can_be_empty_and_never_overwrites(deckdelve, tmp_path):
    deckdelve("new", tmp_path / "a.delve", "--empty")
    again = deckdelve("new", tmp_path / "a.delve")
    assert (again.status, again.out) == (1, "")
    assert "a.delve already exists" in again.err
    assert deckdelve("cards", tmp_path / "a.delve", "--json").json == []


def test_an_unknown_set_names_the_known_ones_in_the_users_language(
    deckdelve, project_file, monkeypatch
):
    assert "It has: crawl, brawl." in deckdelve("cards", project_file, "--set", "x").err
    monkeypatch.setenv("DECKDELVE_LANG", "zh_CN")
    assert "crawl、brawl" in deckdelve("cards", project_file, "--set", "x").err


@pytest.mark.parametrize("words", [["prnt"], ["cards"], ["new", "a.delve", "--force"]])
def test_wrong_usage_is_status_2(deckdelve, words):
    ran = deckdelve(*words)
    assert (ran.status, ran.out) == (2, "")
    assert "Usage" in ran.err


def test_version_and_help(deckdelve):
    assert deckdelve("--version").out == f"deckdelve {VERSION}\n"
    assert "simulate" in deckdelve("--help").out


def test_no_command_but_the_window_imports_qt():
    script = "from ui.cli.main import *; run(['--help']); sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_without_a_display_it_says_what_to_do():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    ran = subprocess.run([sys.executable, "-m", "ui.cli"], env=bare, capture_output=True, text=True)
    assert ran.returncode == 1
    assert ran.stderr.startswith("There is no display")
    assert "ssh -X" in ran.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="Qt brings its libraries elsewhere")
def test_a_missing_library_is_named_with_the_command_that_installs_it():
    libraries = display.ALWAYS | {"libnowhere.so.9": ("nowhere9", "nowhere9")}
    with pytest.raises(InputError, match=r"missing: libnowhere\.so\.9\.\n.* install nowhere9$"):
        display.require_libraries(libraries)
