"""What can go wrong on a card, in words that say how to mend it."""

import unicodedata
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from cards.layout.text.paragraphs import TextBlock
from cards.messages import Listing, Wording, labelled, msg
from cards.model import Card, Finding, Picture, Severity
from cards.model.values import as_text

_NAMED = 3
_CHARACTERS_SHOWN = 12

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Fault(Finding):
    """A finding in its parts, so that those of one cause can be told as one."""

    subject: Wording | str
    cause: Wording
    root: Hashable
    of_many: Wording | None


class Problem(NamedTuple):
    code: str
    cause: Wording
    field: str | None = None
    # The card at fault, where it is a row on another.
    card: Card | None = None
    # What is at fault, where no card is.
    subject: Wording | None = None
    # The same for problems that one change would mend, though their words differ.
    root: Hashable = None
    # What is said instead, once, when many cards have a fault of this sort.
    of_many: Wording | None = None

    def on(self, title: Wording | str, card_id: str | None) -> Fault:
        if self.subject:
            title, card_id = self.subject, None
        elif self.card:
            title, card_id = self.card.title, self.card.id
        return Fault(
            Severity.WARNING,
            self.code,
            labelled(title, self.cause),
            card_id,
            self.field,
            subject=title,
            cause=self.cause,
            root=self.root or self.cause.text("en"),
            of_many=self.of_many,
        )


def by_cause(items: Iterable[T], finding_of: Callable[[T], Finding]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        found = finding_of(item)
        root = found.root if isinstance(found, Fault) else found.message.text("en")
        groups.setdefault((found.code, root), []).append(item)
    # A few missing pictures are a few slips. Many are one folder that has gone.
    sorts: dict[str, list[Hashable]] = {}
    for key, group in groups.items():
        if isinstance(found := finding_of(group[0]), Fault) and found.of_many:
            sorts.setdefault(found.code, []).append(key)
    for first, *others in (keys for keys in sorts.values() if len(keys) > _NAMED):
        groups[first] += (item for key in others for item in groups.pop(key))
    return list(groups.values())


def as_one(findings: Sequence[Finding]) -> Finding:
    """The first of those that have one cause, naming the cards of them all."""
    first = findings[0]
    if not isinstance(first, Fault):
        return first
    faults = [each for each in findings if isinstance(each, Fault)]
    differ = len({each.root for each in faults}) > 1
    names = list({each.card_id or str(each.subject): each.subject for each in faults}.values())
    named: Wording = Listing(names)
    if len(names) > _NAMED:
        named = msg("{items} and {n} more", items=Listing(names[:_NAMED]), n=len(names) - _NAMED)
    ids = {each.card_id: 0 for each in faults if each.card_id and each.card_id != first.card_id}
    message = labelled(named, (differ and first.of_many) or first.cause)
    return replace(first, message=message, others=tuple(ids))


def once_each(findings: Iterable[Finding]) -> list[Finding]:
    """One cause gives one warning."""
    return [as_one(group) for group in by_cause(findings, lambda finding: finding)]


def missing_glyphs(characters: str, field: str | None = None) -> Problem:
    shown = " ".join([*dict.fromkeys(characters)][:_CHARACTERS_SHOWN])
    cause = msg("These characters cannot be printed: {characters}", characters=shown)
    # One font would bring all the letters of a script.
    is_letter = unicodedata.category(characters[0])[0] in "LM"
    script = unicodedata.name(characters[0], "").partition(" ")[0] if is_letter else None
    return Problem("missing-glyph", cause, field, root=script)


def missing_picture(picture: Picture, field: str | None) -> Problem:
    if picture.is_address:
        cause = msg(
            "Web addresses are not opened. Save the picture, and choose its file: {name}",
            name=picture.name[:120],
        )
        return Problem("missing-art", cause, field, root="address")
    cause = msg("The picture “{name}” is missing.", name=picture.name)
    many = msg("Their pictures are missing, such as “{name}”.", name=picture.name)
    return Problem("missing-art", cause, field, of_many=many)


def unknown_icon(name: str, field: str | None) -> Problem:
    return Problem("unknown-icon", msg("There is no icon called “{name}”.", name=name[:40]), field)


def text_problems(block: TextBlock, words: str, field: str | None) -> Iterator[Problem]:
    if not block.fits:
        cause = msg(
            "“{words}” does not fit, even at {size} pt. Shorten it, or give it more room.",
            words=words if len(words) <= 30 else words[:30] + "…",
            size=as_text(block.size),
        )
        yield Problem("overflow", cause, field)
    if block.missing:
        yield missing_glyphs(block.missing, field)
    for name in block.unknown_icons:
        yield unknown_icon(name, field)
