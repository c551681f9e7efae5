"""All of a definition but its rules, as the fields of forms."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cards.abilities import MAX_TOKENS, Definition
from cards.card_set import CardSet
from cards.messages import LocalText, msg, say
from cards.model import Choice, Field, Flag, Icon, Option, Plain, Text, Whole, fold, in_language
from cards.model.values import spellings

_TEXTS = ("label", "sentence", "below_zero")
_PLAIN = ("icon", "fades", "lasts", "most")
_TAGS_HELP = msg("Words that other rules can ask for, such as fire or harmful.")


def naming_fields(card_set: CardSet, definition: Definition) -> tuple[Field, ...]:
    name = Field("label", msg("Name"), Text(), required=True)
    icon = Field("icon", msg("Icon"), Icon())
    tags = Field("tags", msg("Tags"), Text(translatable=False), help=_TAGS_HELP)
    if definition.is_status:
        return (
            *(name, icon, tags),
            Field("most", msg("Most tokens"), Whole(1, MAX_TOKENS), MAX_TOKENS),
            Field("fades", msg("It fades: one token goes after each turn"), Flag()),
            Field("lasts", msg("It lasts beyond the floor or the fight"), Flag()),
        )
    holders = card_set.lexicon.vocabulary.holders
    able = card_set.lexicon.holders(definition)
    options = tuple(Option(key, each.label) for key, each in holders.items() if key in able)
    about = msg("What the sentence is worded for. Any card that it suits can have it.")
    holder = [Field("holder", msg("Made for"), Choice(options), help=about)] if options else []
    return (name, icon, tags, *holder)


def wording_fields(card_set: CardSet, definition: Definition) -> tuple[Field, ...]:
    own = Field("sentence", msg("Your wording"), Text(multiline=True))
    argument = card_set.lexicon.argument(definition)
    if definition.below_zero.main or (isinstance(argument, Whole) and argument.low < 0):
        return own, Field("below_zero", msg("For a number below 0"), Text(multiline=True))
    return (own,)


def values_of(card_set: CardSet, definition: Definition) -> dict[str, Plain]:
    values: dict[str, Plain] = {name: getattr(definition, name) for name in _PLAIN}
    for name in _TEXTS:
        values |= _Spread(name, card_set.languages).values(getattr(definition, name))
    known = card_set.lexicon.vocabulary.tags
    values["tags"] = ", ".join(say(known.get(tag, tag)) for tag in definition.tags)
    values["holder"] = next(iter(card_set.lexicon.holders(definition)), "")
    return values


def changed(card_set: CardSet, definition: Definition, changes: Mapping[str, Plain]) -> Definition:
    texts = {
        name: _Spread(name, card_set.languages).changed(getattr(definition, name), changes)
        for name in _TEXTS
    }
    found = {**texts, **{name: changes[name] for name in _PLAIN if name in changes}}
    new = replace(definition, **found)  # type: ignore[arg-type]  # each field has cleaned its own
    if new.sentence != definition.sentence:
        new = replace(new, worded_for=new.rules)
    if "holder" in changes:
        new = replace(new, holders=(str(changes["holder"]),))
    if "tags" in changes:
        new = replace(new, tags=_tags(card_set, str(changes["tags"])))
    return new


def _tags(card_set: CardSet, typed: str) -> tuple[str, ...]:
    """The game's own tags may be typed in any language."""
    tags = card_set.lexicon.vocabulary.tags
    known = {way: tag for tag, title in tags.items() for way in spellings(tag, title, ())}
    words = filter(None, re.split(r"[\s,;，、；]+", typed))
    return tuple(dict.fromkeys(known.get(fold(word), word.casefold()) for word in words))


@dataclass(frozen=True)
class _Spread:
    """A text over a set's languages. A shipped one has English first, whatever the set has."""

    name: str
    languages: Sequence[str]

    def values(self, text: LocalText) -> dict[str, str]:
        main, *others = self.languages
        english = {"en": text.main} if main in text.translations else {}
        known = {**english, **text.translations}
        translations = {in_language(self.name, code): known.get(code, "") for code in others}
        return {self.name: text.text(main), **translations}

    def changed(self, text: LocalText, changes: Mapping[str, Plain]) -> LocalText:
        shown = self.values(text)
        if not shown.keys() & changes.keys():
            return text
        typed = [str(changes.get(key, value)) for key, value in shown.items()]
        translations = zip(self.languages[1:], typed[1:], strict=True)
        return LocalText(typed[0], {code: each for code, each in translations if each})
