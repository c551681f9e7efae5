"""A game begun under a release goes on with the same rules and the same dice."""

import pytest

from cards.abilities import Definition
from cards.messages import LocalText
from cards.sets import with_definitions
from cards.store.codec import load_set
from manager.engine import Dice, dump_event
from manager.games import ruleset
from tests.stored import assert_within, read_packed
from tests.tools.record_games import FOLDER

RECORDINGS = sorted(FOLDER.glob("*/*.json.xz"))


def replay(cards, recorded, resuming):
    """With `resuming`, each step starts from the state that the release stored before it."""
    rules, dice = ruleset(cards.game), Dice(recorded["seed"])
    game = rules.game.start(cards, recorded["options"])
    for number, step in enumerate(recorded["steps"]):
        place = f"seed {recorded['seed']}, step {number} ({step['answer']})"
        question = game.question()
        assert question.topic == step["topic"], place
        if not question.chance:
            assert game.legal() == step["legal"], place
            events = game.apply(step["answer"])
        elif resuming:
            assert game.draw(dice) == step["answer"], place
            events = game.apply(step["answer"])
        else:
            events = game.leave_to_chance(dice)
        assert_within(step["events"], [dump_event(event) for event in events], place)
        assert_within(step["position"], game.position(), place)
        if resuming:
            stored = rules.game.restore(cards, step["state"])
            assert game.dump() == stored.dump(), place
            game = stored


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_recorded_game_replays_exactly(path):
    data = read_packed(path)
    cards = load_set(data["set"])
    for recorded in data["games"]:
        replay(cards, recorded, resuming=False)
        replay(cards, recorded, resuming=True)


def test_the_recordings_are_there():
    assert len([path for path in RECORDINGS if path.parent.name == "0.1.0"]) == 28


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_an_ability_that_no_card_has_changes_no_game(path):
    """With any rule of the set's own, the engines leave their shortcuts."""
    data = read_packed(path)
    idle = Definition("idle", LocalText("Idle"), rules=("when round_end: nothing",))
    cards = with_definitions(load_set(data["set"]), [idle])
    for recorded in data["games"]:
        replay(cards, recorded, resuming=False)
