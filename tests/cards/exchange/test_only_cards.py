"""What is no card is left out and pointed out; tabs, JSON and YAML."""

import pytest

from cards.messages import InputError
from tests.cards.exchange.reading import column, warned
from tests.cards.exchange.test_workbooks import xlsx

DECK = "Name,Qty,Text\nRat,1,a\nBat,2,b\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Cost,Text\n,-,\nRat,1,a\nBat,2,b\n", "Row 2 seems to give units"),
        ("Name,Qty,Weight\n,pcs,(kg)\nRat,1,3\nBat,2,4\n", "Row 2 seems to give units"),
        ("Name,Qty\nstring,int\nRat,1\nBat,2\n", "Row 2 seems to give units"),
        (
            DECK + "// Owl,1,c\n#Elk,1,d\n--- Spells ---\n,,# later\n",
            "Comments were left out (rows: 4–7)",
        ),
        (DECK + "Total,3,\nAverage,1.5,\n", "Totals were left out (rows: 4, 5)"),
        (DECK + "\nTotal cards,40,\n", "Totals were left out (rows: 5)"),
        (DECK + "\nSummary\nType,Count\nBeast,3\n", "Another table was left out (rows: 5–7)"),
        ("Name,Qty\nRat,1\n\nTitle,Copies\nBat,2\n", "Further headings were left out (rows: 4)"),
        ("ID,Name,Qty,Foil\nC-1,Rat,1,TRUE\nC-2,Bat,2,FALSE\nC-3,,1,FALSE\n", "(rows: 4)"),
        ("Name,Text,,Name,Count\nRat,a,,Beast,9\nBat,b,,Spell,9\n", "(columns: Name, Count)"),
        (
            "Name,Text,,Type,Sum\nRat,a,,Beast,9\nBat,b,,Spell,9\n,,,Gear,1\n",
            "(columns: Type, Sum)",
        ),
        ("Name,Text,\nRat,a,check this\nBat,b,\n", "no heading were left out (rows: 2)"),
        ("# notes\nRat,2,Bites when cornered.\nBat,1,Flies when hurt.\n", "Titles above"),
        ("Name,Text\nRat,a\nBat,b\n#N/A,#N/A\n", ""),
    ],
)
def test_only_the_two_cards_are_cards(read, text, said):
    done = read(text)
    assert column(done, "name") == ["Rat", "Bat"]
    assert said in warned(done)
    assert not {"Count", "Sum", "Column 3"} & set(done.card_set.columns)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Name,Cost\nStorm,X\nRat,1\nBat,2\n", 3),
        ("Name,Text\n#1 Fan,a\nRat,b\n", 2),
        ("No,Name\n#1,Rat\n#2,Bat\n", 2),
        ("Colour,Name\n#ff0000,Rat\nblue,Bat\n", 2),
        ("Value,Text\n1,Skip.\n2,\n3,\n", 3),
        ("Name,,Cost,Power\nRat,,1,2\nZap,,,\nFog,,,\nSun,,,\n", 4),
        ("Name,Type\nAxe,Attack\n\nGold,Attack\n", 2),
    ],
)
def test_cards_that_look_like_none_stay(read, text, count):
    done = read(text)
    assert len(done.cards) == count
    assert "left out" not in warned(done)


def test_what_may_be_no_card_is_pointed_out(read):
    rows = "".join(f"Card {n},{n},Text {n}\n" for n in range(5))
    assert "taken for cards (rows: 2)" in warned(read("Name,Cost,Text\nSpells,,\n" + rows))
    assert "Row 4 was taken for a card" in warned(read(DECK + "Total,9,\n"))


def test_a_column_may_switch_rows_off(read):
    assert column(read("Name,Print\nRat,x\nBat,\n"), "quantity") == [1, 0]
    assert column(read("Name,Print\nRat,\nBat,no\nOwl,yes\n"), "quantity") == [1, 0, 1]


def test_what_was_left_out_can_be_asked_for(read):
    assert len(read(DECK + "#Elk,1,d\nTotal,4,\n", all_rows=True).cards) == 4
    done = read("Name,Qty,\nRat,1,big\nBat,2,\n", columns={"3": "text"})
    assert (column(done, "text"), done.warnings) == (["big", ""], ())


def test_each_tab_has_its_own_header_and_kind(read):
    data = xlsx(
        Cover=[["My game"]],
        Monsters=[["Draft 2"], [], ["Name", "Floor", "Face", "HP"], ["Rat", 1, 1, 3]],
        Items=[["Price", "Floor", "Name"], [4, 1, "Axe"]],
        Sums=[["Type", "Count"], ["Beast", 1]],
    )
    done = read(data, "crawl", tab="all")
    assert [(card.kind, card.name) for card in done.cards] == [("monster", "Rat"), ("item", "Axe")]
    assert "left out: Cover, Sums." in warned(done)
    assert "Monsters: Titles above" in warned(done)
    assert done.card_set.columns == ()


def test_choices_and_faults_across_tabs(read):
    data = xlsx(A=[["Name", "N"], ["Rat", 2]], B=[["Name", "Qty"], ["Bat", "lots"]])
    with pytest.raises(InputError, match="B: Row 2, column Qty"):
        read(data, tab="all")
    done = read(data, tab="all", columns={"N": "quantity", "Qty": ""}, parts={"Tab": "hidden"})
    assert (done.copies, done.card_set.column_parts) == (3, {"Tab": "hidden"})
    with pytest.raises(InputError, match="no column “Z”"):
        read(data, tab="all", columns={"Z": "text"})


def test_a_tab_called_all_is_that_tab(read):
    data = xlsx(All=[["Name"], ["Rat"]], More=[["Name"], ["Bat"]])
    assert column(read(data, tab="all"), "name") == ["Rat"]
    assert '--tab "*"' in warned(read(data, tab="all"))
    assert column(read(data, tab="*"), "name") == ["Rat", "Bat"]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (
            "a.json",
            '{"title": "Mine", "cards": [{"name": "Rat", "hp": 1}, {"hp": 2, "name": "Bat"}]}',
        ),
        (
            "a.json",
            '{"data": {"v": 1, "cards": [{"name": "Rat", "hp": 1}, {"name": "Bat", "hp": 2}]}}',
        ),
        ("a.json", '{"Rat": {"hp": 1}, "Bat": {"hp": 2}}'),
        ("a.yaml", "version: 3\nRat: {hp: 1, moves: [{name: Bite}]}\nBat: {hp: 2}\n"),
        ("a.json", '[["name", "hp"], ["Rat", 1], ["Bat", 2]]'),
        ("a.txt", '{"name": "Rat", "stats": {"hp": 1}}\n{"name": "Bat", "stats": {"hp": 2}}\n'),
        ("a.yml", "```yaml\n- Rat: {hp: 1}\n- Bat: {hp: 2}\n```\n"),
        ("a.yaml", "name: Rat\nhp: 1\n---\nname: Bat\nhp: 2\n"),
        ("a.yaml", "- &rat {name: Rat, hp: 1}\n- {hp: 2, <<: *rat, name: Bat}\n"),
    ],
)
def test_the_shapes_of_a_list_of_cards(read, file, text):
    done = read(text, file=file)
    assert (column(done, "name"), column(done, "hp")) == (["Rat", "Bat"], ["1", "2"])
    assert not done.warnings


def test_values_stay_as_typed_and_no_tag_acts(read):
    text = "- {name: no, code: 007, at: 1:30, tags: [a, b], gone: ~, x: !!python/name:len y}\n"
    (card,) = read(text, file="a.yaml").cards
    found = [card.text(name) for name in ("name", "code", "at", "tags", "gone", "x")]
    assert found == ["no", "007", "1:30", "a, b", "", "y"]
    assert len(read('{"Rat": {"hp": 1}, "Rat": {"hp": 2}}', file="a.json").cards) == 2


def test_a_name_with_nothing_after_it_is_a_card(read):
    text = "Rat:\n  hp: 1\n  moves:\n    - {name: Bite}\nBat:\n"
    assert column(read(text, file="a.yaml"), "name") == ["Rat", "Bat"]


def test_several_lists_are_tabs(read):
    text = '{"heroes": [{"name": "Ann"}], "foes": [{"name": "Rat"}]}'
    assert "not: foes" in warned(read(text, file="a.json"))
    assert column(read(text, file="a.json", tab="all"), "Tab") == ["heroes", "foes"]


ALIASES = (
    "- name: Rat\n  a0: &a0 "
    + "x" * 1000
    + "".join(f"\n  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))
)


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("a.json", '[{"name": "Rat",}]', "not valid JSON, at line 1, column 1[67]"),
        ("a.yaml", "- name: a: b\n", "not valid YAML, at line 1, column 10"),
        ("a.yaml", "- *nowhere\n", "not valid YAML, at line 1, column 3"),
        ("a.yaml", "just words", "no list of cards"),
        ("a.json", "[]", "empty"),
        ("a.json", "[" * 100_000, "too many parts"),
        ("a.yaml", "[" * 200 + "]" * 200, "too many parts"),
        ("a.yaml", ALIASES, "limit of"),
        ("a.json", "[" + '{"a": 1},' * 50_001 + "{}]", "50000 rows"),
        ("a.json", "[{" + ",".join(f'"{n}": 1' for n in range(501)) + "}]", "500 columns"),
    ],
    ids=range(10),
)
def test_a_list_that_cannot_be_read_is_refused_with_the_cause(read, file, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, file=file)
