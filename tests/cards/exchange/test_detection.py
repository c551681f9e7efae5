"""Separators, headers and columns."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.card_set import CardSet
from cards.exchange import field_for_heading, split_cells
from cards.messages import InputError
from tests.cards.exchange.reading import column, warned

HEADINGS = [
    ("name", "quantity", "text"),
    ("Card Name", "Qty", "Description"),
    ("名称", "数量", "描述"),
    ("Nom", "Quantité", "Texte"),
    ("Nom", "Nombre", "Description"),
    ("Titel", "Anzahl", "Beschreibung"),
    ("Nombre", "Cantidad", "Descripción"),
    (" NAME: ", "Copies (to print)", "Rules_Text"),
]
cells = st.text(st.sampled_from('ab7é龙 ,;\t"\n|'), max_size=12).map(str.strip)


def as_csv(rows, **dialect):
    written = io.StringIO()
    csv.writer(written, **dialect).writerows(rows)
    return written.getvalue()


@settings(max_examples=200)
@given(
    cards=st.lists(st.tuples(cells.filter(bool), st.integers(0, 9), cells), min_size=1, max_size=6),
    headings=st.sampled_from(HEADINGS),
    order=st.permutations(range(3)),
    above=st.lists(st.sampled_from([[], ["My deck, 3rd draft"], ["Author", "Kim"]]), max_size=3),
    margin=st.integers(0, 2),
    separator=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_table_reads_the_same_however_it_is_saved(
    read, cards, headings, order, above, margin, separator, line_end, quoting, encoding
):
    table = [[""] * margin + [row[i] for i in order] + [""] * margin for row in (headings, *cards)]
    rows = [*above, *table[:2], [], *table[2:], ["", ""]]
    text = as_csv(rows, delimiter=separator, quoting=quoting).replace("\r\n", line_end)
    done = read(text.encode(encoding))
    assert [(c.name, c.quantity, c.text("text")) for c in done.cards] == cards
    assert done.card_set.columns == ()


@given(st.lists(st.lists(cells, min_size=2, max_size=4), max_size=5), st.sampled_from(",;\t"))
def test_cells_split_as_the_csv_module_wrote_them(rows, separator):
    assert split_cells(as_csv(rows, delimiter=separator), separator) == rows


@settings(max_examples=200)
@given(
    st.text(st.sampled_from('a1,;\t"\n\r -'), max_size=30),
    st.sampled_from(["", "name,", "id,kind,qty\n"]),
)
def test_any_text_is_read_or_refused_in_words(read, text, start):
    try:
        done = read(start + text)
    except InputError as error:
        refusal = str(error)
    else:
        again = read(start + text, done.card_set)
        assert len(again.card_set.cards) == len(done.cards)
        return
    assert "deck.csv" in refusal


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("name\nHello, world\nYes, you\n", ["Hello, world", "Yes, you"]),
        ("Rat\nBat, large\nCat\n", ["Rat", "Bat, large", "Cat"]),
        ("sep=;\nname;text\nA,B;x\n", ["A,B"]),
        ("```csv\nname,qty\nRat,1\n```\n", ["Rat"]),
        ("Nombre,Cantidad\n7,2\n", ["7"]),
        ("Rat;1,5;2,5\nBat;2,5;3,5\n", ["Rat", "Bat"]),
        ("Sword,3,Attack\nShield,2,Defence\nAxe,4,Attack\n", ["Sword", "Shield", "Axe"]),
        ("Gold,3,Treasure\nSilver,2,Treasure\n", ["Gold", "Silver"]),
        ("Gold,Attack,3\nSilver,Block,2\nIron,Dodge,1\n", ["Gold", "Silver", "Iron"]),
        ("My deck\n\nRat,1,a\nBat,2,b\n", ["Rat", "Bat"]),
        ("Name,1,2,3\nRat,4,5,6\n", ["Rat"]),
        ("Name,Type\nCard,Attack\nTitle,Power\n", ["Card", "Title"]),
        ("Name,Qty\nRat,1\nName,Qty\nBat,2\n", ["Rat", "Bat"]),
        ("Name,Qty\nRat,1\nBat,2\nTotal,3\n", ["Rat", "Bat"]),
        ("Name,Qty\nRat,1\nBat,2\nTotal,1\n", ["Rat", "Bat", "Total"]),
        ("Name,Stats,\n,Cost,Power\nRat,1,2\n", ["Rat"]),
        ('name, text\n"Rat, big", "a, b"\n', ["Rat, big"]),
        ('name\ttext\n"Run!" he said\t"oops\nBat\t6" tall\n', ['"Run!" he said', "Bat"]),
        ("name,qty,text\nRat\nBat,2\nCat,1,x\n", ["Rat", "Bat", "Cat"]),
        ("Monster,HP\nRat,1\n", ["Rat"]),
    ],
)
def test_which_rows_are_cards(read, text, names):
    assert column(read(text), "name") == names


def test_the_padding_of_a_formatted_sheet_is_no_part_of_it(read):
    assert read("name,qty" + "," * 2000 + "\nRat,2\n" + ",,,\n" * 1_000_000).copies == 2


def test_an_open_quote_never_swallows_rows(read):
    with pytest.raises(InputError, match="Row 2, column 2: a quotation mark"):
        read('name,text\nRat,"oops\nBat,fine\nCat,"quoted"\n')


def test_a_row_longer_than_the_header_is_kept_and_pointed_out(read):
    done = read("name,text\nRat,small, quick\nBat,blind\n")
    assert column(done, "Column 3") == ["quick", ""]
    assert "more cells than the header (rows: 2)" in warned(done)


def test_unknown_headings_over_text_are_a_stated_guess(read):
    text = "Prompt,Reply\nWho?,Me\nWhere?,Here\n"
    assert column(read(text), "text") == ["Who?", "Where?"]
    assert "could be a card" in warned(read(text))
    assert len(read(text, header_row=0).cards) == 3


@pytest.mark.parametrize("heading", ["ID", "No.", "#", "Number", "Cost", "Value"])
def test_only_a_column_named_like_a_quantity_is_one(read, heading):
    done = read(f"{heading},Name\n007,Rat\n12,Bat\n")
    assert done.copies == 2
    assert column(done, heading) == ["007", "12"]


def test_quantities_as_people_type_them(read):
    assert column(read("name,qty\na,2x\nb,×3\nc,４\nd,\ne,-\nf,2.0"), "quantity") == [
        2,
        3,
        4,
        1,
        0,
        2,
    ]
    assert read("name,amount\na,5 gold\nb,2 gems\n").copies == 2
    with pytest.raises(InputError, match="could mean two numbers"):
        read("name;qty\na;1.000\n")


def test_translations_stand_beside_the_main_language(read):
    done = read("中文名,Name_Eng,Text (French),text\n鼠,Rat,petit,small\n")
    assert {k: v for k, v in done.cards[0].fields.items() if v} == {
        "name": "Rat",
        "name@zh": "鼠",
        "quantity": 1,
        "text": "small",
        "text@fr": "petit",
    }
    assert done.card_set.languages == ("en", "zh", "fr")


def test_headings_that_repeat_or_compete_lose_nothing(read):
    done = read("Title,name,Note,Note,name\na,b,c,d,e\n")
    assert done.card_set.columns == ("Title", "Note", "Note 2", "name 2")
    assert done.cards[0].name == "b"


@pytest.mark.parametrize(
    "header",
    [
        "Monster,Level,Roll,Health,To hit,Dmg,Reach,Coins,Traits",
        "Nom,Étage,Dé,PV,Compétence,Dégâts,Portée,Or,Capacités",
        "Name,Ebene,Würfel,Lebenspunkte,Fertigkeit,Schaden,Reichweite,Gold,Eigenschaften",
        "Nombre,Piso,Cara,Vida,Habilidad,Daño,Alcance,Oro,Hábitos",
    ],
)
def test_a_games_headings_in_each_language_tell_the_kind_too(read, header):
    (card,) = read(f"{header}\nRat,2,3,4,5,6,7,8,swift\n", "crawl").cards
    assert card.kind == "monster"
    assert list(card.fields.values())[:10] == ["Rat", 1, 2, 3, 4, 5, 6, 7, 8, "swift"]


def test_a_kind_that_nothing_tells_is_asked_for(read):
    text = "name,floor,face,effects\nTrap,1,1,hurt 1\n"
    with pytest.raises(InputError, match="Choose the kind"):
        read(text, "crawl")
    assert read(text, "crawl", file="my events.csv").cards[0].kind == "event"


def test_a_kind_column_mixes_kinds(read):
    done = read("Type,Name,Floor,Face,HP,Price\nMonsters,Rat,1,1,3,\nItem,Axe,1,,,4\n", "crawl")
    assert [card.kind for card in done.cards] == ["monster", "item"]
    assert done.card_set.columns == ()
    with pytest.raises(InputError, match="Row 2, column kind: “mosnter” is not a kind"):
        read("kind,name\nmosnter,Rat\n", "crawl")


def test_a_field_without_a_column_is_pointed_out(read):
    done = read("name,floor,face,hp,Hurts\nRat,1,1,2,5\n", "crawl", kind="monster")
    assert "No column was found for skill, damage" in warned(done)
    with pytest.raises(InputError, match="no header"):
        read("Rat,1,1,2\n", "crawl", kind="monster")


def test_every_guess_can_be_overridden(read):
    text = "x;y\nname,a;qty;n\nRat;2;3\n"
    choices = {"name,a": "text", "2": "Cost", "N": "quantity"}
    (card,) = read(text, separator=";", header_row=2, columns=choices).cards
    assert (card.name, card.text("text"), card.text("Cost"), card.quantity) == ("", "Rat", "2", 3)
    assert read("name,qty\nRat,5\n", columns={"qty": ""}).copies == 1
    with pytest.raises(InputError, match=r"no column “9”\. It has: name, qty"):
        read("name,qty\nRat,5\n", columns={"9": "text"})
    with pytest.raises(InputError, match="Two columns"):
        read("a,b\n1,2\n", columns={"a": "text", "b": "text"})


def test_a_pasted_heading_finds_its_field():
    card_set = CardSet("mine", "crawl", columns=("Notes",))
    found = [field_for_heading(h, card_set, "monster") for h in ("HP", "name@zh", "notes", "x")]
    assert found == ["max_hp", "name@zh", "Notes", None]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"name,qty\n", "no cards"),
        (b"%PDF-1.7\n", "not a spreadsheet"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08", "not a spreadsheet"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as"),
        (b"PK\x03\x04 cut off", "damaged"),
        (b"a\n" * 50_001, "limit of 50000 rows"),
        (b"a," * 501, "limit of 500 columns"),
        (b"name,text\na," + b"x" * 20_001, "longer than 20000"),
        (b"name,qty\na,10000", "between 0 and 9999"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)
