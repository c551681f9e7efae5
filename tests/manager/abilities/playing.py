"""Running scenario files, with and without the rules that they are about."""

import tomllib
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

from cards.messages import InputError
from cards.model import Json
from manager.engine.scenario import differences
from manager.games import ruleset
from manager.games.brawl.scenarios.runner import BrawlScript
from manager.games.crawl.scenarios.reader import position_of

FOLDER = Path(__file__).parents[2] / "data" / "scenarios"


def faults(scenario: Json) -> list[str]:
    """No action may be refused, unless the scenario expects it."""
    state = ruleset(scenario["game"]).run_scenario(scenario)
    return [str(fault) for fault in differences({"refused": 0, **scenario["expect"]}, state)]


def fails_without(scenario: Json, table: str, key: str, rule: int) -> bool:
    """The rule is swapped for one that cannot act, so that the ability keeps its number."""
    changed = deepcopy(scenario)
    rules = changed[table][key]["rules"]
    head, effects = rules[rule].split(":", 1)
    head, limit, rest = head.partition(" limit ")
    head, _, tests = head.partition(" if ")
    rules[rule] = f"{head} if {' and '.join(filter(None, ('0 = 1', tests)))}{limit}{rest}:{effects}"
    # Outside the `try`: the changed rule must still be read.
    ruleset(changed["game"]).run_scenario({**changed, "actions": [], "rolls": []})
    try:
        return bool(faults(changed))
    except InputError:  # Its rolls ran out.
        return True


def rules_in(scenario: Json) -> Iterator[tuple[str, str, int]]:
    for table in ("ability", "status"):
        for key, definition in scenario.get(table, {}).items():
            yield from ((table, key, rule) for rule in range(len(definition.get("rules", ()))))


def crawl(text):
    return position_of({"name": "", "game": "crawl", **tomllib.loads(text)})


def brawl(text, *answers):
    game = BrawlScript({"name": "", "game": "brawl", **tomllib.loads(text)}).game
    for answer in answers:
        game.apply(answer)
    return game
