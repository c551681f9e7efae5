"""The stories that come with the starter sets."""

import pytest

from cards.starter import starter_with_story, starters
from cards.starter.project import create_project
from cards.story_check import check_story


def story_of(name):
    [story] = starter_with_story(name).stories
    return story


@pytest.mark.parametrize("name", starters())
def test_a_story_has_no_fault_and_every_text_has_its_chinese(name):
    story = story_of(name)
    assert check_story(starter_with_story(name), story) == []
    texts = [story.name, story.about]
    texts += (text for c in story.chapters for text in (c.title, c.story, c.ending, c.defeat))
    texts += (text for e in (*story.endings, *story.achievements) for text in (e.title, e.text))
    texts += (text for p in story.passages for text in (p.text, p.yes, p.no))
    texts += (link.choice for chapter in story.chapters for link in chapter.links)
    assert [text.main for text in texts if text.main and not text.translations.get("zh")] == []


@pytest.mark.parametrize(("name", "chapters"), [("brawl", 5), ("depths", 8)])
def test_a_story_branches_to_two_endings_by_chapters_of_several_kinds(name, chapters):
    story = story_of(name)
    assert len(story.chapters) >= chapters
    assert len(story.endings) == 2
    assert {chapter.goal for chapter in story.chapters} >= {"survive", "fetch", "escape"}
    links = [link for chapter in story.chapters for link in chapter.links]
    assert any(link.is_choice for link in links)
    assert any(link.on == "defeat" for link in links)


def test_a_new_project_has_a_campaign_ready_for_each_story(deckdelve, tmp_path):
    create_project(path := tmp_path / "new.delve")
    listed = deckdelve("campaigns", path, "--json").json
    assert [(each["set"], each["name"], each["chapters"][0]["status"]) for each in listed] == [
        ("crawl", "The Cellar of the Crooked Kettle", "open"),
        ("brawl", "The Deposit", "open"),
        ("depths", "The Long Ebb", "open"),
    ]
