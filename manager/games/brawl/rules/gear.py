"""Slots, and handing gear round: at an opening (B7), or to make room (B23)."""

from cards.games.brawl import GEAR
from cards.messages import Wording, msg
from manager.engine.verbs import Verb
from manager.games.brawl.events.journey import Parted
from manager.games.brawl.events.labels import title
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.slots import SEAT, card_slot, hero_title, unless_conscious
from manager.games.brawl.rules.state import Hero, Item, Topic

HELD = card_slot("ITEM", lambda play: (i.card for hero in play.state.heroes for i in hero.gear))


def take_from(hero: Hero, card: str) -> Item:
    """The oldest copy."""
    return hero.gear.pop([item.card for item in hero.gear].index(card))


def note_crowding(play: Play) -> None:
    catalog, play.state.crowded = play.catalog, None
    for seat, hero in enumerate(play.state.heroes):
        if hero.gear and not hero.dead:
            free = dict(catalog.heroes[hero.card].slots)
            for item in hero.gear:
                free[catalog.items[item.card].kind] -= 1
            if min(free.values()) < 0:
                play.state.crowded = seat
                return


def old_cards(play: Play, seat: int) -> list[str]:
    """What a crowded hero may part with: any card of the crowded kind but the new one."""
    hero = play.state.heroes[seat]
    held = next(play.held(hero, kind) for kind in GEAR if play.free_slots(hero, kind) < 0)
    return [item.card for item in held[:-1] or held]


def unless_held(play: Play, seat: int, card: str) -> Wording | None:
    """While a hero is crowded, only their old cards may move."""
    crowded = play.state.crowded
    if crowded is not None and (seat != crowded or card not in old_cards(play, seat)):
        return msg("{hero} must first part with an old card.", hero=hero_title(play, crowded))
    if all(item.card != card for item in play.state.heroes[seat].gear):
        hero, item = hero_title(play, seat), title(play.cards, card)
        return msg("{hero} does not hold {item}.", hero=hero, item=item)
    return None


def unless_fits(play: Play, seat: int, card: str) -> Wording | None:
    """A taken slot will do, as its old card can go."""
    hero, kind = play.state.heroes[seat], play.catalog.items[card].kind
    if play.catalog.heroes[hero.card].slots[kind]:
        return None
    item = title(play.cards, card)
    return msg("{hero} has no slot for {item}.", hero=hero_title(play, seat), item=item)


def _give(play: Play, seat: int, card: str, to: int) -> None:
    giver, taker = play.state.heroes[seat], play.state.heroes[to]
    taker.gear.append(take_from(giver, card))
    play.events.append(Parted(seat, giver.card, card, to=taker.card))
    note_crowding(play)


def _give_refusal(play: Play, seat: int, card: str, to: int) -> Wording | None:
    making_room = play.state.crowded is not None
    if not making_room and play.fight.threw:
        return msg("Gear changes hands only before a fight's first throw.")
    if seat == to:
        return msg("Give it to another hero.")
    return (
        unless_held(play, seat, card)
        or (None if making_room else unless_conscious(play, seat))
        or unless_conscious(play, to)
        or unless_fits(play, to, card)
    )


def _discard(play: Play, seat: int, card: str) -> None:
    hero = play.state.heroes[seat]
    take_from(hero, card)
    play.events.append(Parted(seat, hero.card, card))
    note_crowding(play)


VERBS: tuple[Verb[Play], ...] = (
    Verb(
        "give",
        (Topic.THROW, Topic.SLOT),
        (SEAT, HELD, SEAT),
        _give,
        lambda play, seat, card, to: msg(
            "Give {item} to {hero}", item=title(play.cards, card), hero=hero_title(play, to)
        ),
        _give_refusal,
    ),
    Verb(
        "discard",
        (Topic.SLOT,),
        (SEAT, HELD),
        _discard,
        lambda play, seat, card: msg("Discard {item}", item=title(play.cards, card)),
        unless_held,
    ),
)
