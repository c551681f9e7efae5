from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.messages import InputError
from manager.engine.scenario import differences, parse_scenarios, read_scenarios, write_scenarios
from manager.games import ruleset

FOLDER = Path(__file__).parents[2] / "data" / "scenarios"
SAMPLES = [scenario for path in sorted(FOLDER.glob("*.toml")) for scenario in read_scenarios(path)]

PLAIN = st.one_of(
    st.integers(-3, 9), st.integers(), st.floats(), st.booleans(), st.text(max_size=8), st.dates()
)
KEYS = st.sampled_from(["at", "hp", "max_hp", "name", "step", "monster", "wait", "pending", "x"])
VALUES = st.recursive(
    PLAIN,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


def said(expect, state):
    return [fault.text() for fault in differences(expect, state)]


def test_tables_are_compared_on_the_keys_given_and_lists_item_by_item():
    state = {"hero": {"hp": 3, "at": [1, 2]}, "monsters": [{"hp": 1}, {"hp": 2}], "refused": 0}
    assert said({"hero": {"hp": 3}, "monsters": [{}, {"hp": 2}]}, state) == []
    assert said({"hero": {"at": [1, 3], "luck": 1}, "monsters": [{}, {"hp": 5}]}, state) == [
        "hero.at should be [1, 3], but is [1, 2].",
        "hero.luck is expected, but the state has no such key.",
        "monsters[2].hp should be 5, but is 2.",
    ]
    assert said({"monsters": [{"hp": 1}]}, state)
    assert said({"refused": False}, state) == ["refused should be false, but is 0."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_alike_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "one.toml"
    scenarios = [{"name": "食尸鬼", "map": "..\n.#\n", "hero": {"at": [0, 0]}}]
    write_scenarios(path, scenarios)
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert read_scenarios(path) == scenarios


@pytest.mark.parametrize(
    "text",
    ["", "scenario = 3", "scenario = [1]", "[scenario]", "[[scenarios]]", "a = " + "[" * 5000],
)
def test_a_file_with_no_scenarios_is_refused(text):
    with pytest.raises(InputError):
        parse_scenarios(text)


@given(st.text("[]{}=\"'\n.,#1a scenario", max_size=40))
def test_any_text_is_read_or_refused_in_words(text):
    try:
        assert parse_scenarios("[[scenario]]\n" + text)[0]["name"] is not None
    except InputError as error:
        assert error.text()  # noqa: PT017


def places(value):
    """Every container in a scenario, with each of its keys."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


@settings(max_examples=250)
@given(st.sampled_from(SAMPLES), st.data())
def test_a_scenario_with_any_one_value_changed_runs_or_is_refused_in_words(sample, data):
    scenario = deepcopy(sample)
    container, key = data.draw(st.sampled_from([*places(scenario), (scenario, "pending")]))
    container[key] = data.draw(VALUES)
    try:
        state = ruleset(sample["game"]).run_scenario(scenario)
    except InputError as error:
        assert error.text()  # noqa: PT017
    else:
        assert all(fault.text() for fault in differences(scenario["expect"], state))
