"""What a column of the designer's own is on the printed card."""

from enum import StrEnum

from cards.messages import Message, msg
from cards.model.values import fold

_YES = frozenset(
    map(
        fold,
        [
            "true",
            "yes",
            "x",
            "✓",
            "✔",
            "☑",
            "✅",
            "是",
            "wahr",
            "ja",
            "vrai",
            "oui",
            "verdadero",
            "sí",
            "да",
            "истина",
        ],
    )
)
_NO = frozenset(
    map(fold, ["false", "no", "☐", "否", "falsch", "nein", "faux", "non", "falso", "нет", "ложь"])
)


# Under a keyword's heading, these print nothing.
NOTHING = ("", "0", "-", "–", "—")


class Part(StrEnum):
    COST = "cost"
    STAT = "stat"
    TYPE = "type"
    # A type that also sorts the cards into kinds.
    KIND = "kind"
    RULES = "rules"
    FLAVOUR = "flavour"
    BACK = "back"
    # A line of the text, after its heading.
    DETAIL = "detail"
    # Its heading, on the cards that say yes. With a value, it is a labelled line.
    KEYWORD = "keyword"
    NUMBER = "number"
    COLOUR = "colour"
    HIDDEN = "hidden"

    @property
    def label(self) -> Message:
        return {
            Part.COST: msg("Cost"),
            Part.STAT: msg("Stat"),
            Part.TYPE: msg("Type"),
            Part.KIND: msg("Kind"),
            Part.RULES: msg("Rules"),
            Part.FLAVOUR: msg("Flavour"),
            Part.BACK: msg("Back"),
            Part.DETAIL: msg("Labelled line"),
            Part.KEYWORD: msg("Keyword"),
            Part.NUMBER: msg("Card number"),
            Part.COLOUR: msg("Colour"),
            Part.HIDDEN: msg("Not printed"),
        }[self]


def yes_or_no(cell: str) -> bool | None:
    """`None` if it says neither."""
    word = fold(cell[:12])
    return True if word in _YES else False if word in _NO else None
