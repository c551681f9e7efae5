"""What a report opens with."""

import tomllib
from collections import Counter
from dataclasses import replace

import pytest

from cards.abilities import read_definitions
from cards.messages import LANGUAGES
from cards.sets import with_definitions
from cards.starter import starter_set
from manager.balance import Experiment, Simulation, compare, impact, json_of, report_of, simulate
from manager.balance.effort import Effort
from manager.balance.tally import Tally
from manager.engine import Status
from tests.manager.balance.sets import small_crawl, with_tyrant

GHOST = "ability.ghost.rules = ['before hurt: prevent(99)']"


def findings(run):
    found = report_of(run).findings
    assert len({each.words.text(code) for each in found for code in LANGUAGES}) == 2 * len(found)
    return [(each.topic, each.card) for each in found]


def defining(cards, text):
    return with_definitions(cards, read_definitions(cards.lexicon.vocabulary, tomllib.loads(text)))


def test_items_idle_abilities_and_a_killer_each_lead_to_their_card(finish):
    cards = defining(
        small_crawl(), "ability.ward.rules = ['when hurt if hp(self) > 50: heal(self, 1)']"
    )
    cards = with_tyrant(cards).with_edit("bat", {"habits": "ward"}).with_settings({"spells": ""})
    run = finish(simulate, Experiment(cards), 90)
    assert findings(run) == [
        ("deadly-card", "toad"),
        ("never-acts", "bat"),
        # No map has a chest.
        ("never-acts", "hoard 1"),
        ("always-bought", "tonic"),
        ("never-bought", "relic"),
    ]
    assert json_of(run)["findings"][4] == {
        "topic": "never-bought",
        "card": "relic",
        "text": "Relic was never bought, though 90 games offered it.",
    }
    assert report_of(run).document().blocks[0].text.startswith("Toad alone causes")
    assert findings(finish(simulate, Experiment(cards), 10)) == []


def test_a_floor_where_half_of_all_deaths_fall_leads_to_its_deadliest_card(finish):
    cards = small_crawl(floors=2).with_edit("ann", {"max_hp": 20})
    below = (replace(c, id=f"deep {c.id}", fields={**c.fields, "floor": 2}) for c in cards.cards)
    cards = cards.with_cards(card for card in below if "face" in card.fields)
    cards = cards.with_edit("deep toad", {"max_hp": 30, "skill": 6, "damage": 9, "range": 4})
    run = finish(simulate, Experiment(cards), 80)
    assert findings(run)[0] == ("deadly-floor", "deep toad")
    assert "floor 2" in report_of(run).findings[0].words.text()


def test_a_hero_who_is_far_weaker_is_named(finish):
    cards = small_crawl()
    twins = (replace(cards.by_id["ann"], id=id) for id in ("bea", "cy"))
    cards = cards.with_cards(twins).with_edit("cy", {"max_hp": 1, "skill": 1})
    assert ("uneven-hero", "cy") in findings(finish(simulate, Experiment(cards), 120))


def stalemate():
    cards = defining(small_crawl(), GHOST)
    wall = {"name": "Wall", "floor": 1, "guards": "key", "damage": 0, "habits": "ghost"}
    cards = cards.with_cards(cards.edited(c, {"damage": 0}) for c in cards.of_kind("monster"))
    return cards.with_cards([cards.new_card("boss", wall, "wall")])


@pytest.mark.parametrize("study", [simulate, impact, compare])
def test_unfinished_games_lead_with_their_cause_and_not_with_a_win_rate(study, finish):
    arguments = (small_crawl(), 2) if study is compare else (2,)
    more = {"kinds": ["boss"]} if study is impact else {}
    run = finish(study, Experiment(stalemate(), limit=400), *arguments, **more)
    report = report_of(run)
    assert findings(run)[0] == ("unfinished", "wall")
    assert report.findings[0].words.text().startswith("2 of 2 games did not finish. They stalled")
    values = [each.value for each in report.headlines]
    assert ("Unknown" in values, "0.0%" in values) == (True, False)


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_games_that_were_cut_off_ask_for_a_higher_limit(game, finish):
    report = report_of(finish(simulate, Experiment(starter_set(game), limit=8), 3))
    assert report.findings[0].words.text().endswith("Raise the decision limit.")
    assert report.headlines[0][:2] == ("Unfinished", "3")


def test_a_brawl_that_stalls_names_its_monster(finish):
    kind = "ability.kind.rules = ['when round_end: heal(heroes, 9)']"
    cards = defining(starter_set("brawl"), f"{GHOST}\n{kind}")
    ghosts = {"abilities": "ghost, kind", "damage": 0}
    cards = cards.with_cards(cards.edited(card, ghosts) for card in cards.of_kind("monster"))
    run = finish(simulate, Experiment(cards, limit=400), 2)
    topic, card = findings(run)[0]
    assert (topic, cards.by_id[card].kind) == ("unfinished", "monster")


@pytest.mark.parametrize(
    ("wins", "words"),
    [
        (800, "Skill matters a great deal. The strong bot, which looks ahead, wins 80%, and"),
        (650, "Skill matters: it is worth about 15 points."),
        (580, "Skill matters a little."),
        (520, "These games do not show that skill matters."),
        (400, "Looking ahead does not help here."),
    ],
)
def test_the_gap_between_the_bots_is_put_no_more_strongly_than_its_interval_allows(wins, words):
    def tally(won):
        return Tally(Counter({Status.WON: won, Status.LOST: 1000 - won}), going=Counter([0]))

    run = Simulation(Experiment(small_crawl(), bot="strong"), Effort(1000), tally(wins), tally(500))
    report = report_of(run)
    assert report.findings[0].words.text().startswith(words)
    assert [each.label for each in report.headlines[:3]] == [
        "Strong bot",
        "Default bot",
        "Skill gap",
    ]


def test_a_comparison_leads_to_the_card_that_was_edited(finish):
    run = finish(compare, Experiment(with_tyrant(small_crawl())), small_crawl(), 100)
    assert findings(run)[:2] == [("difference", "toad"), ("deadly-card", "toad")]
