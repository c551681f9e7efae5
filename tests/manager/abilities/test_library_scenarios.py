"""Every entry of the library is seen to work, with the rules that a designer would copy."""

import pytest

from cards.abilities import dump_definitions
from cards.abilities.lexicon import needed_by
from cards.sets.definitions import library_of
from cards.starter import starter_set
from manager.engine.scenario import read_scenarios
from tests.manager.abilities.playing import FOLDER, fails_without, faults

GAMES = ("crawl", "brawl")
LIBRARIES = {game: library_of(starter_set(game)) for game in GAMES}
SCENARIOS = [s for game in GAMES for s in read_scenarios(FOLDER / "library" / f"{game}.toml")]


def shown_by(scenario):
    return scenario["name"].partition(":")[0].split(", ")


def with_the_library(scenario):
    assert not scenario.keys() & {"ability", "status"}, "Its definitions must be the library's."
    library = LIBRARIES[scenario["game"]]
    needed = needed_by(library, shown_by(scenario))
    return scenario | dump_definitions(library.own[id] for id in needed)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda s: f"{s['game']} {s['name']}")
def test_an_entry_does_what_it_says(scenario):
    assert faults(with_the_library(scenario)) == []


@pytest.mark.parametrize(
    ("game", "id"), [(game, id) for game in GAMES for id in LIBRARIES[game].own]
)
def test_each_rule_of_an_entry_has_a_scenario_that_fails_without_it(game, id):
    entry = LIBRARIES[game].own[id]
    own = [with_the_library(s) for s in SCENARIOS if s["game"] == game and id in shown_by(s)]
    assert own
    for rule, spelling in enumerate(entry.rules):
        assert any(fails_without(s, entry.kind, entry.name, rule) for s in own), spelling
