import os
import subprocess
import sys
from pathlib import Path

import pytest

from cards import VERSION
from cards.fault_log import log_file
from cards.messages import InputError
from ui.cli import display
from ui.cli.main import run


def test_new_makes_the_starter_sets_and_cards_lists_them(deckdelve, tmp_path):
    assert deckdelve("new", tmp_path / "我的 game.delve").status == 0
    listed = deckdelve("cards", tmp_path / "我的 game.delve", "--json").json
    assert list(dict.fromkeys(card["set"] for card in listed)) == ["crawl", "brawl", "depths"]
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


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_a_full_disk_behind_standard_output_is_a_sentence(project_file):
    with Path("/dev/full").open("w") as full:
        words = [sys.executable, "-m", "ui.cli", "cards", project_file, "--json"]
        ran = subprocess.run(words, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, ran.stderr) == (1, "<stdout> cannot be written: the disk is full.\n")


@pytest.mark.parametrize(
    ("fault", "status", "said"),
    [
        ("KeyboardInterrupt", 130, ""),
        ("BrokenPipeError", 1, ""),
        ("MemoryError", 1, "There is not enough memory for this.\n"),
        ("KeyError(7)", 1, "Something went wrong inside Deckdelve (KeyError: 7). A report is in"),
    ],
)
def test_what_stops_even_the_imports_is_no_traceback(fault, status, said):
    script = (
        "import sys\nclass Finder:\n def find_spec(name, *rest):\n"
        f"  if name == 'typer': raise {fault}\n"
        "sys.meta_path.insert(0, Finder)\nfrom ui.cli import main\nmain()"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr[: len(said) or None]) == (status, said)
    assert log_file().exists() == ("report" in said)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every file name is Unicode")
def test_names_that_are_not_utf8(project_file, tmp_path):
    sheet = tmp_path / os.fsdecode("卡".encode("gbk") + b"a.csv")
    sheet.write_text("name,x\nRat,1\n")
    odd = sheet.stem
    assert run(["print", str(sheet), "-o", str(tmp_path / "a.pdf")]) == 0
    assert run(["images", str(sheet), "-o", str(tmp_path), "--for", "tts", "--url", odd]) == 0
    assert run(["import", str(project_file), str(sheet), "--set", odd, "--map", f"x={odd}"]) == 0
    assert run(["cards", str(project_file), "--set", odd]) == 0


def test_a_pdf_never_replaces_a_file_of_another_kind(deckdelve, project_file, data):
    before = project_file.read_bytes()
    ran = deckdelve("print", data / "inputs" / "monsters.csv", "-o", project_file)
    assert (ran.status, project_file.read_bytes()) == (1, before)
    assert "already exists" in ran.err
