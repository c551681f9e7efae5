"""A free-form set's own kinds and typed fields, from a spreadsheet to the print and the table."""

import csv
from dataclasses import replace

import pytest
from PIL import Image

from cards.card_set import CardSet
from cards.exchange import SheetOptions, export_spreadsheet, import_spreadsheet
from cards.layout import Typesetter
from cards.layout.library import kind_template, with_kind_template
from cards.messages import InputError
from cards.model import MemoryAssets
from cards.model.own_fields import ColumnType
from cards.sets import next_card, with_column_renamed, without_column
from cards.sets.columns import with_column_type
from cards.sets.kinds import with_kind_back, with_kind_column, with_kind_renamed
from cards.store import Project
from cards.store.codec import dump_set, load_set
from tests.decks import KINDS_SHEET, kinds_set
from tests.printing.reading import pdf_text


def sheet(path, *rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


def kinds(card_set):
    return {card.name: card.kind for card in card_set.cards}


def test_a_columns_values_are_kinds_whatever_their_case():
    card_set = kinds_set()
    assert [(k.name, k.label.text("en"), k.label.text("zh")) for k in card_set.spec.kinds] == [
        ("creature", "Creature", "生物"),
        ("spell", "Spell", "法术"),
        ("token", "Token", "标记"),
    ]
    assert [card.name for card in card_set.of_kind("spell")] == ["Fireball", "Frost"]
    assert load_set(dump_set(card_set)) == card_set
    assert kinds(with_column_renamed(card_set, "Type", "Sort")) == kinds(card_set)
    for plain in (with_kind_column(card_set, ""), without_column(card_set, "Type")):
        assert set(kinds(plain).values()) == {"card"}


def test_a_card_follows_its_cell_and_takes_the_kinds_translation():
    moved = kinds_set().with_edit("Wolf", {"Type": "Spell"}).by_id["Wolf"]
    assert (moved.kind, moved.text("Type", "zh")) == ("spell", "法术")
    new = kinds_set().with_edit("Wolf", {"Type": "Land"}).by_id["Wolf"]
    assert (new.kind, new.text("Type", "zh")) == ("land", "Land")
    assert kinds_set().with_edit("Wolf", {"Type": ""}).by_id["Wolf"].kind == "card"
    assert next_card(kinds_set(), "spell").text("Type") == "Spell"


def test_too_many_kinds_are_refused():
    blank = CardSet("Many")
    many = blank.with_cards(blank.new_card("card", {"No": n}) for n in range(51))
    with pytest.raises(InputError, match="51 kinds of card, and the limit is 50"):
        with_kind_column(many, "No")


def test_each_kind_has_its_template_and_back_and_keeps_them_under_a_new_name(tmp_path):
    Image.new("RGB", (750, 1050), "teal").save(tmp_path / "back.png")
    assets = MemoryAssets()
    art = f"back.png#{assets.add_asset((tmp_path / 'back.png').read_bytes())}"
    card_set = with_kind_back(with_kind_template(kinds_set(), "card", "words"), "spell", art)
    card_set = with_kind_renamed(with_kind_renamed(card_set, "spell", "Magic"), "token", "Chip")
    templates = [kind_template(card_set, kind.name) for kind in card_set.spec.kinds]
    assert templates == ["words", "words", "round-token"]
    backs = {card.name: card.back for card in Typesetter(card_set, assets).deck()}
    assert backs["Wolf"] is backs["Bear"]
    assert backs["Wolf"].text == "Creature"
    _, _, fireball, frost, _ = Typesetter(kinds_set()).deck()
    assert fireball.back is frost.back
    assert [type(item).__name__ for item, _ in backs["Frost"].leaves()] == ["Bitmap"]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_export_brings_the_kinds_into_a_new_set(tmp_path, suffix):
    card_set, path = kinds_set(), tmp_path / f"out{suffix}"
    export_spreadsheet(card_set, path, MemoryAssets())
    assert import_spreadsheet(path).card_set.cards == card_set.cards
    assert len(import_spreadsheet(path, card_set).unchanged) == len(card_set.cards)


def test_a_row_may_change_its_kind_and_only_the_sheets_kinds_are_removed(tmp_path):
    path = sheet(tmp_path / "a.csv", ("Name", "Type"), ("Wolf", "Spell"), ("Fireball", "Spell"))
    done = import_spreadsheet(path, kinds_set(), SheetOptions(remove_missing=True))
    assert [card.name for card in done.removed] == ["Frost"]
    assert (done.added, done.card_set.by_id["Wolf"].kind) == ((), "spell")
    assert "Creature" in [change.old for change in done.changes_to(kinds_set())]
    path = sheet(tmp_path / "b.csv", ("Name", "Text"), ("Plains", "Tap it."))
    added = import_spreadsheet(path, kinds_set(), SheetOptions(kind="Land")).added
    assert [(card.kind, card.text("Type")) for card in added] == [("land", "Land")]


def test_the_commands_know_the_kinds(deckdelve, project_file, tmp_path):
    path, pdf = sheet(tmp_path / "deck.csv", *KINDS_SHEET), tmp_path / "out.pdf"
    assert deckdelve("print", path, "--part", "Type=kind", "--only", "法术", "-o", pdf).status == 0
    assert [name in pdf_text(pdf) for name in ("Fireball", "Frost", "Wolf")] == [True, True, False]
    deckdelve("import", project_file, path, "--set", "mine", "--part", "Type=kind")
    listed = deckdelve("cards", project_file, "--set", "mine", "--kind", "Spell", "--json").json
    assert [(card["name"], card["kind"]) for card in listed] == [
        ("Fireball", "spell"),
        ("Frost", "spell"),
    ]
    assert (
        "2 cards, 4 copies"
        in deckdelve("stats", project_file, "--set", "mine", "--kind", "spell").out
    )
    refused = deckdelve("export", project_file, "--set", "mine", "--kind", "x", "-o", path)
    assert "creature, spell, token" in refused.err
    with Project.open(project_file) as project:
        assert project.sets.named("mine").kind_column == "Type"


def test_a_typed_field_checks_its_values_and_may_be_empty():
    card_set = with_column_type(kinds_set(), "Cost", ColumnType.NUMBER)
    card_set = with_column_type(card_set, "Rarity", ColumnType.CHOICE)
    card_set = with_column_type(card_set, "Unique", ColumnType.SWITCH)
    assert card_set.column_choices == {"Rarity": ("Common", "Rare")}
    assert [card.name for card in card_set.cards if card.text("Unique")] == ["Wolf"]
    edited = card_set.with_edit("Wolf", {"Cost": "+2", "Rarity": "rare", "Unique": False})
    values = [edited.by_id["Wolf"].fields.get(name) for name in ("Cost", "Rarity", "Unique")]
    assert values == ["+2", "Rare", None]
    assert "Cost" not in card_set.with_edit("Wolf", {"Cost": ""}).by_id["Wolf"].fields
    for bad in ({"Cost": "many"}, {"Rarity": "Epic"}, {"Unique": "perhaps"}):
        with pytest.raises(InputError, match=next(iter(bad.values()))):
            card_set.with_edit("Wolf", bad)
    with pytest.raises(InputError, match="Wolf, Rarity: “Common” is not a number"):
        with_column_type(card_set, "Rarity", ColumnType.NUMBER)
    renamed = without_column(with_column_renamed(card_set, "Rarity", "Grade"), "Cost")
    assert renamed.column_types == {"Grade": "choice", "Unique": "switch"}
    assert "Unique" in Typesetter(card_set).card(card_set.by_id["Wolf"]).front.text


def test_a_picture_field_is_imported_exported_and_never_printed_as_words(tmp_path):
    Image.new("RGB", (300, 300), "teal").save(tmp_path / "mark.png")
    card_set = replace(kinds_set(), columns=(*kinds_set().columns, "Mark"))
    card_set = with_column_type(card_set, "Mark", ColumnType.PICTURE)
    path = sheet(tmp_path / "a.csv", ("Name", "Mark"), ("Wolf", "mark.png"))
    done = import_spreadsheet(path, card_set)
    wolf = done.card_set.by_id["Wolf"]
    assert done.assets.asset(wolf.picture("Mark").digest)
    assert "mark" not in Typesetter(done.card_set, done.assets).card(wolf).front.text.lower()
    export_spreadsheet(done.card_set, tmp_path / "out.csv", done.assets)
    again = import_spreadsheet(tmp_path / "out.csv", replace(card_set, cards=()))
    assert again.assets.asset(again.card_set.by_id["Wolf"].picture("Mark").digest)
