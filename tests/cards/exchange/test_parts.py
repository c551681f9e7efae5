"""Columns are known by their headings and by their contents."""

import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from cards.card_set import CardSet
from cards.exchange import headings
from cards.layout import Typesetter, template_names
from cards.layout.games.free.pieces import PIECES
from cards.layout.library import with_kind_template
from cards.sets import with_column_renamed, without_column
from tests.cards.exchange.reading import column, warned

LANGUAGES = tomllib.loads(Path(headings.__file__).with_suffix(".toml").read_text("utf-8"))


def front(card_set, at=0):
    return Typesetter(card_set).card(card_set.cards[at]).front.text


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_listed_heading_fills_its_field(read, code):
    lists = [LANGUAGES[code][field].split(", ") for field in ("name", "quantity", "text")]
    for n in range(max(map(len, lists))):
        name, quantity, text = (words[n % len(words)] for words in lists)
        # The texts stand first and are as short as names, so that only the headings can tell.
        done = read(f"{text}\t{quantity}\t{name}\nab\t3\tRat\ncd\t2\tBat\n")
        assert (column(done, "name"), done.copies, done.card_set.columns) == (["Rat", "Bat"], 5, ())


@pytest.mark.parametrize(
    "heading", ["# of cards", "Copies per deck", "qtyInDeck", "Anzahl im Deck", "Ilość w talii"]
)
def test_a_quantity_in_a_phrase(read, heading):
    assert read(f"Name,{heading}\nRat,3\nBat,2\n").copies == 5


@pytest.mark.parametrize(
    ("heading", "cells", "doubt"),
    [
        ("Number", "3 1 3", True),
        ("Starter count", "3 1 3", True),
        ("Mix", "3x 1x 3x", True),
        ("Number", "1 2 4", False),
        ("Cost", "3 1 3", False),
    ],
)
def test_a_likely_quantity_is_pointed_out_and_not_taken(read, heading, cells, doubt):
    done = read(f"Name,{heading}\n" + "".join(f"N{n},{c}\n" for n, c in enumerate(cells.split())))
    assert done.copies == 3
    assert ("--map 2=quantity" in warned(done)) == doubt


@pytest.mark.parametrize(
    ("heading", "cells", "part"),
    [
        ("Body", "3|1|2", "stat"),
        ("Damage", "2d6|1d4+1|X", "stat"),
        ("Rank", "A|2|K", "stat"),
        ("Mana cost", "{2}{R}|{G}|0", "cost"),
        ("cardClass", "Mage|Thief|Monk", "type"),
        ("Weakness", "Fire|Ice|Salt", "detail"),
        ("Rare", "x||x", "keyword"),
        ("Frame", "#f00|#00ff00|#00f", "colour"),
        ("Status", "done|WIP|done", "hidden"),
        ("Status", "Poisoned|Asleep|Wet", "detail"),
        ("Note", "C|F#|Bb", "detail"),
        ("Length", "3|4|5", "stat"),
        ("Link", "https://a.invalid/a|https://a.invalid/b|", "hidden"),
        ("Illustration", "A rat that grins in a swamp.|A bat at night.|", "hidden"),
        ("Card back", "Open the door.|Shut it again.|", "back"),
    ],
)
def test_the_part_of_a_column(read, heading, cells, part):
    rows = "".join(f"N{n}\t{cell}\tText.\n" for n, cell in enumerate(cells.split("|")))
    assert read(f"Name\t{heading}\tText\n{rows}").card_set.column_parts == {heading: part}


def test_columns_that_serve_another_are_not_printed(read):
    headings = "id,Card,Name,Name_size,Clan,fr_Clan,cost_color,color,Hand,Hand size,rules_template"
    rows = "".join(
        f"a_rather_long_key_{n},{name},{name},9,C{n},F{n},#ffffff00,#00f,H{n},{n},Draw {n} cards.\n"
        for n, name in enumerate(("Rat", "Bat", "Owl"))
    )
    done = read(f"{headings}\n{rows}")
    hidden = [name for name, part in done.card_set.column_parts.items() if part == "hidden"]
    assert hidden == ["id", "Card", "Name_size", "fr_Clan", "cost_color"]
    assert done.cards[0].text("text") == "Draw 0 cards."


def test_among_many_stats_a_card_lists_only_the_rare_ones_that_it_has(read):
    text = "Name,Hit,Dodge,Speed,Reach,Heal,Draw,Burn\nRat,1,0,3,4,0,2,0\n"
    card_set = read(text + "Bat,1,2,3,4,1,0,0\nOwl,1,2,3,4,0,0,5\n").card_set
    assert all(words in front(card_set) for words in ("Dodge", "Draw: 2"))
    assert not any(words in front(card_set) for words in ("Heal", "Burn"))


def test_titles_and_texts_by_their_contents(read):
    done = read("Key,Shown,Lvl\nbog_imp,Bog Imp,1\nmud_hag,Mud Hag,2\n")
    assert column(done, "name") == ["Bog Imp", "Mud Hag"]
    done = read("Question,Answer\nWho wrote it?,Ann\nHow many legs?,Eight\n")
    assert (column(done, "name"), column(done, "Answer")) == (["", ""], ["Ann", "Eight"])
    done = read("Card,Top,Bottom\nRush,Attack three and pierce two,Move four and jump over all\n")
    assert "Top: Attack" in front(done.card_set)


def test_art_without_an_ending_is_still_art(read, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "Rat.png")
    assert read("Name,Art\nA,Rat\n").cards[0].picture("art").digest
    assert "rat_2" in warned(read("Name,Art\nA,rat_2\n"))


def test_every_stat_keeps_its_label_in_every_template(read):
    stats = [
        "Cost",
        "Strength",
        "Dexterity",
        "Constitution",
        "Intelligence",
        "Wisdom",
        "Charisma",
        "Luck",
    ]
    values = ",".join(map(str, range(11, 19)))
    card_set = read(f"Name,{','.join(stats)},Notes\nOrc,{values},secret\n").card_set
    for name in set(template_names(card_set)) - {"picture", *PIECES}:
        shown = with_kind_template(card_set, "card", name)
        assert [w for w in (*stats, *values.split(",")) if w not in front(shown)] == [], name
        assert "secret" not in front(shown)
        assert not Typesetter(shown).findings()


def test_only_a_card_with_back_text_needs_its_back(read):
    card_set = read("Name,Back text\nRat,Flee.\nBat,\n").card_set
    assert [printed.two_sided for printed in Typesetter(card_set).deck()] == [True, False]


def test_back_art_that_covers_back_text_is_pointed_out(read):
    done = read("Name,Back text,Back image\nRat,Flee.,a.png\nBat,Fly.,\n")
    assert "back text is not printed: Rat." in warned(done)


def test_a_games_notes_are_not_printed(read):
    done = read(
        "name,floor,face,hp,Notes,Lair\nRat,1,1,2,too weak,Cellar\n", "crawl", kind="monster"
    )
    assert "Cellar" in front(done.card_set)
    assert "weak" not in front(done.card_set)


def test_a_stored_set_prints_as_before_even_when_its_sheet_is_read_again(read):
    blank = CardSet("deck")
    values = {"Nome": "Rato", "Notes": "too weak", "Flying": "TRUE"}
    before = blank.with_cards([blank.new_card("card", values)])
    assert all(words in front(before) for words in ("Nome: Rato", "too weak", "Flying: TRUE"))
    assert read("Nome,Notes,Flying\nRato,too weak,TRUE\n", before).card_set == before
    asked = blank.with_cards(
        [blank.new_card("card", {"name": n}) for n in ("Why so?", "Who is it?")]
    )
    assert read("Why so?\nWho is it?\n", asked).card_set == asked


def test_a_part_stays_with_its_column(read):
    card_set = read("Name,Notes\nRat,later\n", parts={"Notes": "flavour"}).card_set
    assert read("Name,Notes\nRat,soon\n", card_set).card_set.column_parts == {"Notes": "flavour"}
    assert with_column_renamed(card_set, "Notes", "Lore").column_parts == {"Lore": "flavour"}
    assert without_column(card_set, "Notes").column_parts == {}
    assert "later" in front(replace(card_set, column_parts={"Notes": "?", "Gone": "stat"}))
