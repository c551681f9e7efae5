"""Which chapters a history opens."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.messages import LocalText
from cards.story import Chapter, Ending, Link, Progress, Story, Visit, course


def story_of(**links):
    chapters = (Chapter(LocalText(id), id=id, links=tuple(links[id])) for id in links)
    return Story(LocalText("S"), tuple(chapters), (Ending(LocalText("End"), id="end"),))


def after(story, played):
    """A small letter is a win, and a capital a defeat. Each must have been open."""
    visits = ()
    for letter in played:
        assert course(story, Progress(visits=visits)).statuses[letter.lower()] == "open"
        visits += (Visit(letter.lower(), letter.islower()),)
    return "".join(chapter.id for chapter in course(story, Progress(visits=visits)).open)


MEETING = story_of(
    a=[Link("b"), Link("c")], b=[Link("d")], c=[Link("e")], e=[Link("d")], d=[Link("f")], f=[]
)
PRISON = story_of(a=[Link("b")], b=[Link("c")], c=[Link("p", "defeat")], p=[Link("a")])


@pytest.mark.parametrize(
    ("story", "played", "opened"),
    [
        (MEETING, "A", "a"),
        (MEETING, "a", "bc"),
        (MEETING, "abce", "d"),
        (MEETING, "abdce", "f"),
        (PRISON, "abC", "p"),
        (PRISON, "abCp", "a"),
        (PRISON, "abCpab", "c"),
        (story_of(a=[Link("a", "any")]), "aAa", "a"),
        (story_of(a=[Link("b"), Link("end")], b=[]), "a", ""),
    ],
)
def test_ways_meet_once_and_a_way_back_opens_a_chapter_again(story, played, opened):
    assert after(story, played) == opened


def test_of_two_choices_that_lead_to_one_chapter_only_the_chosen_unlocks():
    spare, slay = (Link("b", choice=LocalText(word), unlocks=(word,)) for word in ("spare", "slay"))
    progress = Progress(visits=(Visit("a", True, chose="b", link=1),))
    assert course(story_of(a=[spare, slay], b=[]), progress).unlocked == {"slay"}
    assert course(story_of(a=[spare, slay], b=[]), progress, choosing=True).unlocked == set()


_IDS = st.sampled_from(["a", "b", "c", "end", "gone"])
_LINKS = st.lists(st.builds(Link, _IDS, st.sampled_from(["win", "defeat", "any"])), max_size=3)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(_LINKS, _LINKS, _LINKS, st.lists(st.builds(Visit, _IDS, st.booleans()), max_size=6))
def test_any_history_fits_any_story_as_it_is_rewritten(a, b, c, visits):
    found = course(story_of(a=a, b=b, c=c), Progress(visits=tuple(visits)))
    assert found.statuses.keys() == {"a", "b", "c"}
    assert {id for id, status in found.statuses.items() if status == "open"} == {
        chapter.id for chapter in found.open
    }
    assert (found.status == "won") == (found.ending is not None)
    assert not (found.ending and found.open)
