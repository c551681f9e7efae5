"""One side of a map (B3): rooms joined by one-way arrows, from an entrance to the merchant.

A line is a room and where it leads, and the first is the entrance:

    A plain > B C
    B trap(blind) > D
    C elemental(fire, weak hand) > D
    D treasure(3) > merchant
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cards.messages import InputError, Message, Wording, labelled, msg, pmsg
from cards.model import Choice, FieldType, Option, Text, Whole, fold
from cards.model.card import Cards
from cards.model.names import named_title

MERCHANT = "merchant"
MAX_ROOMS = 24


class RoomType(NamedTuple):
    label: Message
    icon: str


ROOM_TYPES = {
    "plain": RoomType(pmsg("room", "Plain"), "crossed-swords"),
    "trap": RoomType(msg("Trap"), "wolf-trap"),
    "elemental": RoomType(msg("Elemental"), "dice-fire"),
    "treasure": RoomType(msg("Treasure"), "open-treasure-chest"),
    "fountain": RoomType(msg("Fountain"), "fountain"),
}
_TYPE = Choice(tuple(Option(name, kind.label) for name, kind in ROOM_TYPES.items()))
_LINE = re.compile(r"(\w{1,12})(?!\w)[\s:]*+([^()>]*+)(?:\(([^()]*)\))?\s*(?:>([^()>]*))?")
_MERCHANT = {MERCHANT, "shop", "商人"}


class Room(NamedTuple):
    name: str
    type: str = "plain"
    # Rooms' names, or `MERCHANT`.
    exits: tuple[str, ...] = ()
    condition: str = ""
    die: str = ""
    gold: int = 0

    def __str__(self) -> str:
        details = ", ".join(str(part) for part in (self.die, self.condition, self.gold) if part)
        exits = f" > {' '.join(self.exits)}" if self.exits else ""
        return f"{self.name} {self.type}{f'({details})' if details else ''}{exits}"


def spell_rooms(rooms: Iterable[Room]) -> str:
    return "\n".join(map(str, rooms))


@lru_cache(maxsize=256)
def parse_rooms(text: str) -> tuple[Room, ...]:
    """The rooms, the entrance first. A semicolon also ends a line, for typing in a cell."""
    plain = re.sub(r"-?>|→", ">", unicodedata.normalize("NFKC", text))
    lines = [line.strip() for line in re.split(r"[\n;]", plain) if line.strip()]
    if not 1 <= len(lines) <= MAX_ROOMS:
        raise InputError(msg("A map has 1 to {limit} rooms.", limit=MAX_ROOMS))
    rooms = []
    for number, line in enumerate(lines, 1):
        try:
            rooms.append(_room(line))
        except InputError as error:
            raise InputError(
                msg("Line {line} of the map: {cause}", line=number, cause=error)
            ) from error
    names = [MERCHANT, *(room.name for room in rooms)]
    for room in rooms:
        if names.count(room.name) > 1:
            raise InputError(msg("“{word}” is given twice.", word=room.name))
        for name in room.exits:
            if name not in names:
                raise InputError(
                    msg("Room {room} leads to “{to}”, which is no room.", room=room.name, to=name)
                )
    return tuple(rooms)


def _name(typed: str) -> str:
    return MERCHANT if fold(typed) in _MERCHANT else typed.upper()


def _room(line: str) -> Room:
    match = _LINE.fullmatch(line)
    if not match:
        raise InputError(msg("Write a room like this: {example}", example="B trap(blind) > C D"))
    exits = tuple(dict.fromkeys(map(_name, re.findall(r"[^\s,、]+", match[4] or ""))))
    room = Room(_name(match[1]), _TYPE.clean(match[2].strip() or "plain"), exits)
    details = [" ".join(part.split()) for part in (match[3] or "").split(",") if part.strip()]
    match room.type, details:
        case "plain" | "fountain", []:
            return room
        case "trap", [condition]:
            return room._replace(condition=condition)
        case "elemental", [die]:
            return room._replace(die=die)
        case "elemental", [die, condition]:
            return room._replace(die=die, condition=condition)
        case "treasure", [gold]:
            return room._replace(gold=Whole(1, 99).clean(gold))
    brackets = {"trap": "(blind)", "elemental": "(fire)", "treasure": "(3)"}.get(room.type, "")
    example = f"{room.name} {room.type}{brackets} > {MERCHANT}"
    raise InputError(msg("Write a room like this: {example}", example=example))


@dataclass(frozen=True)
class RoomMap(FieldType):
    """Dead ends and loops are kept, so that a map can be half drawn: see `map_faults`."""

    def clean(self, raw: object) -> str:
        return spell_rooms(parse_rooms(Text().clean(raw)))

    @property
    def blank(self) -> str:
        return "A plain > B C\nB plain > D\nC treasure(2) > D\nD plain > merchant"


def _reached(rooms: Sequence[Room], starts: Iterable[str]) -> set[str]:
    exits = {room.name: room.exits for room in rooms}
    seen, waiting = set[str](), list(starts)
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += exits.get(name, ())
    return seen


def map_faults(rooms: Sequence[Room]) -> list[Message]:
    """Why a party could not walk this map from its entrance to the merchant."""
    faults = []
    entered = _reached(rooms, [rooms[0].name])
    for room in rooms:
        if not room.exits:
            faults.append(msg("Room {room} leads nowhere.", room=room.name))
        elif room.name in _reached(rooms, room.exits):
            faults.append(msg("Room {room} leads back to itself.", room=room.name))
        if room.name not in entered:
            faults.append(msg("No way leads to room {room}.", room=room.name))
    return faults


def place_rooms(rooms: Sequence[Room]) -> dict[str, tuple[float, float]]:
    """For each room and `MERCHANT`: how far along the way it is, and how far across, in 0..1.

    Each is the centre of its cell in a grid, with a row for each step from the entrance.
    """
    depth = {room.name: 0 for room in rooms}
    onward = [
        (room.name, name)
        for room in rooms
        for name in room.exits
        if name != MERCHANT and room.name not in _reached(rooms, [name])
    ]
    for _ in rooms:
        for start, end in onward:
            depth[end] = max(depth[end], depth[start] + 1)
    depth[MERCHANT] = max(depth.values()) + 1
    places = {}
    for step in range(depth[MERCHANT] + 1):
        row = [name for name in depth if depth[name] == step]
        for index, name in enumerate(row):
            places[name] = ((step + 0.5) / (depth[MERCHANT] + 1), (index + 0.5) / len(row))
    return places


def room_detail(cards: Cards, room: Room) -> Wording | None:
    """What the room adds or gives, such as `Eyes Shut`."""
    if room.gold:
        return msg("{n} gold", n=room.gold)
    condition = named_title(cards, "condition", room.condition) if room.condition else None
    if not room.die:
        return condition
    die = named_title(cards, "die", room.die)
    return msg("{first} + {second}", first=die, second=condition) if condition else die


def describe_room(cards: Cards, room: Room) -> Wording:
    """A room in a few words, such as `Trap: Eyes Shut`."""
    label, detail = ROOM_TYPES[room.type].label, room_detail(cards, room)
    return labelled(label, detail) if detail else label
