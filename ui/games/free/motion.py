"""What moves after a step: cards in flight, and rings on what was shuffled or rolled."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from manager.engine import Event
from manager.games.free.events import EVERY_SEAT, HAND, TABLE, Did, Moved, Place, Rolled
from ui.games.free.scene import Item, Role, Scene

MOST_IN_FLIGHT = 12


class Flight(NamedTuple):
    start: QRectF
    # It is left out of the picture until the card is there, if it is the card itself.
    target: Item
    card: str
    up: bool

    def rect(self, done: float) -> QRectF:
        end = self.target.rect
        size = end.size() if self.target.card else self.start.size()
        box = QRectF(end.topLeft(), size)
        box.moveCenter(self.start.center() + (end.center() - self.start.center()) * done)
        return box


def _item(scene: Scene, place: Place) -> Item | None:
    if place.zone == HAND:
        return scene.find(Role.SEAT, f"s{place.number + 1}")
    return scene.find(Role.PILE, f"p{place.number}")


def _targets(scene: Scene, event: Moved) -> list[Item]:
    target = event.target
    if target.zone == TABLE:
        piles = (item for item in scene.items if item.role is Role.PILE and item.pile)
        return [item for item in piles if item.pile and item.pile.number >= target.number]
    arrived = [item for item in scene.items if item.role is Role.HAND][-event.count :]
    if target.zone == EVERY_SEAT:
        seats = (item for item in scene.items if item.role is Role.SEAT and item.word != TABLE)
        return [*seats, *arrived]
    if target == event.who and arrived:
        return arrived
    return [item] if (item := _item(scene, target)) else []


def flights(before: Scene, after: Scene, events: Sequence[Event]) -> Iterator[Flight]:
    """A card in flight shows no more than where it came from, or where it lands."""
    for event in events:
        if not (isinstance(event, Moved) and (source := _item(before, event.source))):
            continue
        start = before.shelf if event.source.zone == HAND and before.sight.playing else source.rect
        for target in _targets(after, event)[-MOST_IN_FLIGHT:]:
            shown = target if target.card else source
            if shown.card:
                yield Flight(start, target, shown.card, shown.up)


def rings(scene: Scene, events: Sequence[Event]) -> Iterator[QRectF]:
    for event in events:
        item = None
        if isinstance(event, Rolled):
            item = scene.find(Role.PIECE, f"d{event.piece}")
        elif isinstance(event, Did) and event.deed in ("shuffle", "reshuffle", "pass"):
            item = _item(scene, event.place)
        if item:
            yield item.rect
