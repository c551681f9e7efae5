import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.merging.copies import share_set
from cards.messages import InputError, LocalText
from cards.model import Picture
from cards.sets import (
    Cell,
    Change,
    FieldChange,
    Search,
    block_to_text,
    borrowed_cards,
    card_matches,
    cards_from_block,
    cards_to_block,
    cards_using,
    compare,
    copies_of,
    copy_set,
    find,
    new_set,
    next_card,
    replace_all,
    text_to_block,
    unused_name,
    with_block,
    with_cells,
    with_column,
    with_column_renamed,
    with_label,
    with_language,
    without_column,
    without_definition,
    without_language,
)
from cards.store import Project


@pytest.fixture
def den():
    blank = CardSet("den", "crawl")
    rat = {"name": "Rat", "name@zh": "大老鼠", "text": "A rat, irate.", "face": 1, "lore": "Rat!"}
    bat = {"name": "Bat", "face": 2, "habits": "flying", "icon": "rat"}
    return blank.with_cards(
        [blank.new_card("monster", rat, "rat"), blank.new_card("monster", bat, "bat")]
    )


@pytest.mark.parametrize(
    ("wanted", "given"), [("c", "c"), ("a", "a 3"), ("a 2", "a 3"), ("7", "7 2")]
)
def test_an_unused_name_counts_on(wanted, given):
    assert unused_name(wanted, {"a", "a 2", "7"}) == given


def test_a_new_set_is_blank_or_holds_the_starter():
    blank, full = new_set("a", "crawl", "zh"), new_set("b", "crawl", starter="crawl")
    assert (blank.cards, blank.language) == ((), "zh")
    assert len(full.of_kind("monster")) == 24
    assert (full.name, full.id != new_set("b", "crawl", starter="crawl").id) == ("b", True)


def test_a_new_monster_takes_a_free_face_of_its_neighbours_floor(den):
    assert next_card(den, "monster").number("face") == 3
    upstairs = den.with_edit("rat", {"floor": 2})
    card = next_card(upstairs, "monster", upstairs.by_id["rat"])
    assert (card.number("floor"), card.number("face")) == (2, 2)


def test_new_monsters_go_on_to_the_next_floor_when_one_is_full():
    cards, card = new_set("a", "crawl"), None
    for _ in range(24):
        cards = cards.with_cards([card := next_card(cards, "monster", card)])
    places = [(card.number("floor"), card.number("face")) for card in cards.cards]
    assert places == [(floor, face) for floor in range(1, 5) for face in range(1, 7)]


def test_borrowing_fills_the_gaps_and_leaves_the_designers_cards():
    cards = new_set("a", "crawl").with_settings({"floors": 5})
    cards = cards.with_cards([next_card(cards, "hero"), next_card(cards, "monster")])
    filled = cards.with_cards(borrowed_cards(cards, {"monster"}))
    assert filled.cards[:2] == cards.cards
    assert len(filled.of_kind("hero")) == 1
    places = [(card.number("floor"), card.number("face")) for card in filled.of_kind("monster")]
    assert places == [(floor, face) for floor in range(1, 6) for face in range(1, 7)]
    assert borrowed_cards(filled, {"monster", "map"}) == []
    short = borrowed_cards(cards.with_settings({"floors": 1}), {"monster"})
    assert {card.fields.get("floor", 1) for card in short} == {1}


@pytest.mark.parametrize(
    ("languages", "names"),
    [
        (("en",), {"name": "Cellar Rat"}),
        (("fr",), {"name": "Cellar Rat"}),
        (("zh", "en"), {"name": "地窖鼠", "name@en": "Cellar Rat"}),
    ],
)
def test_borrowed_cards_come_in_the_sets_languages(languages, names):
    cards = CardSet("a", "crawl", languages=languages)
    filled = cards.with_cards(borrowed_cards(cards, ()))
    assert filled.languages == languages
    rat = filled.of_kind("monster")[0]
    assert {key: text for key, text in rat.fields.items() if key.startswith("name")} == names


@pytest.mark.parametrize("game", ["crawl", "brawl", "free"])
def test_every_kind_has_a_valid_new_card(game):
    blank = new_set("a", game)
    for kind in blank.spec.kinds:
        card = next_card(blank, kind.name)
        assert blank.edited(card, {}) == card


def test_copies_have_their_own_ids_and_names(den):
    copies = copies_of(den, [den.by_id["rat"]] * 2)
    assert [card.name for card in copies] == ["Rat 2", "Rat 3"]
    assert len(den.with_cards(copies).cards) == 4


def test_a_shared_set_takes_its_art_and_nothing_private(den, project, tmp_path):
    art, unused = project.add_asset(b"a picture"), project.add_asset(b"unreleased art")
    den = copy_set(den.with_edit("rat", {"art": str(Picture("rat.png", art))}), {"den"})
    project.sets.save(den)
    project.notes.pin(den.id, "rat", "a secret note")
    project.versions.keep(den, "a secret version")
    share_set(project, den, tmp_path / "shared.delve")
    with Project.open(tmp_path / "shared.delve") as shared:
        assert shared.sets.all() == [den]
        assert (shared.asset(art), shared.asset(unused)) == (b"a picture", None)
    assert b"secret" not in (tmp_path / "shared.delve").read_bytes()


def test_versions_are_compared_card_by_card(den):
    later = den.with_edit("rat", {"name": "King Rat", "lore": ""}).without_cards(["bat"])
    later = later.with_cards([later.new_card("item", {"name": "Axe"})])
    found = compare(den, with_language(later, "fr").with_settings({"floors": 2}))
    assert [(c.change, c.card.name) for c in found.cards] == [
        (Change.CHANGED, "King Rat"),
        (Change.ADDED, "Axe"),
        (Change.REMOVED, "Bat"),
    ]
    assert found.cards[0].fields == (
        FieldChange("name", "Rat", "King Rat"),
        FieldChange("lore", "Rat!", ""),
    )
    assert found.settings == (FieldChange("floors", 4, 2),)
    assert [str(part) for part in found.parts] == ["Languages"]
    assert not compare(den, den)


def test_replacing_changes_words_and_leaves_icons(den):
    replaced, count = replace_all(den, Search("rat", whole_words=True), r"\1 cat")
    assert count == 3
    assert replaced.by_id["rat"].text("text") == r"A \1 cat, irate."
    assert replaced.by_id["bat"] == den.by_id["bat"]


@pytest.mark.parametrize(
    ("search", "cells"),
    [
        (Search("Rat", match_case=True), [("rat", "name"), ("rat", "lore")]),
        (Search("老鼠", whole_words=True), [("rat", "name@zh")]),
        (Search("flying", field="habits"), [("bat", "habits")]),
        (Search("at", card_ids=frozenset({"bat"})), [("bat", "name")]),
        (Search(".*"), []),
        (Search(""), []),
    ],
)
def test_finding(den, search, cells):
    assert find(den, search) == cells


def test_a_search_wants_every_word(den):
    assert [card.id for card in den.cards if card_matches(card, ["bat", "fly"])] == ["bat"]


def test_one_bad_cell_refuses_them_all_by_card_and_field(den):
    with pytest.raises(InputError, match=r"Bat, Skill: 9 is not between 0 and 6"):
        with_cells(den, {Cell("rat", "skill"): 3, Cell("bat", "skill"): "9"})


@given(st.lists(st.lists(st.text('a="\t\n 鼠'), min_size=2, max_size=2), min_size=1, max_size=4))
def test_a_block_survives_the_clipboard(block):
    assert text_to_block(block_to_text(block)) == block


@pytest.mark.parametrize(
    ("text", "block"),
    [
        ("a\tb\r\nc\r\n", [["a", "b"], ["c", ""]]),
        ('"Run!" he said\t2', [['"Run!" he said', "2"]]),
        ("'=1+1\t'tis", [["=1+1", "'tis"]]),
        ('"two\nlines"\tx\n', [["two\nlines", "x"]]),
        ("a\n\nb\n", [["a"], [""], ["b"]]),
        ("", [[""]]),
    ],
)
def test_blocks_as_spreadsheets_copy_them(text, block):
    assert text_to_block(text) == block


def test_copied_text_never_runs_as_a_formula():
    assert block_to_text([["=1+1", "-2"]]) == "'=1+1\t-2\n"


def test_a_pasted_block_changes_cards_and_then_adds_more(den):
    block = [["Moth", "x", "4"], ["", "", ""], ["Newt", "x", "5"]]
    pasted, ids = with_block(den, block, ["bat"], ["name", None, "face"], "monster")
    assert [(c.name, c.number("face")) for c in pasted.cards] == [
        ("Rat", 1),
        ("Moth", 4),
        ("Newt", 5),
    ]
    assert ids == [card.id for card in pasted.cards[1:]]


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_whole_cards_survive_the_clipboard(game):
    cards = new_set("a", game, starter=game).cards
    block = text_to_block(block_to_text(cards_to_block(cards)))
    pasted = cards_from_block(new_set("b", game), block)
    assert [(c.kind, c.fields) for c in pasted] == [(c.kind, c.fields) for c in cards]
    assert [c.name for c in cards_from_block(new_set("c", "free"), block)] == [
        c.name for c in cards
    ]


def test_pasted_headings_name_the_fields(den):
    pasted, _ = with_block(den, [["HP", "Name"], ["7", "Newt"]], [], ["name"], "monster")
    assert (pasted.cards[-1].name, pasted.cards[-1].number("max_hp")) == ("Newt", 7)


@pytest.mark.parametrize(
    ("block", "kind", "cause"),
    [
        ([["Newt", "9"]], "monster", "Newt, Die face: 9 is not between"),
        ([["Newt", "1", "x"]], "monster", "past the last column"),
        ([["Newt", "1"]], None, "choose their kind"),
    ],
)
def test_a_block_that_does_not_fit_is_refused(den, block, kind, cause):
    with pytest.raises(InputError, match=cause):
        with_block(den, block, [], ["name", "face"], kind)


def test_a_custom_field_is_renamed_and_removed_with_its_translations(den):
    den = with_column(den.with_edit("rat", {"lore@zh": "鼠"}), " Rarity ")
    renamed = with_column_renamed(den, "lore", "story")
    assert renamed.columns == ("story", "Rarity")
    assert renamed.by_id["rat"].local("story") == LocalText("Rat!", {"zh": "鼠"})
    assert not {"lore", "lore@zh"} & without_column(den, "lore").by_id["rat"].fields.keys()


@pytest.mark.parametrize("name", ["", "Max HP", "LORE", "id", "a@zh", "{x}", "x" * 61])
def test_a_custom_field_needs_a_name_of_its_own(den, name):
    with pytest.raises(InputError):
        with_column(den, name)


def test_languages_come_and_go(den):
    assert with_language(den, "PT_BR").languages == ("en", "zh", "pt-BR")
    english = without_language(den, "zh")
    assert (english.languages, "name@zh" in english.by_id["rat"].fields) == (("en",), False)
    with pytest.raises(InputError, match="main language"):
        without_language(den, "en")
    with pytest.raises(InputError, match="language code"):
        with_language(den, "French!")


def test_a_keyword_is_used_renamed_and_removed(den):
    sentence = LocalText("Lose a turn.")
    den = with_label(
        den, None, Definition("", LocalText("Sticky web", {"zh": "蛛网"}), "spider-web", sentence)
    )
    den = den.with_edit("bat", {"habits": "蛛网, flying"})
    assert [card.id for card in cards_using(den, "sticky_web")] == ["bat"]
    renamed = with_label(den, "sticky_web", Definition("", LocalText("Glue 2"), "", sentence))
    assert renamed.with_edit("bat", {}).by_id["bat"].text("habits") == "glue_2, flying"
    assert without_definition(renamed, "glue_2").by_id["bat"].text("habits") == "flying"


@pytest.mark.parametrize("label", ["", "7", "Swift", "fast", "none", "?!"])
def test_a_keyword_needs_a_name_of_its_own(den, label):
    with pytest.raises(InputError):
        with_label(den, None, Definition("", LocalText(label)))
