"""Whole stories, played by the bots."""

from dataclasses import replace

import pytest

from cards.messages import InputError
from cards.model import clean_fields
from cards.story import Link
from manager.balance.campaign_runs import TRIES, CampaignPlayer
from manager.campaign import story_called
from manager.engine import Dice
from manager.games import ruleset
from tests.manager.campaign.stories import begin, one_chapter, story_set


def runs(cards, count, limit=3000, **choices):
    rules = ruleset(cards.game)
    chosen = clean_fields(rules.lab.choices(cards), choices)
    player = CampaignPlayer(cards, cards.stories[0], rules.lab, chosen, rules.bot, limit)
    return [player.play(number, Dice(5).stream(number)) for number in range(1, count + 1)]


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_runs_take_every_branch_with_a_party_that_grows(game):
    played = runs(story_set(game), 10)
    assert played[:3] == runs(story_set(game), 3)
    assert {run.games[-1].chapter for run in played} >= {"river", "hill"}
    assert {run.ending for run in played if run.won} == {"home"}
    for first, *_, last in (run.games for run in played if run.won):
        assert (first.strength.gear, first.strength.learned, first.strength.gold) == (0, 0, 0)
        assert last.strength.learned >= 1
        assert last.summary.heroes == first.summary.heroes


def test_a_party_gives_up_gets_stuck_or_runs_out_of_decisions():
    hopeless = one_chapter("crawl", 'script = ["when floor_start: lose"]')
    assert [(run.status, len(run.games)) for run in runs(hopeless, 1)] == [("lost", TRIES)]
    easy = one_chapter("crawl", 'script = ["when floor_start: win"]')
    assert runs(easy, 1)[0].won
    story = easy.stories[0]
    nowhere = story.with_chapter(replace(story.chapters[0], links=(Link("the-end", needs=("x",)),)))
    assert runs(easy.with_story(nowhere), 1)[0].status == "stuck"
    assert runs(story_set("crawl"), 1, limit=3)[0].status == "unfinished"


def test_a_party_that_buries_its_heroes_goes_on_with_the_rest():
    cards = one_chapter("crawl", 'script = ["when floor_start: hurt(self, 99)"]')
    cards = cards.with_story(replace(cards.stories[0], final_death=True, defeats=9))
    [run] = runs(cards, 1, hero="hero-witch")
    heroes = [game.summary.heroes[0] for game in run.games]
    assert (run.status, heroes[0], len({*heroes}), len(heroes)) == ("lost", "hero-witch", 3, 3)


def test_a_story_is_found_by_its_own_name_or_its_campaigns(project):
    campaign = begin(project, "crawl")
    project.campaigns.update(campaign, replace(campaign, rules={"monster_dice": 1}))
    card_set = project.sets.named("crawl")
    found = [story_called(project, card_set, name) for name in ("Ours", "Fork")]
    assert [(c.rules["monster_dice"], story.id) for c, story in found] == [
        (1, "story"),
        (7, "story"),
    ]
    with pytest.raises(InputError, match="Ours"):
        story_called(project, card_set, "Theirs")
