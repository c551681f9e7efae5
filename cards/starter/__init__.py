"""The starter sets, which are data: the cards in `starter.toml`, and a story in `campaign.toml`.

A game's first starter is in the game's folder, and is called after the game. Each
further one has a folder of its own in there, and is called after that.
"""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cards.abilities.files import read_definitions
from cards.card_set import CardSet
from cards.games import GAMES
from cards.messages import LocalText, Message
from cards.model import Card, Json, local_text
from cards.squares import square_kind
from cards.story import read_story

_CARDS = "starter.toml"


class Starter(NamedTuple):
    name: str
    game: str
    folder: Path

    @property
    def title(self) -> Message | LocalText:
        """What a cover calls it."""
        if self.name == self.game:
            return GAMES[self.game].label
        return _own_title(self.name)


@cache
def starters() -> Mapping[str, Starter]:
    """By name. Each game's first comes before any further one, as scripts have always met them."""
    first = [Starter(game, game, spec.folder) for game, spec in GAMES.items() if spec.folder]
    further = [
        Starter(path.parent.name, game, path.parent)
        for _, game, folder in first
        for path in sorted(folder.glob(f"*/{_CARDS}"))
    ]
    return {starter.name: starter for starter in (*first, *further)}


def starters_of(game: str) -> list[Starter]:
    return [starter for starter in starters().values() if starter.game == game]


def _read(starter: str, name: str) -> Json:
    return tomllib.loads((starters()[starter].folder / name).read_text(encoding="utf-8"))


@cache
def _own_title(name: str) -> LocalText:
    return local_text(_read(name, _CARDS), "title")


@cache
def starter_set(name: str) -> CardSet:
    """Each `[[kind]]` table of the file is a card, and its keys are the card's fields."""
    data, game = _read(name, _CARDS), starters()[name].game
    vocabulary = GAMES[game].vocabulary
    definitions = read_definitions(vocabulary, data) if vocabulary else ()
    made = CardSet(name, game, f"starter-{name}", ("en", "zh"), definitions=definitions)

    def cards(kinds: Iterable[str]) -> Iterator[Card]:
        for kind in kinds:
            for values in data.get(kind, ()):
                fields = {key: value for key, value in values.items() if key != "id"}
                yield made.new_card(kind, fields, values["id"])

    # Maps are spelled in the symbols of the set's own squares.
    made = made.with_cards(cards([square_kind(made) or ""]))
    made = replace(made, cards=tuple(cards(kind.name for kind in made.spec.kinds)))
    made = replace(made, kind_templates=data.get("templates", {}))
    return made.with_settings(data.get("settings", {}))


@cache
def starter_with_story(name: str) -> CardSet:
    """As a user gets it. Those who only borrow cards need not read `campaign.toml`."""
    return starter_set(name).with_story(read_story(_read(name, "campaign.toml"), f"story-{name}"))


def starter_sets() -> list[CardSet]:
    return [starter_set(name) for name in starters()]
