"""The bot after a throw: whether a skill, a potion or a spell is worth using on it."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from cards.abilities import Call
from manager.abilities.rulebook import Held, Program
from manager.abilities.running import passes
from manager.abilities.worth import Case, Subject
from manager.engine.agenda import Frame
from manager.games.brawl.abilities import prices
from manager.games.brawl.abilities.throw_effects import ON_THROW
from manager.games.brawl.bot import worth
from manager.games.brawl.bot.odds import miss_cost, point_worth, throw_worth
from manager.games.brawl.catalog import Effects, handle
from manager.games.brawl.rules.damage import conditions, fight_spells, may_drink, read
from manager.games.brawl.rules.effects import aimed, spell_use, usable, used_by
from manager.games.brawl.rules.fight_actions import decline_xp
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import MONSTER, Throw


class _Moment:
    """A throw that has landed, and what each effect would add to it."""

    def __init__(self, play: Play, dealt: int) -> None:
        self._play, self._throw, self._dealt = play, play.throw, dealt
        self._hp, self._point = play.fight.hp, point_worth(play.fight)
        self._miss = 0 if dealt and not play.catalog.has_chains else miss_cost(play)
        self._appraiser = worth.appraiser(play.catalog)
        self._as_it_is = self._outcome(self._throw, dealt, 0)

    def gain(
        self, rules: Iterable[tuple[Program | None, Frame]], seat: int, other_piece: int = MONSTER
    ) -> float:
        play = self._play
        throw, dealt, struck, other = self._throw, self._dealt, 0, 0.0
        appraiser = self._appraiser
        for program, frame in rules:
            frame = used_by(frame, seat + 1, other_piece)
            if program is None or (program.tested and not passes(play, frame, program)):
                continue
            for call, values in appraiser.effects_now(play, frame, program):
                if call.word in ON_THROW:
                    throw = throw.copy() if throw is self._throw else throw
                    ON_THROW[call.word](throw, *values)
                elif call.word == "hurt" and MONSTER in values[0]:
                    struck += values[1]
                else:
                    other += self._side_effect(frame, call, values)
        if throw.reroll:
            return other + throw_worth(play, throw.die, throw.weapons) - self._as_it_is
        if throw is not self._throw:
            dealt = read(play, throw).damage
        return other + self._outcome(throw, dealt, struck) - self._as_it_is

    def _outcome(self, throw: Throw, dealt: int, struck: int) -> float:
        kept = prices.SOUL * throw.recover
        if dealt + struck >= self._hp:
            # The last point of damage saves a whole throw.
            return self._hp * self._point + kept + prices.SOUL
        value = (dealt + struck) * self._point + kept
        return value if dealt or throw.guard else value - self._miss

    def _side_effect(self, frame: Frame, call: Call, values: list[Any]) -> float:
        play = self._play
        throws = max(0, self._hp - self._dealt) / prices.TYPICAL_THROW
        if call.word == "unbind":
            return play.catalog.difficulty(conditions(play)) * throws * 0.3
        if call.word == "gain" and values[0] == "gold" and play.fight.boss:
            return 0
        holder, other = self._subject(frame.holder), self._subject(frame.other)
        case = Case(self._appraiser, holder, other, 0, 1.4 * throws)
        return self._appraiser.effect_now(case, call, values, self._subject)

    def _subject(self, piece: int) -> Subject:
        return worth.subject(self._play, piece, self._point)


def worth_now(play: Play, frame: Frame) -> float:
    """Of a rule's effects, with no throw in hand."""
    fight = play.state.fight
    rounds = fight.hp / prices.TYPICAL_THROW if fight else 0
    subject = partial(worth.subject, play, weight=point_worth(fight) if fight else 1)
    return worth.appraiser(play.catalog).now(play, frame, subject, rounds)


def _price_of_a_use(play: Play, program: Program, frame: Frame) -> float:
    """What it would be worth if it were kept for later."""
    limit = program.limit
    kept = "discard" in program.words or (limit and limit.period != "round")
    later = worth.usual_worth(play.catalog, (Held(program, frame),)) if kept else 0
    return max(0.05, later * (0.5 if limit and limit.period == "fight" else 0.9))


def use_power(play: Play) -> str | None:
    """Before a throw: a chosen ability that is worth more now than later."""
    best, answer = 0.0, None
    for seat in play.conscious() if play.catalog.has_chains else ():
        for program, frame, other in usable(play, seat):
            gain = worth_now(play, aimed(frame, other)) - _price_of_a_use(play, program, frame)
            if gain > best:
                best, answer = gain, f"use {seat + 1} {spell_use(frame, other)}"
    return answer


def use_magic(play: Play) -> str:
    fight, throw = play.fight, play.throw
    dealt = read(play, throw).damage
    if dealt >= fight.hp and not throw.skills:
        return "pass"
    moment = _Moment(play, dealt)
    if skills := throw.skills:
        active = play.catalog.heroes[play.thrower.card].active
        gain, colour = max([(moment.gain(active[c], fight.thrower), c) for c in skills])
        xp = decline_xp(play) * prices.XP * bool(play.catalog.spells)
        return f"skill {colour}" if gain > xp else "decline"
    best, answer = 0.0, "pass"
    # What is kept for later loses its worth as the last fight comes.
    thrift = 0.1 if fight.boss and play.state.bosses == 1 else 1.0
    for line, effects, seat, price in _magic(play):
        if (gain := moment.gain(effects, seat) - thrift * price) > best:
            best, answer = gain, line
    for seat in play.conscious() if play.catalog.has_chains else ():
        for program, frame, other in usable(play, seat):
            gain = moment.gain([(program, frame)], seat, aimed(frame, other).other)
            if (gain := gain - thrift * _price_of_a_use(play, program, frame) - 0.05) > best:
                best, answer = gain, f"use {seat + 1} {spell_use(frame, other)}"
    return answer


def _magic(play: Play) -> Iterator[tuple[str, Effects, int, float]]:
    """Each potion and spell that could be used now, with what it would be worth later."""
    catalog = play.catalog
    for seat, hero in enumerate(play.state.heroes):
        for item in hero.gear if hero.hp else ():
            card = catalog.items[item.card]
            if card.kind == "potion" and not card.healing and may_drink(play, seat):
                later = 1.5 * max(0, worth.usual_worth(catalog, card.effects))
                yield f"drink {seat + 1} {handle(item.card)}", card.effects, seat, later
    for id in fight_spells(play):
        spell = catalog.spells[id]
        yield f"cast {handle(id)}", spell.effects, play.fight.thrower, 0.9 * spell.cost
