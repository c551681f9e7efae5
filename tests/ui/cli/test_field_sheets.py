"""Sheets as designers really save them, by command."""

import pytest

from cards.store import Project
from tests.cards.exchange.field import RIGHT
from tests.printing.reading import pdf_text


@pytest.fixture
def field(data):
    return data / "field"


def stored(project_file):
    with Project.open(project_file) as project:
        return project.sets.named("mine")


@pytest.mark.parametrize("name", RIGHT)
def test_each_file_imports_and_prints_rightly(deckdelve, project_file, field, tmp_path, name):
    right, pdf = RIGHT[name], tmp_path / "out.pdf"
    tab = ("--tab", right.tab) if right.tab else ()
    imported = deckdelve("import", project_file, field / name, "--set", "mine", *tab)
    right.check(stored(project_file), imported.err.splitlines())
    printed = deckdelve("print", field / name, "-o", pdf, *tab)
    assert printed.status == 0
    assert all(words in printed.err for words in right.warnings)
    assert "does not fit" not in printed.err
    text = pdf_text(pdf)
    assert [words for words in right.printed if words not in text] == []
    assert [words for words in right.unprinted if words in text] == []


def test_a_second_sheet_adds_to_the_first(deckdelve, project_file, field):
    for name in ("first-sheet.csv", "second-sheet.csv"):
        deckdelve("import", project_file, field / name, "--set", "mine")
    assert [card.name for card in stored(project_file).cards] == ["Iskra", "Mgła", "Mur", "Sen"]


def test_back_text_is_on_the_back(deckdelve, field, tmp_path):
    deckdelve("print", field / "back-text.csv", "--layout", "duplex", "-o", tmp_path / "out.pdf")
    assert "geese" in pdf_text(tmp_path / "out.pdf")


@pytest.mark.parametrize(
    ("name", "option", "result"),
    [
        ("no-header.csv", "--map 1=quantity", "15 to print"),
        ("tab-per-class.xlsx", "--tab all", "6 cards"),
        ("number-formats.xlsx", "--all-rows", "18 to print"),
        ("numbered-blank-rows.xlsx", "--all-rows", "10 to print"),
    ],
)
def test_the_option_that_a_warning_names_settles_it(
    deckdelve, project_file, field, name, option, result
):
    assert f"({option})" in deckdelve("check", field / name).err
    assert f"({option})" not in deckdelve("check", field / name, *option.split()).err
    ran = deckdelve("import", project_file, field / name, "--set", "mine", *option.split())
    assert result in ran.out


def test_parts_are_chosen_by_option(deckdelve, project_file, field, tmp_path):
    sheet, pdf = field / "helper-columns.csv", tmp_path / "out.pdf"
    deckdelve("print", sheet, "-o", pdf, "--part", "Notes=flavor", "--part", "Flying=hidden")
    assert "Too strong" in pdf_text(pdf)
    assert "Flying" not in pdf_text(pdf)
    assert deckdelve("check", sheet, "--part", "Notes=roof").status == 2
    assert "no column “Nope”" in deckdelve("check", sheet, "--part", "Nope=stat").err
    assert "not a spreadsheet" in deckdelve("check", project_file, "--tab", "all").err


def test_a_dry_run_shows_old_beside_new(deckdelve, project_file, tmp_path):
    sheet = tmp_path / "deck.csv"
    sheet.write_text("name,Cost\nRat,1\n")
    deckdelve("import", project_file, sheet, "--set", "mine")
    sheet.write_text("name,Cost\nRat,2\n")
    ran = deckdelve("import", project_file, sheet, "--set", "mine", "--dry-run")
    assert "Rat: Cost, “1” → “2”" in ran.out
