"""`deckdelve scenario`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cards.messages import InputError, msg, within
from cards.model import Json, Text
from ui.cli.common import AsJson, print_json


def run(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Scenario files, in TOML.")
    ],
    as_json: AsJson = False,
) -> None:
    """Play each [[scenario]] of the files, and compare it with its `expect`."""
    from manager.engine.scenario import differences, read_scenarios

    results, failed = [], 0
    scenarios = [(file, found) for file in files for found in read_scenarios(file)]
    for path, scenario in scenarios:
        try:
            with within(str(path)), within(str(scenario["name"])):
                state = _final_state(scenario)
                faults = list(differences(scenario.get("expect", {}), state))
                if faults and not as_json:
                    reason = [_refusal(state)] if state.get("refusal") else []
                    raise InputError(*faults, *reason)
            results.append({"name": str(scenario["name"]), "state": state})
        except InputError as error:
            failed += 1
            print(error, file=sys.stderr)
    if not as_json:
        total = len(results) + failed
        print(msg("Scenarios passed: {passed} of {total}.", passed=len(results), total=total))
    if failed:
        raise typer.Exit(1)
    if as_json:
        print_json(results)


def _final_state(scenario: Json) -> Json:
    from cards.toml_table import TomlTable
    from manager.games import ruleset

    return ruleset(TomlTable(scenario).value("game", Text())).run_scenario(scenario)


def _refusal(state: Json) -> InputError:
    return InputError(
        msg("Action {number} was refused: {cause}", number=state["refused"], cause=state["refusal"])
    )
