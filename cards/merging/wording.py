"""A change in words: what it is a change to, which part of that, and each side's value."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cards.card_set import CardSet
from cards.layout.library import template_label
from cards.layout.templates.properties import CARD_FIELDS, FIELDS, TYPES
from cards.merging.fingerprints import Path
from cards.merging.labels import LABELS
from cards.merging.merge import Merge
from cards.merging.trees import ABSENT, ORDER, Difference, Who
from cards.messages import LocalText, Wording, labelled, msg, say, tr
from cards.model import Field, Picture, split_language
from cards.model.card import local_text

NO_BASE = msg(
    "These two copies have no record of where they parted, so who changed what cannot be told. "
    "Each difference is a conflict, what only they have is added, and nothing is removed."
)
_LONGEST = 2000
# Steps of a path that say nothing to a designer.
_SILENT = ("fields", "translations", "chapters", "children")


@dataclass(frozen=True)
class Described:
    # The card, ability, template or other thing. Its changes are listed together.
    subject: str
    # Empty where the thing is added or removed whole.
    part: str
    mine: str
    theirs: str

    @property
    def title(self) -> str:
        return f"{self.subject} › {self.part}" if self.part else self.subject

    def text(self, language: str | None = None) -> str:
        mine, theirs = (" ".join(each.split())[:200] for each in (self.mine, self.theirs))
        sides = msg("mine “{mine}”, theirs “{theirs}”", mine=mine, theirs=theirs)
        return labelled(self.title, sides).text(language)


def subject_of(change: Difference) -> Path:
    """Changes with the same are to one thing."""
    whole = ABSENT in (change.mine, change.theirs) and isinstance(_either(change), dict)
    return change.path[: 2 if whole or len(change.path) > 2 else 1]


def describe(merge: Merge, change: Difference) -> Described:
    steps, length = [*_steps(merge, change)], len(subject_of(change))
    subject = steps[1] if length == 2 and change.path[0] == "cards" else " › ".join(steps[:length])
    part = " › ".join(step for step in steps[length:] if step).replace(" › (", " (")
    sides = (_side(merge.mine, change, change.mine), _side(merge.theirs, change, change.theirs))
    mine, theirs = (side[:_LONGEST] for side in sides)
    if ABSENT in (change.mine, change.theirs) and _is_a_thing(change):
        # What I lack is in conflict only if I removed it.
        own = change.who is Who.BOTH
        if change.mine is ABSENT:
            theirs = theirs if own else say(labelled(msg("Added"), theirs))
            mine = tr("Removed") if own else mine
        else:
            theirs = tr("Removed")
    return Described(subject, part, mine, theirs)


def _is_a_thing(change: Difference) -> bool:
    """Not a mere value, which is blank where it is absent."""
    return isinstance(change.within[-1], list) or isinstance(_either(change), dict)


def _either(change: Difference) -> Any:
    return change.theirs if change.mine is ABSENT else change.mine


def _steps(merge: Merge, change: Difference) -> Iterator[str]:
    path, values = change.path, (*change.within, _either(change))
    for depth, key in enumerate(path):
        if isinstance(values[depth], list) and key != ORDER:
            yield _name(merge.mine, values[depth + 1], path[: depth + 1])
        elif depth == 1 and path[0] == "templates":
            yield say(template_label(merge.mine, str(key)))
        elif path[depth - 1] == "translations":
            yield f"({key})"
        elif depth == 1 and path[0] != "settings" and key != ORDER:
            yield str(key)
        elif key == "main" or (key in _SILENT and depth + 1 < len(path)):
            yield ""
        else:
            name, language = split_language(str(key))
            field = _field(merge.theirs, path, name) or _field(merge.mine, path, name)
            own = depth == 3 and path[0] == "cards"
            words = field.label if field else name if own else _word(name)
            yield f"{say(words)} ({language})" if language else say(words)


def _word(name: str) -> Wording | str:
    known = FIELDS.get(name) or next((f for f in CARD_FIELDS if f.name == name), None)
    return LABELS.get(name) or (known.label if known else name.replace("_", " ").capitalize())


def _field(card_set: CardSet, path: Path, name: str) -> Field | None:
    fields: tuple[Field, ...] = ()
    if path[0] == "cards" and path[3:] and (card := card_set.by_id.get(str(path[1]))):
        fields = card_set.fields(card.kind)
    elif path[-2:-1] in (("settings",), ("rules",)):
        fields = card_set.spec.settings
    return next((field for field in fields if field.name == name), None)


def _name(card_set: CardSet, record: Any, path: Path) -> str:
    """What a list's record is called."""
    if not isinstance(record, dict):
        return _value(card_set, record)
    if path[0] == "cards":
        return say(local_text(record["fields"], "name")) or tr("Unnamed card")
    for key in ("label", "title", "name", "key", "content", "to", "card", "ability"):
        if text := _value(card_set, record.get(key, "")):
            return text[:60]
    return say(TYPES[kind]) if (kind := record.get("type")) in TYPES else "…"


def _side(card_set: CardSet, change: Difference, value: Any) -> str:
    path = change.path
    if path[-1] == ORDER:
        named = all(isinstance(key, str) and not key.startswith("{") for key in value)
        return _value(card_set, value, ", ") if named else tr("Another order")
    if value is ABSENT:
        setting = path[0] == "settings" and path[-1] in card_set.rules
        return _value(card_set, card_set.rules[str(path[-1])]) if setting else "—"
    if path[0] == "cards" and len(path) == 2:
        return _name(card_set, value, path)
    if path[0] == "definitions" and len(path) == 2:
        return say(card_set.lexicon.sentence(card_set.lexicon.own[str(path[1])]))
    return _value(card_set, value) or "—"


def _value(card_set: CardSet, value: Any, between: str = "\n") -> str:
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    if isinstance(value, list):
        return between.join(_value(card_set, each) for each in value)
    if isinstance(value, dict) and value.keys() == {"main", "translations"}:
        return say(LocalText(**value))
    if isinstance(value, dict):
        shown = ((key, _value(card_set, each)) for key, each in value.items() if each)
        return "\n".join(say(labelled(_word(k), text)) for k, text in shown if text and k != "id")
    text = "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
    if card := card_set.by_id.get(text):
        return say(card.title)
    if node := next((node for story in card_set.stories if (node := story.node(text))), None):
        return say(node.title)
    # Two pictures may have one name, and one picture two crops.
    picture = Picture.parse(text)
    return text.replace(picture.digest, picture.digest[:4]) if picture.digest else text
