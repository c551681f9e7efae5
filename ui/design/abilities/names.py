"""The statuses, abilities, tags and cards that a rule may name."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.abilities import Param, Takes
from cards.abilities.files import require_key
from cards.card_set import CardSet
from cards.messages import InputError, LocalText, Wording, msg
from cards.sets.definitions import library_of
from cards.story_check import known_flags


class Name(NamedTuple):
    key: str
    text: Wording
    topic: Wording | None = None
    hint: Wording | None = None
    icon: str = ""


def names_for(card_set: CardSet, param: Param) -> Iterator[Name]:
    lexicon = card_set.lexicon
    for kind in map(card_set.kind, param.kinds):
        for card in card_set.of_kind(kind.name):
            # By its id, so that the card can be renamed.
            yield Name(card.id, card.title, kind.plural, icon=card.text("icon") or kind.icon)
    for option in param.choice.options if param.choice else ():
        yield Name(option.name, option.label, msg("Built in") if param.kinds else None)
    if param.takes is Takes.TAG:
        own = (tag for definition in lexicon.by_id.values() for tag in definition.tags)
        for tag in dict.fromkeys((*lexicon.vocabulary.tags, *own)):
            yield Name(tag, lexicon.title(param, tag))
    elif param.takes is Takes.FLAG:
        yield from (Name(flag, LocalText(flag)) for flag in known_flags(card_set))
    elif param.takes is Takes.PASSAGE:
        for story in card_set.stories:
            yield from (Name(p.key, LocalText(p.key), story.name, p.text) for p in story.passages)
    elif param.takes in (Takes.STATUS, Takes.ABILITY):
        library, wanted = library_of(card_set), param.takes is Takes.STATUS
        spare = [d for d in library.own.values() if d.is_status and d.id not in lexicon.by_id]
        built_in = [d for d in lexicon.built_in.values() if d.id not in lexicon.own]
        for topic, source, definitions in (
            (msg("In this set"), lexicon, list(lexicon.own.values())),
            (msg("Built in"), lexicon, built_in),
            (msg("From the library"), library, spare),
        ):
            for each in definitions:
                if each.is_status == wanted:
                    yield Name(each.name, each.label, topic, source.sentence(each), each.icon)


def typed_name(text: str) -> str | None:
    """A word of the designer's own, if a rule can spell it."""
    word = text.strip().casefold()
    try:
        require_key(word)
    except InputError:
        return None
    return word
