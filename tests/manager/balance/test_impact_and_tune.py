from dataclasses import replace

import pytest

from cards.messages import InputError
from cards.starter import starter_set
from manager.balance import (
    Experiment,
    Goal,
    compare,
    impact,
    knobs,
    named_knobs,
    report_of,
    simulate,
    tune,
)
from manager.balance.knobs import turned
from tests.manager.balance.sets import small_crawl, with_tyrant

SMALL = Experiment(small_crawl())


def test_impact_ranks_a_planted_monster_first_and_tune_brings_the_set_back(finish):
    target = finish(simulate, SMALL, 300).tally.win_rate.value
    planted = Experiment(with_tyrant(SMALL.cards))

    weighed = finish(impact, planted, 80, kinds=["monster"])
    card, effect = weighed.ranking()[0]
    assert card.name == "Toad"
    assert effect.high < -0.1
    assert weighed.outlier == card
    assert [each.card for each in report_of(weighed).findings if each.topic == "impact"] == ["toad"]
    # So far out of line, it has been weighed again on paired games of its own.
    paired = finish(compare, planted, SMALL.cards, 80).pairs.difference
    assert effect == paired

    tuned = finish(tune, planted, Goal(target, named_knobs(planted, card.name)[:3]), 100)
    assert tuned.before.high < target - 0.1
    assert tuned.confirmed
    assert tuned.confirmation.experiment.seed != planted.seed
    mended = tuned.applied_to(planted.cards)
    assert [c.id for c in mended.cards if c != planted.cards.by_id[c.id]] == ["toad"]
    again = finish(simulate, Experiment(mended, seed=77), 400).tally.win_rate
    assert again.value == pytest.approx(target, abs=0.08)


def test_cards_that_are_alike_have_no_impact(finish):
    weighed = finish(impact, SMALL, 10, kinds=["monster", "event"])
    assert len(weighed.found) == 12
    assert {found.value for found in weighed.found.values()} == {0}
    assert weighed.outlier is None


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_a_card_that_a_game_did_not_involve_could_not_have_changed_it(game, finish):
    experiment = Experiment(starter_set(game), {"difficulty": "nightmare"}, limit=60)
    weighed, played = finish(impact, replace(experiment, limit=1), 1), experiment.play(1)
    idle = [id for id in weighed.found if not played.ledger.involved(id)]
    assert len(idle) > 20
    for id in idle[::5]:
        other = replace(weighed.without(id, 1), limit=60)
        assert other.cards != experiment.cards or other.cards.by_id[id].kind != "monster"
        assert other.record(1).answers == experiment.record(1).answers


def test_a_card_without_peers_cannot_be_weighed(finish):
    with pytest.raises(InputError, match="another of its kind"):
        finish(impact, SMALL, 5, kinds=["hero"])


def test_tune_takes_the_fewest_steps(finish):
    # Every hit kills: only armor 9 helps, or far more HP. One step of armor is the whole cure.
    harsh = SMALL.cards.with_cards(
        SMALL.cards.edited(card, {"damage": 9, "skill": 6})
        for card in SMALL.cards.of_kind("monster")
    )
    experiment = Experiment(harsh.with_edit("ann", {"armor": 8, "max_hp": 1}))
    allowed = [*named_knobs(experiment, "Ann.max_hp"), *named_knobs(experiment, "Ann.armor")]
    tuned = finish(tune, experiment, Goal(0.99, allowed), 30)
    assert {knob.name: value for knob, value in tuned.proposal.items()} == {"armor": 9}


def test_tune_leaves_a_set_on_target_alone_and_owns_up_to_a_miss(finish):
    now = finish(simulate, SMALL, 60).tally.win_rate.value
    useless = named_knobs(SMALL, "Relic.price")
    content = finish(tune, SMALL, Goal(now, useless, tolerance=0.15), 60)
    assert (content.proposal, content.confirmed) == ({}, True)
    assert not finish(tune, SMALL, Goal(0.02, useless), 20).confirmed


def test_knobs_reach_fields_abilities_and_house_rules():
    experiment = Experiment(SMALL.cards.with_edit("bat", {"habits": "flying, armor(1)"}))
    spellings = ("bat.armor", "Bat.Max HP", "rules.monster_dice")
    changed = turned(
        experiment.cards, {named_knobs(experiment, words)[0]: 3 for words in spellings}
    )
    bat = changed.by_id["bat"]
    assert (bat.text("habits"), bat.number("max_hp")) == ("flying, armor(3)", 3)
    assert changed.rules["monster_dice"] == 3
    assert len(named_knobs(experiment, "monster.damage")) == 6
    assert not {knob.name for knob in knobs(experiment)} & {"floor", "face", "quantity"}
    with pytest.raises(InputError, match="no card “Yeti”"):
        named_knobs(experiment, "Yeti.damage")
    with pytest.raises(InputError, match="max_hp, skill"):
        named_knobs(experiment, "Bat.teeth")
