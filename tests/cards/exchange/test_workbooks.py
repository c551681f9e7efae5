import datetime
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from cards.messages import InputError
from tests.cards.exchange.reading import column, warned

SHEET = "xl/worksheets/sheet1.xml"


def xlsx(change=None, **tabs):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in tabs.items():
        tab = workbook.create_sheet(name)
        for row in rows:
            tab.append(row)
    if change:
        change(workbook)
    saved = io.BytesIO()
    workbook.save(saved)
    return saved.getvalue()


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def patched(data, part, old, new):
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


def ods(rows, prologue=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"{prologue}<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Deck">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def row(*cells, repeats=1):
    opening = f'<table:table-row table:number-rows-repeated="{repeats}">'
    return (
        opening + "".join(c if "table-cell" in c else cell(c) for c in cells) + "</table:table-row>"
    )


def cell(text, more='office:value-type="string"'):
    return f"<table:table-cell {more}><text:p>{text}</text:p></table:table-cell>"


def test_values_read_as_their_author_sees_them(read):
    values = ["007", 7, 0.25, 0.1 + 0.2, 3.0, True, datetime.date(2024, 3, 1), "'=x"]

    def format_cells(workbook):
        workbook["Deck"]["B3"].number_format = "000"
        workbook["Deck"]["B4"].number_format = "0%"

    done = read(xlsx(format_cells, Deck=[["Name", "Code"], *(["a", v] for v in values)]))
    assert column(done, "Code") == ["007", "007", "25%", "0.3", "3", "TRUE", "2024-03-01", "=x"]


def test_a_formula_gives_its_stored_value(read):
    unsaved = xlsx(Deck=[["Name", "Qty"], ["Rat", "=1+1"]])
    with pytest.raises(InputError, match=r"Row 2, column Qty: “=1\+1”"):
        read(unsaved)
    assert "no stored value" in warned(read(xlsx(Deck=[["Name", "Text"], ["Rat", "=1+1"]])))
    empty = b"<v />" if b"<v />" in zipfile.ZipFile(io.BytesIO(unsaved)).read(SHEET) else b"<v></v>"
    assert read(patched(unsaved, SHEET, empty, b"<v>5</v>")).copies == 5


def test_an_error_is_not_an_empty_cell(read):
    with pytest.raises(InputError, match="#DIV/0!"):
        read(xlsx(Deck=[["Name", "Qty"], ["Rat", "#DIV/0!"]]))
    assert "ended in an error" in warned(read(xlsx(Deck=[["Name", "Text"], ["Rat", "#REF!"]])))


def test_a_cell_merged_down_belongs_to_each_row(read):
    rows = [["Title of it all"], ["Suit", "Name"], ["Cups", "Ace"], [None, "Two"], [None, "Fool"]]

    def merge(workbook):
        workbook["Deck"].merge_cells("A1:B1")
        workbook["Deck"].merge_cells("A3:A4")

    assert column(read(xlsx(merge, Deck=rows)), "Suit") == ["Cups", "Cups", ""]


def test_the_tab_with_the_cards_is_found_or_chosen(read):
    def hide(workbook):
        workbook["Old"].sheet_state = "hidden"

    data = xlsx(
        hide,
        Cover=[["My game"]],
        Old=[["Name", "Floor"], ["Gone", 1]],
        Items=[["Name", "Floor"], ["Axe", 1]],
        Monsters=[["Name", "Floor"], ["Rat", 1]],
    )
    assert column(read(data), "name") == ["Axe"]
    assert "not: Cover, Monsters." in warned(read(data))
    assert read(data, "crawl").cards[0].kind == "item"
    assert column(read(data, "crawl", kind="monster"), "name") == ["Rat"]
    assert column(read(data, tab="old"), "name") == ["Gone"]
    assert column(read(data, tab="4"), "name") == ["Rat"]
    with pytest.raises(InputError, match=r"no tab “Spells”\. It has: Cover, Old"):
        read(data, tab="Spells")


def test_an_open_document_reads_as_calamine_reads_it(read):
    two = cell("2,00", 'office:value-type="float" office:value="2" table:formula="of:=1+1"')
    padding = '<table:table-cell table:number-columns-repeated="1021"/>'
    data = ods(
        row("Name", "Qty", "Text", padding)
        + row(
            "Rat", two, 'a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c', repeats=2
        )
        + row(padding, repeats=1_048_000)
    )
    expected = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0).to_python()
    found = [[card.name, card.quantity, card.text("text")] for card in read(data).cards]
    assert found == expected[1:] == [["Rat", 2, "a  b\nc"]] * 2


def test_an_open_documents_formats_comments_and_merges(read):
    comment = "<office:annotation><text:p>psst</text:p></office:annotation>"
    noted = f"<table:table-cell>{comment}</table:table-cell>"
    data = ods(
        row("Name", "Code", "Chance")
        + row(
            cell("Rat", 'table:number-rows-spanned="2"'),
            cell("007", 'office:value-type="float" office:value="7"'),
            cell("25%", 'office:value-type="percentage" office:value="0.25"'),
        )
        + row("<table:covered-table-cell/>", "x", noted)
    )
    found = [(c.name, c.text("Code"), c.text("Chance")) for c in read(data).cards]
    assert found == [("Rat", "007", "25%"), ("Rat", "x", "")]


def test_workbooks_past_the_limits_are_refused_before_they_are_loaded(read):
    small = xlsx(Deck=[["Name", "Qty"], ["Rat", 1]])
    wide = cell("x", 'table:number-columns-repeated="999999999"')
    refused = {
        "rows": patched(small, SHEET, b'r="B2"', b'r="B1048576"'),
        "columns": patched(small, SHEET, b'r="B2"', b'r="XFD2"'),
        "cells": patched(small, SHEET, b'r="B2"', b'r="RZ49000"'),
        "500 columns": ods(row(wide)),
        "50000 rows": ods(row("x", repeats=10**9)),
        "characters": ods(row("x" * 10_000, repeats=40_000)),
        "100 MB": zipped({"content.xml": bytes(101_000_000)}),
    }
    for cause, data in refused.items():
        with pytest.raises(InputError, match=f"limit of .*{cause}"):
            read(data)


def test_a_workbook_cannot_read_another_file(read, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    entity = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{(tmp_path / "private.txt").as_uri()}">]>'
    small = xlsx(Deck=[["Name"], ["Rat"]])
    for data in (
        ods(row("Name") + row("&e;"), entity),
        patched(small, SHEET, b"<worksheet", entity.encode() + b"<worksheet"),
    ):
        with pytest.raises(InputError, match="XML entities"):
            read(data)


SOUND = xlsx(Deck=[["Name", "Qty"], ["Rat", 1]])
SOUND_SHEET = zipfile.ZipFile(io.BytesIO(SOUND)).read(SHEET)


@given(st.integers(4, len(SOUND) - 1))
def test_a_workbook_that_is_cut_off_is_refused(read, length):
    with pytest.raises(InputError, match="damaged or cut off"):
        read(SOUND[:length])


@given(st.integers(200, len(SOUND_SHEET) - 1), st.sampled_from([b"", b"9", b"-", b"<", b"Z"]))
def test_a_damaged_tab_is_read_or_refused_in_words(read, at, byte):
    data = patched(SOUND, SHEET, SOUND_SHEET, SOUND_SHEET[:at] + byte + SOUND_SHEET[at + 1 :])
    try:
        outcome = read(data).summary.text()
    except InputError as error:
        outcome = str(error)
    assert "to print" in outcome or "deck.csv" in outcome
