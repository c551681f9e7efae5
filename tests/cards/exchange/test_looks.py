"""A workbook reads as it looks, and other tools' marks become ours."""

import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.drawing.image import Image as Placed
from openpyxl.styles import Font
from PIL import Image

from cards.card_set import CardSet
from cards.exchange import export_spreadsheet, import_spreadsheet
from cards.exchange.cells import Run, styled
from cards.exchange.marks import as_markup
from cards.layout.text.markup import parse_markup
from cards.model import MemoryAssets
from tests.cards.exchange.reading import column, warned
from tests.cards.exchange.test_workbooks import SHEET, cell, ods, patched, row, xlsx, zipped


def formatted(rows, **formats):
    def change(workbook):
        for place, code in formats.items():
            workbook["Deck"][place].number_format = code

    return xlsx(change, Deck=rows)


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0, "0;-0;;@", ""),
        (-2, '"$"#,##0_);[Red]("$"#,##0)', "($2)"),
        (1234.565, "#,##0.00 [$€-407]", "1,234.57 €"),
        (1, '[=1]0" turn";0" turns"', "1 turn"),
        (3, 'General" HP"', "3 HP"),
        (2.5, "?/8", "2 4/8"),
        (46083, "dd.mm.yyyy", "02.03.2026"),
        (46083, "mm-dd-yy", "2026-03-02"),
        (5, '0" sq. m."', "5 sq. m."),
        (1e300, "0.00", "1e+300"),
    ],
)
def test_number_formats(read, value, code, shown):
    assert column(read(formatted([["Name", "Text"], ["a", value]], B2=code)), "text") == [shown]


def test_a_games_numbers_and_the_quantity_take_the_value(read):
    rows = [["Name", "Floor", "Face", "HP", "Qty", "Prize"], ["Rat", 1, 1, 12, 2, 5]]
    data = formatted(rows, D2='0" HP"', E2='"x "0" each"', F2='0" gp"')
    (card,) = read(data, "crawl", kind="monster").cards
    assert (card.number("max_hp"), card.quantity, card.text("Prize")) == (12, 2, "5 gp")
    shown = cell("1,000 gp", 'office:value-type="currency" office:value="1000"')
    done = read(ods(row("Name", "Qty", "Prize") + row("Rat", shown, shown)))
    assert (done.copies, column(done, "Prize")) == (1000, ["1,000 gp"])


def check_styles(done):
    assert column(done, "text") == ["**All bold**", "Plain", "Gone", "Struck cost"]
    assert column(done, "quantity") == [1, 1, 0, 1]
    assert column(done, "Cost") == ["2", "3", "1", ""]
    assert column(done, "Flavor")[:2] == ["Slanted", "Upright"]
    assert done.card_set.column_parts["Secret"] == "hidden"


def test_the_styles_of_whole_cells(read):
    def change(workbook):
        tab = workbook["Deck"]
        tab["B2"].font = tab["C2"].font = tab["A2"].font = Font(bold=True)
        tab["D2"].font = Font(italic=True)
        tab["A4"].font = tab["C5"].font = Font(strike=True)
        tab.column_dimensions["E"].hidden = True

    rows = [
        ["Name", "Text", "Cost", "Flavor", "Secret"],
        ["Imp", "All bold", 2, "Slanted", "s"],
        ["Hag", "Plain", 3, "Upright", "s"],
        ["Cut", "Gone", 1, "x", "s"],
        ["Eel", "Struck cost", 9, "y", "s"],
    ]
    done = read(xlsx(change, Deck=rows))
    check_styles(done)
    assert column(done, "name") == ["Imp", "Hag", "Cut", "Eel"]


def test_styles_and_pictures_as_libreoffice_saves_them(data):
    done = import_spreadsheet(data / "field" / "styles.ods")
    check_styles(done)
    found = [done.assets.asset(card.picture("art").digest) for card in done.cards[:2]]
    assert [Image.open(io.BytesIO(each)).size for each in found] == [(700, 700), (750, 1050)]


def png(width):
    saved = io.BytesIO()
    Image.new("RGB", (width, 10), "red").save(saved, "PNG")
    return saved.getvalue()


def widths(done):
    pictures = (card.picture("art") for card in done.cards)
    return [p and Image.open(io.BytesIO(done.assets.asset(p.digest))).width for p in pictures]


def pictured(rows, **places):
    def change(workbook):
        for place, width in places.items():
            workbook["Deck"].add_image(Placed(io.BytesIO(png(width))), place)

    return xlsx(change, Deck=rows)


def test_pictures_placed_in_cells(data):
    done = import_spreadsheet(data / "field" / "pictures-in-cells.xlsx")
    assert widths(done) == [600, 600]
    again = import_spreadsheet(data / "field" / "pictures-in-cells.xlsx", done.card_set)
    assert not again.changed


def test_floating_pictures_go_to_their_rows(read):
    rows = [["My deck"], ["Name", "Text"], ["Rat", "a"], ["Bat", "b"], ["Owl", "c"]]
    done = read(pictured(rows, C1=9, A3=11, B5=13, A40=15))
    assert (widths(done), column(done, "name")) == ([11, None, 13], ["Rat", "Bat", "Owl"])
    assert "were left out (1)" in warned(done)


def test_pictures_in_the_cells_of_wps(read):
    formula = '_xlfn.DISPIMG("ID_1",1)'
    data = xlsx(Deck=[["Name", "Image"], ["Rat", "=" + formula]])
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = {name: archive.read(name) for name in archive.namelist()} | {
        "xl/cellimages.xml": '<all><pic><cNvPr name="ID_1"/><blip embed="r"/></pic></all>',
        "xl/_rels/cellimages.xml.rels": '<a><Relationship Id="r" Target="media/a.png"/></a>',
        "xl/media/a.png": png(12),
    }
    assert widths(read(zipped(parts))) == [12]
    assert "a.png" in warned(read(zipped(parts | {"xl/media/a.png": b"not a picture"})))


def test_a_stray_cell_in_the_last_column_is_left_out(read):
    data = xlsx(Deck=[["Name", "Qty"], ["Rat", 1], ["Bat", 2, "oops"]])
    done = read(patched(data, SHEET, b'r="C3"', b'r="XFD3"'))
    assert (done.copies, done.card_set.columns) == (3, ())
    assert "(rows: 3)" in warned(done)


def test_only_a_card_shaped_picture_beside_a_name_is_a_face(read, tmp_path):
    Image.new("RGB", (750, 1050), "red").save(tmp_path / "face.png")
    Image.new("RGB", (700, 1050), "red").save(tmp_path / "photo.png")
    assert column(read("Name,Image\nRat,photo.png\n"), "template") == [""]
    face = read("Name,Image\nRat,face.png\n")
    assert column(face, "template") == ["picture"]
    assert "names are not printed" in warned(face)
    worded = read("Name,Image,Text\nRat,face.png,Bites.\n", face.card_set)
    assert column(worded, "template") == [""]
    assert column(read("Name,Image,模板\nRat,face.png,经典\n"), "template") == ["automatic"]


words = st.text(st.sampled_from("ab1 .\n"), min_size=1, max_size=4)


@settings(max_examples=300)
@given(st.lists(st.builds(Run, words | st.just("*"), st.booleans(), st.booleans(), st.booleans())))
def test_styles_never_change_the_words(runs):
    shown = styled(runs)
    spans = parse_markup(as_markup(shown, ()))
    assert "".join(s.text for s in spans) == "".join(s.text for s in parse_markup(shown))


@settings(max_examples=300)
@given(
    st.lists(
        st.builds(Run, st.text("ab \n", max_size=4), st.booleans(), st.booleans(), st.just(False))
    )
)
def test_each_letter_keeps_its_style(runs):
    def letters(pieces):
        return [(c, p.bold, p.italic) for p in pieces for c in p.text if not c.isspace()]

    assert letters(parse_markup(as_markup(styled(runs), ()))) == letters(runs)


@pytest.mark.parametrize(
    ("typed", "ours"),
    [
        ('<p>One</p><p><strong class="a">Two </strong>x</p>', "One\n**Two** x"),
        ("<b>Two<BR/>lines</b>", "**Two**\n**lines**"),
        ("&lt;b&gt; &#9733; R&D; &copyist;", "<b> ★ R&D; &copyist;"),
        ("<img src=a.png> <a href=b>c</a> <Attack> <B> 1<2", None),
        ("Pay 2:gold::gold: or 获得:gold:。", "Pay 2{gold}{gold} or 获得{gold}。"),
        ("At 12:30:45, 3:to:1, see http://a:b:c", None),
        ("{{ gold }} {{R}} {W/U} {10} {hp} \\{R}", "{gold} {(R)} {(W/U)} {(10)} {hp} \\{R}"),
        ("a\\13\\b\\r\\nc \\q", "a\nb\nc \\q"),
        ("art\\new.png", None),
    ],
)
def test_marks(read, typed, ours):
    assert column(read(xlsx(Deck=[["Name", "Text"], ["a", typed]])), "text") == [ours or typed]


def test_a_name_gets_no_markup_and_an_own_icon_is_no_pip(read):
    done = read("name,text\n<b>Salt</b> &amp; {R},{R}{G}\n", CardSet("deck", icons={"R": "0" * 24}))
    assert (done.cards[0].name, done.cards[0].text("text")) == ("Salt & {R}", "{R}{(G)}")


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_what_we_exported_comes_back_unchanged(tmp_path, suffix):
    typed = "<b>a</b>\\n &amp; {{x}} :gold: {R}"
    blank, path = CardSet("deck"), tmp_path / f"out{suffix}"
    values = {"name": "**A**", "text": typed, "Lore": "#REF!", "template": "Classic"}
    before = blank.with_cards([blank.new_card("card", values)])
    export_spreadsheet(before, path, MemoryAssets())
    assert import_spreadsheet(path).cards == before.cards
