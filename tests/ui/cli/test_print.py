import os
import random
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from cards.store import Project
from tests.printing.decks import numbered, plain_set, trims
from tests.printing.reading import close_pdfs, pdf_text, read_pdf


@pytest.fixture
def out(tmp_path):
    yield tmp_path / "out.pdf"
    close_pdfs()


@pytest.fixture
def game(tmp_path):
    """A project with one set of four plain cards."""
    with Project.creating(tmp_path / "plain.delve") as project:
        project.sets.save(numbered(4))
    return tmp_path / "plain.delve"


@pytest.fixture
def sheet(tmp_path):
    def write(text):
        (tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        return tmp_path / "sheet.csv"

    return write


def edit(game, card_id, **changes):
    with Project.open(game) as project:
        project.sets.save(project.sets.named("Plain").with_edit(card_id, changes))


def fronts(out):
    return [word for word in pdf_text(out).split() if word.startswith("F-")]


def test_a_spreadsheet_prints_without_the_database_or_qt(data, out):
    arguments = ["print", str(data / "inputs" / "monsters.csv"), "-o", str(out)]
    script = (
        f"import sys; from ui.cli.main import run; status = run({arguments!r});"
        "print(status, [m for m in ('sqlalchemy', 'PySide6') if m in sys.modules])"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=data.parents[1])
    assert ran.stdout.decode().splitlines()[-1] == "0 []"
    text = pdf_text(out)
    assert "Höhlenratte" in text
    assert "Épéiste" in text


def test_cardmakers_sample_gives_18_cards(deckdelve, outside, out):
    ran = deckdelve("print", outside / "decks" / "cardmaker-sample.csv", "-o", out)
    assert (ran.status, "18 cards on 2 pages" in ran.out) == (0, True)
    assert pdf_text(out).count("Title 2") == 10


def test_art_is_each_cards_own_upright_and_never_on_black(deckdelve, data, out):
    ran = deckdelve("print", data / "inputs" / "art.csv", "-o", out)
    [page] = read_pdf(out)
    boxes = [box for _, box in page.walk().pictures]
    assert (ran.status, "5 cards" in ran.out, ran.err.count("nowhere.png")) == (0, True, 1)
    assert len(boxes) == 4
    for box in boxes[:3]:
        above, below = (page.colour_at(box.centre[0], box.centre[1] + dy) for dy in (-8, 8))
        assert (above[0] > above[2] + 80, below[2] > below[0] + 60) == (True, True)
    x, y = boxes[3].centre
    assert len({page.colour_at(b.centre[0], b.centre[1] + 4) for b in (boxes[0], boxes[3])}) == 2
    assert sum(page.colour_at(x - 25, y - 15)) > 90


def test_a_large_photo_is_embedded_once_at_300_dpi(deckdelve, sheet, tmp_path, out):
    noise = Image.frombytes("RGB", (300, 200), random.Random(1).randbytes(180_000))
    noise.resize((3000, 2000)).save(tmp_path / "big.jpg", quality=95)
    deckdelve("print", sheet("name,qty,art\nA,9,big.jpg\nB,9,big.jpg\n"), "-o", out)
    (pixels, _), box = read_pdf(out)[0].walk().pictures[0]
    assert pixels / box.width * 25.4 == pytest.approx(300, abs=2)
    assert out.read_bytes().count(b"/DCTDecode") == 1
    assert out.stat().st_size < (tmp_path / "big.jpg").stat().st_size / 3


def test_a_workbooks_numbers_ids_and_formulas(deckdelve, tmp_path, out):
    book = openpyxl.Workbook()
    for row in (["id", "name", "cost"], [100_000, "Imp", 2.0], [999_999, "Orc", "=1+1"]):
        book.active.append(row)
    book.save(tmp_path / "deck.xlsx")
    ran = deckdelve("print", tmp_path / "deck.xlsx", "-o", out)
    text = pdf_text(out)
    assert "2 cards" in ran.out
    assert ("Imp" in text, "Orc" in text, "2.0" in text) == (True, True, False)


def test_the_options_reach_the_paper(deckdelve, game, out):
    options = "--paper Letter --layout duplex --flip short --bleed 3 --offset -1,2.5 --ink low"
    assert deckdelve("print", game, "-o", out, *options.split()).status == 0
    front, back = read_pdf(out)
    first, behind = trims(front)[0], max(trims(back), key=lambda box: (box.x, -box.y))
    assert front.size == pytest.approx((279.4, 215.9), abs=0.1)
    assert behind[:2] == pytest.approx((279.4 - first.right - 1, first.y + 2.5), abs=0.1)
    assert b"/PrintScaling /None" in out.read_bytes()
    assert b"/DuplexFlipShortEdge" in out.read_bytes()


@pytest.mark.parametrize(("offset", "warned"), [("9,0", False), ("10,0", True), ("0,-16", True)])
def test_an_offset_that_leaves_the_paper_is_pointed_out(deckdelve, game, out, offset, warned):
    ran = deckdelve("print", game, "-o", out, "--layout", "duplex", "--offset", offset)
    assert ("off the paper" in ran.err) == warned


def test_calibrating_then_remembering_the_offset(deckdelve, game, out):
    assert deckdelve("print", game, "-o", out, "--calibrate").status == 0
    assert "Read the offset" in pdf_text(out)
    deckdelve("print", game, "-o", out, "--offset", "0,3", "--remember")
    deckdelve("print", game, "-o", out, "--layout", "duplex")
    front, back = read_pdf(out)
    assert trims(back)[0].y - trims(front)[0].y == pytest.approx(3, abs=0.1)


def test_only_what_changed_since_the_last_print(deckdelve, game, out):
    def changed(*more):
        out.unlink(missing_ok=True)
        ran = deckdelve("print", game, "-o", out, "--changed", *more)
        assert ran.status == 0
        return fronts(out) if out.exists() else ran.out

    assert len(changed("--ink", "low")) == 4
    assert "Nothing has changed" in changed("--bleed", "3")
    edit(game, "id1", name="new")
    edit(game, "id2", quantity=3)
    edit(game, "id3", name="later")
    assert deckdelve("print", game, "-o", out / "nowhere.pdf").status == 1
    assert changed("--only", "new", "--only", "id2") == ["F-new", "F-c002", "F-c002"]
    assert changed() == ["F-later"]


def test_with_no_set_named_each_set_starts_a_sheet_of_its_own(deckdelve, game, out):
    with Project.open(game) as project:
        project.sets.save(plain_set({"template": "backless", "name": "lone"}, name="First"), 0)
        project.sets.save(plain_set(name="Empty"))
    assert "5 cards" in deckdelve("print", game, "-o", out, "--layout", "duplex").out
    assert [len(trims(page)) for page in read_pdf(out)] == [1, 0, 4, 4]


def test_fronts_alone_warn_of_the_crawls_backs(deckdelve, project_file, out):
    ran = deckdelve("print", project_file, "--set", "crawl", "-o", out, "--lang", "zh-CN")
    assert (ran.status, "9 cards have part of the game" in ran.err) == (0, True)
    assert "地窖鼠" in pdf_text(out)


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("--paper a44", 2, "a44"),
        ("--bleed -1", 2, "Bleed"),
        ("--bleed nan", 2, "Bleed"),
        ("--offset 3", 2, "two numbers"),
        ("--remember", 2, "two numbers"),
        ("--layout both", 2, "both"),
        ("--paper 60x60", 1, "63.5 × 88.9 mm"),
        ("--set other", 1, "Plain"),
        ("--lang fr", 1, "fr"),
        ("--only nobody", 1, "nobody"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_earlier_file(
    deckdelve, game, out, words, status, cause
):
    out.write_bytes(b"earlier")
    ran = deckdelve("print", game, "-o", out, *words.split())
    assert (ran.status, cause in ran.err, out.read_bytes()) == (status, True, b"earlier")


def test_the_input_is_never_overwritten(deckdelve, game):
    before = game.read_bytes()
    assert deckdelve("print", game, "-o", game).status == 1
    assert game.read_bytes() == before


def test_a_full_disk_leaves_the_earlier_file_whole(deckdelve, game, out):
    resource = pytest.importorskip("resource")
    out.write_bytes(b"earlier")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000, limits[1]))
    try:
        ran = deckdelve("print", game, "-o", out)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (ran.status, "the disk is full" in ran.err, out.read_bytes()) == (1, True, b"earlier")
    assert sorted(out.parent.iterdir()) == [out, game]


def test_a_file_locked_by_a_viewer_stays_whole(deckdelve, game, out, monkeypatch):
    def locked(draft, target):
        raise PermissionError(13, "in use")

    out.write_bytes(b"earlier")
    monkeypatch.setattr(Path, "replace", locked)
    ran = deckdelve("print", game, "-o", out)
    assert (ran.status, "has it open" in ran.err, out.read_bytes()) == (1, True, b"earlier")


@pytest.mark.skipif(os.name == "nt" or os.geteuid() == 0, reason="needs permissions that bind")
def test_a_read_only_folder_is_refused_but_a_read_only_project_prints(deckdelve, game, out):
    (shut := out.parent / "shut").mkdir(0o555)
    assert "protected" in deckdelve("print", game, "-o", shut / "a.pdf").err
    game.chmod(0o444)
    ran = deckdelve("print", game, "-o", out)
    assert (ran.status, "not recorded" in ran.err, len(fronts(out))) == (0, True, 4)


def test_images_for_a_service_credit_the_icons(deckdelve, project_file, tmp_path):
    folder = tmp_path / "new" / "images"
    assert "--set" in deckdelve("images", project_file, "-o", folder).err
    ran = deckdelve(
        "images", project_file, "--set", "brawl", "--only", "merchant", "--for", "mpc", "-o", folder
    )
    assert (ran.status, "2 images" in ran.out) == (0, True)
    assert "game-icons.net" in (folder / "brawl-credits.txt").read_text("utf-8")
