"""The sample files, each of which stands for its whole kind."""

import pytest

from cards.card_set import CardSet
from cards.exchange import RowsRefused, SheetOptions, import_spreadsheet, read_sheets
from cards.layout import read_picture
from tests.cards.exchange.reading import column, warned

MONSTERS = [
    ("Höhlenratte", 1, 1, "swift", "Small, quick and never alone."),
    ("Soot Bat", 2, 2, "flee(1), flying", ""),
    ("Rust Beetle", 3, 3, "armor(1)", "It eats swords.\nSlowly."),
    ("Épéiste", 4, 3, "", "+1 to its own opinion"),
    ("Bone Slinger", 5, 2, "", "**Not** a tag & not markup"),
    ("Moss Troll", 6, 4, "regenerate", "=1+1"),
]


def monsters(data, name):
    options = SheetOptions(kind="monster")
    return import_spreadsheet(data / "inputs" / name, CardSet("mine", "crawl"), options)


@pytest.mark.parametrize("name", ["monsters.csv", "monsters-excel-de.csv", "monsters-unicode.txt"])
def test_the_same_six_monsters_however_saved(data, name):
    done = monsters(data, name)
    fields = ("name", "face", "max_hp", "habits", "text")
    assert list(zip(*(column(done, field) for field in fields), strict=True)) == MONSTERS
    plain = monsters(data, "monsters.csv")
    assert [card.fields for card in done.cards] == [card.fields for card in plain.cards]


def test_chinese_headings_habits_and_digits(data):
    done = monsters(data, "monsters-gbk.csv")
    assert column(done, "name") == ["洞穴鼠", "煤灰蝙蝠", "锈甲虫", "苔藓巨魔"]
    assert column(done, "max_hp") == [1, 2, 3, 4]
    assert column(done, "habits") == ["swift", "flee(1), flying", "armor(1)", "regenerate"]
    assert done.card_set.languages == ("zh",)
    assert not done.warnings


def test_every_bad_cell_is_listed_at_once(data):
    with pytest.raises(RowsRefused) as refusal:
        monsters(data, "monsters-bad.csv")
    assert list(refusal.value.cells) == [(None, 3, 4), (None, 4, 9), (None, 5, 3)]
    assert str(refusal.value).splitlines()[1:] == [
        "Row 3, column max_hp: “lots” is not a number.",
        "Row 4, column habits: “flyng” is unknown. Did you mean “flying”?",
        "Row 5, column face: 7 is not between 1 and 6.",
    ]


def test_a_deck_with_art(data):
    done = import_spreadsheet(data / "inputs" / "art.csv")
    assert column(done, "quantity") == [2, 1, 1, 0, 1]
    assert column(done, "ID") == ["1041", "1042", "1043", "1044", "1045"]
    phone, press, cutout, _, lost = (card.picture("art") for card in done.cards)

    def pixels(picture):
        return read_picture(done.assets.asset(picture.digest)).pixels(20, 20)

    for photo in map(pixels, (phone, press)):
        top, bottom = photo.getpixel((10, 3)), photo.getpixel((10, 16))
        assert top[0] > top[2] + 100
        assert bottom[2] > bottom[0] + 50
    assert pixels(cutout).getpixel((0, 0))[3] == 0
    assert lost.digest is None
    assert "nowhere.png" in warned(done)


def test_cardmaker(outside):
    done = import_spreadsheet(outside / "decks" / "cardmaker-sample.csv")
    assert (len(done.cards), done.copies) == (4, 18)
    assert all(column(done, "name"))
    assert "\\" not in done.cards[0].text("text")
    assert "3 pictures were not found" in warned(done)


def test_nandeck(outside):
    done = import_spreadsheet(outside / "decks" / "nandeck-orgchem.xlsx")
    assert sum(column(done, "quantity")[:185]) == done.copies == 300
    assert column(done, "quantity")[:185].count(0) == 2
    assert "13 rows leave “Amount” blank" in warned(done)
    assert "no heading were left out (rows: 188, 189)" in warned(done)
    assert done.cards[0].name.isascii()
    assert not done.cards[0].text("name", "zh").isascii()


def test_french_without_a_header(outside):
    path = outside / "decks" / "fr-timeline-semicolon.csv"
    (sheet,) = read_sheets(path, CardSet("deck"), SheetOptions())
    assert (sheet.encoding, sheet.separator) == ("cp1252", ";")
    done = import_spreadsheet(path)
    assert len(done.cards) == done.copies == 151
    assert any("\n" in name for name in column(done, "name"))


def test_chinese_without_a_header_or_names(outside):
    done = import_spreadsheet(outside / "decks" / "zh-zblc.csv")
    assert len(done.cards) == done.copies == 109
    assert not any(column(done, "name"))
    assert all(column(done, "text"))
