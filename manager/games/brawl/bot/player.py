"""The default bot. It picks the die and the weapons, and the thrower model does the throwing."""

from collections.abc import Callable

from manager.engine import Dice, Game
from manager.engine.lookahead import Habits
from manager.games.brawl.abilities import prices
from manager.games.brawl.bot import fight, magic, shop, worth
from manager.games.brawl.catalog import SIDES, handle
from manager.games.brawl.game import Brawl, as_brawl
from manager.games.brawl.rules.damage import castable
from manager.games.brawl.rules.piles import spare_heroes
from manager.games.brawl.rules.state import Topic

# What a better hero must gain beyond the HP paid, since a worth is only a guess.
_A_REDRAW = 2
_THROW, _MAGIC = Topic.THROW.value, Topic.MAGIC.value


class BrawlBot(Habits):
    def __init__(self, dice: Dice, whim: float = 3) -> None:
        """A captain with a whim does not always take the best way, and so every room gets tried."""
        self._dice, self._whim = dice, whim
        self._shopper = shop.Shopper()

    def choose(self, game: Game) -> str:
        brawl = as_brawl(game)
        topic = brawl.topic
        if topic == _THROW:
            return self._throw(brawl)
        if topic == _MAGIC:
            return magic.use_magic(brawl)
        return _CHOOSERS.get(topic, BrawlBot._anything)(self, brawl)

    def fork(self, dice: Dice) -> "BrawlBot":
        return BrawlBot(dice, self._whim)

    def _anything(self, game: Brawl) -> str:
        return self._dice.choice(game.legal())

    def _throw(self, game: Brawl) -> str:
        if game.state.throws == "table":
            return self._anything(game)
        return fight.first_aid(game) or magic.use_power(game) or fight.aim(game)


_CHOOSERS: dict[str, Callable[[BrawlBot, Brawl], str]] = {
    Topic.DICE: lambda bot, game: (
        fight.first_aid(game) or magic.use_power(game) or fight.more_dice(game)
    ),
    Topic.DOOR: lambda bot, game: _after_fight_spell(game) or _door(game, bot._dice, bot._whim),
    Topic.SHOP: lambda bot, game: bot._shopper.choose(game),
    Topic.SLOT: lambda bot, game: shop.make_room(game),
    Topic.CHOICE: lambda bot, game: _choice(game),
    Topic.SCAR: lambda bot, game: _scar(game),
    Topic.ROUTE: lambda bot, game: _lay(game, bot._dice, bot._whim),
    Topic.CAPTAIN: lambda bot, game: _redraw(game) or bot._dice.choice(game.answers("elect")),
}


def _redraw(game: Brawl) -> str | None:
    """For a hero who is clearly weaker than those left in the pile."""
    catalog, spare = game.catalog, spare_heroes(game)
    if spare and game.rules["redraw"]:
        usual = sum([worth.hero_worth(catalog, card) for card in spare]) / len(spare)
        for seat, hero in enumerate(game.state.heroes):
            price = _A_REDRAW + hero.paid + game.rules["redraw_cost"]
            answer = f"redraw {seat + 1}"
            if usual - worth.hero_worth(catalog, hero.card) > price and not game.refusal(answer):
                return answer
    return None


def _door(game: Brawl, dice: Dice, whim: float) -> str:
    exits = game.state.exits
    if len(exits) == 1:
        return f"go {exits[0]}"
    ways = worth.ways_worth(game, *game.state.route[game.state.floor - 1])
    promise = {room: ways.get(room, 0) + whim * dice.gauss() for room in exits}
    return f"go {max(exits, key=promise.__getitem__)}"


def _lay(game: Brawl, dice: Dice, whim: float) -> str:
    def promise(laid: tuple[str, str]) -> float:
        return (
            worth.ways_worth(game, *laid)[game.catalog.rooms(*laid)[0].name] + whim * dice.gauss()
        )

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
