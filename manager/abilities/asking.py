"""The questions that a rule puts, and the words that answer them."""

from collections.abc import Callable
from typing import Any

from cards.abilities import BEARER
from cards.messages import Wording, msg
from manager.abilities.compiling import CHOICE
from manager.abilities.running import answer
from manager.abilities.state import Host
from manager.abilities.story import answer_of, on_offer
from manager.engine import Step
from manager.engine.verbs import Verb


def prompt(play: Host, step: Step) -> Wording:
    frame, lexicon = step.frame, play.book.lexicon
    assert frame
    if passage := on_offer(play, step):
        return passage.text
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


def _label(play: Host, yes: bool) -> Wording:
    passage = on_offer(play, play.agenda[-1]) if play.agenda else None
    return answer_of(passage, yes) if passage else msg("Yes") if yes else msg("No")


VERBS: tuple[Verb[Any], ...] = (
    Verb("yes", (CHOICE,), (), _choosing(1), lambda play: _label(play, True)),
    Verb("no", (CHOICE,), (), _choosing(0), lambda play: _label(play, False)),
)
