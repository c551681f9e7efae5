"""The set-up (B1 to B5), the way through the rooms, and every draw of a card."""

from collections.abc import Callable

from cards.games.brawl import COLOURS, MERCHANT, SPECIAL, Room, describe_room
from cards.messages import Wording, msg
from manager.engine.verbs import Slot, Verb
from manager.games.brawl.catalog import SIDES
from manager.games.brawl.events.journey import Dealt, Elected, Entered, Laid
from manager.games.brawl.events.labels import side_label, title
from manager.games.brawl.rules.chapter import is_veteran, lay_planned
from manager.games.brawl.rules.fight import new_fight, open_fight
from manager.games.brawl.rules.merchant import open_shop, show_item
from manager.games.brawl.rules.piles import drawable, spare_heroes, unused_monsters
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.slots import SEAT, card_slot, hero_title, unless_conscious
from manager.games.brawl.rules.state import BOSS, DRAWS, Fight, Topic


def draw(play: Play, card: str) -> None:
    _DRAWN[play.state.asked](play, card)


def _draw_map(play: Play, card: str) -> None:
    play.state.maps.append(card)
    if len(play.state.maps) >= play.catalog.maps_to_draw:
        play.ask(Topic.ROUTE)


def _face_boss(play: Play, card: str) -> None:
    play.state.met.append(card)
    open_fight(play, new_fight(play, card, boss=True))


def deal_hero(play: Play, card: str) -> None:
    """B1. What a player paid for redraws comes off the hero they end with."""
    state = play.state
    hero = state.heroes[state.seat]
    hero.card, hero.skills, hero.max_hp = card, list(COLOURS), play.catalog.heroes[card].max_hp
    hero.hp = max(1, hero.max_hp - hero.paid)
    play.events.append(Dealt(state.seat, card, hero.paid))
    waiting = [seat for seat, other in enumerate(state.heroes) if not other.card]
    play.ask(Topic.HERO if waiting else Topic.CAPTAIN, min(waiting, default=0))


def _redraw(play: Play, seat: int) -> None:
    hero = play.state.heroes[seat]
    hero.paid += play.rules["redraw_cost"]
    hero.gear.clear()
    play.ask(Topic.HERO, seat)


def _redraw_refusal(play: Play, seat: int) -> Wording | None:
    if not play.rules["redraw"]:
        return msg("In this game heroes cannot be redrawn.")
    if is_veteran(play, seat):
        return msg("{hero} belongs to the party, and stays.", hero=hero_title(play, seat))
    if not spare_heroes(play):
        return msg("No other hero is left to draw.")
    if play.state.heroes[seat].hp <= play.rules["redraw_cost"]:
        return msg("{hero} has too little HP to pay.", hero=hero_title(play, seat))
    return None


def _elect(play: Play, seat: int) -> None:
    """B2."""
    play.state.captain = seat
    play.events.append(Elected(seat, play.state.heroes[seat].card))
    if play.state.asked == Topic.CAPTAIN:
        play.ask(Topic.MAP)
        if play.catalog.plans:
            lay_planned(play)
            if not play.catalog.maps_to_draw:
                _ask_opener(play)


def _elect_refusal(play: Play, seat: int) -> Wording | None:
    state = play.state
    if state.asked == Topic.CAPTAIN:
        return None
    if not play.rules["impeach"]:
        return msg("In this game the captain cannot be replaced.")
    if state.path:
        return msg("A new captain can be elected only after a floor.")
    if seat == state.captain:
        return msg("{hero} is the captain.", hero=hero_title(play, seat))
    return unless_conscious(play, seat)


def _lay(play: Play, card: str, side: str) -> None:
    """B3."""
    state = play.state
    state.maps.remove(card)
    state.route.append((card, side))
    play.events.append(Laid(len(state.route), card, side))
    lay_planned(play)
    if not state.maps:
        _ask_opener(play)


def _ask_opener(play: Play) -> None:
    """A lone hero needs no naming as the first thrower."""
    play.ask(Topic.OPENER)
    if len(play.state.heroes) == 1:
        _name_opener(play, 0)


def _name_opener(play: Play, seat: int) -> None:
    """B5."""
    play.state.opener = seat
    _go(play, play.rooms[0].name)


def _go(play: Play, name: str) -> None:
    state = play.state
    state.beaten = ""
    state.path.append(name)
    if name == MERCHANT:
        state.exits = []
        open_shop(play)
    elif name == BOSS:
        play.ask(Topic.BOSS)
    else:
        room = room_named(play, name)
        assert room
        state.exits = list(room.exits)
        play.ask(Topic.MONSTER)
        card, side = state.route[state.floor - 1]
        play.events.append(Entered(state.floor, card, side, play.rooms.index(room), room))


def room_named(play: Play, name: str) -> Room | None:
    for room in play.rooms:
        if room.name == name:
            return room
    return None


def _go_label(play: Play, name: str) -> Wording:
    if room := room_named(play, name):
        return msg("Room {room} ({kind})", room=name, kind=describe_room(play.cards, room))
    return msg("On to the merchant") if name == MERCHANT else msg("Face the final boss")


def _turn_over(play: Play, card: str) -> None:
    """B4 and B7."""
    state = play.state
    if card not in state.met or card in unused_monsters(play):
        state.met.append(card)
    elif state.met_again.count(card) < state.met.count(card):
        state.met_again.append(card)
    else:
        state.met_again = [card]
    del state.deck[:1]
    open_fight(play, in_this_room(play, new_fight(play, card)))


def in_this_room(play: Play, fight: Fight) -> Fight:
    if room := room_named(play, play.state.path[-1]):
        fight.condition = play.catalog.named("condition", room.condition)
        fight.treasure, fight.fountain = room.gold, room.type == "fountain"
        if room.die:
            die = play.catalog.named("die", room.die)
            fight.special = die if die in play.catalog.die_effects else SPECIAL
    return fight


_DRAWN: dict[str, Callable[[Play, str], None]] = {
    Topic.HERO: deal_hero,
    Topic.MAP: _draw_map,
    Topic.MONSTER: _turn_over,
    Topic.BOSS: _face_boss,
    Topic.ITEM: show_item,
}

VERBS: tuple[Verb[Play], ...] = (
    Verb(
        "draw",
        DRAWS,
        (card_slot("CARD", drawable),),
        draw,
        lambda play, card: title(play.cards, card),
    ),
    Verb("go", (Topic.DOOR,), (Slot("ROOM", lambda play: play.state.exits),), _go, _go_label),
    Verb(
        "elect",
        (Topic.CAPTAIN, Topic.DOOR),
        (SEAT,),
        _elect,
        lambda play, seat: msg("Elect {hero} captain", hero=hero_title(play, seat)),
        _elect_refusal,
    ),
    Verb(
        "redraw",
        (Topic.CAPTAIN,),
        (SEAT,),
        _redraw,
        lambda play, seat: msg(
            "Redraw {hero} ({n} HP)", hero=hero_title(play, seat), n=play.rules["redraw_cost"]
        ),
        _redraw_refusal,
    ),
    Verb(
        "lay",
        (Topic.ROUTE,),
        (card_slot("MAP", lambda play: play.state.maps), Slot("SIDE", lambda play: SIDES)),
        _lay,
        lambda play, card, side: msg(
            "{map} ({side})", map=title(play.cards, card), side=side_label(side)
        ),
    ),
    Verb(
        "first",
        (Topic.OPENER,),
        (SEAT,),
        _name_opener,
        lambda play, seat: msg("{hero} throws first", hero=hero_title(play, seat)),
    ),
)
