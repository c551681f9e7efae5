"""The starter sets, which are data: one TOML file a game."""

import tomllib
from functools import cache
from pathlib import Path

from cards.games import PLAYABLE
from cards.model import CardSet

FOLDER = Path(__file__).parent


@cache
def starter_set(game: str) -> CardSet:
    """Each `[[kind]]` table of the file is a card, and its keys are the card's fields."""
    data = tomllib.loads((FOLDER / f"{game}.toml").read_text(encoding="utf-8"))
    blank = CardSet(game, game, id=f"starter-{game}", languages=("en", "zh"))
    cards = (
        blank.new_card(kind.name, values, values.pop("id"))
        for kind in blank.spec.kinds
        for values in data.get(kind.name, ())
    )
    return blank.with_cards(cards).with_settings(data.get("settings", {}))


def starter_sets() -> list[CardSet]:
    return [starter_set(game) for game in PLAYABLE]
