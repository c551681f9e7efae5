"""Bullseye Brawl's declarations."""

from cards.games.brawl.colours import DIE_COLOURS, DIE_MARKS, LEVEL_COLOURS
from cards.games.brawl.dice import (
    COLOUR,
    COLOURS,
    SOUL,
    SPECIAL,
)
from cards.games.brawl.kinds import GEAR, SPEC
from cards.games.brawl.rooms import (
    MERCHANT,
    ROOM_TYPES,
    Room,
    RoomMap,
    describe_room,
    map_faults,
    parse_rooms,
    place_rooms,
    room_detail,
    spell_rooms,
)
from cards.games.brawl.settings import DIFFICULTIES, LEVELS, SKILL_LEVEL, difficulty
from cards.games.brawl.target import BULLSEYE, Hazard, Target, zone_label

__all__ = [
    "BULLSEYE",
    "COLOUR",
    "COLOURS",
    "DIE_COLOURS",
    "DIE_MARKS",
    "DIFFICULTIES",
    "GEAR",
    "LEVELS",
    "LEVEL_COLOURS",
    "MERCHANT",
    "ROOM_TYPES",
    "SKILL_LEVEL",
    "SOUL",
    "SPEC",
    "SPECIAL",
    "Hazard",
    "Room",
    "RoomMap",
    "Target",
    "describe_room",
    "difficulty",
    "map_faults",
    "parse_rooms",
    "place_rooms",
    "room_detail",
    "spell_rooms",
    "zone_label",
]
