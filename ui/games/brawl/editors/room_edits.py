"""Changes to a brawl map. Each gives new rooms, the entrance first."""

from string import ascii_uppercase

from cards.games.brawl import MERCHANT, Room, place_rooms

Rooms = tuple[Room, ...]


def with_room(rooms: Rooms, room: Room) -> Rooms:
    return tuple(room if each.name == room.name else each for each in rooms)


def with_arrow_toggled(rooms: Rooms, start: Room, end: str) -> Rooms:
    others = tuple(name for name in start.exits if name != end)
    return with_room(rooms, start._replace(exits=others if end in start.exits else (*others, end)))


def with_room_after(rooms: Rooms, start: Room) -> Rooms:
    """The new room is the last. It is a fork beside those that `start` leads to, and rejoins them.

    After the last room of a way, it lengthens that way instead.
    """
    name = next(letter for letter in ascii_uppercase if all(r.name != letter for r in rooms))
    onward = (exit for room in rooms if room.name in start.exits for exit in room.exits)
    exits = (*(exit for exit in start.exits if exit != MERCHANT), name)
    rooms = with_room(rooms, start._replace(exits=exits))
    return (*rooms, Room(name, exits=(next(onward, MERCHANT),)))


def without_room(rooms: Rooms, gone: Room) -> Rooms:
    """A room that led only there now leads on to where that led."""

    def mended(room: Room) -> Room:
        exits = gone.exits if room.exits == (gone.name,) else room.exits
        return room._replace(exits=tuple(name for name in exits if name != gone.name))

    return tuple(mended(room) for room in rooms if room.name != gone.name)


def with_entrance(rooms: Rooms, first: Room) -> Rooms:
    return (first, *(room for room in rooms if room.name != first.name))


def with_room_shifted(rooms: Rooms, moved: Room, step: int) -> Rooms:
    """Swaps a room with the one drawn beside it, since the order of the rooms sets their places."""
    places = place_rooms(rooms)
    abreast = [room for room in rooms[1:] if places[room.name][0] == places[moved.name][0]]
    if moved not in abreast or not 0 <= abreast.index(moved) + step < len(abreast):
        return rooms
    other = abreast[abreast.index(moved) + step]
    return tuple({moved: other, other: moved}.get(room, room) for room in rooms)
