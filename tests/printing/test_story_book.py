import re
from dataclasses import replace

import pytest

from cards.messages import InputError, LocalText
from cards.starter import starter_set, starter_with_story
from cards.story import Passage, passage_numbers
from printing.deck import Deck
from printing.flow import Column
from printing.games import KITS
from printing.kit.parts import Kit
from printing.options import PrintOptions, Sides
from printing.story.passages import write_passages
from printing.story.telling import Telling
from tests.manager.campaign.stories import story_set
from tests.printing.reading import pdf_text


def passages(card_set, language="en"):
    """Each one's words, by its number."""
    kit = Kit(Deck(card_set, None, language), PrintOptions())
    column = Column(2000, language, markup=True)
    write_passages(Telling(kit, KITS[card_set.game](kit).story, card_set.stories[0]), column)
    found = {}
    for row in column.rows:
        if row.bookmark:
            words = found[int(row.bookmark)] = []
        else:
            alone = Column(2000, language)
            alone.rows = [row]
            words += alone.drawing().text.split()
    return {number: " ".join(words) for number, words in found.items()}


@pytest.mark.parametrize(("name", "language"), [("depths", "en"), ("brawl", "zh")])
def test_following_the_numbers_from_the_start_reaches_every_passage(name, language):
    cards = starter_with_story(name)
    [story], book = cards.stories, passages(cards, language)
    assert list(book) == sorted(passage_numbers(story).values())
    reached = [passage_numbers(story)["story", story.chapters[0].id]]
    for number in reached:
        named = {int(n) for n in re.findall(r"(?<![\d,])\d{3}(?!\d)", book[number])}
        reached += named.difference(reached)
    assert sorted(reached) == list(book)
    assert "_" not in "".join(book.values()), "a flag's own name gives the story away"


def test_a_passage_says_all_that_the_engine_would_do():
    cards = story_set("crawl")
    [story] = cards.stories
    cards = cards.with_story(replace(story, passages=(Passage("p", LocalText("**2** {skull}")),)))
    n, book = passage_numbers(cards.stories[0]), passages(cards)
    won, river = book[n["ending", "gate"]], book[n["ending", "river"]]
    [wet] = re.findall(rf"By water\. Tick flag (\w)\. Open chapter {n['story', 'river']}\.", won)
    for words in ("“Through the gate”", "unlocked Isolde", "7 gold", "3 gold", "Quilted Coat ("):
        assert words in won
    assert f"If flag {wet} is ticked: Read {n['end', 'home']}." in river
    assert f"If flag {wet} is not ticked: Open chapter {n['story', 'cell']}." in river
    assert f"try {n['story', 'gate']} again" in book[n["defeat", "gate"]]
    assert "Choose one reward" not in book[n["defeat", "gate"]]
    assert book[n["passage", "p"]].startswith("**2** {skull}")


def test_the_kit_gains_the_book_the_sheet_and_the_cards_that_only_a_chapter_has(printed):
    cards = story_set("crawl").with_edit("item-eel-knife", {"quantity": 0})
    pages = printed(cards, kit=True, sides=Sides.DUPLEX)
    for part, words in (
        ("Campaign book", "How to use this book"),
        ("Party sheet", "Open chapters"),
        ("Story cards", "Eel"),
    ):
        first = int(re.search(rf"{part} (\d+)", pages[0].text)[1])
        assert (first % 2, words in pages[first - 1].text) == (1, True)
    with pytest.raises(InputError, match="has no story"):
        printed(starter_set("crawl"), book=True)


def test_the_cover_gives_the_steps_for_two_stories_once(printed):
    cards = story_set("crawl")
    cards = cards.with_story(replace(cards.stories[0], id="second", name=LocalText("Second")))
    cover = printed(cards, kit=True)[0].text
    assert (cover.count("Campaign book:"), cover.count("Staple the campaign book")) == (2, 1)


def test_the_command_prints_the_book_alone(deckdelve, project, tmp_path):
    project.sets.save(replace(story_set("brawl"), id=project.sets.named("brawl").id))
    out = tmp_path / "book.pdf"
    ran = deckdelve("print", project.path, "--set", "brawl", "--book", "--lang", "zh", "-o", out)
    assert (ran.status, ran.err) == (0, "")
    text = pdf_text(out)
    assert ("一道门。" in text, "队伍表" in text, "规则书\n" in text) == (True, True, False)
