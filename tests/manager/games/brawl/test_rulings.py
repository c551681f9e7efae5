"""The scenario files, each of which names the rules that it holds."""

from pathlib import Path

import pytest

from cards.messages import InputError
from cards.starter import starter_set
from manager.engine.scenario import differences, read_scenarios
from manager.games.brawl import RULESET

FILES = sorted((Path(__file__).parents[3] / "data" / "scenarios").glob("brawl*.toml"))
SCENARIOS = [scenario for file in FILES for scenario in read_scenarios(file)]
FIGHT = {"heroes": [{"name": "Ash"}], "monster": {"max_hp": 5}}


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_scenario(scenario):
    state = RULESET.run_scenario(scenario)
    expect = {"refused": 0, **scenario["expect"]}
    assert [str(difference) for difference in differences(expect, state)] == [], state["refusal"]


def test_every_rule_is_named_by_a_test():
    names = " ".join(scenario["name"] for scenario in SCENARIOS).lower().split()
    for file in Path(__file__).parent.glob("test_*.py"):
        names += file.read_text(encoding="utf-8").split("_")
    assert [number for number in range(1, 28) if f"b{number}" not in names] == []


def test_every_ability_word_is_played_by_a_test():
    played = "".join(file.read_text(encoding="utf-8") for file in FILES)
    words = [word.name for word in (*starter_set("brawl").lexicon.by_id.values(),)]
    # Conditions are the table's to judge, so `unbind` is tested with the log.
    assert [word for word in words if word not in played] == ["unbind"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"heroes": []}, "1 to 6 heroes"),
        ({"heroes": [{"name": "Ash"}, {"name": "Ash"}]}, "“Ash” is given twice"),
        ({"heroes": [{"name": "Ash", "hp": 10}]}, "hp: 10 is not between 0 and 9"),
        ({"heroes": [{"name": "Ash", "hp": 0}]}, "must be conscious"),
        ({"heroes": [{"name": "Ash", "red": "strik(1)"}]}, "Did you mean “strike”"),
        ({"heroes": [{"name": "Ash", "weapon": 3}]}, "weapon: This must be a table"),
        ({"monster": {}}, "monster: max_hp: This needs a value"),
        ({"monster": {"max_hp": 3, "hitpoints": 3}}, "“hitpoints” is not one of"),
        ({"rules": {"wait": True}}, "rules: “wait” is not one of"),
        ({"merchant": {"stock": [{"kind": "hat"}]}}, "“hat” is not one of: weapon"),
        ({"fight": {"thrower": "Bo"}}, "“Bo” is not one of"),
        ({"spells": [{"name": "a", "cost": 1}, {"name": "a"}]}, "Two different cards"),
    ],
)
def test_a_faulty_scenario_says_where(change, said):
    with pytest.raises(InputError, match=said):
        RULESET.run_scenario(FIGHT | change)


@pytest.mark.parametrize(
    "action",
    ["", "dance", "throw", "throw red", "throw red 6", "throw red 3 rune rune", "aim red"]
    + [
        f"throw red 3 {flag}"
        for flag in ("twirl", "rune=1", "weapon", "at=0,0", "at=x", "bump=1,1")
    ],
)
def test_a_bad_action_is_refused_with_a_reason(action):
    state = RULESET.run_scenario(FIGHT | {"actions": [action]})
    assert (state["refused"], state["monster"]["hp"]) == (1, 5)
    assert state["refusal"]
