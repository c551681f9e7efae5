"""What the strong bot tries in a brawl, and what it makes of where a try leads."""

from collections.abc import Hashable

from manager.engine import Dice, Game, Status
from manager.engine.lookahead import Judge, Lookahead
from manager.games.brawl.abilities import prices
from manager.games.brawl.bot import worth
from manager.games.brawl.bot.player import BrawlBot
from manager.games.brawl.game import as_brawl
from manager.games.brawl.rules.state import Topic

_DEFEAT = -60.0
# The verbs that are tried, at each question. The rest only put a decision off.
_TRIED: dict[str, tuple[str, ...]] = {
    Topic.THROW: ("aim", "use"),
    Topic.MAGIC: ("pass", "skill", "decline", "drink", "cast", "use"),
    Topic.DICE: ("soul", "sacrifice"),
    Topic.CHOICE: ("yes", "no"),
}


def strong_bot(dice: Dice) -> Lookahead:
    return Lookahead(dice, BrawlBot(dice.stream("habits"), whim=0), BrawlJudge)


class BrawlJudge(Judge):
    """A try runs to the end of the fight."""

    def __init__(self, game: Game) -> None:
        self._game = as_brawl(game)

    def options(self, usual: str) -> list[str]:
        game = self._game
        words = _TRIED.get(game.topic)
        if not (words and game.state.fight) or game.state.throws == "table":
            return []
        return [answer for answer in game.answers(*words) if answer != usual]

    def position(self) -> Hashable:
        # No two decisions of a brawl are alike.
        return object()

    def purpose(self, game: Game) -> int:
        brawl = as_brawl(game)
        fight = brawl.state.fight
        return 2 * (fight.round if fight else 0) + (brawl.topic == Topic.LANDING)

    def has_seen_enough(self, game: Game) -> bool:
        brawl = as_brawl(game)
        return brawl.state.fight is None or brawl.topic in (Topic.DOOR, Topic.SHOP)

    def worth(self, game: Game) -> float:
        brawl = as_brawl(game)
        state, fight = brawl.state, brawl.state.fight
        left = fight.hp * prices.DAMAGE if fight else 0.0
        if state.status is not Status.PLAYING:
            return -_DEFEAT if state.status is Status.WON else _DEFEAT - left
        chest, throws = state.chest, worth.throws_left(brawl)
        total = prices.SOUL * chest.souls + prices.GOLD * chest.gold + prices.XP * chest.xp
        for hero in state.heroes:
            total += hero.hp + hero.max_hp + 2 * len(hero.skills)
            for item in hero.gear:
                total += worth.item_worth(
                    brawl.catalog, item.card, hero.aim, throws, item.durability
                )
        return total - 2 * left
