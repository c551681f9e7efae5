"""The starter sets, which are data: a TOML file in each game's folder."""

import tomllib
from functools import cache

from cards.card_set import CardSet
from cards.games import game_spec, games_offering
from cards.games.spec import Offer
from cards.model import Json


def starter_file(game: str, name: str) -> Json:
    folder = game_spec(game).folder
    assert folder
    return tomllib.loads((folder / name).read_text(encoding="utf-8"))


@cache
def starter_set(game: str) -> CardSet:
    """Each `[[kind]]` table of the file is a card, and its keys are the card's fields."""
    data = starter_file(game, "starter.toml")
    blank = CardSet(game, game, id=f"starter-{game}", languages=("en", "zh"))
    cards = (
        blank.new_card(kind.name, values, values.pop("id"))
        for kind in blank.spec.kinds
        for values in data.get(kind.name, ())
    )
    return blank.with_cards(cards).with_settings(data.get("settings", {}))


def starter_sets() -> list[CardSet]:
    return [starter_set(game) for game in games_offering(Offer.STARTER)]
