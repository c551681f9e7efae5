"""The other actions of a fight: skills, potions, spells, more dice, and scars."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cards.games.brawl import COLOURS
from cards.messages import Listing, Wording, labelled, msg
from manager.brawl.effects import fire
from manager.brawl.fight import ask_magic, ask_next, resolve, sacrifice, spend_soul
from manager.brawl.fight_events import CardUsed, Declined, SkillUsed
from manager.brawl.gear import HELD, note_crowding, take_from, unless_held
from manager.brawl.harm import lose_game, lose_hp
from manager.brawl.moves import (
    SEAT,
    CardSlot,
    Move,
    Slot,
    Verb,
    hero_title,
    unless_conscious,
    usage,
)
from manager.brawl.play import Play
from manager.brawl.reading import castable
from manager.brawl.state import CHANCE, Topic
from manager.brawl.victory import ask_scar, wake
from manager.brawl.words import skill_title, title
from manager.engine import IllegalAction


def _use_skill(play: Play, colour: str) -> None:
    seat, hero = play.fight.thrower, play.thrower
    play.throw.skills = ()
    play.events.append(SkillUsed(seat, hero.card, colour))
    fire(play, play.catalog.heroes[hero.card].active[colour], seat)
    ask_magic(play)


def decline_xp(play: Play) -> int:
    return play.rules["decline_xp"] if play.rules["xp"] else 0


def _decline(play: Play) -> None:
    play.throw.skills = ()
    play.state.chest.xp += decline_xp(play)
    play.events.append(Declined(play.fight.thrower, play.thrower.card, decline_xp(play)))
    ask_magic(play)


def _decline_label(play: Play) -> Wording:
    xp = decline_xp(play)
    return msg("Decline, for {n} XP", n=xp) if xp else msg("Decline")


def _drink(play: Play, seat: int, potion: str) -> None:
    hero = play.state.heroes[seat]
    take_from(hero, potion)
    play.events.append(CardUsed(seat, hero.card, potion))
    fire(play, play.catalog.items[potion].effects, seat)
    note_crowding(play)
    if play.state.asked == Topic.MAGIC:
        ask_magic(play)


def _drink_refusal(play: Play, seat: int, potion: str) -> Wording | None:
    card = play.catalog.items[potion]
    if card.kind != "potion":
        return msg("{item} is not a potion.", item=title(play.cards, potion))
    if not card.healing and play.state.asked != Topic.MAGIC:
        return msg("{card} can only be used just after a throw.", card=title(play.cards, potion))
    return unless_conscious(play, seat) or unless_held(play, seat, potion)


def _cast(play: Play, spell: str) -> None:
    """The thrower casts in a fight, and the captain after one."""
    state, card = play.state, play.catalog.spells[spell]
    seat = state.fight.thrower if state.fight else state.captain or 0
    state.chest.xp -= card.cost
    state.cast.append(spell)
    play.events.append(CardUsed(seat, state.heroes[seat].card, spell, card.cost))
    fire(play, card.effects, seat)
    if state.fight:
        ask_magic(play)


def _cast_refusal(play: Play, spell: str) -> Wording | None:
    card = play.catalog.spells[spell]
    if card.after_fight and not play.state.beaten:
        why = msg("{card} can only be used just after a fight.")
    elif not card.after_fight and play.state.asked != Topic.MAGIC:
        why = msg("{card} can only be used just after a throw.")
    elif card.cost > play.state.chest.xp:
        why = msg(
            "{card} costs {n} XP, and the chest has {xp}.", n=card.cost, xp=play.state.chest.xp
        )
    elif not castable(play, spell):
        why = msg("{card} has already been cast in this fight.")
    else:
        return None
    return why.fill(card=title(play.cards, spell))


def _disturb(play: Play, seat: int) -> None:
    lose_hp(play, seat, play.rules["disturb_cost"], "disturb")
    ask_next(play)


def _scar(play: Play, seat: int, colour: str) -> None:
    wake(play, seat, colour)
    ask_scar(play)


def _scar_refusal(play: Play, seat: int, colour: str) -> Wording | None:
    if seat != play.state.seat:
        return msg("{hero} chooses first.", hero=hero_title(play, play.state.seat))
    if colour not in play.state.heroes[seat].skills:
        return msg("That skill is already lost.")
    return None


def sacrifice_total(play: Play) -> int:
    return play.fight.level * len(play.conscious())


def can_split_sacrifice(play: Play) -> bool:
    able = [play.state.heroes[seat].hp for seat in play.conscious()]
    return len(able) > 1 and sum(able) >= sacrifice_total(play)


def sparing_split(play: Play) -> dict[int, int]:
    """Each conscious seat's share, if every point is taken from whoever has the most left."""
    heroes, shares = play.state.heroes, dict.fromkeys(play.conscious(), 0)
    for _ in range(sacrifice_total(play)):
        shares[max(shares, key=lambda seat: heroes[seat].hp - shares[seat])] += 1
    return shares


def spell_sacrifice(shares: Mapping[int, int]) -> str:
    return " ".join(["sacrifice", *(f"{seat + 1}={n}" for seat, n in shares.items())])


class Sacrifice(Verb):
    """B15: `sacrifice` alone is the even one, and `sacrifice 1=3 2=1` a split."""

    word = "sacrifice"
    topics = (Topic.DICE,)

    def parse(self, play: Play, words: Sequence[str]) -> tuple[Any, ...]:
        if play.fight.boss:
            raise IllegalAction(msg("A final boss allows no sacrifice."))
        shares: dict[int, int] = {}
        for word in words:
            name, _, share = word.rpartition("=")
            if not (name and share.isdecimal() and len(share) < 7):
                raise usage("sacrifice [SEAT=HP]...")
            seat = SEAT.read(play, name)
            if seat in shares:
                raise IllegalAction(msg("“{word}” is given twice.", word=name))
            shares[seat], hp = int(share), play.state.heroes[seat].hp
            if shares[seat] > hp:
                hero = hero_title(play, seat)
                raise IllegalAction(msg("{hero} has only {hp} HP to give.", hero=hero, hp=hp))
        found, total = sum(shares.values()), sacrifice_total(play)
        if shares and found != total:
            raise IllegalAction(
                msg("The shares must add up to {total}, not {found}.", total=total, found=found)
            )
        return (sorted(shares.items()),)

    def answers(self, play: Play) -> Iterator[str]:
        if not play.fight.boss:
            yield self.word

    def do(self, play: Play, *arguments: Any) -> None:
        sacrifice(play, arguments[0] or [(seat, play.fight.level) for seat in play.conscious()])

    def label(self, play: Play, *arguments: Any) -> Wording:
        if not arguments[0]:
            return msg("Sacrifice {n} HP each", n=play.fight.level)
        share = msg("{hero} {n} HP")
        shares = [share.fill(hero=hero_title(play, seat), n=n) for seat, n in arguments[0] if n]
        return labelled(msg("Sacrifice"), Listing(shares))


VERBS = (
    Move(
        "skill",
        (Topic.MAGIC,),
        (Slot("COLOUR", lambda play: play.throw.skills),),
        _use_skill,
        lambda play, colour: msg(
            "Use {card}", card=skill_title(play.cards, play.thrower.card, colour)
        ),
    ),
    Move(
        "decline",
        (Topic.MAGIC,),
        (),
        _decline,
        _decline_label,
        lambda play: None if play.throw.skills else msg("There is no skill to decline."),
    ),
    Move(
        "pass",
        (Topic.MAGIC,),
        (),
        resolve,
        lambda play: msg("Let the throw stand"),
        lambda play: msg("The skill must be used or declined.") if play.throw.skills else None,
    ),
    Move(
        "soul",
        (Topic.DICE,),
        (),
        spend_soul,
        lambda play: msg("Spend a soul"),
        lambda play: None if play.state.chest.souls else msg("The chest has no soul."),
    ),
    Sacrifice(),
    Move(
        "concede",
        (Topic.DICE,),
        (),
        lambda play: lose_game(play, "conceded"),
        lambda play: msg("Concede"),
    ),
    Move(
        "scar",
        (Topic.SCAR,),
        (SEAT, Slot("COLOUR", lambda play: COLOURS)),
        _scar,
        lambda play, seat, colour: msg(
            "Lose {skill}", skill=skill_title(play.cards, play.state.heroes[seat].card, colour)
        ),
        _scar_refusal,
    ),
    Move(
        "drink",
        set(Topic) - CHANCE,
        (SEAT, HELD),
        _drink,
        lambda play, seat, potion: msg(
            "{hero}: use {item}", hero=hero_title(play, seat), item=title(play.cards, potion)
        ),
        _drink_refusal,
    ),
    Move(
        "cast",
        (Topic.MAGIC, Topic.DOOR, Topic.SHOP),
        (CardSlot("SPELL", lambda play: play.catalog.spells),),
        _cast,
        lambda play, spell: msg(
            "Cast {card} ({n} XP)", card=title(play.cards, spell), n=play.catalog.spells[spell].cost
        ),
        _cast_refusal,
    ),
    Move(
        "disturb",
        (Topic.THROW, Topic.DICE),
        (SEAT,),
        _disturb,
        lambda play, seat: msg("{hero} disturbed a die", hero=hero_title(play, seat)),
        lambda play, seat: (
            unless_conscious(play, seat)
            if play.fight.lying
            else msg("No thrown die is lying there.")
        ),
    ),
)
