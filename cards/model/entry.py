"""Words of the designer's own under a heading: a keyword, or a page of the rulebook."""

from dataclasses import dataclass

from cards.messages import LocalText


@dataclass(frozen=True)
class Entry:
    id: str
    name: LocalText
    text: LocalText
    icon: str = ""
