import networkx as nx
import pytest

from cards.assets import game_icons
from cards.card_set import CardSet
from cards.messages import InputError
from cards.model import Card
from cards.model.grid import SQUARES
from cards.starter import starter_set
from manager.games.crawl import RULESET
from manager.games.crawl.board.reachable import survey
from manager.games.crawl.board.squares import Board
from manager.games.crawl.catalog import Catalog


@pytest.fixture
def cards():
    return starter_set("crawl")


def found(cards):
    return [(f.severity.value, f.code, f.card_id, f.message.text()) for f in RULESET.check(cards)]


def test_the_starter_is_sound_in_every_layout(cards):
    assert found(cards) == []
    assert survey(Catalog.of(cards).dealer) == (4 * 3 * 2 * 4**4, True, [])


def test_the_starter_is_whole_and_in_both_languages(cards):
    counts = {kind: len(cards.of_kind(kind)) for kind in ("hero", "monster", "map")}
    assert counts == {"hero": 3, "monster": 24, "map": 4}
    assert all(len(Catalog.of(cards).shops[floor]) >= 5 for floor in range(1, 5))
    habits = {habit.word for card in cards.of_kind("monster") for habit in card.abilities("habits")}
    assert habits == {word.name for word in starter_set("crawl").lexicon.words("monster")}
    sides = Catalog.of(cards).dealer.sides.values()
    assert {(len(rows[0]), len(rows)) for rows in sides} == {(7, 5)}
    assert {symbol for rows in sides for row in rows for symbol in row} == SQUARES.keys()
    for card in cards.cards:
        assert card.text("icon") in game_icons()
        assert card.text("name", "zh") != card.name
        assert bool(card.text("text")) == bool(card.text("text@zh"))


def test_a_blank_set_is_told_what_it_needs():
    findings = RULESET.check(CardSet("mine", "crawl").with_settings({"floors": 1}))
    needs = [f.kind for f in findings if f.severity == "error"]
    assert needs == ["hero", "map", "monster", "event", "treasure"]


def test_a_moved_face_leaves_a_gap_and_a_double(cards):
    assert found(cards.with_edit("event-bubbles", {"face": 3})) == [
        ("error", "table-gap", None, "Floor 2, Events: no card for a roll of 2."),
        (
            "warning",
            "duplicate-face",
            "event-bubbles",
            "Bubbles and Damp Spells are both on floor 2, face 3. Only Damp Spells is played.",
        ),
    ]


@pytest.mark.parametrize(
    ("side", "code"),
    [("K../...", "map-size"), ("/".join(["." * 7] * 5), "unused-side")],
)
def test_a_side_that_cannot_be_laid_is_named(cards, side, code):
    (finding,) = RULESET.check(cards.with_edit("map-vault", {"back": side}))
    assert (finding.code, finding.card_id, finding.field) == (code, "map-vault", "back")


def test_maps_with_no_key_say_so(cards):
    plain = "/".join(["." * 7] * 5)
    keyless = cards.with_edit("map-vault", {"front": plain, "back": plain})
    assert found(keyless)[0][3] == "The maps still need these squares: Key."


def test_a_monster_below_the_last_floor_is_never_met(cards):
    deep = cards.new_card("monster", {"floor": 5}, "deep")
    assert [finding[1:3] for finding in found(cards.with_cards([deep]))] == [
        ("beyond-last-floor", "deep")
    ]


def test_a_key_cut_off_in_some_layouts_is_shown_in_one_of_them(cards):
    # It opens only to the north, so it is cut off whenever that edge faces outwards.
    moat = "###.###/##~K~##/..~~~../#.....#/###.###"
    (finding,) = RULESET.check(cards.with_edit("map-vault", {"back": moat}))
    assert (finding.code, finding.card_id, finding.field) == ("unreachable", "map-vault", "back")
    assert "Key cannot be reached on foot in" in finding.message.text()
    board = Board(finding.board)
    graph = nx.Graph((a, b) for a in board.walking.open for b in board.walking[a])
    assert not nx.has_path(graph, board.find("<")[0], board.find("K")[0])


def test_a_route_never_wraps_round_the_edge_of_the_board():
    blank = CardSet("mine", "crawl").with_settings({"turn_cards": False})
    sides = ("#<", "K#", ">#", "##")
    cards = blank.with_cards(blank.new_card("map", {"front": s, "back": s}) for s in sides)
    result = survey(Catalog.of(cards).dealer)
    # The entrance reaches the key only from the left: beside it (4 ways), or by the exit (2).
    assert result.faults[0].failures == result.checked - 6 * 2**4


def test_a_ragged_map_from_a_foreign_file_is_refused_in_words(cards):
    ragged = Card("map-vault", "map", {**cards.by_id["map-vault"].fields, "front": "K..\n."})
    with pytest.raises(InputError, match="The Vault: Row 2 of the map has 1 squares"):
        RULESET.game.start(cards.with_cards([ragged]), {})
