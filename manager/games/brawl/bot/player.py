"""The default bot. It picks the die and the weapons, and the thrower model does the throwing."""

from collections.abc import Callable

from manager.engine import Dice, Game
from manager.games.brawl.abilities import prices
from manager.games.brawl.bot import fight, magic, shop, worth
from manager.games.brawl.catalog import SIDES, handle
from manager.games.brawl.game import Brawl
from manager.games.brawl.rules.damage import castable
from manager.games.brawl.rules.state import Topic


class BrawlBot:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._shopper = shop.Shopper()

    def choose(self, game: Game) -> str:
        if not isinstance(game, Brawl):
            raise TypeError(f"{type(game).__name__} is not a brawl")
        return _CHOOSERS.get(game.topic, BrawlBot._anything)(self, game)

    def _anything(self, game: Brawl) -> str:
        return self._dice.choice(game.legal())

    def _throw(self, game: Brawl) -> str:
        if game.state.throws == "table":
            return self._anything(game)
        return fight.first_aid(game) or magic.use_power(game) or fight.aim(game)


_CHOOSERS: dict[str, Callable[[BrawlBot, Brawl], str]] = {
    Topic.THROW: BrawlBot._throw,
    Topic.MAGIC: lambda bot, game: magic.use_magic(game),
    Topic.DICE: lambda bot, game: (
        fight.first_aid(game) or magic.use_power(game) or fight.more_dice(game)
    ),
    Topic.DOOR: lambda bot, game: _after_fight_spell(game) or _door(game, bot._dice),
    Topic.SHOP: lambda bot, game: bot._shopper.choose(game),
    Topic.SLOT: lambda bot, game: shop.make_room(game),
    Topic.CHOICE: lambda bot, game: _choice(game),
    Topic.SCAR: lambda bot, game: _scar(game),
    Topic.ROUTE: lambda bot, game: _lay(game, bot._dice),
    Topic.CAPTAIN: lambda bot, game: bot._dice.choice(game.answers("elect")),
}


def _whim(dice: Dice) -> float:
    """A captain does not always take the best way, and so every room gets tried."""
    return 3 * dice.gauss()


def _door(game: Brawl, dice: Dice) -> str:
    exits = game.state.exits
    if len(exits) == 1:
        return f"go {exits[0]}"
    ways = worth.ways_worth(game, *game.state.route[game.state.floor - 1])
    promise = {room: ways.get(room, 0) + _whim(dice) for room in exits}
    return f"go {max(exits, key=promise.__getitem__)}"


def _lay(game: Brawl, dice: Dice) -> str:
    def promise(laid: tuple[str, str]) -> float:
        return worth.ways_worth(game, *laid)[game.catalog.rooms(*laid)[0].name] + _whim(dice)

    card, side = max(((game.state.maps[0], side) for side in SIDES), key=promise)
    return f"lay {handle(card)} {side}"


def _choice(game: Brawl) -> str:
    frame = game.step.frame
    return "yes" if frame and magic.worth_now(game, frame) >= 0 else "no"


def _scar(game: Brawl) -> str:
    seat = game.state.seat
    hero = game.state.heroes[seat]
    least = min(hero.skills, key=lambda colour: worth.skill_worth(game.catalog, hero.card, colour))
    return f"scar {seat + 1} {least}"


def _after_fight_spell(game: Brawl) -> str | None:
    for id, spell in game.catalog.spells.items() if game.state.beaten else ():
        if spell.after_fight and castable(game, id):
            captain = (game.state.captain or 0) + 1
            gain = sum(magic.worth_now(game, held.by(captain)) for held in spell.effects)
            if gain > 2 * prices.XP * spell.cost:
                return f"cast {handle(id)}"
    return None
