"""The bot after a throw: whether a skill, a potion or a spell is worth using on it."""

from collections.abc import Iterator

from cards.model import Ability
from manager.games.brawl.bot import worth
from manager.games.brawl.bot.odds import TYPICAL_THROW, miss_cost, point_worth, throw_worth
from manager.games.brawl.catalog import Effects, handle
from manager.games.brawl.rules.damage import conditions, fight_spells, read
from manager.games.brawl.rules.effects import ON_THROW, on_throw
from manager.games.brawl.rules.fight_actions import decline_xp
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import Throw


class _Moment:
    """A throw that has landed, and what each effect would add to it."""

    def __init__(self, play: Play, dealt: int) -> None:
        self._play, self._throw, self._dealt = play, play.throw, dealt
        self._hp, self._point = play.fight.hp, point_worth(play.fight)
        # No effect turns a hit into a miss.
        self._miss = 0 if dealt else miss_cost(play)
        self._as_it_is = self._outcome(self._throw, dealt, 0)

    def gain(self, effects: Effects, seat: int) -> float:
        throw, dealt, struck, other = self._throw, self._dealt, 0, 0.0
        for effect in effects:
            if effect.word in ON_THROW:
                throw = throw.copy() if throw is self._throw else throw
                on_throw(throw, effect.word, effect.n)
            elif effect.word == "strike":
                struck += effect.n
            else:
                other += self._side_effect(effect, seat)
        if throw.reroll:
            return other + throw_worth(self._play, throw.die, throw.weapons) - self._as_it_is
        if throw is not self._throw:
            dealt = read(self._play, throw).damage
        return other + self._outcome(throw, dealt, struck) - self._as_it_is

    def _outcome(self, throw: Throw, dealt: int, struck: int) -> float:
        kept = worth.SOUL * throw.recover
        if dealt + struck >= self._hp:
            # The last point of damage saves a whole throw.
            return self._hp * self._point + kept + worth.SOUL
        value = (dealt + struck) * self._point + kept
        return value if dealt or throw.guard else value - self._miss

    def _side_effect(self, effect: Ability, seat: int) -> float:
        play, n = self._play, effect.n
        throws = max(0, self._hp - self._dealt) / TYPICAL_THROW
        match effect.word:
            case "mark" | "poison":
                return n * throws * self._point * 0.7
            case "weaken":
                return min(n, play.fight.damage) * throws * 0.3
            case "unbind":
                return play.catalog.difficulty(conditions(play)) * throws * 0.3
            case "heal":
                hero = play.state.heroes[seat]
                return min(n, hero.max_hp - hero.hp)
            case "aid":
                return min(n, worth.missing_hp(play, n))
            case "heal_all":
                return worth.missing_hp(play, n)
            case "gold" if play.fight.boss:
                return 0
        return worth.usual_worth((effect,))


def use_magic(play: Play) -> str:
    fight, throw = play.fight, play.throw
    dealt = read(play, throw).damage
    if dealt >= fight.hp and not throw.skills:
        return "pass"
    moment = _Moment(play, dealt)
    if skills := throw.skills:
        active = play.catalog.heroes[play.thrower.card].active
        gain, colour = max([(moment.gain(active[c], fight.thrower), c) for c in skills])
        xp = decline_xp(play) * worth.XP * bool(play.catalog.spells)
        return f"skill {colour}" if gain > xp else "decline"
    best, answer = 0.0, "pass"
    # What is kept for later loses its worth as the last fight comes.
    thrift = 0.1 if fight.boss and play.state.bosses == 1 else 1.0
    for line, effects, seat, price in _magic(play):
        if (gain := moment.gain(effects, seat) - thrift * price) > best:
            best, answer = gain, line
    return answer


def _magic(play: Play) -> Iterator[tuple[str, Effects, int, float]]:
    """Each potion and spell that could be used now, with what it would be worth later."""
    catalog = play.catalog
    for seat, hero in enumerate(play.state.heroes):
        for item in hero.gear if hero.hp else ():
            card = catalog.items[item.card]
            if card.kind == "potion" and not card.healing:
                later = 1.5 * worth.usual_worth(card.effects)
                yield f"drink {seat + 1} {handle(item.card)}", card.effects, seat, later
    for id in fight_spells(play):
        spell = catalog.spells[id]
        yield f"cast {handle(id)}", spell.effects, play.fight.thrower, 0.9 * spell.cost
