import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.files import read_file, replacing, safe_name
from cards.messages import InputError


def test_a_write_that_fails_leaves_the_earlier_file_and_no_draft(tmp_path):
    def write():
        with replacing(tmp_path / "deck.pdf") as draft:
            draft.write_text("half")
            raise OSError(28, "No space left on device")

    (tmp_path / "deck.pdf").write_text("earlier")
    with pytest.raises(InputError, match=r"deck\.pdf cannot be written: the disk is full"):
        write()
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("deck.pdf", "earlier")]


def test_a_missing_folder_is_named_as_the_cause(tmp_path):
    with pytest.raises(InputError, match="its folder does not exist"):
        replacing(tmp_path / "gone" / "deck.pdf").__enter__()


def test_a_file_past_the_limit_is_refused_and_one_at_it_is_read(tmp_path):
    (tmp_path / "sheet").write_bytes(bytes(1_000_000))
    assert len(read_file(tmp_path / "sheet", 1)) == 1_000_000
    (tmp_path / "sheet").write_bytes(bytes(1_000_001))
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_file(tmp_path / "sheet", 1)


@pytest.mark.parametrize(
    ("text", "name"),
    [("../a/b", "a b"), ("CON", "_CON"), ("nul.txt", "_nul.txt"), ("?", "untitled"), ("龙", "龙")],
)
def test_safe_names(text, name):
    assert safe_name(text) == name


@given(st.text())
def test_any_words_name_a_file_in_the_folder(tmp_path, text):
    path = tmp_path / safe_name(text)
    path.touch()
    assert path.is_file()
    assert path.parent == tmp_path


@pytest.mark.skipif(os.name != "posix", reason="elsewhere only a draft's age counts")
def test_the_next_write_removes_the_drafts_of_a_killed_program_and_no_others(tmp_path):
    killed = (
        "import os, pathlib, sys; from cards.files import new_draft, replacing\n"
        "folder = pathlib.Path(sys.argv[1]); new_draft(folder).mkdir()\n"
        "with replacing(folder / 'deck.pdf'): os._exit(9)"
    )
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", killed, tmp_path], cwd=root, check=False)
    assert len(list(tmp_path.iterdir())) == 2
    kept = {tmp_path / name for name in (".deckdelve-00000000-9-0123abcd.pdf", ".deckdelve-notes")}
    for path in (*kept, old := tmp_path / ".deckdelve-0123abcd.pdf"):
        path.touch()
    for path in (old, tmp_path / ".deckdelve-notes"):
        os.utime(path, (0, 0))
    with replacing(tmp_path / "a.pdf") as under_way, replacing(tmp_path / "b.pdf") as draft:
        assert set(tmp_path.iterdir()) == {*kept, under_way, draft}
