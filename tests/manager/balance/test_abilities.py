"""A set's own abilities in the lab."""

import tomllib
from dataclasses import replace

import pytest

from cards.abilities import read_definitions
from cards.messages import LANGUAGES
from cards.model import Card
from cards.sets import with_definitions
from manager.balance import (
    Experiment,
    Goal,
    compare,
    impact,
    json_of,
    knobs,
    named_knobs,
    report_of,
    simulate,
    tune,
)
from manager.balance.knobs import turned
from tests.abilities import composed_set
from tests.manager.balance.sets import small_crawl, with_abilities


def test_the_numbers_in_rules_are_knobs_by_their_words():
    experiment = Experiment(with_abilities(small_crawl()))

    def named(spelling):
        return [(k.name, k.value, k.label.text("en")) for k in named_knobs(experiment, spelling)]

    assert named("Rat.venom") == [("venom", 2, "Venom")]
    assert named("Poison") == named("status.poison") == named("毒")
    assert named("poison.most") == [("most", 5, "Most tokens")]
    [(_, value, label)] = named("status.poison.hurt")
    assert (value, "loses 1 HP" in label) == (1, True)
    assert [each[:2] for each in named("venom")] == [("if", 5), ("gain", 1), ("limit", 3)]
    chosen = dict(zip(named_knobs(experiment, "venom"), (2, 4, 1), strict=True))
    chosen[named_knobs(experiment, "poison.most")[0]] = 7
    own = turned(experiment.cards, chosen).lexicon.own
    assert own["venom"].rules == (
        "when hits if roll <= 2 limit 1 a floor: give(other, poison, n), gain(gold, -4)",
    )
    assert own["status.poison"] == replace(experiment.cards.lexicon.own["status.poison"], most=7)


def test_a_card_comes_before_an_ability_of_its_name():
    experiment = Experiment(with_abilities(small_crawl()).with_edit("bat", {"name": "Venom"}))
    assert {knob.card for knob in named_knobs(experiment, "venom")} == {"bat"}
    assert {knob.definition.id for knob in named_knobs(experiment, "ability.venom")} == {"venom"}


def test_a_spells_number_in_the_house_rules_is_a_knob():
    cards, text = small_crawl(), "ability.zap.rules = ['spell(2): hurt(other, n)']"
    cards = with_definitions(cards, read_definitions(cards.lexicon.vocabulary, tomllib.loads(text)))
    cards = cards.with_settings({"spells": "healing, zap(1)"})
    [knob] = named_knobs(Experiment(cards), "rules.zap")
    assert turned(cards, {knob: 3}).rules["spells"] == "healing, zap(3)"


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_turning_any_rules_knob_changes_that_number_alone(game):
    experiment = Experiment(composed_set(game, 2, share=1))
    before = [knob for knob in knobs(experiment) if knob.definition]
    assert len(set(before)) == len(before) >= 20
    for knob in before:
        assert all(knob.label.text(language) for language in LANGUAGES)
        value = knob.value + 1
        after = knobs(experiment.with_cards(turned(experiment.cards, {knob: value})))
        wanted = [(k.place, value if k is knob else k.value) for k in before]
        assert [(k.place, k.value) for k in after if k.definition] == wanted


def test_impact_weighs_released_cards_that_lack_the_newer_fields(finish):
    cards = small_crawl()
    released = cards.with_cards(
        Card(c.id, c.kind, {k: v for k, v in c.fields.items() if k != "abilities"})
        for c in cards.of_kind("item")
    )
    old, new = (finish(impact, Experiment(c), 10, kinds=["item"]) for c in (released, cards))
    assert old.found == new.found
    assert old.games["tonic"] == 10


def test_a_floors_one_boss_is_weighed_against_its_absence(finish):
    cards = small_crawl()
    king = {"name": "King", "floor": 1, "max_hp": 30, "skill": 6, "damage": 5, "range": 4}
    cards = cards.with_cards([cards.new_card("boss", king, "king")])
    run = finish(impact, Experiment(cards), 20, kinds=["boss"])
    [(card, found)] = run.ranking()
    alone = finish(simulate, Experiment(small_crawl()), 20).tally.wins
    assert (card.id, run.base.tally.wins) == ("king", 0)
    assert found.value == -alone / 20 < -0.3


def test_a_run_counts_how_often_each_ability_acted(finish):
    cards = with_abilities(small_crawl())
    run = finish(simulate, Experiment(cards), 45)
    times = {each["key"]: each["times"] for each in json_of(run)["abilities"]}
    games = [Experiment(cards).play(number) for number in range(1, 46)]
    assert times["venom"] == sum(game.ledger.acted["venom"] for game in games) > 0
    assert times["venom"] < times["poison"] <= 2 * times["venom"]
    assert (times["nothing"] > 0, times["fireball"], "loud" in times) == (True, 0, False)
    [table] = (part for part in report_of(run).parts if part.title == "Abilities and statuses")
    assert table.rows[0] == ("Poison", "Status", times["poison"], round(times["poison"] / 45, 2))
    changes = report_of(finish(compare, Experiment(cards), small_crawl(), 45)).parts[-1]
    assert changes.rows[0] == ("Poison", "Status", 0, table.rows[0][3])


def test_tune_changes_a_number_inside_a_rule(finish):
    cards = with_abilities(small_crawl())
    deadly = replace(cards.lexicon.own["status.poison"], rules=("when turn_end: hurt(self, 5)",))
    cards = with_definitions(cards, [deadly])
    cards = cards.with_cards(
        cards.edited(c, {"habits": "venom(2)"}) for c in cards.of_kind("monster")
    )
    experiment = Experiment(cards)
    [knob] = named_knobs(experiment, "poison.hurt")
    harmless = experiment.with_cards(turned(cards, {knob: 0}))
    target = finish(simulate, harmless, 200).tally.win_rate.value
    run = finish(tune, experiment, Goal(target, [knob], 0.1), 100)
    assert (run.confirmed, run.before.high < target) == (True, True)
    assert run.applied_to(cards) == harmless.cards
    assert json_of(run)["edit"] == [
        {"card": None, "definition": "status.poison", "field": "hurt", "from": 5, "to": 0}
    ]
    assert not run.applies_to(harmless.cards)
