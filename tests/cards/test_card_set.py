import pytest

from cards.card_set import CardSet
from cards.messages import InputError
from cards.model import CardError, Picture, Whole
from cards.starter import starter_sets
from cards.store.codec import dump_set, load_set

CRAWL = CardSet("mine", "crawl")


@pytest.mark.parametrize("typed", [3, 3.0, "3", " 3 ", "3.0", "3,0", "３", "+3"])
def test_a_whole_number_as_people_type_it(typed):
    assert Whole().clean(typed) == 3


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("three", "not a number"),
        ("2.5", "not a whole number"),
        ("1,000", "could mean two numbers"),
        (-1, "not between 0 and 99"),
        (float("nan"), "not a number"),
        (True, "not a number"),
    ],
)
def test_what_is_no_whole_number(typed, said):
    with pytest.raises(InputError, match=said):
        Whole().clean(typed)


def test_every_bad_field_of_a_card_is_named():
    with pytest.raises(CardError) as raised:
        CRAWL.new_card("monster", {"name": "Rat", "face": 7, "habits": "swfit"})
    assert "7 is not between 1 and 6" in str(raised.value)
    assert "swift" in str(raised.value)


def test_a_cards_own_columns_and_translations_join_the_set():
    rat = CRAWL.new_card("monster", {"name": "Rat", "name@zh": "老鼠", "Artist": "007"})
    grown = CRAWL.with_cards([rat])
    assert (grown.columns, grown.languages) == (("Artist",), ("en", "zh"))
    assert [rat.text("name", language) for language in ("zh", "fr")] == ["老鼠", "Rat"]
    assert rat.text("Artist") == "007"


def test_a_card_is_replaced_in_its_place_and_a_new_one_follows_the_named():
    a, b, c = (CRAWL.new_card("monster", {"name": name}) for name in "abc")
    edited = CRAWL.with_cards([a, b]).with_edit(a.id, {"name": "A"}).with_cards([c], after=a.id)
    assert [card.name for card in edited.cards] == ["A", "c", "b"]


def test_an_unknown_house_rule_is_refused():
    with pytest.raises(InputError, match="“cheat” is not one of"):
        CRAWL.with_settings({"cheat": True})


@pytest.mark.parametrize("card_set", starter_sets(), ids=lambda card_set: card_set.name)
def test_a_set_survives_as_json(card_set):
    assert load_set(dump_set(card_set)) == card_set


def test_a_pictures_crop_survives_its_spelling():
    picture = Picture("a#b@1.png", "0" * 24, 0.25, 1, 1.5)
    assert Picture.parse(str(picture)) == picture
