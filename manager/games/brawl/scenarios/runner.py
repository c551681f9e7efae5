"""Runs a `[[scenario]]`: one fight, or one visit to the merchant."""

from cards.model import Json
from manager.abilities.statuses import spell_statuses
from manager.engine import Status
from manager.engine.script import Script
from manager.games.brawl.catalog import handle
from manager.games.brawl.game import Brawl
from manager.games.brawl.rules.piles import drawable
from manager.games.brawl.rules.state import MONSTER, Topic
from manager.games.brawl.scenarios.reader import KEYS, read_position

# What may follow a throw in its optional window, and a win in its.
_ON_THROW = ("drink", "cast", "use", "pass")
_AFTER_WIN = ("drink", "cast", "yes", "no")


class BrawlScript(Script):
    game_name, keys = "brawl", KEYS
    game: Brawl

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.game, self._fight = read_position(self.table, self.blank)
        self._floor = self.game.state.floor

    def takes(self, action: str) -> bool:
        status = self._status()
        over = status == "left" or (status == "won" and _verb(action) not in _AFTER_WIN)
        return bool(self.game.question()) and not over

    def unscripted(self, next_action: str) -> str | None:
        """Items come off the deck in its order, and a window that is not used is passed."""
        game = self.game
        self._fight = game.state.fight or self._fight
        if game.question() and game.topic == Topic.ITEM:
            return f"draw {handle(drawable(game)[0])}"
        used = _verb(next_action) in _ON_THROW and not game.refusal(next_action)
        return "pass" if not used and game.answers("pass") else None

    def _status(self) -> str:
        state = self.game.state
        if state.status != Status.PLAYING:
            return state.status.value
        if state.fight:
            return "fighting"
        return "shopping" if state.shop else "left" if state.floor > self._floor else "won"

    def state(self) -> Json:
        game, fight = self.game, self._fight
        shown, shop = game.position(), game.state.shop
        return {
            "status": self._status(),
            "monster": {
                "hp": fight.hp,
                "max_hp": fight.max_hp,
                "damage": fight.damage,
                "statuses": spell_statuses(game.abilities, MONSTER),
            }
            if fight
            else {},
            "dice": list(fight.dice) if fight else [],
            "chest": shown["chest"],
            "heroes": [
                {
                    **{
                        key: hero[key]
                        for key in (
                            "name",
                            "hp",
                            "max_hp",
                            "dead",
                            "skills",
                            "durability",
                            "statuses",
                            "uses",
                        )
                    },
                    "gear": [item["card"] for item in hero["gear"]],
                }
                for hero in shown["heroes"]
            ],
            "thrower": shown["heroes"][shown["thrower"] - 1]["name"],
            "rally": shown["rally"],
            "stock": [item.card for item in shop.stock] if shop else [],
            "frozen": [item.card for item in shop.stock if item.frozen]
            if shop
            else shown["frozen"],
        }


def _verb(action: str) -> str:
    return "".join(action.split()[:1])
