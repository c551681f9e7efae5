import pytest

from cards.card_set import CardSet
from cards.messages import InputError
from cards.sets import copies_of, next_card
from cards.sets.squares import with_new_square, with_unpacked
from cards.squares import free_symbol, with_maps_following


@pytest.fixture
def cards():
    blank = CardSet("Mine", "crawl")
    squares = blank.with_cards(
        blank.new_card("terrain", {"name": name, "symbol": name[0]}, name)
        for name in ("Trap", "Door")
    )
    return squares.with_cards([squares.new_card("map", {"front": "T.D", "back": "TT."}, "map")])


def followed(before, after):
    after, notes = with_maps_following(before, after)
    card = after.edited(after.by_id["map"], {})
    return card.text("front"), card.text("back"), *(note.text() for note in notes)


def test_maps_follow_a_new_symbol(cards):
    after = cards.with_edit("Trap", {"symbol": "x"})
    assert followed(cards, after) == ("X.D", "XX.", "The maps now spell Trap as “X”.")
    assert followed(cards, after.with_edit("Door", {"symbol": "T"}))[:2] == ("X.T", "XX.")


def test_a_deleted_square_leaves_floor(cards):
    said = "3 squares of Trap on the maps are now floor."
    assert followed(cards, cards.without_cards(["Trap"])) == ("..D", "...", said)


def test_a_side_that_was_painted_in_the_new_symbols_is_left_alone(cards):
    after = cards.with_edit("Trap", {"symbol": "X"}).with_edit("Door", {"symbol": "T"})
    painted = after.with_edit("map", {"front": "X.T", "back": "XXT"})
    assert followed(cards, painted) == ("X.T", "XXT")


def test_a_taken_symbol_is_refused(cards):
    with pytest.raises(InputError, match="“D” already stands for Door"):
        with_maps_following(cards, cards.with_edit("Trap", {"symbol": "D"}))


def test_a_new_square_never_takes_over_anothers_places(cards):
    added = [next_card(cards, "terrain"), *copies_of(cards, cards.of_kind("terrain"))]
    after, notes = with_maps_following(cards, cards.with_cards(added))
    symbols = [card.text("symbol") for card in after.of_kind("terrain")]
    assert (symbols[:2], len({*symbols}), notes) == (["T", "D"], 5, [])
    assert after.by_id["map"] == cards.by_id["map"]


def test_symbols_run_out_in_words():
    taken = set()
    for _ in range(57):
        taken.add(free_symbol(taken))
    with pytest.raises(InputError, match="at most 57 kinds of square"):
        free_symbol(taken)


def test_a_new_square_takes_its_ability_name_and_icon_from_the_library():
    blank = CardSet("Mine", "crawl", languages=("en", "zh"))
    after, card = with_new_square(blank, {"abilities": "venom(1)"})
    assert (card.name, card.text("name@zh"), card.text("icon")) == ("Venom", "毒牙", "fangs")
    assert ({*after.lexicon.own}, after.cards) == ({"venom", "status.poison"}, (card,))


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ({"definitions": "{"}, "damaged"),
        ({"definitions": "3"}, "damaged"),
        ({"definitions": '{"ability": {"a": {"rules": ["when"]}}}'}, "ability.a"),
        ({"barrier": "soft"}, "soft"),
    ],
)
def test_a_damaged_square_from_elsewhere_is_refused_in_words(cards, texts, cause):
    with pytest.raises(InputError, match=cause):
        with_unpacked(cards, texts)


@pytest.mark.parametrize("name", ["", "Wormhole", "虫洞"])
def test_a_ready_teleporter_leads_to_its_own_kind_whatever_that_is_called(name):
    after, card = with_new_square(CardSet("Mine", "crawl"), {"name": name, "abilities": "portal"})
    lexicon = after.lexicon
    (rule,) = lexicon.rules(lexicon.by_id["portal"])
    param, named = [*lexicon.vocabulary.arguments(rule)][-1]
    assert lexicon.card(param, named) == card
