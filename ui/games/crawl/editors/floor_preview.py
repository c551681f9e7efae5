"""The side being painted, laid out 2 x 2 with the set's other maps, and a probe to try it with."""

import random
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QPolygonF

from cards.card_set import CardSet
from cards.messages import Listing, tr
from cards.model import Card
from cards.model.grid import SQUARES, stray_symbols
from manager.games.crawl.board.layouts import CARDS_A_FLOOR, SIDES, Dealer, Laid, terrain_of
from manager.games.crawl.board.passages import NO_PASSAGES, passages_of
from manager.games.crawl.board.reachable import reach
from manager.games.crawl.board.routes import route_cost, shortest_route
from manager.games.crawl.board.sight import sees
from manager.games.crawl.board.squares import At, Board, Terrain, distance
from ui.drawing import game_icon_pixmap
from ui.games.crawl.editors.grid_view import GridView
from ui.shell import colours

_ROUTE = "#1d5fd1"
# On a larger board, only the squares this near to the probe are shaded.
_SHADED_WITHIN = 30


def _size(card: Card, side: str) -> tuple[int, int]:
    text = card.text(side)
    return len(text), text.count("\n")


class FloorPreview(GridView):
    """A click stands the probe on a square. The cursor is where it looks and walks to."""

    probed = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Floor preview"))
        self.board = Board(self.rows)
        self.probe: At | None = None
        self.layout_shown: list[Laid] = []
        # Whether a game could deal this layout.
        self.dealt = False
        self._dealer = Dealer([], turn_cards=False)
        self._own = Laid("", "")
        self._maps: list[Card] = []
        self._turn_cards = False
        self._terrain: dict[str, Terrain] = {}
        self._passages = NO_PASSAGES
        # The marks that are out of reach in this layout, and the terrain that is in doubt.
        self._cut_off: list[str] = []
        self._doubts: tuple[str, ...] = ()
        self._random = random.Random(0)
        self._unseen: list[At] = []
        self.cursor_moved.connect(self.probed)

    def use_set(self, card_set: CardSet) -> None:
        self._maps, self._turn_cards = card_set.of_kind("map"), bool(card_set.rules["turn_cards"])
        self._passages = passages_of(card_set)
        # A symbol without a card is floor here. The painter says what is wrong with it.
        strays = stray_symbols("".join(card.text(s) for card in self._maps for s in SIDES))
        self._terrain = dict.fromkeys(strays, Terrain("")) | terrain_of(card_set.cards)

    def show_card(self, card: Card, side: str) -> None:
        """The other cards stay where they are for as long as the rules allow."""
        size = _size(card, side)
        others = [
            m for m in self._maps if m.id != card.id and all(_size(m, s) == size for s in SIDES)
        ]
        fields = {s: card.text(s if _size(card, s) == size else side) for s in SIDES}
        own = replace(card, fields=fields | {"quantity": max(card.quantity, 1)})
        self._dealer = Dealer([own, *others], self._turn_cards, self._terrain)
        self._own = Laid(card.id, side)
        layout = self.layout_shown
        possible = self._own in layout and all(one[:2] in self._dealer.sides for one in layout)
        if not possible or (self._can_deal() and not self._dealer.allows(layout)):
            self._deal()
        self._show()

    def deal_again(self) -> None:
        self._deal()
        self._random.shuffle(self.layout_shown)
        self._show()

    def verdict(self) -> tuple[str, str]:
        """A sentence on this layout, and its label's role."""
        if not self.dealt:
            return tr("A sample only: no floor can be dealt with this side yet."), "warning"
        if marks := self._cut_off:
            squares = Listing([SQUARES[mark].label for mark in marks])
            return tr("Out of reach on foot in this layout: {squares}.", squares=squares), "error"
        if self._doubts:
            names = Listing([self.looks.own[symbol].label for symbol in self._doubts])
            words = tr("In this layout, the way depends on the rules of {terrain}.", terrain=names)
            return words, "warning"
        return tr("The key and the exit can be reached in this layout."), "good"

    def reading(self) -> str:
        if self.probe is None:
            return tr("Click a square to probe sight and routes from it.")
        seen = sees(self.board, (), self.probe, self.at)
        routes = [self._route(flying=flying) for flying in (False, True)]
        walking, flying = (tr("no way") if route is None else len(route) for route in routes)
        if (route := routes[0]) and (cost := route_cost(self.board.walking, route)) > len(route):
            walking = tr("{steps} (counted as {cost})", steps=len(route), cost=cost)
        return tr(
            "Distance {distance}, {sight}. Steps on foot: {walking}. Flying: {flying}.",
            distance=distance(self.probe, self.at),
            sight=tr("in sight") if seen else tr("out of sight"),
            walking=walking,
            flying=flying,
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.holds(at := self.square_at(event.position())):
            self.move_cursor(at)
            self._place_probe()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._place_probe()
        else:
            super().keyPressEvent(event)

    def decorate(self, painter: QPainter) -> None:
        for at in self._unseen:
            painter.fillRect(self.square_rect(at), QColor(10, 10, 30, 120))
        width, height = self.board.card_size
        cards = sorted(enumerate(self.layout_shown), key=lambda card: card[1] == self._own)
        for index, laid in cards:
            x, y = index % 2 * width, index // 2 * height
            card = self.square_rect((x, y)) | self.square_rect((x + width - 1, y + height - 1))
            own = laid == self._own
            painter.setPen(QPen(QColor(colours().accent if own else "#2b2622"), 4 if own else 2))
            painter.drawRect(card)
        if self.probe is not None:
            self._draw_probe(painter, self.probe)

    def _draw_probe(self, painter: QPainter, probe: At) -> None:
        square = self.square_rect(probe)
        walked = self._route(flying=False)
        route = [probe, *(walked or self._route(flying=True) or ())]
        pen = QPen(QColor(_ROUTE), max(2, square.width() / 8))
        pen.setStyle(Qt.PenStyle.SolidLine if walked else Qt.PenStyle.DotLine)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF([self.square_rect(at).center() for at in route]))
        painter.setPen(QPen(QColor("white"), 1.5))
        painter.setBrush(QColor(_ROUTE))
        painter.drawEllipse(square.adjusted(1, 1, -1, -1))
        margin = square.width() * 0.18
        place = square.adjusted(margin, margin, -margin, -margin)
        helm = game_icon_pixmap("visored-helm", 48, "#ffffff")
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(place, helm, QRectF(helm.rect()))

    def _route(self, *, flying: bool) -> list[At] | None:
        assert self.probe
        return shortest_route(self.board.neighbours(flying), self.probe, self.at)

    def _place_probe(self) -> None:
        self.probe = None if self.at == self.probe else self.at
        self._show()

    def _can_deal(self) -> bool:
        return self._own in self._dealer.options([])

    def _deal(self) -> None:
        dealer, layout, fair = self._dealer, [self._own], self._can_deal()
        while len(layout) < CARDS_A_FLOOR:
            unused = [Laid(*s) for s in dealer.sides if all(s[0] != one.card for one in layout)]
            options = dealer.options(layout) if fair else unused or [self._own]
            layout.append(self._random.choice(options))
        self.layout_shown = layout

    def _show(self) -> None:
        self.board = board = self._dealer.board(self.layout_shown)
        self.dealt = self._dealer.allows(self.layout_shown)
        self._cut_off, self._doubts = reach(board, self._passages) if self.dealt else ([], ())
        if self.probe and board[self.probe] in board.solid:
            self.probe = None
        probe = self.probe
        self._unseen = [
            at
            for at in (board.neighbours(flying=True).open if probe else ())
            if probe and distance(probe, at) <= _SHADED_WITHIN and not sees(board, (), probe, at)
        ]
        self.show_rows(board.rows)
        self.probed.emit()
