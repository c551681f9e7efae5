"""Importing again, and exporting and importing back."""

import csv
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.card_set import CardSet
from cards.exchange import (
    escape_formula,
    export_spreadsheet,
    import_spreadsheet,
    unescape_formula,
)
from cards.messages import InputError
from cards.model import MemoryAssets
from cards.starter import starter_sets
from tests.cards.exchange.reading import column

SUFFIXES = pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
AWKWARD = [
    "=1+1",
    "'=1",
    "''+",
    "-",
    "-5",
    "@x",
    "007",
    "1.50",
    "1e5",
    "TRUE",
    "_x000D_",
    "#N/A",
    "Total",
    "a\\nb",
    "a.png",
    "card",
    "12345678901234567890",
]
texts = st.sampled_from(AWKWARD) | st.text(max_size=8) | st.text("=+-@' \",;\t\n1a", max_size=6)
own = st.sampled_from(
    [
        "id",
        "kind",
        "ID",
        "Qty",
        "Title",
        "Name",
        "Image",
        "=A1",
        "7",
        "Text (fr)",
        "name@zh",
        "Lore@de",
        "Lore",
    ]
)


@SUFFIXES
@settings(max_examples=40)
@given(
    st.lists(
        st.dictionaries(own | st.sampled_from(["name", "text"]), texts), min_size=1, max_size=3
    )
)
def test_any_cards_come_back_as_they_were(tmp_path, suffix, values):
    blank = CardSet("deck")
    before = blank.with_cards([blank.new_card("card", each) for each in values])
    path = tmp_path / f"out{suffix}"
    export_spreadsheet(before, path, MemoryAssets())
    assert import_spreadsheet(path).card_set.cards == before.cards
    assert import_spreadsheet(path, before).card_set == before


@SUFFIXES
@pytest.mark.parametrize("before", starter_sets(), ids=lambda card_set: card_set.name)
def test_the_starter_sets_come_back_as_they_were(tmp_path, suffix, before):
    path = tmp_path / f"out{suffix}"
    export_spreadsheet(before, path, MemoryAssets())
    done = import_spreadsheet(path, CardSet("again", before.game, definitions=before.definitions))
    assert done.card_set.cards == before.cards
    assert (done.card_set.languages, done.card_set.columns) == (before.languages, before.columns)
    assert not done.warnings
    assert import_spreadsheet(path, before).card_set == before


@given(texts)
def test_escaping_is_undone(text):
    assert unescape_formula(escape_formula(text)) == text


def test_exported_text_never_runs(tmp_path, read):
    risky = ["=1+1", "+1 HP", "-1 HP", "@SUM(A1)", "＝1"]
    card_set = read("name,=A1\n" + "\n".join(f"{text},x" for text in risky)).card_set
    export_spreadsheet(card_set, tmp_path / "out.csv", MemoryAssets())
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["name"] for row in rows] == [f"'{text}" for text in risky]
    assert "'=A1" in rows[0]
    export_spreadsheet(card_set, tmp_path / "out.xlsx", MemoryAssets())
    tab = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert [(c.value, c.data_type) for c in tab["C"][1:]] == [(text, "s") for text in risky]
    assert not any(cell.data_type == "f" for row in tab for cell in row)


@SUFFIXES
def test_pictures_and_their_crops_travel_with_an_export(data, tmp_path, suffix):
    first = import_spreadsheet(data / "inputs" / "art.csv")
    card = first.cards[0]
    cropped = replace(card.picture("art"), x=0.25, zoom=2)
    before = first.card_set.with_edit(card.id, {"art": str(cropped)})
    export_spreadsheet(before, tmp_path / f"out{suffix}", first.assets)
    elsewhere = import_spreadsheet(tmp_path / f"out{suffix}")
    assert elsewhere.cards == before.cards
    assert elsewhere.assets.added == first.assets.added
    again = import_spreadsheet(data / "inputs" / "art.csv", before, assets=first.assets)
    assert again.card_set == before


def test_a_failed_export_leaves_nothing(tmp_path, read):
    card_set = read("name\nRat\n").card_set
    for name in ("out.pdf", "nowhere/out.csv"):
        with pytest.raises(InputError, match="out"):
            export_spreadsheet(card_set, tmp_path / name, MemoryAssets())
    assert [path.name for path in tmp_path.iterdir()] == ["deck.csv"]


def test_namesakes_and_nameless_rows_update_in_order(read):
    first = read("name,text\nRat,a\nRat,b\n,c\n,d\n")
    second = read("name,text\n,c\nRat,a\nRat,B\n,D\nRat,new\n", first.card_set)
    assert [card.text("text") for card in second.card_set.cards] == ["a", "B", "c", "D", "new"]
    assert second.card_set.cards[1].id == first.cards[1].id
    assert second.summary.text() == "5 cards (1 added, 2 changed, 2 unchanged), 5 to print."


def test_an_id_follows_a_renamed_card_and_a_copied_row_is_a_new_one(read):
    first = read("name\nRat\nBat\n")
    rat, bat = (card.id for card in first.cards)
    text = f"id,name\n{rat},Mouse\n{bat},Bat copy\n{bat},Bat\n"
    second = read(text, first.card_set)
    assert [card.name for card in second.card_set.cards] == ["Mouse", "Bat", "Bat copy"]
    assert [card.id for card in second.card_set.cards[:2]] == [rat, bat]
    assert read(text, second.card_set).card_set == second.card_set


def test_a_missing_column_keeps_its_values_and_an_empty_cell_clears(read):
    first = read("name,text,Lore\nRat,small,old\n")
    second = read("name,LORE\nRat,\n", first.card_set)
    assert (column(second, "text"), column(second, "Lore")) == (["small"], [""])
    assert second.card_set.columns == ("Lore",)


def test_cards_without_a_row_go_only_when_asked_and_only_of_the_sheets_kinds(read):
    crawl = starter_sets()[0]
    text = "name,floor,face,hp\nRat,1,1,1\n"
    assert not read(text, crawl, kind="monster").removed
    done = read(text, crawl, kind="monster", remove_missing=True)
    assert [card.name for card in done.card_set.of_kind("monster")] == ["Rat"]
    assert done.card_set.of_kind("item") == crawl.of_kind("item")


def test_a_sheet_that_was_read_before_renames_and_removes_its_own_cards(read):
    first = read("name\nRat\nBat\n", read("name\nMade here\n").card_set)
    earlier = tuple(card.id for card in first.cards)
    renamed = read("name\nMouse\nBat\n", first.card_set, earlier=earlier)
    assert tuple(card.id for card in renamed.cards) == earlier
    shorter = read("name\nBat\n", renamed.card_set, earlier=earlier)
    assert [card.name for card in shorter.card_set.cards] == ["Made here", "Bat"]
