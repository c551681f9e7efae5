import pytest

from cards.messages import InputError
from cards.starter import starter_set
from manager.balance import Experiment, report_of, simulate
from manager.engine import Dice
from manager.games.brawl import Catalog, Thrown
from tests.manager.balance.sets import small_crawl

BRAWL = starter_set("brawl")


def throws(count, entered=True, **hands):
    catalog, dice = Catalog.of(BRAWL.with_settings(hands)), Dice(5)
    for n in range(count):
        asked = ((), ("blind",), ("one-leg", "elbow"))[n % 3]
        x, y, bounced, met = catalog.model.land(dice, 5, catalog.difficulty(asked))
        zone = catalog.target.zone_at(x, y)
        yield Thrown(0, "knight", "red", zone, False, bounced, met, asked, (), entered)


def test_the_fit_finds_the_hands_that_threw():
    hands = {"scatter": 30, "condition_scatter": 25, "condition_fumbles": 5, "no_bounce": 12}
    fit = Experiment(BRAWL).fitted("Fridays", throws(3000, **hands)).fit
    assert fit.samples == 3000
    assert fit.settings == pytest.approx(hands, rel=0.15)


def test_a_clumsy_table_wins_less_and_the_report_says_whose_throws_it_used(finish):
    clumsy = finish(simulate, Experiment(BRAWL).fitted("Fridays", throws(60, scatter=120)), 10)
    assert clumsy.tally.wins == 0
    assert clumsy.experiment.cards is BRAWL
    assert "60 throws of the campaign “Fridays”" in report_of(clumsy).basis


def test_a_few_perfect_throws_give_a_model_that_can_be_played():
    perfect = Thrown(0, "knight", "red", "bullseye", False, True, True, (), (), True)
    experiment = Experiment(BRAWL).fitted("Fridays", [perfect] * 20)
    assert 0 < experiment.fit.settings["no_bounce"] < 3
    assert experiment.play(1).won


def test_too_few_entered_throws_are_refused():
    with pytest.raises(InputError, match="the campaign has 5"):
        Experiment(BRAWL).fitted("Fridays", [*throws(5), *throws(50, entered=False)])
    with pytest.raises(InputError, match="no throws"):
        Experiment(small_crawl()).fitted("Fridays", [])
