"""The brawl's steps and verbs, and who answers each question."""

from collections.abc import Callable

from cards.messages import msg
from manager.abilities import asking, running
from manager.abilities.compiling import ROLL
from manager.abilities.story import VERDICT
from manager.engine import Question, Step
from manager.engine.agenda import Flow
from manager.engine.kernel import roll_verb
from manager.engine.verbs import Complaints, Grammar
from manager.games.brawl.rules import (
    chapter,
    effects,
    fight,
    fight_actions,
    gear,
    harm,
    journey,
    merchant,
    throwing,
    victory,
)
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.slots import usage
from manager.games.brawl.rules.state import CHANCE, Topic

_AUTOMATIC: dict[str, Callable[[Play, Step], None]] = {
    "remind": effects.remind,
    "harm": harm.run_harm,
    running.LAND: fight.run_landing,
    "next": lambda play, step: fight.ask_next(play),
    "rune": lambda play, step: fight.read_rune(play),
    "window": lambda play, step: fight.ask_magic(play),
    "hit": fight.after_throw,
    "missed": fight.after_throw,
    "round_end": lambda play, step: fight.end_round(play),
    "round_rules": lambda play, step: fight.run_round_rules(play),
    "pass_dice": lambda play, step: fight.pass_dice(play),
    "spoils": victory.take_spoils,
    "spare": victory.take_souls,
    "reward": victory.reward,
    VERDICT: chapter.run_verdict,
    **running.AUTOMATIC,
}
WITH_A_FRAME = running.WITH_A_FRAME | {"harm"}
FLOW = Flow(
    _AUTOMATIC,
    {topic.value: Question(topic.value, topic in CHANCE) for topic in Topic},
    {ROLL: running.answer},
)
ACTIONS = Grammar(
    (
        *journey.VERBS,
        *throwing.VERBS,
        *merchant.VERBS,
        *fight_actions.VERBS,
        *gear.VERBS,
        *effects.VERBS,
        *asking.VERBS,
        roll_verb(FLOW),
    ),
    Complaints(
        lambda word, verbs: msg("“{word}” is no action of this game.", word=word[:40]),
        lambda meant, verbs: usage(meant[0].form),
    ),
)
