"""The sides of a session's cards as pixmaps, each drawn once at the size that it is shown."""

import time
from collections import OrderedDict

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPixmap, QTransform

from cards.card_set import CardSet
from cards.layout import Drawing, Sketch, Typesetter
from cards.messages import InputError, current_language, say
from cards.model import Assets
from ui.drawing import CARD_CORNER, to_image

# Whatever its size on paper, a card's longer side is this long on the table.
WIDE, LONG = 63, 88
# A token or a tile keeps its size, as far as it can then be seen and grasped.
LEAST_PIECE = 36
PIXELS_KEPT = 24_000_000
# One picture of the table spends so long on new cards. The next takes up the rest.
PATIENCE_SECONDS = 0.03


class Faces:
    def __init__(self, cards: CardSet, assets: Assets) -> None:
        self.cards = cards
        # Whether a pixmap was put off since `begin`.
        self.behind = False
        self._typesetter = Typesetter(cards, assets, current_language())
        self._sides: dict[str, tuple[Drawing, Drawing | None]] = {}
        self._shapes: dict[tuple[str, str], QSizeF] = {}
        self._pieces: dict[tuple[str, str], Drawing] = {}
        self._pixmaps: OrderedDict[tuple[int, int, int], QPixmap] = OrderedDict()
        self._latest: dict[tuple[int, int], tuple[int, int, int]] = {}
        self._pixels = 0
        self._deadline = 0.0

    def name(self, card_id: str) -> str:
        return " ".join(say(self.cards.by_id[card_id].title).split())

    def side(self, card_id: str, up: bool) -> Drawing | None:
        """None for the back of a card that has none."""
        if card_id not in self._sides:
            try:
                printed = self._typesetter.card(self.cards.by_id[card_id])
                self._sides[card_id] = printed.front, printed.back
            except InputError:  # Design's problems panel says what is wrong with it
                self._sides[card_id] = Sketch(WIDE, LONG).drawing(), None
        return self._sides[card_id][not up]

    def shape(self, card_id: str) -> QSizeF:
        """Cards of one template share it, so the others need not be laid out."""
        card = self.cards.by_id[card_id]
        if (key := (card.kind, card.text("template"))) not in self._shapes:
            front = self.side(card_id, True)
            assert front
            if front.is_piece:
                self._pieces[key] = front
            long = min(max(_longest(front), LEAST_PIECE), LONG) if front.is_piece else LONG
            self._shapes[key] = QSizeF(front.width, front.height) * (long / _longest(front))
        return self._shapes[key]

    def piece(self, card_id: str) -> Drawing | None:
        """Its front, if it is a token or a tile. The first card of its template tells."""
        card = self.cards.by_id[card_id]
        self.shape(card_id)
        return self._pieces.get((card.kind, card.text("template")))

    def begin(self) -> None:
        self._deadline, self.behind = time.monotonic() + PATIENCE_SECONDS, False

    def pixmap(
        self, card_id: str, up: bool, longest: int, turns: int = 0, *, urgent: bool = False
    ) -> QPixmap | None:
        """Out of time, it gives one of another size, or none, and is `behind`."""
        late = not urgent and time.monotonic() > self._deadline
        if late and card_id not in self._sides:
            self.behind = True
            return None
        if (drawing := self.side(card_id, up)) is None:
            return None
        # Backs that are alike are one drawing.
        key = id(drawing), turns, longest
        if key in self._pixmaps:
            self._pixmaps.move_to_end(key)
        elif late:
            self.behind = True
            return self._pixmaps.get(self._latest.get(key[:2], key))
        else:
            image = to_image(drawing, longest / _longest(drawing), CARD_CORNER)
            self._keep(key, QPixmap.fromImage(image.transformed(QTransform().rotate(90 * turns))))
        return self._pixmaps[key]

    def _keep(self, key: tuple[int, int, int], pixmap: QPixmap) -> None:
        while self._pixels > PIXELS_KEPT:
            _, oldest = self._pixmaps.popitem(last=False)
            self._pixels -= oldest.width() * oldest.height()
        self._pixmaps[key], self._latest[key[:2]] = pixmap, key
        self._pixels += pixmap.width() * pixmap.height()


def _longest(drawing: Drawing) -> float:
    return max(drawing.width, drawing.height)
