import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.games import games_offering
from cards.games.spec import Offer
from cards.messages import InputError, LocalText
from cards.model import Abilities, Ability, Choice, Whole
from cards.model.abilities import plain_abilities, spell

HABITS = CardSet("", "crawl").spec.kind("monster").by_name["habits"].type
VOCABULARIES = [
    field.type
    for game in games_offering(Offer.REFEREE)
    for kind in CardSet("", game).spec.kinds
    for field in kind.fields
    if isinstance(field.type, Abilities) and field.type.words
]


@pytest.mark.parametrize(
    "typed",
    [
        "flee(2), flying",
        " Flee 2; FLYING. ",
        "flee（2），flying",
        "flee:2\nflying",
        "flee2 flying",
        "flee (2) + flying",
        "Flee 2 and flying",
        "逃跑（２）、飛行",
    ],
)
def test_habits_as_people_type_them(typed):
    assert HABITS.parse(typed) == (Ability("flee", 2), Ability("flying"))


@pytest.mark.parametrize("typed", ["", "none", "—", "无"])
def test_ways_to_say_none(typed):
    assert HABITS.parse(typed) == ()


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("swfit", "Did you mean “swift”"),
        ("flee", r"needs a value, as in flee\(1\)"),
        ("flee(x)", "“x” is not a number"),
        ("flee(2", "brackets"),
        ("swift(2)", "takes nothing in brackets"),
        ("swift, swift", "given twice"),
        ("__import__('os')", "is not one of"),
    ],
)
def test_a_mistake_is_named(typed, said):
    with pytest.raises(InputError, match=said):
        HABITS.parse(typed)


def arguments(word):
    if isinstance(word.argument, Whole):
        return st.integers(word.argument.low, word.argument.high)
    if isinstance(word.argument, Choice):
        return st.sampled_from([option.name for option in word.argument.options])
    return st.just("Giant Rat") if word.argument else st.none()


@given(st.data())
def test_any_abilities_read_back_from_their_spelling(data):
    vocabulary = data.draw(st.sampled_from(VOCABULARIES))
    words = data.draw(st.lists(st.sampled_from(vocabulary.words), unique_by=id, max_size=4))
    abilities = tuple(Ability(word.name, data.draw(arguments(word))) for word in words)
    assert vocabulary.parse(spell(abilities)) == abilities == plain_abilities(spell(abilities))


@given(st.data())
def test_any_text_is_refused_in_words_or_cleaned_for_good(data):
    vocabulary = data.draw(st.sampled_from(VOCABULARIES))
    names = st.sampled_from([word.name for word in vocabulary.words])
    pieces = names | st.sampled_from("(),; -12") | st.text(max_size=2)
    try:
        cleaned = vocabulary.clean("".join(data.draw(st.lists(pieces, max_size=6))))
    except InputError as error:
        said = error.text("zh")
        assert said
    else:
        assert vocabulary.clean(cleaned) == cleaned


@pytest.mark.parametrize(("sentence", "said"), [("Wakes all.", "Loud: Wakes all."), ("", "Loud")])
def test_a_keywords_reminder(sentence, said):
    assert Definition("loud", LocalText("Loud"), "", LocalText(sentence)).reminder.text() == said
