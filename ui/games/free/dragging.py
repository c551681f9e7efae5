"""Something that is being dragged, and what dropping it would do."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from manager.games.free.events import TABLE
from manager.games.free.state import DISCARDS, LOOSE
from ui.games.free.scene import Item, Role, Scene

# Nearer than this share of its width, a card lands on a loose pile and not beside it.
SNAP = 0.3


class Drop(NamedTuple):
    # Empty where it would only go back.
    answer: str = ""
    # What lights up.
    target: QRectF | None = None


class Drag:
    """Of a pile it takes the top card, unless it is `whole` or held by its count."""

    def __init__(self, scene: Scene, item: Item, start: QPointF, *, whole: bool = False) -> None:
        if item.role is Role.GRIP:
            item, whole = scene.find(Role.PILE, item.word) or item, True
        self._scene, self.source, pile = scene, item, item.pile
        self._all = not pile or whole or item.number <= (pile.role == LOOSE)
        self._cards = item.word if self._all else f"{item.word}.1"
        self._piles = [each for each in scene.items[::-1] if each.role is Role.PILE]
        self._grip = item.rect.center() - start
        self.item = item if self._all else replace(item, number=1, text="")
        self.point = start
        # All that leaves its place.
        self.words = {item.word}

    @property
    def others(self) -> list[Item]:
        """What is dragged along, where it now is."""
        return []

    @property
    def extent(self) -> QRectF:
        return self.rect

    @property
    def rect(self) -> QRectF:
        box = QRectF(self.source.rect)
        box.moveCenter(self.point + self._grip)
        return QRectF(box.topLeft().toPoint().toPointF(), box.size())

    def left_behind(self, items: list[Item]) -> list[Item]:
        source = self.source
        if self._all or not source.pile:
            return [item for item in items if item.word not in self.words]
        below = source.pile.cards[-2].card if source.number > 1 else ""
        rest = replace(source, card=below, number=source.number - 1)
        return [rest if item is source else item for item in items]

    def drop(self, *, other_way: bool) -> Drop:
        """`other_way` plays a card face down, or puts it under a pile."""
        scene, source = self._scene, self.source
        if not scene.felt.contains(self.point):
            return self._into_a_hand() if source.card else Drop()
        if source.card and (pile := self._pile_below()):
            if pile.word == source.word and not other_way:
                return Drop()
            return Drop(f"stack {self._cards} {pile.word}{' under' * other_way}", pile.rect)
        x, y = scene.camera.spot(self.rect.center())
        if source.role is not Role.HAND and self._all:
            return Drop(f"move {source.word} {x} {y}")
        return Drop(f"play {self._cards} {x} {y}{' down' * (source.up == other_way)}")

    def _pile_below(self) -> Item | None:
        centre = self.rect.center()
        for item in self._piles:
            if item.word == self.source.word and self._all:
                continue
            if item.pile and item.pile.role != LOOSE:
                if item.rect.contains(self.point) or item.rect.contains(centre):
                    return item
            elif (item.rect.center() - centre).manhattanLength() < SNAP * item.rect.width():
                return item
        return None

    def _into_a_hand(self) -> Drop:
        scene, own = self._scene, f"s{self._scene.play.state.turn + 1}"
        from_hand = self.source.role is Role.HAND
        if scene.shelf.contains(self.point):
            if not from_hand:
                return Drop(f"give {self._cards} {own}", scene.shelf.adjusted(5, 4, -5, -5))
            others = (i for i in scene.items if i.role is Role.HAND and i is not self.source)
            place = 1 + sum(item.rect.center().x() < self.rect.center().x() for item in others)
            return Drop("" if self._cards == f"h{place}" else f"shift {self._cards} {place}")
        for item in scene.items:
            seat = item.role is Role.SEAT and item.word != TABLE
            if seat and item.rect.contains(self.point) and not (from_hand and item.word == own):
                return Drop(f"give {self._cards} {item.word}", item.rect)
        return Drop()


class GroupDrag(Drag):
    """Several things at once, which keep their places beside the one that is held."""

    def __init__(self, scene: Scene, item: Item, start: QPointF, words: set[str]) -> None:
        super().__init__(scene, item, start, whole=True)
        self.words, held = words, self.source.word
        self._others = [each for each in scene.items if each.word in words - {held}]
        self._named = ",".join(dict.fromkeys((held, *(each.word for each in self._others))))
        self._extent = reduce(QRectF.united, (each.rect for each in self._others), self.source.rect)

    @property
    def others(self) -> list[Item]:
        moved = self.rect.topLeft() - self.source.rect.topLeft()
        return [replace(each, rect=each.rect.translated(moved)) for each in self._others]

    @property
    def extent(self) -> QRectF:
        return self._extent.translated(self.rect.topLeft() - self.source.rect.topLeft())

    def drop(self, *, other_way: bool) -> Drop:
        scene, under = self._scene, self._scene.at(self.point)
        if scene.shelf.contains(self.point):
            return Drop(f"each {self._named} take", scene.shelf.adjusted(5, 4, -5, -5))
        if under and under.pile and under.pile.role == DISCARDS:
            return Drop(f"each {self._named} discard", under.rect)
        x, y = scene.camera.spot(self.rect.center())
        return Drop(f"move {self._named} {x} {y}" if scene.felt.contains(self.point) else "")
