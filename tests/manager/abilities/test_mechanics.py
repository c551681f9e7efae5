"""The core's scenarios, and mechanics that designers ask for: each prints, plays and simulates."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import cycle

import pytest

from cards.abilities import read_definitions
from cards.abilities.lexicon import needed_by
from cards.sets.definitions import with_definitions
from cards.sets.holdings import holdings
from cards.starter import starter_set
from manager.balance.experiment import Experiment
from manager.engine import Dice, Status
from manager.engine.scenario import read_scenarios
from manager.games import ruleset
from manager.games.brawl.scenarios.runner import BrawlScript
from manager.games.crawl.scenarios.reader import position_of
from tests.cards.abilities.test_wording import assert_whole
from tests.manager.abilities.playing import FOLDER, fails_without, faults, rules_in

SCENARIOS = read_scenarios(FOLDER / "mechanics.toml")
MECHANICS = defaultdict(list)
for each in SCENARIOS:
    MECHANICS[each["name"].split()[0]].append(each)
LISTS = {"crawl": ("habits", "abilities", "effects"), "brawl": ("abilities", "effects", "red")}
GAMES, MOST_GAMES = 3, 12
# The bot casts no spell at a mirror, and a shove of one square gains it nothing.
SHUNNED = ("W7", "W37")
# Traps in the corridors send a hero back upstairs again and again, until nothing can kill them.
ENDLESS = ("W27",)
# The pit that a mine leaves in a corridor can shut the hero in for good.
STRANDING = ("W26",)

every_mechanic = pytest.mark.parametrize("number", MECHANICS)


@pytest.mark.parametrize(
    "scenario", [*read_scenarios(FOLDER / "abilities.toml"), *SCENARIOS], ids=lambda s: s["name"]
)
def test_it_plays_as_stated(scenario):
    assert faults(scenario) == []


@every_mechanic
def test_no_rule_can_be_left_out_unnoticed(number):
    first, *others = scenarios = MECHANICS[number]
    for table in ("ability", "status"):
        assert all(other.get(table) == first.get(table) for other in others)
    for rule in rules_in(first):
        assert any(fails_without(scenario, *rule) for scenario in scenarios), rule


def scenario_cards(number):
    for scenario in MECHANICS[number]:
        crawl = scenario["game"] == "crawl"
        yield from (position_of(scenario) if crawl else BrawlScript(scenario).game).cards.cards


def words_on(card, field):
    """Without those that a scenario fills its blanks with."""
    return set(re.findall(r"(?:^|, )(\w+)", card.text(field))) - {"strike", "nothing"}


@cache
def in_the_starter(number):
    """Each card of its scenarios lends its abilities to the starter's cards of that kind."""
    first = MECHANICS[number][0]
    cards = starter_set(first["game"])
    cards = with_definitions(cards, read_definitions(cards.lexicon.vocabulary, first))
    lent, named = defaultdict(list), {}
    for card in scenario_cards(number):
        if card.id.startswith("minions"):
            values = {name: card.text(name) for name in ("name", "max_hp", "damage", "habits")}
            named[card.name] = cards.new_card("minion", values, card.name)
        elif card.kind == "terrain":
            named[card.name] = card
        elif not card.id.startswith("met"):
            for field in LISTS[first["game"]]:
                if words_on(card, field):
                    lent[card.kind, field].append(card.text(field))
    cards = cards.with_cards(named.values())
    for (kind, field), texts in lent.items():
        pairs = zip(cards.of_kind(kind), cycle(texts))
        cards = cards.with_cards(cards.edited(card, {field: text}) for card, text in pairs)
    return with_traps(cards, first["terrain"][0]["symbol"]) if "terrain" in first else cards


def with_traps(cards, symbol):
    dice = Dice(1)

    def strewn(text):
        return "".join(symbol if s == "." and not dice.below(8) else s for s in text)

    return cards.with_cards(
        cards.edited(card, {side: strewn(card.text(side)) for side in ("front", "back")})
        for card in cards.of_kind("map")
    )


@every_mechanic
def test_it_is_worded_in_both_languages(number):
    cards = in_the_starter(number)
    lexicon, worded = cards.lexicon, set()
    for _, _, holder, (word, n) in holdings(cards):
        for id in needed_by(lexicon, [word]):
            if id in ids_of(number):
                words = lexicon.sentence(
                    lexicon.by_id[id], holder, n if id == word and isinstance(n, int) else None
                )
                assert_whole(words.text("en"), words.text("zh"))
                worded.add(id)
    assert worded == ids_of(number)


@cache
def ids_of(number):
    """Its definitions that have rules, or else the built-in words that it is made of."""
    cards = in_the_starter(number)
    own = {definition.id for definition in cards.definitions if definition.rules}
    lists = LISTS[cards.game]
    return own or {w for c in scenario_cards(number) for field in lists for w in words_on(c, field)}


@every_mechanic
def test_bots_finish_games_in_which_it_acts(number):
    cards = in_the_starter(number)
    wanted = ids_of(number)
    assert wanted
    experiment, acted = Experiment(cards), Counter()
    for game in range(1, MOST_GAMES + 1):
        played = experiment.play(game)
        if played.summary.status is Status.PLAYING:
            assert number in ENDLESS + STRANDING
            assert played.ledger.stall().stuck == (number in STRANDING)
        acted.update(played.ledger.acted)
        if number in SHUNNED:
            acted.update(replace(experiment, bot="random", limit=300).play(game).ledger.acted)
        if game >= GAMES and all(acted[id] for id in wanted):
            break
    assert [id for id in wanted if not acted[id]] == []


def test_a_summoning_trap_reads_the_tables_of_other_floors():
    """A scenario holds only its own floor's table."""
    experiment, floors = Experiment(in_the_starter("W14")), set()
    for number in range(1, GAMES + 1):
        cards, options, answers = experiment.record(number)
        game = ruleset("crawl").game.start(cards, options)
        for event in (event for answer in answers for event in game.apply(answer)):
            if event.tag == "crawl.spawned" and event.ability:
                floors.add(cards.by_id[event.card].number("floor") - game.state.floor)
    assert floors - {0}
