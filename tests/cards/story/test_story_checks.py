"""Reading a story, what `check` finds in it, and how it follows its set."""

import tomllib
from dataclasses import replace

import pytest

from cards.merging.copies import share_set
from cards.messages import InputError, LocalText
from cards.model import MemoryAssets
from cards.sets import compare, with_label, without_definition
from cards.store import Project
from cards.story import Lesson, Passage, passage_numbers, read_story
from manager.check import Checker, story_faults
from tests.manager.campaign.stories import one_chapter, story_set


def found(cards):
    faults = story_faults(cards, cards.stories[0])
    assert all(each.message.text("en") != each.message.text("zh") for each in faults)
    return sorted((each.code, each.field.split(":")[2]) for each in faults)


def graph(**links):
    """A chapter for each keyword, with its links, and the ending `end`."""
    chapters = "".join(f'[[chapter]]\nid = "{id}"\ntitle = "{id}"\n{links[id]}\n' for id in links)
    return story_set("crawl", f'name = "G"\n{chapters}[[ending]]\nid = "end"\ntitle = "End"')


END = 'link = [{ to = "end" }]'


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_a_sound_story_has_no_findings(game):
    assert found(story_set(game)) == []


@pytest.mark.parametrize(
    ("links", "wanted"),
    [
        ({"a": END, "b": END}, [("unreachable-chapter", "b")]),
        (
            {"a": 'link = [{ to = "b" }]', "b": 'link = [{ to = "a" }]'},
            [("dead-end", "a"), ("dead-end", "b"), ("unreachable-ending", "end")],
        ),
        # A side quest needs no way on, unless it is chosen in the place of one.
        ({"a": 'link = [{ to = "b" }, { to = "c" }]', "b": "", "c": END}, []),
        (
            {"a": 'link = [{to = "b", choice = "B"}, {to = "c", choice = "C"}]', "b": "", "c": END},
            [("dead-end", "b")],
        ),
        ({"a": 'link = [{ to = "end", on = "defeat" }]'}, [("dead-end", "a")]),
        (
            {"a": 'link = [{ to = "end" }, { to = "b", needs = ["x"] }]', "b": END},
            [("flag-never-set", "a"), ("unreachable-chapter", "b")],
        ),
        # The flag is set only behind the door that it opens.
        (
            {"a": 'link = [{to = "end"}, {to = "b", needs = ["x"]}]', "b": f'sets = ["x"]\n{END}'},
            [("unreachable-chapter", "b")],
        ),
        (
            {"a": 'script = ["when kills: set_flag(x)"]\nlink = [{ to = "end", needs = ["x"] }]'},
            [("dead-end", "a")],
        ),
        (
            {
                "a": 'script = ["when kills: set_flag(x)"]\n'
                'link = [{ to = "end", needs = ["x"] }, { to = "end", unless = ["x"] }]'
            },
            [],
        ),
        ({"a": 'link = [{ to = "end" }, { to = "moon" }]'}, [("missing-chapter", "a")]),
    ],
)
def test_the_graph(links, wanted):
    assert found(graph(**links)) == wanted


@pytest.mark.parametrize(
    ("game", "lines", "code"),
    [
        ("crawl", 'script = ["when kills: dance"]', "wrong-rule"),
        ("crawl", 'script = ["when dies: win"]', "idle-rule"),
        ("brawl", 'script = ["when hits: win"]', "idle-rule"),
        ("crawl", 'script = ["when kills: tell(omen)"]', "missing-passage"),
        ("crawl", 'script = ["when kills if flag(x): win"]', "flag-never-set"),
        ("crawl", '[achievement.x]\ntitle = "X"', "flag-never-set"),
        ("crawl", '[passage.omen]\ntext = "A crow."', "unread-passage"),
        ("crawl", 'shop = ["hero-witch"]', "missing-card"),
        ("crawl", 'unlocks = ["nobody"]', "missing-card"),
        ("crawl", 'lessons = [{ ability = "juggling" }]', "missing-ability"),
        ("brawl", 'lessons = [{ ability = "strike(1)" }]', "missing-ability"),
        ("crawl", 'goal = "escape"', "no-rounds"),
        ("crawl", 'goal = "slay"', "no-boss"),
        ("crawl", "first_floor = 5", "table-gap"),
        ("crawl", "first_floor = 3\nlast_floor = 2", "floor-order"),
        ("crawl", "rules.luck = 1", "bad-house-rule"),
        ("brawl", 'options.difficulty = "cosy"', "bad-house-rule"),
        ("crawl", 'maps = [{ floor = 1, card = "map-gate" }]', "no-layout"),
        ("brawl", 'maps = [{ floor = 7, card = "drains" }]', "idle-map"),
        ("crawl", 'unlocks = ["hero-delver", "hero-warden", "hero-witch"]', "no-hero"),
    ],
)
def test_a_chapters_parts(game, lines, code):
    assert {each for each, _ in found(one_chapter(game, lines))} == {code}


def test_the_sets_check_tells_of_its_stories():
    problems = Checker(MemoryAssets()).playability(graph(a=END, b=END))
    [words] = (p.finding.message.text("en") for p in problems if p.finding.field)
    assert words.startswith("G: b: No party can reach this chapter.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "name: This needs a value"),
        ('name = "A"\n[[chapter]]\ntitle = "B"\ngaol = "slay"', "chapter 1: “gaol” is not one of"),
        ('name = "A"\n[[chapter]]\ntitle = "B"\nlink = [{ to = "c", on = "draw" }]', "link 1: on"),
        ('name = "A"\n[[chapter]]\ntitle = "B"\nsets = ["2nd"]', "begin with a letter"),
        ('name = "A"\ndeath.gold = 101', "death: gold: 101"),
        ('name = "A"\nchapter = [{ id = "x", title = "B" }, { id = "x", title = "C" }]', "twice"),
    ],
)
def test_a_wrong_file_says_where(text, cause):
    with pytest.raises(InputError, match=cause):
        read_story(tomllib.loads(text), "id")


def test_passages_keep_their_own_numbers_when_more_are_written():
    story = story_set("crawl").stories[0]
    more = replace(story, passages=tuple(Passage(f"p{n}") for n in range(1000)))
    before, after = passage_numbers(story), passage_numbers(more)
    assert before.items() <= after.items()
    assert len({*after.values()}) == len(after)
    assert list(before.values()) != sorted(before.values())


def test_a_story_follows_a_renamed_card_and_a_renamed_or_deleted_ability():
    rat = story_set("crawl").by_id["monster-cellar-rat"]
    rule = f"when kills if is(other, {rat.name}) and has(self, tough): win"
    cards = one_chapter("crawl", f'script = ["{rule}"]\nlessons = [{{ ability = "tough(2)" }}]')
    cards = cards.with_edit(rat.id, {"name": "Vole"})
    cards = with_label(
        cards, "tough", replace(cards.lexicon.own["tough"], label=LocalText("Hardy"))
    )
    [chapter] = cards.stories[0].chapters
    assert chapter.script == (f"when kills if is(other, {rat.id}) and has(self, hardy): win",)
    assert chapter.lessons == (Lesson("hardy(2)"),)
    assert without_definition(cards, "hardy").stories[0].chapters[0].lessons == ()


def test_a_story_is_shared_and_versioned_with_its_set(project, tmp_path):
    cards = story_set("brawl")
    share_set(project, cards, tmp_path / "shared.delve")
    with Project.open(tmp_path / "shared.delve") as project:
        assert (project.sets.all(), project.campaigns.all()) == ([cards], [])
        assert project.versions.load(project.versions.keep(cards, "One")).stories == cards.stories
    assert [part.text("en") for part in compare(cards, cards.without_story("story")).parts] == [
        "Stories"
    ]
