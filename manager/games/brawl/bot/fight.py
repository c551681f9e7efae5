"""The bot before a throw: which die and weapons, and how to get more dice."""

import math

from manager.games.brawl.abilities import prices
from manager.games.brawl.abilities.prices import SCAR, TYPICAL_THROW
from manager.games.brawl.bot import worth
from manager.games.brawl.bot.odds import throw_worth
from manager.games.brawl.catalog import handle
from manager.games.brawl.rules.damage import may_drink, pickable_dice
from manager.games.brawl.rules.fight_actions import sacrifice_total, spell_sacrifice
from manager.games.brawl.rules.modifiers import modifiers
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.throwing import weapon_choices, weapon_words


def aim(play: Play) -> str:
    dice, choices = pickable_dice(play), weapon_choices(play)
    die = _best_die(play, dice) if len(dice) > 1 else dice[0]
    if len(choices) == 1:
        return f"aim {die}"
    worths = [throw_worth(play, die, weapons) for weapons in choices]
    return " ".join(["aim", die, *weapon_words(play, choices[worths.index(max(worths))])])


def _best_die(play: Play, dice: list[str]) -> str:
    hero, weak = play.thrower, modifiers(play).favoured
    runes = worth.rune_worth(play.catalog, hero.card)
    best, most = "", -math.inf
    for die in [die for die in dice if die in weak] or dice:
        if (merit := runes[die] if die in hero.skills else 0.0) > most:
            best, most = die, merit
    return best


def first_aid(play: Play) -> str | None:
    """A healing potion, for a hero whom one more blow would fell."""
    danger = play.fight.damage + 1
    for seat, hero in enumerate(play.state.heroes):
        if hero.gear and 0 < hero.hp <= danger and hero.hp < hero.max_hp:
            for item in hero.gear if may_drink(play, seat) else ():
                if play.catalog.items[item.card].healing:
                    return f"drink {seat + 1} {handle(item.card)}"
    return None


def more_dice(play: Play) -> str:
    fight, souls = play.fight, play.state.chest.souls
    if fight.boss:
        return "soul"
    hp, total = [hero.hp for hero in play.state.heroes], sacrifice_total(play)
    if total >= sum(hp):
        return "soul" if souls else "sacrifice"
    shares, cost = [0] * len(hp), 0.0
    for _ in range(total):
        seat = 0
        for other in range(1, len(hp)):
            seat = other if hp[other] > hp[seat] else seat
        hp[seat] -= 1
        shares[seat] += 1
        cost += 0.6 if hp[seat] > fight.damage else 1.5 if hp[seat] else SCAR
    if souls and min(3, 0.7 + fight.hp / TYPICAL_THROW) * prices.SOUL < cost:
        return "soul"
    return spell_sacrifice({seat: n for seat, n in enumerate(shares) if n})
