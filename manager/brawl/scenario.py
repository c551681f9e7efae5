"""Runs a `[[scenario]]`: one fight, or one visit to the merchant."""

from cards.messages import InputError
from cards.model import Json, Text
from manager.brawl.catalog import handle
from manager.brawl.game import Brawl
from manager.brawl.piles import drawable
from manager.brawl.scenario_reader import KEYS, read_position
from manager.brawl.state import Topic
from manager.engine import Status
from manager.engine.scenario import Table

# What may follow a throw in its optional window, and a win in its.
_ON_THROW = ("drink", "cast", "pass")
_AFTER_WIN = ("drink", "cast")


def run_scenario(data: Json) -> Json:
    table = Table(data, KEYS)
    actions = table.values("actions", Text())
    game, fight = read_position(table)
    refused, refusal = 0, ""
    for number, action in enumerate(actions, 1):
        word = "".join(action.split()[:1])
        _settle(game, keep_window=word in _ON_THROW and not game.refusal(action))
        status = _status(game)
        if not game.question() or status == "left" or (status == "won" and word not in _AFTER_WIN):
            break
        try:
            game.apply(action)
        except InputError as error:
            refused, refusal = number, error.text()
            break
        fight = game.state.fight or fight
    _settle(game, keep_window=False)
    shown, shop = game.position(), game.state.shop
    return {
        "status": _status(game),
        "monster": {"hp": fight.hp, "damage": fight.damage} if fight else {},
        "dice": list(fight.dice) if fight else [],
        "chest": shown["chest"],
        "heroes": [
            {
                **{
                    key: hero[key]
                    for key in ("name", "hp", "max_hp", "dead", "skills", "durability")
                },
                "gear": [item["card"] for item in hero["gear"]],
            }
            for hero in shown["heroes"]
        ],
        "thrower": shown["heroes"][shown["thrower"] - 1]["name"],
        "rally": shown["rally"],
        "stock": [item.card for item in shop.stock] if shop else [],
        "frozen": [item.card for item in shop.stock if item.frozen] if shop else shown["frozen"],
        "refused": refused,
        "refusal": refusal,
    }


def _settle(game: Brawl, *, keep_window: bool) -> None:
    """Items come off the deck in its order, and an optional window that is not used is passed."""
    while game.question() and game.topic == Topic.ITEM:
        game.apply(f"draw {handle(drawable(game)[0])}")
    if not keep_window and game.answers("pass"):
        game.apply("pass")


def _status(game: Brawl) -> str:
    state = game.state
    if state.status != Status.PLAYING:
        return state.status.value
    if state.fight:
        return "fighting"
    return "shopping" if state.shop else "left" if state.floor > 1 else "won"
