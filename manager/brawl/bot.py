"""The default bot. It picks the die and the weapons, and the thrower model does the throwing."""

from manager.brawl import bot_fight, bot_shop
from manager.brawl import bot_worth as worth
from manager.brawl.catalog import SIDES, handle
from manager.brawl.game import Brawl
from manager.brawl.reading import castable
from manager.brawl.state import Topic
from manager.engine import Dice, Game


class BrawlBot:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._shopper = bot_shop.Shopper()

    def choose(self, game: Game) -> str:
        if not isinstance(game, Brawl):
            raise TypeError(f"{type(game).__name__} is not a brawl")
        match game.topic:
            case Topic.THROW if game.state.throws != "table":
                return bot_fight.first_aid(game) or bot_fight.aim(game)
            case Topic.MAGIC:
                return bot_fight.use_magic(game)
            case Topic.DICE:
                return bot_fight.first_aid(game) or bot_fight.more_dice(game)
            case Topic.DOOR:
                return _after_fight_spell(game) or _door(game, self._dice)
            case Topic.SHOP:
                return self._shopper.choose(game)
            case Topic.SLOT:
                return bot_shop.make_room(game)
            case Topic.SCAR:
                return _scar(game)
            case Topic.ROUTE:
                return _lay(game, self._dice)
            case Topic.CAPTAIN:
                return self._dice.choice(game.answers("elect"))
        return self._dice.choice(game.legal())


def _whim(dice: Dice) -> float:
    """A captain does not always take the best way, and so every room gets tried."""
    return 3 * dice.gauss()


def _door(game: Brawl, dice: Dice) -> str:
    exits = game.state.exits
    if len(exits) == 1:
        return f"go {exits[0]}"
    promise = {room: worth.way_worth(game, game.rooms, room) + _whim(dice) for room in exits}
    return f"go {max(exits, key=promise.__getitem__)}"


def _lay(game: Brawl, dice: Dice) -> str:
    def promise(laid: tuple[str, str]) -> float:
        rooms = game.catalog.rooms(*laid)
        return worth.way_worth(game, rooms, rooms[0].name) + _whim(dice)

    card, side = max(((game.state.maps[0], side) for side in SIDES), key=promise)
    return f"lay {handle(card)} {side}"


def _scar(game: Brawl) -> str:
    seat = game.state.seat
    hero = game.state.heroes[seat]
    least = min(hero.skills, key=lambda colour: worth.skill_worth(game.catalog, hero.card, colour))
    return f"scar {seat + 1} {least}"


def _after_fight_spell(game: Brawl) -> str | None:
    for id, spell in game.catalog.spells.items() if game.state.beaten else ():
        if spell.after_fight and castable(game, id):
            gain = sum(
                worth.missing_hp(game, e.n) if e.word == "heal_all" else worth.usual_worth((e,))
                for e in spell.effects
            )
            if gain > 2 * worth.XP * spell.cost:
                return f"cast {handle(id)}"
    return None
