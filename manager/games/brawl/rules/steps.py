"""The brawl's steps and verbs, and who answers each question."""

from collections.abc import Callable

from cards.messages import msg
from manager.engine import Question, Step
from manager.engine.agenda import Flow
from manager.engine.verbs import Complaints, Grammar
from manager.games.brawl.rules import (
    effects,
    fight,
    fight_actions,
    gear,
    journey,
    merchant,
    throwing,
    victory,
)
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.slots import usage
from manager.games.brawl.rules.state import CHANCE, Topic

_AUTOMATIC: dict[str, Callable[[Play, Step], None]] = {
    "effect": effects.run_effect,
    "passive": effects.run_passive,
    "next": lambda play, step: fight.ask_next(play),
    "window": lambda play, step: fight.ask_magic(play),
    "thorns": fight.prick,
    "round_end": fight.end_round,
    "reward": victory.reward,
}
FLOW = Flow(_AUTOMATIC, {topic.value: Question(topic.value, topic in CHANCE) for topic in Topic})
ACTIONS = Grammar(
    (*journey.VERBS, *throwing.VERBS, *merchant.VERBS, *fight_actions.VERBS, *gear.VERBS),
    Complaints(
        lambda word, verbs: msg("“{word}” is no action of this game.", word=word[:40]),
        lambda meant, verbs: usage(meant[0].form),
    ),
)
_OWN = frozenset({Topic.HERO, Topic.SCAR, Topic.SLOT})
_THROWERS = frozenset({Topic.THROW, Topic.LANDING, Topic.MAGIC})


def seat_asked(play: Play, step: Step) -> int | None:
    """What is nobody's own is the captain's (B2), and the table's until there is one."""
    state = play.state
    if state.fight and step.name in _THROWERS:
        return state.fight.thrower
    return step.piece if step.name in _OWN else state.captain
