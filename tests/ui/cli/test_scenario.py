import re

import pytest

WALK = """
[[scenario]]
name = "walk"
game = "crawl"
map = "..#"
hero = {at = [0, 0]}
actions = ["move e", "move e"]
expect = {hero = {at = [2, 0]}}
"""


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "try.toml").write_text(text, encoding="utf-8")
        return tmp_path / "try.toml"

    return write


def test_the_sample_scenarios_pass(deckdelve, data):
    ran = deckdelve("scenario", data / "scenarios" / "crawl.toml")
    assert (ran.status, ran.out, ran.err) == (0, "Scenarios passed: 20 of 20.\n", "")


def test_a_difference_is_named_with_the_refusal_behind_it(deckdelve, file):
    ran = deckdelve("scenario", file(WALK))
    assert ran.status == 1
    assert "try.toml: walk: hero.at should be [2, 0], but is [1, 0]." in ran.err
    assert "Action 2 was refused: The hero cannot walk there." in ran.err


def test_json_gives_each_state_and_ignores_expect(deckdelve, file):
    ran = deckdelve("scenario", file(WALK + WALK), "--json")
    assert (ran.status, ran.err) == (0, "")
    assert [(s["name"], s["state"]["refused"]) for s in ran.json] == [("walk", 2)] * 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"move e", "move e"', '"heal"', "The rolls ran out at: Roll for the healing spell"),
        ("[0, 0]", "[2, 0]", "hero: That piece cannot stand at (2, 0)."),
        ("[0, 0]", "[0, 0], hp = 9, max_hp = 8", "hero: hp: 9 is not between 0 and 8."),
        ("actions", "action", "“action” is not one of"),
        ('"crawl"', '"chess"', "Only these games can be played"),
        (
            "expect",
            "monsters = [{at = [1, 0]}]\nexpect",
            "monsters[1]: max_hp: This needs a value.",
        ),
        ("expect", "rolls = [7]\nexpect", "rolls: 7 is not between 1 and 6."),
        ("expect", "rules = {fly = true}\nexpect", "rules: “fly” is not one of"),
        ("map =", "map", "not valid TOML"),
    ],
)
@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_faulty_scenario_is_an_error_that_says_where(deckdelve, file, old, new, cause, flags):
    ran = deckdelve("scenario", file(WALK.replace(old, new)), *flags)
    assert ran.status == 1
    assert cause in ran.err
    assert "try.toml" in ran.err


def test_the_manuals_examples_pass(deckdelve, file, data):
    manual = (data.parents[1] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    ran = deckdelve("scenario", file("".join(re.findall(r"```toml\n(.*?)```", manual, re.S))))
    assert (ran.status, ran.err) == (0, "")
