"""The other actions of a fight: skills, potions, spells, more dice, and scars."""

from collections.abc import Mapping

from cards.games.brawl import COLOURS
from cards.messages import Listing, Wording, labelled, msg
from manager.engine import IllegalAction
from manager.engine.verbs import Slot, Verb
from manager.games.brawl.events.fight import CardUsed, Declined, SkillUsed
from manager.games.brawl.events.labels import skill_title, title
from manager.games.brawl.rules.damage import castable, may_drink
from manager.games.brawl.rules.effects import fire
from manager.games.brawl.rules.fight import (
    DISTURB,
    ask_magic,
    ask_next,
    resolve,
    sacrifice,
    spend_soul,
)
from manager.games.brawl.rules.gear import HELD, note_crowding, take_from, unless_held
from manager.games.brawl.rules.harm import lose_game, lose_hp
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.slots import (
    SEAT,
    card_slot,
    hero_title,
    seat_named,
    unless_conscious,
    usage,
)
from manager.games.brawl.rules.state import CHANCE, Topic
from manager.games.brawl.rules.victory import ask_scar, wake


def _use_skill(play: Play, colour: str) -> None:
    seat, hero = play.fight.thrower, play.thrower
    play.throw.skills = ()
    play.events.append(SkillUsed(seat, hero.card, colour))
    play.then("window")
    fire(play, play.catalog.heroes[hero.card].active[colour], seat)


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
    note_crowding(play)
    if play.state.asked == Topic.MAGIC:
        play.then("window")
    fire(play, play.catalog.items[potion].effects, seat)


def _drink_refusal(play: Play, seat: int, potion: str) -> Wording | None:
    card = play.catalog.items[potion]
    if card.kind != "potion":
        return msg("{item} is not a potion.", item=title(play.cards, potion))
    if not card.healing and play.state.asked != Topic.MAGIC:
        return msg("{card} can only be used just after a throw.", card=title(play.cards, potion))
    if not may_drink(play, seat):
        return msg("{hero} cannot use potions just now.", hero=hero_title(play, seat))
    return unless_conscious(play, seat) or unless_held(play, seat, potion)


def _cast(play: Play, spell: str) -> None:
    """The thrower casts in a fight, and the captain after one."""
    state, card = play.state, play.catalog.spells[spell]
    seat = state.fight.thrower if state.fight else state.captain or 0
    state.chest.xp -= card.cost
    state.cast.append(spell)
    play.events.append(CardUsed(seat, state.heroes[seat].card, spell, card.cost))
    if state.fight:
        play.then("window")
    fire(play, card.effects, seat)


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
    lose_hp(play, seat, play.rules["disturb_cost"], DISTURB)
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


def _read_shares(play: Play, typed: str) -> list[tuple[int, int]]:
    """B15: none for the even sacrifice, or a split such as `1=3 2=1`."""
    if play.fight.boss:
        raise IllegalAction(msg("A final boss allows no sacrifice."))
    shares: dict[int, int] = {}
    for word in typed.split():
        name, _, share = word.rpartition("=")
        if not (name and share.isdecimal() and len(share) < 7):
            raise usage("sacrifice [SEAT=HP]...")
        seat = seat_named(play, name)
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
    return sorted(shares.items())


def _sacrifice(play: Play, split: list[tuple[int, int]]) -> None:
    sacrifice(play, split or [(seat, play.fight.level) for seat in play.conscious()])


def _sacrifice_label(play: Play, split: list[tuple[int, int]]) -> Wording:
    if not split:
        return msg("Sacrifice {n} HP each", n=play.fight.level)
    share = msg("{hero} {n} HP")
    shares = [share.fill(hero=hero_title(play, seat), n=n) for seat, n in split if n]
    return labelled(msg("Sacrifice"), Listing(shares))


VERBS: tuple[Verb[Play], ...] = (
    Verb(
        "skill",
        (Topic.MAGIC,),
        (Slot("COLOUR", lambda play: play.throw.skills),),
        _use_skill,
        lambda play, colour: msg(
            "Use {card}", card=skill_title(play.cards, play.thrower.card, colour)
        ),
    ),
    Verb(
        "decline",
        (Topic.MAGIC,),
        (),
        _decline,
        _decline_label,
        lambda play: None if play.throw.skills else msg("There is no skill to decline."),
    ),
    Verb(
        "pass",
        (Topic.MAGIC,),
        (),
        resolve,
        lambda play: msg("Let the throw stand"),
        lambda play: msg("The skill must be used or declined.") if play.throw.skills else None,
    ),
    Verb(
        "soul",
        (Topic.DICE,),
        (),
        spend_soul,
        lambda play: msg("Spend a soul"),
        lambda play: None if play.state.chest.souls else msg("The chest has no soul."),
    ),
    Verb(
        "sacrifice",
        (Topic.DICE,),
        (Slot("[SEAT=HP]...", lambda play: [] if play.fight.boss else [""], _read_shares, ".*"),),
        _sacrifice,
        _sacrifice_label,
    ),
    Verb(
        "concede",
        (Topic.DICE,),
        (),
        lambda play: lose_game(play, "conceded"),
        lambda play: msg("Concede"),
    ),
    Verb(
        "scar",
        (Topic.SCAR,),
        (SEAT, Slot("COLOUR", lambda play: COLOURS)),
        _scar,
        lambda play, seat, colour: msg(
            "Lose {skill}", skill=skill_title(play.cards, play.state.heroes[seat].card, colour)
        ),
        _scar_refusal,
    ),
    Verb(
        "drink",
        set(Topic) - CHANCE - {Topic.CHOICE},
        (SEAT, HELD),
        _drink,
        lambda play, seat, potion: msg(
            "{hero}: use {item}", hero=hero_title(play, seat), item=title(play.cards, potion)
        ),
        _drink_refusal,
    ),
    Verb(
        "cast",
        (Topic.MAGIC, Topic.DOOR, Topic.SHOP),
        (card_slot("SPELL", lambda play: play.catalog.spells),),
        _cast,
        lambda play, spell: msg(
            "Cast {card} ({n} XP)", card=title(play.cards, spell), n=play.catalog.spells[spell].cost
        ),
        _cast_refusal,
    ),
    Verb(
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
