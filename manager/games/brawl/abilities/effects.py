"""The effects on the heroes, the monster, the chest and the dice."""

from collections.abc import Sequence

from manager.abilities import running
from manager.abilities.worth import USUAL_ROUNDS, Case, Subject
from manager.engine import Step
from manager.engine.agenda import Frame
from manager.games.brawl.abilities import prices
from manager.games.brawl.abilities.readings import piece_of
from manager.games.brawl.catalog import BEHAVIOURS
from manager.games.brawl.events.fight import Affected, DieMoved, Healed, StatChanged, UsedUp
from manager.games.brawl.rules.gear import note_crowding, take_from
from manager.games.brawl.rules.harm import change_chest, change_monster, harm, heal, may_heal, wear
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import MONSTER, Fight

_CHEST = {"gold": prices.GOLD, "souls": prices.SOUL, "xp": prices.XP}
_MOST = 999


def _worth_of_harm(case: Case, who: Subject, n: float) -> float:
    faints = who.side > 0 and bool(who.tokens) and n >= who.hp
    return -who.worth(min(n, who.hp)) - prices.SCAR * faints


def _harm_each(play: Play, frame: Frame, who: Sequence[int], n: int, keep: int) -> None:
    if not play.catalog.has_chains:
        blow = frame._replace(power=keep) if keep else frame
        for piece in who:
            harm(play, piece, n, blow)
        return
    # One after another, since each may stop for a roll.
    blow = running.as_blow(play, frame)._replace(power=keep)
    for piece in reversed(who):
        most = play.fight.hp - keep if piece == MONSTER and keep and play.state.fight else n
        play.agenda.append(Step("harm", piece, None, "", max(0, min(n, most)), blow))


@BEHAVIOURS.effect("hurt", _worth_of_harm)
def _hurt(play: Play, frame: Frame, who: Sequence[int], n: int) -> None:
    _harm_each(play, frame, who, n, 0)


@BEHAVIOURS.effect("sap", lambda case, who, n: -who.worth(min(n, who.hp - 1)))
def _sap(play: Play, frame: Frame, who: Sequence[int], n: int) -> None:
    _harm_each(play, frame, who, n, 1)


@BEHAVIOURS.effect(
    "reflect", lambda case, n: case.holder.worth(min(n, 2)) - case.other.worth(min(n, 2))
)
def _reflect(play: Play, frame: Frame, n: int) -> None:
    if turned := running.prevent(play, frame, n):
        harm(play, frame.other, turned, running.as_blow(play, frame, *frame.kinds))


@BEHAVIOURS.effect(
    "heal",
    lambda case, who, n: who.worth(min(n, who.missing)) * (1 if who.tokens else prices.HEALING),
)
def _heal(play: Play, frame: Frame, who: Sequence[int], n: int) -> None:
    for piece in filter(play.is_affected, who):
        if piece != MONSTER:
            heal(play, piece - 1, n, frame.ability)
        elif may_heal(play, MONSTER):
            change_monster(play, n, frame.ability)


@BEHAVIOURS.effect("revive", 1.5)
def _revive(play: Play, frame: Frame, n: int) -> None:
    for seat, hero in enumerate(play.state.heroes):
        if n and play.is_affected(MONSTER) and not (hero.hp or hero.dead):
            hero.hp = min(n, hero.max_hp)
            play.events.append(Healed(seat, hero.card, frame.ability, hero.hp, hero.hp))


@BEHAVIOURS.effect("gain", lambda case, what, n: _CHEST[what] * n)
def _gain(play: Play, frame: Frame, what: str, n: int) -> None:
    change_chest(play, what, n, frame.ability)


def _worth_of_change(case: Case, who: Subject, stat: str, n: float) -> float:
    if stat == "max_hp":
        return who.worth(n * (2 if who.side > 0 else 1))
    a_round = {"mark": 0.5 * who.weight, "poison": 0.5 * who.weight, "damage": -0.175}.get(stat)
    return (who.side < 0) * n * (prices.GOLD if a_round is None else a_round * case.rounds)


@BEHAVIOURS.effect("change", _worth_of_change)
def _change(play: Play, frame: Frame, who: Sequence[int], stat: str, n: int) -> None:
    """Of these, a hero has only max HP. More of that comes healed."""
    for number in filter(play.is_affected, who):
        piece = piece_of(play, number)
        if piece is None or not hasattr(piece, stat):
            continue
        before = getattr(piece, stat)
        value = max(int(stat == "max_hp"), min(before + n, max(_MOST, before)))
        setattr(piece, stat, value)
        if stat == "max_hp":
            piece.hp = min(value, piece.hp + max(0, value - before))
        if isinstance(piece, Fight) and piece.throw and stat == "mark":
            piece.throw.own_mark += max(0, value - before)
        if what := _TOLD.get((stat, n > 0)):
            play.events.append(Affected(frame.ability, abs(n), what))
        elif value != before:
            play.events.append(StatChanged(frame.ability, play.card_of(number), stat, value))


_TOLD = {
    ("mark", True): "mark",
    ("poison", True): "poison",
    ("damage", True): "enrage",
    ("damage", False): "weaken",
}


@BEHAVIOURS.effect("repair", lambda case, who, n: (who.side > 0) * 0.7 * n)
def _repair(play: Play, frame: Frame, who: Sequence[int], n: int) -> None:
    for piece in who:
        hero = play.hero_of(piece)
        for armor in play.held(hero, "armor") if hero else ():
            change = min(n, max(0, play.catalog.items[armor.card].durability - armor.durability))
            if change:
                play.events.append(
                    Affected(frame.ability, abs(change), "repair" if n > 0 else "wear")
                )
                wear(play, piece - 1, armor, -change)
    if n < 0:
        note_crowding(play)


@BEHAVIOURS.effect("unbind", lambda case: 0.7 * case.rounds / USUAL_ROUNDS)
def _unbind(play: Play, frame: Frame) -> None:
    if play.is_affected(MONSTER):
        play.fight.unbound = True
        play.events.append(Affected(frame.ability, 0, "unbind"))


@BEHAVIOURS.effect("regain", 0.7 * prices.SOUL)
def _regain(play: Play, frame: Frame, colour: str) -> None:
    """The die in hand is kept instead."""
    if not play.is_affected(MONSTER) or colour in play.fight.dice:
        return
    fight = play.fight
    if fight.throw and fight.throw.die == colour:
        fight.throw.recover = True
    else:
        fight.dice.append(colour)
        fight.lying = [lying for lying in fight.lying if lying.die != colour]
    play.events.append(DieMoved(frame.ability, colour, True))


@BEHAVIOURS.effect("snatch", -0.6 * prices.SOUL)
def _snatch(play: Play, frame: Frame, colour: str) -> None:
    if play.is_affected(MONSTER) and colour in play.fight.dice:
        fight = play.fight
        fight.dice.remove(colour)
        fight.again = "" if fight.again == colour else fight.again
        play.events.append(DieMoved(frame.ability, colour, False))


@BEHAVIOURS.effect("surrender", 8)
def _surrender(play: Play, frame: Frame) -> None:
    if play.is_affected(MONSTER):
        play.fight.hp, play.fight.sacrificed = 0, True
        play.events.append(Affected(frame.ability, 0, "surrender"))


@BEHAVIOURS.effect("discard", -0.5)
def _discard(play: Play, frame: Frame) -> None:
    hero = play.hero_of(frame.holder)
    if (
        hero
        and any(item.card == frame.card for item in hero.gear)
        and play.catalog.items[frame.card].kind != "potion"
    ):
        take_from(hero, frame.card)
        play.events.append(UsedUp(frame.holder - 1, hero.card, frame.ability, frame.card))
        note_crowding(play)
