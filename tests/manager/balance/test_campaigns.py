"""The study of whole campaigns."""

from dataclasses import replace

import pytest

from cards.messages import InputError
from cards.story import Link
from manager.balance import NO_LIMIT, Experiment, json_of, play_campaigns, report_of, start_workers
from tests.manager.balance.sets import small_crawl, with_story, with_tyrant


def last(cards, games, workers, **more):
    return [*play_campaigns(Experiment(cards), cards, cards.stories[0], games, workers, **more)][-1]


@pytest.fixture
def workers():
    with start_workers(1) as started:
        yield started


def test_the_figures_say_where_parties_fall_and_what_they_bring(workers):
    run = last(with_story(with_tyrant(small_crawl())), NO_LIMIT, workers, precision=0.08)
    found = json_of(run)
    porch, den, attic = found["chapters"]
    assert (found["precision"]["met"], found["campaign"]) == (True, "Errand")
    assert (porch["title"], porch["reached"], porch["win_rate"]) == ("Porch", 1, 1)
    assert (den["reached"], attic["reached"], attic["party"]) == (1, 0, None)
    assert 0 < den["first_try"] < den["win_rate"] == found["win_rate"] < 1
    assert den["lost_here"] == pytest.approx(1 - found["win_rate"])
    assert found["endings"] == [{"title": "Home", "reached": found["win_rate"]}]
    assert (porch["party"]["gold"], porch["party"]["max_hp"]) == (0, 5)
    assert den["party"]["gold"] >= 7
    assert [(each["topic"], each["card"]) for each in found["findings"]] == [
        ("deadly-chapter", "toad"),
        ("safe-chapter", None),
        ("never-reached", None),
    ]


def test_dead_ends_lead_the_report(workers):
    cards = with_story(small_crawl())
    story = cards.stories[0]
    porch = replace(story.chapters[0], links=(Link("den", needs=("never",)),))
    report = report_of(last(cards.with_story(story.with_chapter(porch)), 3, workers))
    said = report.findings[0].words.text()
    assert said.startswith("3 of 3 campaigns came to a dead end, most often after “Porch”.")
    assert [each.value for each in report.headlines[:2]] == ["3", "Unknown"]


def test_other_processes_give_the_same_figures_and_the_same_complaints(workers):
    cards = with_story(small_crawl())
    with start_workers(2) as several:
        assert json_of(last(cards, 10, several)) == json_of(last(cards, 10, workers))
        with pytest.raises(InputError, match="four map cards"):
            last(cards.without_cards(["m0"]), 10, several)
