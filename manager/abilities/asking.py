"""The questions that a rule puts, and the words that answer them."""

from collections.abc import Callable
from typing import Any

from cards.abilities import BEARER
from cards.messages import Wording, msg
from manager.abilities.compiling import CHOICE
from manager.abilities.running import answer
from manager.abilities.state import Host
from manager.engine import Step
from manager.engine.verbs import Verb


def prompt(play: Host, step: Step) -> Wording:
    frame, lexicon = step.frame, play.book.lexicon
    assert frame
    definition = lexicon.by_id.get(frame.ability)
    holder = BEARER if definition is None else play.holder_of(frame)
    sentence = lexicon.sentence(definition, holder, frame.n) if definition else ""
    words = (
        msg("{ability}: yes or no? {rule}")
        if step.name == CHOICE
        else msg("Roll for {ability}. {rule}")
    )
    return words.fill(ability=lexicon.label(frame.ability), rule=sentence)


def _choosing(value: int) -> Callable[[Host], None]:
    return lambda play: answer(play, play.agenda.pop(), value)


VERBS: tuple[Verb[Any], ...] = (
    Verb("yes", (CHOICE,), (), _choosing(1), lambda play: msg("Yes")),
    Verb("no", (CHOICE,), (), _choosing(0), lambda play: msg("No")),
)
