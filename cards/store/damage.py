"""What could not be read, by a name that its designer knows."""

import json
import re
from dataclasses import dataclass

from cards.messages import InputError, Wording, labelled, msg

_NAME = re.compile(rb'"name": ?("(?:[^"\\]|\\.){1,400}")')


class Damaged(InputError):
    """A file that does not open, and that repairing may help."""


@dataclass(frozen=True)
class Damage:
    what: Wording
    set_id: str | None = None
    card_id: str | None = None
    cause: Wording | None = None

    def text(self, language: str | None = None) -> str:
        if self.cause:
            said = labelled(msg("{what} was set aside", what=self.what), self.cause)
            return said.text(language)
        return msg("{what} is damaged, and was set aside.", what=self.what).text(language)


def a_set(name: str) -> Wording:
    return msg("The set “{name}”", name=name[:60])


def a_card(set_name: str, id: str, fields: bytes = b"", after: str = "") -> Wording:
    """By what is left of its name, or else by the card before it."""
    if name := name_in(fields):
        return msg("The card “{card}” of the set “{name}”", card=name, name=set_name[:60])
    if after:
        return msg(
            "The card after “{card}” in the set “{name}” (id {id})",
            card=after[:60],
            name=set_name[:60],
            id=id[:60],
        )
    return msg("The card “{card}” of the set “{name}”", card=id[:60], name=set_name[:60])


def name_in(fields: bytes) -> str:
    found = _NAME.search(fields)
    try:
        name = json.loads(found[1].decode(errors="replace"), strict=False) if found else ""
    except ValueError:
        return ""
    return "".join(filter(str.isprintable, name))[:60]
