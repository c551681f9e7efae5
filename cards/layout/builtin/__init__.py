"""The templates that come with the app."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from cards.layout.builtin.parts import BuiltIn
from cards.model import CardSet

AUTOMATIC = "automatic"
LARGE_MAP = "crawl-map-large"


@cache
def built_in(game: str) -> Mapping[str, BuiltIn]:
    """The game's own templates, then those that suit any card."""
    own: dict[str, BuiltIn] = import_module(f"{__name__}.{game}").TEMPLATES
    return (
        own
        if game == "free"
        else own | {n: t for n, t in built_in("free").items() if n != AUTOMATIC}
    )


def default_template(card_set: CardSet, kind: str) -> str:
    return AUTOMATIC if card_set.game == "free" else f"{card_set.game}-{kind}"
